import { z } from "zod";
import { TICK_MS, type Zoo } from "../sim/index.js";

export const HISTORY_LIMIT = 96;
export const VISIT_LIMIT = 100;
/** Turns closer together than this belong to one visit, and share one point of the history. */
const PAUSE_MS = 5 * 60_000;

export const sampleSchema = z.strictObject({
  at: z.int(),
  purse: z.number().nonnegative(),
  earnings: z.number().nonnegative(),
  visitors: z.int().nonnegative(),
  animals: z.int().nonnegative(),
  dna: z.number().nonnegative(),
});

/** One point of a zoo's history. `at` is in ms since 1970 and money in thousandths; `earnings` and `dna` are lifetime. */
export type Sample = z.infer<typeof sampleSchema>;

export const visitSchema = z.strictObject({ at: z.int(), ticks: z.int().positive() });

/** A stretch of the owner's attention: its start in ms since 1970, and its length. */
export type OwnerVisit = z.infer<typeof visitSchema>;

/** The start of the zoo's latest tick, in ms since 1970. */
export const timeOf = (zoo: Zoo): number => zoo.time.tick * TICK_MS;

/** Drops the inner point whose neighbours are closest, so that the history spans the whole game evenly. */
function thin(history: Sample[]): void {
  const gaps = history.slice(2).map((next, index) => next.at - (history[index] as Sample).at);
  history.splice(gaps.indexOf(Math.min(...gaps)) + 1, 1);
}

/** Makes the zoo as it is now the last point of its history. */
export function recordSample(history: Sample[], zoo: Zoo): void {
  const [previous, last] = [history.at(-2), history.at(-1)];
  if (previous && last && (last.at === timeOf(zoo) || last.at - previous.at < PAUSE_MS)) history.pop();
  history.push({
    at: timeOf(zoo),
    purse: zoo.purse,
    earnings: zoo.legacy.earnings,
    visitors: Math.round(zoo.crowd.visitors),
    animals: zoo.animals.length,
    dna: zoo.legacy.dnaEarned,
  });
  while (history.length > HISTORY_LIMIT) thin(history);
}

/** Notes that the owner is here: the last visit goes on, or a new one starts. */
export function recordVisit(visits: OwnerVisit[], zoo: Zoo): void {
  const now = timeOf(zoo);
  const last = visits.at(-1);
  if (last && now - (last.at + last.ticks * TICK_MS) < PAUSE_MS) {
    last.ticks = Math.max(last.ticks, Math.floor((now - last.at) / TICK_MS) + 1);
  } else {
    visits.push({ at: now, ticks: 1 });
    visits.splice(0, visits.length - VISIT_LIMIT);
  }
}
