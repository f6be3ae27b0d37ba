import { TICK_MS } from "../../sim/index.js";
import type { Visit } from "../players/index.js";
import { DAY_MS } from "./time.js";

/** The visits, by index, that a night follows: the longest absence that begins on each day of the run. */
export function nightsOf(visits: Visit[], origin: number, days: number): Set<number> {
  const longest = new Map<number, { index: number; gap: number }>();
  for (const [index, { at }] of visits.entries()) {
    const day = Math.floor((at - origin) / DAY_MS);
    const gap = (visits[index + 1]?.at ?? origin + days * DAY_MS) - at;
    if (gap > (longest.get(day)?.gap ?? 0)) longest.set(day, { index, gap });
  }
  return new Set([...longest.values()].map(({ index }) => index));
}

/** Carries recorded visits on from `origin`, by repeating them a whole number of days later, so the hours stay. */
export function repeatVisits(recorded: Visit[], origin: number, days: number): Visit[] {
  const [first, last] = [recorded[0], recorded.at(-1)];
  if (!first || !last) return [];
  const period = (Math.floor((last.at + last.ticks * TICK_MS - first.at) / DAY_MS) + 1) * DAY_MS;
  const until = origin + days * DAY_MS;
  const visits: Visit[] = [];
  for (let shift = Math.floor((origin - first.at) / period) * period; first.at + shift < until; shift += period) {
    for (const { at, ticks } of recorded) {
      if (at + shift > origin && at + shift + ticks * TICK_MS <= until) visits.push({ at: at + shift, ticks });
    }
  }
  return visits;
}
