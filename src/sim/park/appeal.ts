import type { Habitat } from "../animals/habitat.js";
import { isOnShow } from "../animals/housing.js";
import { moodAt } from "../animals/mood.js";
import type { Balance, Mood, Species } from "../balance.js";
import { perBalance } from "../derived.js";
import { curvesOf, kindOf } from "../rows.js";
import type { Settings } from "../settings.js";
import { isOpen } from "../time.js";
import type { Zoo } from "../zoo.js";

const moodAppealOf = perBalance(({ moods }) => new Map<Mood, number>(moods.map(({ id, appeal }) => [id, appeal])));

export const varietyFactor = (speciesOnShow: number, settings: Settings): number =>
  1 + settings.varietyAppeal * Math.max(0, speciesOnShow - 1);

/** The crowd takes note of what is on show, and in what mood. */
export function surveyAppeal(zoo: Zoo, balance: Balance, habitats: Habitat[]): void {
  const { settings } = balance;
  const moodAppeal = moodAppealOf(balance);
  const open = isOpen(zoo, balance);
  const shown: Species[] = [];
  for (const building of zoo.buildings) building.appeal = 0;
  for (const { animal, species, home, appeal, dayGap, nightGap } of habitats) {
    if (!home || !isOnShow(animal)) continue;
    home.appeal += appeal * (moodAppeal.get(moodAt(animal, open ? dayGap : nightGap, settings)) ?? 1);
    if (!shown.includes(species)) shown.push(species);
  }
  const variety = varietyFactor(shown.length, settings);
  for (const building of zoo.buildings) {
    if (building.appeal > 0) building.appeal *= variety * kindOf(building, balance).effectAt(building.level);
  }
}

export const totalAppeal = (zoo: Zoo): number => zoo.buildings.reduce((total, building) => total + building.appeal, 0);

/** Visitors in a tick, before the hour and the season. With nothing to see, nobody comes. */
export function arrivalsFor(appeal: number, reputation: number, balance: Balance): number {
  const { arrivals, reputationArrivals } = curvesOf(balance);
  return appeal > 0 ? arrivals(appeal) * reputationArrivals(reputation) : 0;
}
