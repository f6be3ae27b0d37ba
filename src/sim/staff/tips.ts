import type { Balance } from "../balance.js";
import { draw, drawWhole } from "../random.js";
import { curvesOf } from "../rows.js";
import type { Settings } from "../settings.js";
import type { RandomState } from "../zoo.js";

/** The most coins that an artist is tipped in a tick. */
export const tipCap = (level: number, balance: Balance): number => curvesOf(balance).tipCap(level);

/** That one member of the audience tips in one tick. */
export const tipChance = (charisma: number, performance: number, settings: Settings): number =>
  Math.min(1, ((settings.tipChance * charisma) / settings.tipCharisma) * performance);

/** The coins that an audience tips in a tick on average, before any bonus or cap. */
export const meanTips = (audience: number, chance: number, { tipMin, tipMax }: Settings): number =>
  (audience * chance * (tipMin + tipMax)) / 2;

/** Falling this many standard deviations short of the mean happens less than once in 10^13 ticks. */
const CERTAIN = 8;
/** Past this many tippers, chance moves the total by under 1%, and counting them would take too long. */
const MOST_COUNTED = 20_000;

/** The coins tipped in one tick, up to the cap. `factor` is the bonus on each tip. */
export function rollTips(
  random: RandomState,
  audience: number,
  chance: number,
  factor: number,
  cap: number,
  settings: Settings,
): number {
  const { tipMin, tipMax } = settings;
  const mean = meanTips(audience, chance, settings) * factor;
  if (!(mean > 0)) return 0;
  const tippers = audience * chance;
  if (tippers > MOST_COUNTED) return Math.min(cap, mean);
  const meanSquare = (tipMin * tipMin + tipMin * tipMax + tipMax * tipMax + (tipMax - tipMin) / 2) / 3;
  if (mean - CERTAIN * Math.sqrt(tippers * meanSquare) * factor >= cap) return cap;

  // A fraction of a visitor is there with that chance. Then skip from one tipper to the next.
  let left = Math.floor(audience + draw(random));
  const gapScale = 1 / Math.log1p(-chance);
  let coins = 0;
  while (coins * factor < cap) {
    left -= Math.floor(Math.log(1 - draw(random)) * gapScale) + 1;
    if (!(left >= 0)) return coins * factor;
    coins += drawWhole(random, tipMin, tipMax);
  }
  return cap;
}
