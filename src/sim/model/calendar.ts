import type { Balance, ScheduledEvent } from "./balance.js";
import { DAY_SECONDS, TICK_SECONDS } from "./time.js";

/** In ticks of the fixed grid. `until` is the first tick after it. */
export interface Occurrence {
  from: number;
  until: number;
}

export type EventOccurrence = Occurrence & { event: ScheduledEvent };
type Schedule = Pick<ScheduledEvent, "from" | "until" | "repeat">;

const WEEK = 7 * DAY_SECONDS;
const MEAN_YEAR = 365.2425 * DAY_SECONDS;
const DAYS_FROM_YEAR_0_TO_1970 = 719_468;
const NO_EVENTS: readonly ScheduledEvent[] = [];

export const eventsOf = (balance: Pick<Balance, "events">): readonly ScheduledEvent[] => balance.events ?? NO_EVENTS;

/** Years are counted from 1 March here, so that a leap day comes last and moves no other date. */
function firstOfMarch(year: number): number {
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  return (365 * year + leapDays - DAYS_FROM_YEAR_0_TO_1970) * DAY_SECONDS;
}

function sameDateLater(time: number, years: number): number {
  const atLeast = Math.floor((time - firstOfMarch(0)) / MEAN_YEAR - 0.5);
  const year = time < firstOfMarch(atLeast + 1) ? atLeast : atLeast + 1;
  return time + firstOfMarch(year + years) - firstOfMarch(year);
}

function nthOccurrence({ from, until, repeat }: Schedule, count: number): Occurrence {
  const later = (time: number): number => (repeat === "yearly" ? sameDateLater(time, count) : time + count * WEEK);
  // It is the last second that keeps its date: an event that runs through 28 February does not gain the 29th.
  return { from: Math.floor(later(from) / TICK_SECONDS), until: Math.floor((later(until - 1) + 1) / TICK_SECONDS) };
}

/** The occurrence that runs at this tick, or else the next one. Null when none is left. */
export function occurrenceOf(event: Schedule, tick: number): Occurrence | null {
  const first = nthOccurrence(event, 0);
  if (tick < first.until) return first;
  if (event.repeat !== "weekly" && event.repeat !== "yearly") return null;
  const period = event.repeat === "weekly" ? WEEK : MEAN_YEAR;
  const count = Math.round(((tick - first.until) * TICK_SECONDS) / period);
  const nearestEnd = nthOccurrence(event, count);
  return tick < nearestEnd.until ? nearestEnd : nthOccurrence(event, count + 1);
}

/** Every occurrence that runs at some tick of a span, whole, in the order of their starts. */
export function occurrencesIn(events: readonly ScheduledEvent[], span: Occurrence): EventOccurrence[] {
  const found: EventOccurrence[] = [];
  for (const event of events) {
    let next = occurrenceOf(event, span.from);
    for (; next && next.from < span.until; next = occurrenceOf(event, next.until)) found.push({ ...next, event });
  }
  return found.sort((a, b) => a.from - b.from);
}

export const runningEvents = (balance: Pick<Balance, "events">, tick: number): EventOccurrence[] =>
  occurrencesIn(eventsOf(balance), { from: tick, until: tick + 1 });
