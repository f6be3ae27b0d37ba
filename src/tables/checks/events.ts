import type { ScheduledEvent } from "../../sim/model/balance.js";
import { occurrenceOf } from "../../sim/model/calendar.js";
import { TICK_SECONDS } from "../../sim/model/time.js";
import { say, type Text } from "../../text/message.js";
import { closingDate, date } from "../cells/cell-type.js";
import { writeDate } from "../cells/dates.js";
import { type Rule, rule } from "./rule.js";

const SLOWEST_GROWTH = 0.01;

const isLeapDay = (seconds: number): boolean => new Date(seconds * 1000).toISOString().includes("-02-29");

function overlapsItself(event: ScheduledEvent): boolean {
  const end = occurrenceOf(event, Number.NEGATIVE_INFINITY)?.until ?? 0;
  return (occurrenceOf(event, end)?.from ?? end) < end;
}

function objectionTo(event: ScheduledEvent): [column: string, message: Text] | undefined {
  const { from, until, repeat } = event;
  const period = say.period(writeDate(from, date), writeDate(until, closingDate));
  if (event.stat === "growth" && event.factor < SLOWEST_GROWTH) return ["factor", say.frozenGrowth(SLOWEST_GROWTH)];
  if (until - from < TICK_SECONDS) return ["until", say.neverRuns(period)];
  if (repeat === "yearly" && (isLeapDay(from) || isLeapDay(until - 1)))
    return [isLeapDay(from) ? "from" : "until", say.leapDay];
  if (!overlapsItself(event)) return undefined;
  return ["until", say.outlastsRepeat(period, String(repeat))];
}

export const EVENT_RULE: Rule = rule(["events"], ({ events = [] }, report) => {
  // A date that could not be read has its own message.
  for (const event of events.filter(({ from, until }) => Number.isFinite(from + until))) {
    const [column, message] = objectionTo(event) ?? [];
    const involved = (column === "factor" ? ["stat"] : ["from", "until", "repeat"]).map(
      (name) => `events.${event.id}.${name}`,
    );
    if (column && message) report("events", event.id, column, message, involved);
  }
});
