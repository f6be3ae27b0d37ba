import { type Selection, select } from "../address.js";
import { isNumeric, whole } from "../cells/cell-type.js";
import { type Convention, conventionOf } from "../cells/convention.js";
import { readCell } from "../cells/read.js";
import { type Layout, recordsOf, type SheetRecord } from "../files/records.js";
import type { Sheet } from "../files/sheet.js";
import { LIMITS } from "../limits.js";
import type { TableSet } from "../model.js";
import { Fault, type Problems, quote } from "../problems.js";
import { type Factor, type Level, levelAt, levelOf } from "./levels.js";
import { isRelative, readLevel, typeAt } from "./values.js";

const LAYOUT: Layout = {
  key: "cell",
  required: ["cell"],
  optional: ["values", "min", "max", "steps", "note"],
  free: ["note"],
};
const DEFAULT_STEPS = 3;

const partsOf = (values: string): string[] =>
  values
    .split("|")
    .map((part) => part.trim())
    .filter(Boolean);

interface Context {
  record: SheetRecord;
  selection: Selection;
  convention: Convention;
  fail(column: string, message: string): void;
}

/** Levels on one scale. Beside plain values, a multiplier of a single cell becomes a plain value too. */
function readLevels(cells: [column: string, text: string][], { selection, convention, fail }: Context): Level[] {
  const levels = cells.flatMap(([column, text]) => {
    const level = readLevel(text, selection, convention);
    if (level instanceof Fault) fail(column, level.message);
    return level instanceof Fault ? [] : level;
  });
  if (levels.every(isRelative) || !levels.some(isRelative)) return levels;
  const current = selection.rows[0]?.values[selection.column.field];
  if (selection.everyRow || typeof current !== "number") return levels.map(({ text }) => ({ text, number: null }));
  const scale = { range: null, type: typeAt(selection) };
  return levels.map((level) => (isRelative(level) ? levelOf(scale, current * (level.number ?? 1)) : level));
}

function readRange(context: Context): Factor["range"] {
  const { record, selection, fail } = context;
  const [min, max, type] = [record.text("min"), record.text("max"), typeAt(selection)];
  if (min === "" && max === "") return null;
  if (min === "" || max === "") fail(min ? "max" : "min", "the cell is empty. A range needs both min and max.");
  else if (!isNumeric(type) && type.kind !== "formula")
    fail("min", `${selection.address} is not a number, so it has no range. List its values, separated by |.`);
  else {
    const [low, high] = readLevels(
      [
        ["min", min],
        ["max", max],
      ],
      context,
    );
    if (!low || !high) return null;
    if (low.number === null || high.number === null)
      fail(
        "min",
        `${quote(min)} to ${quote(max)} is not a range for this cell. Write both as multipliers, such as *0.8 and *1.2.`,
      );
    else if (low.number > high.number) fail("min", `${quote(min)} is above max, which is ${quote(max)}. Swap the two.`);
    else return { min: low.number, max: high.number, relative: isRelative(low) };
  }
  return null;
}

function readFactor(context: Context, delimiter: string | undefined): Factor {
  const { record, selection, convention, fail } = context;
  const [values, stepsText] = [partsOf(record.text("values")), record.text("steps")];
  const scale = { range: readRange(context), type: typeAt(selection) };
  const steps = stepsText === "" ? DEFAULT_STEPS : readCell(stepsText, whole(2, LIMITS.planSteps), convention);
  const [only = ""] = values.length === 1 && isNumeric(scale.type) ? values : [];
  if (steps instanceof Fault) fail("steps", steps.message);
  if (values.length > 0 && stepsText !== "")
    fail("steps", "the row lists its values, so it takes no steps. Empty one of the two cells.");
  if (values.length === 0 && record.text("min") + record.text("max") === "")
    fail("values", "the row has nothing to try. List values separated by |, or give min and max.");
  const isList = /;|, /.test(only) || (delimiter === "," && /^[1-9]\d*,\d+$/.test(only));
  if (isList)
    fail("values", `${quote(only)} looks like a list. Separate its values with |, and write decimals with a point.`);
  const levels =
    values.length > 0 || !scale.range || typeof steps !== "number"
      ? readLevels(isList ? [] : values.map((value) => ["values", value]), context)
      : Array.from({ length: steps }, (_, index) => levelAt(scale, index / (steps - 1)));
  const distinct = [...new Map(levels.map((level) => [level.text, level])).values()];
  return { cell: selection.address, levels: distinct, ...scale, note: record.text("note"), place: record.place };
}

/** The rows of a plan with a `cell` column. */
export function readFactors(sheet: Sheet, data: TableSet, problems: Problems): Factor[] {
  const records = recordsOf(sheet, LAYOUT, problems)?.records ?? [];
  const convention = conventionOf(
    records.flatMap((record) => ["values", "min", "max"].flatMap((column) => partsOf(record.written(column)))),
  );
  const rowsByCell = new Map<string, number>();
  return records.flatMap((record) => {
    const fail = (column: string, message: string): void => problems.add(`${record.place}, ${column}`, message);
    const selection = select(data, record.text("cell"));
    if (selection instanceof Fault) fail("cell", selection.message);
    else if (rowsByCell.has(selection.address))
      fail(
        "cell",
        `${selection.address} is already varied in row ${rowsByCell.get(selection.address)}. Keep one of the two rows.`,
      );
    else {
      rowsByCell.set(selection.address, record.number);
      return readFactor({ record, selection, convention, fail }, sheet.delimiter);
    }
    return [];
  });
}
