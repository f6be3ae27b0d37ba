import type { Axis } from "./axis.js";
import type { Entry, Heading, Values } from "./chart.js";

type Column<Item> = [Heading, (item: Item) => Entry];

export function entryOn(axis: Axis, position: number | null | undefined, text?: string): Entry {
  if (typeof position !== "number") return text ?? "";
  return [text ?? (axis.exact ?? axis.label)(position), Number((axis.unscaled?.(position) ?? position).toPrecision(9))];
}

/** The two ends of a band or an interval. */
export const endsOn = (axis: Axis): Column<{ low?: number | null; high?: number | null }>[] =>
  (["low", "high"] as const).map((word) => [{ word }, (item) => entryOn(axis, item[word])]);

/** A column that is empty throughout is left out. */
export function tabulate<Item>(items: Item[], columns: Column<Item>[]): Values {
  const filled = columns
    .map(([heading, entryOf]) => ({ heading, entries: items.map(entryOf) }))
    .filter(({ entries }) => entries.some((entry) => entry !== ""));
  return {
    columns: filled.map(({ heading }) => heading),
    rows: items.map((_, row) => filled.map(({ entries }) => entries[row] ?? "")),
  };
}
