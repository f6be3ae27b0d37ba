import { type Axis, layOutAxis } from "./axis.js";
import { type Chart, type KeyEntry, type Layer, number, tooltip } from "./chart.js";
import { textWidth, wrapText } from "./fonts.js";
import { COLOURS, TEXT } from "./theme.js";

export interface Row {
  label: string;
  /** The figure in words, at the end of the label's line. */
  figure: string;
  /** Null draws the words alone, as for a milestone that no run reached. */
  value: number | null;
  low?: number | null;
  high?: number | null;
  /** A second value, drawn as a ring: the same thing before a patch, or a part of the whole. */
  ring?: number | null;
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
/** What a phone leaves a label beside its figure. */
const LABEL_WIDTH = 270;
const MOST_LINES = 4;
/** From the top of a row, in pixels. The words have a line of their own, so that long ones fit a phone. */
const WORDS_AT = 10;
const MARK_AT = 27;
const BAR_HEIGHT = 12;

/** A long label is broken between its parts. What still does not fit is cut, and is whole in the tooltip. */
function linesOf(label: string): string[] {
  const lines = wrapText(label, LABEL_WIDTH, TEXT.subtitle, 400, " · ");
  return [...lines.slice(0, MOST_LINES - 1), lines.slice(MOST_LINES - 1).join(" · ")].filter(Boolean);
}

/** One labelled line for each thing, in the order given. */
export function rowChart({ rows, style, key = [], x: axis, ...heading }: RowChart): Chart {
  let height = 0;
  const values = rows.map(({ strong, value, low, high, ring, ...row }) => {
    const lines = linesOf(row.label);
    const top = height;
    height += ROW_HEIGHT + (lines.length - 1) * LINE_HEIGHT;
    return {
      ...row,
      ...{ value, low: low ?? null, high: high ?? null, ring: ring ?? null, lines },
      weight: strong ? 700 : 400,
      figureWidth: Math.ceil(textWidth(row.figure, TEXT.subtitle, 700)),
      wordsAt: top + WORDS_AT,
      markAt: height - ROW_HEIGHT + MARK_AT,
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
  const room = { expr: "max(20, width - datum.figureWidth - 10)" };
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
        limit: room,
        lineHeight: LINE_HEIGHT,
        text: { expr: "datum.lines" },
      },
      encoding: words,
    },
    {
      mark: { ...type, align: "right", x: "width", fontWeight: 700 },
      encoding: { ...words, text: { field: "figure" } },
    },
  );
  return {
    ...heading,
    key: key.map((entry) => ({ ...entry, shape: "block" })),
    height,
    plot: { data: { values }, params: x.params, layer },
  };
}
