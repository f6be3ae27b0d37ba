import {
  type Cell,
  type CellType,
  cellsAt,
  type Factor,
  formatValue,
  type Override,
  playedValue,
  type Tables,
} from "../../tables/index.js";
import type { Axis } from "./search.js";

/** An axis with the cell values of each level. */
export interface Choices extends Axis {
  overrides: Override[][];
}

/** `position` is a value, or a factor on today's; a word has none. */
interface Choice {
  position: number | null;
  overrides: Override[];
}

const STEPS = 40;
/** Two significant digits read best. More are used only when a narrow range would leave too few values. */
const DIGITS = [2, 3, 4, 6];
const ENOUGH_VALUES = 8;

/** The nearest value that a designer would write: 4.5%, 380, 12min. */
export function tidyValue(value: number, type: Pick<CellType, "kind" | "whole">, digits: number): number {
  const unit = type.kind !== "duration" || value < 120 ? 1 : value < 7200 ? 60 : 3600;
  const figure = Number((value / unit).toPrecision(digits));
  // Tenths of a minute or an hour would be written 2min54s.
  const rounded = unit * (unit > 1 && digits === DIGITS[0] ? Math.round(2 * figure) / 2 : figure);
  return type.whole || type.kind === "duration" ? Math.round(rounded) : rounded;
}

function overridesFor(factor: Factor, cells: Cell[], tables: Tables, position: number, digits: number): Override[] {
  const { min = 0, max = 0, relative = false } = factor.range ?? {};
  return cells.flatMap(({ address, value, type }) => {
    const override = (text: string): Override => ({ address, value: text, place: factor.place });
    if (relative && typeof value !== "number") return value === null ? [] : override(`*${position}`);
    const scale = relative ? Number(value) : 1;
    const inRange = (figure: number): boolean => (figure - min * scale) * (figure - max * scale) <= 1e-9;
    const figures = DIGITS.filter((more) => more >= digits).map((more) => tidyValue(position * scale, type, more));
    // A timer near the end of its range may run for longer than the range allows writing.
    const figure = [...figures.map((one) => playedValue(address, one, tables.data)), ...figures].find(inRange);
    return figure === undefined || figure === value ? [] : override(formatValue(figure, type));
  });
}

function choicesInRange(
  factor: Factor,
  cells: Cell[],
  tables: Tables,
  { min, max, relative }: NonNullable<Factor["range"]>,
): Choice[] {
  // Over a wide range, equal ratios matter more than equal gaps.
  const at = (share: number): number =>
    min > 0 && max >= 4 * min ? min * Math.exp(share * Math.log(max / min)) : min + (max - min) * share;
  const byValues = new Map<string, Choice>();
  for (const digits of DIGITS) {
    byValues.clear();
    for (let step = 0; step <= STEPS; step++) {
      const exact = at(step / STEPS);
      const position = relative ? Math.min(max, Math.max(min, Number(exact.toFixed(digits)))) : exact;
      const overrides = overridesFor(factor, cells, tables, position, digits);
      const key = JSON.stringify(overrides);
      if (overrides.length > 0 && !byValues.has(key)) byValues.set(key, { position, overrides });
    }
    if (byValues.size >= ENOUGH_VALUES) break;
  }
  return [...byValues.values()];
}

/** The tidy values that a row of a plan allows, in order, with today's among them. */
export function choicesFor(factor: Factor, tables: Tables): Choices {
  const cells = cellsAt(tables, factor.cell);
  const { range, levels, cell, place } = factor;
  const relative = range?.relative ?? levels.every(({ text }) => text.startsWith("*"));
  const others = range
    ? choicesInRange(factor, cells, tables, range)
    : levels
        .filter(({ text }) => text !== "*1" && cells.some((held) => held.text !== text))
        .map(({ text, number }) => ({ position: number, overrides: [{ address: cell, value: text, place }] }));
  const values = cells.flatMap(({ value }) => (typeof value === "number" ? value : []));
  const average = values.length > 0 ? values.reduce((sum, value) => sum + value, 0) / values.length : null;
  const today: Choice = { position: relative ? 1 : average, overrides: [] };
  const all = [today, ...others].sort((one, other) => (one.position ?? 0) - (other.position ?? 0));
  const span = (all.at(-1)?.position ?? 0) - (all[0]?.position ?? 0);
  return {
    home: all.indexOf(today),
    overrides: all.map(({ overrides }) => overrides),
    distances: all.map(({ position }) =>
      position === null || today.position === null || span === 0 ? 1 : Math.abs(position - today.position) / span,
    ),
  };
}
