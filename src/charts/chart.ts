import type { TopLevelSpec } from "vega-lite";
import { textWidth, wrapText } from "./fonts.js";
import { CHART_CONFIG, COLOURS, TEXT, WIDTH } from "./theme.js";

export type Spec = Extract<TopLevelSpec, { layer: unknown }>;
export type Layer = Spec["layer"][number];

/** A line of a chart's legend. */
export interface KeyEntry {
  label: string;
  colour: string;
  shape: "line" | "block";
}

/** Words alone, or a figure as a reader sees it and as a spreadsheet takes it. */
export type Entry = string | [text: string, value: number];

/** A column's own title, or one of the few that every chart shares and a page words. */
export type Heading = string | { word: "name" | "low" | "high" };

/** What a chart draws, as a table. */
export interface Values {
  columns: Heading[];
  rows: Entry[][];
}

/** A chart before it has a size. Every mark that a reader can point at carries its words in the field `tip`. */
export interface Chart {
  /** Of its files. */
  name: string;
  /** What the chart shows, as a statement where there is one. */
  title: string;
  /** How to read it. */
  subtitle: string;
  key: KeyEntry[];
  /** Of the plot alone, in pixels. */
  height: number;
  plot: Pick<Spec, "layer" | "data" | "params" | "encoding">;
  /** The same plot for less than `WIDTH.wide`, where its words must be set otherwise. */
  narrow?: Layout;
  values: Values;
}

export type Layout = Pick<Chart, "height" | "plot">;

/** The layer that only answers the pointer, which a picture can do without. */
export const HOVER_LAYER = "hover";

/** Channels, as every kind of chart writes them. */
export const number = (field: string) => ({ field, type: "quantitative" }) as const;
export const tooltip = { field: "tip" };

/** A chart laid out for each width. */
export function atBothWidths(layOut: (width: number) => Layout): Layout & Pick<Chart, "narrow"> {
  const [wide, narrow] = [layOut(WIDTH.wide), layOut(WIDTH.phone)];
  return JSON.stringify(wide) === JSON.stringify(narrow) ? wide : { ...wide, narrow };
}

const PICTURE_WIDTH = 720;
const MARGIN = 20;
const KEY_SYMBOL_WIDTH = 40;

/** The plot alone, for a page or a picture that sets the title and the legend in its own type. */
export function bareSpec(chart: Chart, width: number): Spec {
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v6.json",
    description: `${chart.title}. ${chart.subtitle}`,
    width,
    height: chart.height,
    autosize: { type: "fit-x", contains: "padding" },
    padding: 2,
    background: "transparent",
    ...chart.plot,
    config: CHART_CONFIG,
  };
}

/** A layer that draws nothing, and only asks Vega for the legend. */
function legendLayer(key: KeyEntry[], columns: number): Layer {
  const scale = { domain: key.map(({ label }) => label), range: key.map(({ colour }) => colour) };
  // Line charts have an axis title above the plot, which the legend must clear.
  const legend = key[0]?.shape === "line" ? { symbolType: "stroke", offset: 36 } : { symbolType: "square" };
  return {
    data: { values: key },
    transform: [{ filter: "false" }],
    mark: { type: key[0]?.shape === "line" ? "rule" : "square", opacity: 1 },
    encoding: { color: { field: "label", type: "nominal", scale, legend: { ...legend, columns } } },
  };
}

/** What a bare spec lacks to stand alone. Its `layer` goes after the plot's. */
export function frameOf(chart: Chart, width = PICTURE_WIDTH) {
  const inner = width - 2 * MARGIN;
  const entries = chart.key.map(({ label }) => textWidth(label, TEXT.subtitle) + KEY_SYMBOL_WIDTH);
  // The legend starts at the plot's edge, to the right of the axis labels.
  const room = inner - KEY_SYMBOL_WIDTH;
  const oneRow = entries.reduce((sum, entry) => sum + entry, 0) <= room;
  const columns = oneRow ? entries.length : Math.floor(room / Math.max(...entries));
  return {
    width,
    title: {
      text: wrapText(chart.title, inner, TEXT.title, 700),
      subtitle: wrapText(chart.subtitle, inner, TEXT.subtitle),
    },
    layer: chart.key.length > 0 ? [legendLayer(chart.key, Math.max(1, columns))] : [],
    padding: MARGIN,
    background: COLOURS.paper,
  };
}

/** The chart as a Vega-Lite spec that stands alone, with its title, legend and data. */
export function specOf(chart: Chart, width = PICTURE_WIDTH): Spec {
  const frame = frameOf(chart, width);
  return { ...bareSpec(chart, width), ...frame, layer: [...chart.plot.layer, ...frame.layer] };
}
