import { type Axis, layOutAxis } from "./axis.js";
import { atBothWidths, type Chart, type KeyEntry, type Layer, type Layout, number, tooltip } from "./chart.js";
import { textWidth, wrapText } from "./fonts.js";
import { COLOURS, TEXT } from "./theme.js";
import { endsOn, entryOn, tabulate } from "./values.js";

export interface Row {
  label: string;
  /** The figure in words, at the end of the label's line. */
  figure: string;
  /** Null draws the words alone, as for a milestone that no run reached. */
  value: number | null;
  low?: number | null;
  high?: number | null;
  /** A second value, drawn as a ring: the same thing before a patch, or a part of the whole. */
  ring?: { value: number; label: string; figure: string } | undefined;
  colour: string;
  strong?: boolean;
  tip: string;
}

export interface RowChart extends Pick<Chart, "name" | "title" | "subtitle"> {
  x: Axis;
  rows: Row[];
  /** `bars` run from zero; `ranges` are a dot on a stretch from `low` to `high`. */
  style: "bars" | "ranges";
  key?: Omit<KeyEntry, "shape">[];
}

const ROW_HEIGHT = 42;
const LINE_HEIGHT = 16;
/** Between a label and its figure. */
const GAP = 10;
/** From the top of a row, in pixels. The words have a line of their own, so that long ones fit a phone. */
const WORDS_AT = 10;
const MARK_AT = 27;
const BAR_HEIGHT = 12;

/** A long label is broken between its parts, or else between words. A figure that would crowd it goes under it. */
function linesOf({ label, strong }: Row, figureWidth: number, width: number): { lines: string[]; under: boolean } {
  const under = figureWidth > width / 2;
  const [room, weight] = [under ? width : width - figureWidth - GAP, strong ? 700 : 400];
  const parts = wrapText(label, room, TEXT.subtitle, weight, " · ");
  const lines = parts.flatMap((part) => wrapText(part, room, TEXT.subtitle, weight));
  return { lines, under: under && textWidth(lines.at(-1) ?? "", TEXT.subtitle, weight) + GAP + figureWidth > width };
}

function layOut({ rows, style, x: axis }: RowChart, width: number): Layout {
  let height = 0;
  const values = rows.map((row) => {
    const { label, figure, colour, strong, value, low = null, high = null, ring } = row;
    const { lines, under } = linesOf(row, textWidth(figure, TEXT.subtitle, 700), width);
    const [top, extra] = [height, (lines.length - (under ? 0 : 1)) * LINE_HEIGHT];
    height += ROW_HEIGHT + extra;
    return {
      ...{ label, figure, colour, value, low, high, ring: ring?.value ?? null, lines },
      tip: ring ? `${row.tip}\n${ring.label} · ${ring.figure}` : row.tip,
      weight: strong ? 700 : 400,
      wordsAt: top + WORDS_AT,
      figureAt: top + extra + WORDS_AT,
      markAt: top + extra + MARK_AT,
    };
  });
  const numbers = values.flatMap(({ value, low, high, ring }) => [value, low, high, ring]);
  const x = layOutAxis(
    "x",
    axis,
    numbers.filter((value) => value !== null),
  );
  const y = { scale: { domain: [height, 0], nice: false }, axis: null };
  const marks = { y: { ...number("markAt"), ...y }, tooltip };
  const words = { y: { ...number("wordsAt"), ...y }, tooltip };
  const having = (field: string) => [{ filter: `isValid(datum.${field})` }];
  const colour = { expr: "datum.colour" };
  const value = { ...number("value"), scale: x.scale, axis: { ...x.axis, grid: false } };
  const stretch = { ...marks, x: number("low"), x2: { field: "high" } };
  const rule = { type: "rule", strokeCap: "round" } as const;

  const layer: Layer[] = [{ mark: { type: "rule", color: COLOURS.line, x: 0, x2: "width" }, encoding: { y: marks.y } }];
  if (style === "bars") {
    const bar = { type: "bar", fill: colour, size: BAR_HEIGHT, orient: "horizontal", cornerRadius: 2 } as const;
    layer.push(
      { transform: having("value"), mark: bar, encoding: { ...marks, x: { ...value, stack: null }, x2: { datum: 0 } } },
      { transform: having("low"), mark: { ...rule, color: COLOURS.ink, strokeWidth: 1.5 }, encoding: stretch },
    );
  } else {
    const dot = { type: "circle", fill: colour, size: 130, opacity: 1 } as const;
    layer.push(
      { transform: having("low"), mark: { ...rule, stroke: colour, strokeWidth: 7, opacity: 0.35 }, encoding: stretch },
      { transform: having("value"), mark: dot, encoding: { ...marks, x: value } },
    );
  }
  if (x.domain[0] < 0) {
    const zero = { type: "tick", orient: "vertical", color: COLOURS.ink, size: 12, thickness: 1, opacity: 1 } as const;
    layer.push({ mark: zero, encoding: { y: marks.y, x: { datum: 0, type: "quantitative" } } });
  }
  const type = { type: "text", fontSize: TEXT.subtitle } as const;
  layer.push(
    {
      transform: having("ring"),
      mark: { type: "point", size: 60, stroke: COLOURS.ink, strokeWidth: 1.5, fill: COLOURS.paper, opacity: 1 },
      encoding: { ...marks, x: number("ring") },
    },
    {
      mark: {
        ...type,
        align: "left",
        x: 0,
        fontWeight: { expr: "datum.weight" },
        lineHeight: LINE_HEIGHT,
        text: { expr: "datum.lines" },
      },
      encoding: words,
    },
    {
      mark: { ...type, align: "right", x: "width", fontWeight: 700 },
      encoding: { y: { ...number("figureAt"), ...y }, tooltip, text: { field: "figure" } },
    },
  );
  return { height, plot: { data: { values }, params: x.params, layer } };
}

/** One labelled line for each thing, in the order given. */
export function rowChart(chart: RowChart): Chart {
  const { name, title, subtitle, rows, key = [], x } = chart;
  return {
    ...{ name, title, subtitle },
    key: key.map((entry) => ({ ...entry, shape: "block" })),
    ...atBothWidths((width) => layOut(chart, width)),
    values: tabulate<Row>(rows, [
      [{ word: "name" }, ({ label }) => label],
      [x.title, ({ value, figure }) => entryOn(x, value, figure)],
      ...endsOn(x),
      [rows.find(({ ring }) => ring)?.ring?.label ?? "", ({ ring }) => entryOn(x, ring?.value, ring?.figure)],
    ]),
  };
}
