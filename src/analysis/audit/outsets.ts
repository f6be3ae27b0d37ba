import { daysToShow } from "../../advisor/index.js";
import { TICK_MS } from "../../sim/index.js";
import type { PlayerProfile } from "../../tables/index.js";
import { DAY_MS } from "../measure/time.js";
import type { Fork, Trail } from "../runs/job.js";
import { type Option, pathTo } from "./anatomy.js";
import { isUsual, median, takersOf, type World } from "./survey.js";

/** Where the games of a trial begin, and how long they last. Its seeds take the forks in turn. */
export interface Outset {
  player: PlayerProfile;
  forks: Required<Fork>[];
  days: number;
  /** The player prestiges when they see fit. */
  free?: boolean;
}

const TRIAL_DAYS = 5;
const HOUR_MS = DAY_MS / 24;

type Day = Trail["days"][number];

const timeOf = ({ zoo }: Pick<Day, "zoo">): number => zoo.time.tick * TICK_MS;

/**
 * The day of a prestige moves earnings by more than most rows do, so both sides keep to the trail's. A row that a
 * prestige would sweep away is tried with none after the time `at` which it is taken.
 */
function forkOn(day: Day, at: number, { prestiges }: Trail, { lasts }: Option): Required<Fork> {
  return { zoo: day.zoo, prestiges: prestiges.filter((one) => one.at >= timeOf(day) && (lasts || one.at <= at)) };
}

/** A species that is long in the nursery has its days from when it may go on show. */
function outsetOf(
  { address }: Option,
  player: PlayerProfile,
  forks: Outset["forks"],
  world: World,
): Outset | undefined {
  const { balance } = world.tables;
  const species = balance.species.find(({ id }) => address === `species.${id}`);
  const unseen = species ? Math.round(daysToShow(species, balance, player)) : 0;
  const days = TRIAL_DAYS + (unseen > 1 ? Math.min(unseen, 2 * TRIAL_DAYS) : 0);
  return forks.length > 0 ? { player, forks, days: Math.min(days, world.days) } : undefined;
}

/** The days on which a player first takes a row `often` enough: the typical player, or else the soonest to it. */
export function whereTaken(option: Option, world: World, often = isUsual): Outset | undefined {
  const takers = takersOf(option.address, world.survey).filter(often);
  const taker =
    takers.find(({ player }) => player === world.typical.id) ??
    takers.toSorted((a, b) => a.firstHours - b.firstHours)[0];
  const watched = world.survey.find(({ player }) => player.id === taker?.player);
  if (!watched) return undefined;
  const forks = watched.sample.trails.flatMap((trail, run) => {
    const [hours, [first]] = [watched.sample.firsts[run]?.[option.address], trail.days];
    if (hours === undefined || !first) return [];
    const at = Math.round(timeOf(first) + hours * HOUR_MS);
    return forkOn(trail.days.findLast((day) => timeOf(day) <= at) ?? first, at, trail, option);
  });
  return outsetOf(option, watched.player, forks, world);
}

/** A row that comes on offer just before a prestige, or the end of the trail, has not been passed over. */
function leavesTime(day: Day, { days, prestiges }: Trail, { lasts }: Option, world: World): boolean {
  const end = prestiges.find(({ at }) => at >= timeOf(day))?.at ?? timeOf(days.at(-1) ?? day) + DAY_MS;
  return lasts || end - timeOf(day) >= (Math.min(TRIAL_DAYS, world.days) * DAY_MS) / 2;
}

/** The first days on which a player could take a row. For one behind others that they leave, the last on which they could set out. */
export function whereOffered(option: Option, world: World): Outset | undefined {
  const isTypical = ({ player }: World["survey"][number]): number => Number(player.id === world.typical.id);
  const way = [option, ...pathTo(option, world.options)];
  for (const { player, sample } of world.survey.toSorted((a, b) => isTypical(b) - isTypical(a))) {
    const forks = sample.trails.flatMap((trail, run) => {
      const step = way.findLast(({ address }) => sample.firsts[run]?.[address] === undefined) ?? option;
      const days = trail.days.filter(
        (day) => day.rowsOnOffer.includes(step.address) && leavesTime(day, trail, step, world),
      );
      const day = days.at(step === option ? 0 : -1);
      return day ? forkOn(day, timeOf(day), trail, option) : [];
    });
    const outset = outsetOf(option, player, forks, world);
    if (outset) return outset;
  }
  return undefined;
}

/** The days until the zoo after the one in which the row is taken. NaN if no trail goes that far. */
export const daysToNextZoo = ({ forks }: Outset): number =>
  median(
    forks.flatMap(
      (fork) => fork.prestiges.map(({ at }) => (at - timeOf(fork)) / DAY_MS).find((days) => days > 1) ?? [],
    ),
  );

/** Twice the days, in which a slow return has time to show. For a row that lasts, they are those of the next zoo. */
export const prolonged = (outset: Outset): Outset => ({
  ...outset,
  days: 2 * outset.days + Math.round(daysToNextZoo(outset) || 0),
});
