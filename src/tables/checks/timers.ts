import { roundUp } from "../../sim/kit/numbers.js";
import type { Settings } from "../../sim/model/settings.js";
import { TICK_SECONDS, ticksFor } from "../../sim/model/time.js";
import { say } from "../../text/message.js";
import { cellsOf, indexOf, type Selection, select } from "../address.js";
import { denoise } from "../cells/numbers.js";
import { formatValue } from "../cells/write.js";
import type { TableKey } from "../descriptions/index.js";
import { snakeCase } from "../keys.js";
import type { TableSet } from "../model.js";
import { Fault, listOf, type Problems } from "../problems.js";
import { placeOf } from "./index.js";

type Setting = (field: keyof Settings) => number;
type Timer = (length: number, setting: Setting) => number;

const real: Timer = (seconds) => ticksFor(seconds) * TICK_SECONDS;
const park: Timer = (minutes, setting) =>
  roundUp(minutes / setting("parkMinutesPerTick")) * setting("parkMinutesPerTick");
/** A delivery is one timer, for the truck and the check-in together. */
const beside =
  (other: keyof Settings): Timer =>
  (seconds, setting) =>
    seconds % TICK_SECONDS === 0 ? seconds : real(seconds + setting(other), setting) - setting(other);

/** How long each timer really runs, as the game only moves in whole ticks. */
const TIMERS: Record<string, Timer> = {
  "rarities.*.hatch_time": real,
  "rarities.*.research_time": real,
  "players.*.visit_length": (seconds) => Math.round(seconds / TICK_SECONDS) * TICK_SECONDS,
  "artist_levels.*.show_minutes": park,
  "settings.start_hatch": real,
  "settings.sleep_after": real,
  "settings.lab_time": real,
  "settings.truck_time": beside("checkInTime"),
  "settings.check_in_time": beside("truckTime"),
  "settings.rest_minutes": park,
  "settings.birth_buzz_minutes": park,
  "settings.cheer_buzz_minutes": park,
  "settings.crowd_survey_minutes": park,
  "settings.set_minutes": park,
  "settings.break_minutes": park,
  "settings.show_cooldown_minutes": park,
};

const timerAt = (address: string): Timer | undefined => TIMERS[address.replace(/\..*\./, ".*.")];

export const isTimer = ({ address }: Selection): boolean =>
  timerAt(address) !== undefined || address === "settings.park_minutes_per_tick";

/** What a figure in this cell comes to: itself, unless it is a timer of part of a tick. */
export function playedValue(address: string, figure: number, data: TableSet): number {
  const setting: Setting = (field) => Number(indexOf(data.settings.rows).get(snakeCase(field))?.values.value);
  return denoise(figure > 0 ? (timerAt(address)?.(figure, setting) ?? figure) : figure);
}

interface PartTick {
  timer: string;
  table: TableKey;
  row: string;
  column: string;
  address: string;
  written: string;
  runs: string;
}

function partTicksIn(data: TableSet): PartTick[] {
  return Object.keys(TIMERS).flatMap((timer) => {
    const selection = select(data, timer);
    if (selection instanceof Fault) return [];
    const rows = selection.rows.filter(({ values }) => {
      const length = Number(values[selection.column.field]);
      return length > 0 && playedValue(timer, length, data) !== denoise(length);
    });
    return cellsOf({ ...selection, rows }).map(({ row, column, address, text, value, type }) => {
      const runs = formatValue(playedValue(timer, Number(value), data), type);
      return { timer, table: selection.table, row, column, address, written: text, runs };
    });
  });
}

/** Warns of the timers that are not whole ticks in `data`, and were not so in `before`: once for each column. */
export function warnOfPartTicks(data: TableSet, before: TableSet, problems: Problems): void {
  const found = partTicksIn(data);
  if (found.length === 0) return;
  const keyOf = ({ address, written, runs }: PartTick): string => `${address} ${written} ${runs}`;
  const known = new Set(partTicksIn(before).map(keyOf));
  const fresh = found.filter((each) => !known.has(keyOf(each)));
  for (const timer of Object.keys(TIMERS)) {
    const [first, ...others] = fresh.filter((each) => each.timer === timer);
    if (first === undefined) continue;
    const { table, row, column, address, written, runs } = first;
    const more = others.map((other) => `${other.row} (${other.written} → ${other.runs})`);
    problems.warn(
      placeOf(data, table, row, column),
      say.sentences([
        say.partTick(address, written, runs, TICK_SECONDS),
        ...(more.length > 0 ? [say.likewise(listOf(more, "and", 8))] : []),
      ]),
    );
  }
}
