import type { Config } from "vega-lite";
import { lerp } from "../sim/kit/numbers.js";

/** Okabe and Ito's colours, which stay apart under every common kind of colour blindness. */
export const COLOURS = {
  blue: "#0072B2",
  orange: "#E69F00",
  green: "#009E73",
  pink: "#CC79A7",
  red: "#D55E00",
  sky: "#56B4E9",
  grey: "#8B939E",
  ink: "#1D2733",
  muted: "#5B6673",
  line: "#E4E7EB",
  paper: "#FFFFFF",
} as const;

const SERIES = [COLOURS.blue, COLOURS.orange, COLOURS.green, COLOURS.pink, COLOURS.red, COLOURS.sky, COLOURS.ink];

/** The colour of the nth of several things that have no order. */
export const seriesColour = (index: number): string => SERIES[index % SERIES.length] ?? COLOURS.ink;

/** The colour that lies a given share of the way between two, all as `#RRGGBB`. */
export function blend(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(lerp(channel(from, at), channel(to, at), share)));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** The colour of the nth of `count` things that have an order, from light to dark. */
export const rampColour = (index: number, count: number): string =>
  blend("#7DC3EE", "#053E78", count > 1 ? index / (count - 1) : 1);

export const TEXT = { title: 17, subtitle: 13, label: 12, labelLine: 14 } as const;

/** The room that a chart has on a phone of 360 px, and the least that counts as wide. Words are wrapped, never cut. */
export const WIDTH = { phone: 290, wide: 500 } as const;

/** Where the shipped font is missing, as in an SVG opened on its own, the reader's own takes over. */
const CHART_FONT = "Nunito, Segoe UI, Helvetica, Arial, sans-serif";

export const CHART_CONFIG: Config = {
  font: CHART_FONT,
  // A chart is described once, as a whole, rather than mark by mark.
  aria: false,
  view: { stroke: null },
  title: {
    anchor: "start",
    frame: "bounds",
    color: COLOURS.ink,
    fontSize: TEXT.title,
    fontWeight: 700,
    offset: 12,
    subtitleColor: COLOURS.muted,
    subtitleFontSize: TEXT.subtitle,
    subtitleLineHeight: 17,
    subtitlePadding: 6,
  },
  axis: {
    domain: false,
    ticks: false,
    gridColor: COLOURS.line,
    labelColor: COLOURS.muted,
    labelFontSize: TEXT.label,
    labelLimit: 0,
    labelLineHeight: TEXT.labelLine,
    labelPadding: 7,
    titleColor: COLOURS.muted,
    titleFontSize: TEXT.label,
    titleFontWeight: 700,
    titleLineHeight: TEXT.labelLine,
    titlePadding: 8,
  },
  legend: {
    orient: "top",
    direction: "horizontal",
    title: null,
    labelColor: COLOURS.ink,
    labelFontSize: TEXT.subtitle,
    labelLimit: 0,
    columnPadding: 16,
    rowPadding: 4,
    symbolStrokeWidth: 3,
    symbolSize: 220,
    offset: 14,
  },
  text: { fontSize: TEXT.label, color: COLOURS.ink },
};
