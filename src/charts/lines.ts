import { type Axis, layOutAxis } from "./axis.js";
import { type Chart, HOVER_LAYER, type Layer } from "./chart.js";
import { COLOURS } from "./theme.js";

export interface Point {
  x: number;
  /** Null leaves a gap. */
  y: number | null;
  /** With `high`, a band around the line. */
  low?: number | null;
  high?: number | null;
  tip: string;
}

export interface Series {
  label: string;
  colour: string;
  dashed?: boolean;
  points: Point[];
}

/** A dot on the plot, with a few words beside it. */
export interface Marker {
  x: number;
  y: number;
  label: string;
  tip: string;
  colour: string;
  /** Puts the words under the dot. */
  below?: boolean;
}

/** A shaded stretch of the x axis. */
export interface Zone {
  from: number;
  to: number;
  label: string;
}

export interface LineChart extends Pick<Chart, "name" | "title" | "subtitle"> {
  x: Axis;
  y: Axis;
  series: Series[];
  /** `dots` marks each point, for a few measured values; `cloud` does not join them; `steps` holds each value. */
  style?: "dots" | "cloud" | "steps" | "filled";
  markers?: Marker[];
  zones?: Zone[];
  /** A horizontal line, such as a cap. */
  limit?: { y: number; label: string };
  height?: number;
}

const number = (field: string) => ({ field, type: "quantitative" }) as const;
const tooltip = { field: "tip" };
/** Past this share of the width, a marker's words go to its left so that they stay on the plot. */
const TURN_AT = 0.6;

function zoneLayers(zones: Zone[]): Layer[] {
  const data = { values: zones.map(({ from, to, label }) => ({ x: from, to, label })) };
  const room = { expr: "max(1, scale('x', datum.to) - scale('x', datum.x) - 4)" };
  return [
    {
      data,
      mark: { type: "rect", color: COLOURS.grey, opacity: 0.12 },
      encoding: { x: number("x"), x2: { field: "to" } },
    },
    {
      data,
      mark: { type: "text", align: "left", baseline: "top", dx: 4, y: 4, color: COLOURS.muted, limit: room },
      encoding: { x: number("x"), text: { field: "label" } },
    },
  ];
}

function limitLayers(limit: { y: number; label: string }): Layer[] {
  const data = { values: [limit] };
  return [
    { data, mark: { type: "rule", color: COLOURS.ink, strokeDash: [2, 3] }, encoding: { y: number("y") } },
    {
      data,
      mark: { type: "text", align: "left", baseline: "bottom", x: 4, dy: -3, fontWeight: 700 },
      encoding: { y: number("y"), text: { field: "label" } },
    },
  ];
}

function markerLayers(markers: Marker[], [left, right]: [number, number]): Layer[] {
  const values = markers.map(({ below, ...marker }) => {
    const turned = marker.x > left + (right - left) * TURN_AT;
    return { ...marker, align: turned ? "right" : "left", dx: turned ? -6 : 6, dy: below ? 15 : -13 };
  });
  const position = { x: number("x"), y: number("y") };
  const words = {
    type: "text",
    fontWeight: 700,
    align: { expr: "datum.align" },
    dx: { expr: "datum.dx" },
    dy: { expr: "datum.dy" },
  } as const;
  const encoding = { ...position, text: { field: "label" } };
  const dot = { type: "point", size: 80, opacity: 1, fill: COLOURS.paper, strokeWidth: 2.5 } as const;
  return [
    // A pale outline keeps the words legible where they cross a line.
    { data: { values }, mark: { ...words, stroke: COLOURS.paper, strokeWidth: 3, strokeJoin: "round" }, encoding },
    { data: { values }, mark: words, encoding },
    { data: { values }, mark: { ...dot, stroke: { expr: "datum.colour" } }, encoding: { ...position, tooltip } },
  ];
}

/** Lines over a numeric axis, each with its band where it has one. */
export function lineChart(chart: LineChart): Chart {
  const { series, style, markers = [], zones = [], limit } = chart;
  const values = series.flatMap(({ label, points }) => points.map((point) => ({ series: label, ...point })));
  const heights = [...values.flatMap(({ y, low, high }) => [y, low, high]), ...markers.map(({ y }) => y), limit?.y];
  const x = layOutAxis(
    "x",
    chart.x,
    [...values, ...markers].map((point) => point.x),
  );
  const y = layOutAxis(
    "y",
    chart.y,
    heights.filter((height) => typeof height === "number"),
  );
  const domain = series.map(({ label }) => label);
  const colour = {
    field: "series",
    type: "nominal",
    scale: { domain, range: series.map((one) => one.colour) },
  } as const;
  const fill = { ...colour, legend: null };
  const position = { x: number("x"), y: number("y") };
  const interpolate = style === "steps" ? "step-after" : "linear";
  const dashes = series.map(({ dashed }) => (dashed ? [5, 5] : [1, 0]));
  const known = [{ filter: "isValid(datum.y)" }];

  const layer: Layer[] = zones.length > 0 ? zoneLayers(zones) : [];
  if (values.some(({ low }) => typeof low === "number")) {
    const encoding = { x: number("x"), y: number("low"), y2: { field: "high" }, fill };
    layer.push({ mark: { type: "area", opacity: 0.16, interpolate }, encoding });
  }
  if (style === "filled") {
    layer.push({
      mark: { type: "area", opacity: 0.16 },
      encoding: { x: number("x"), y: { ...number("y"), stack: null }, y2: { datum: y.domain[0] }, fill },
    });
  }
  if (limit) layer.push(...limitLayers(limit));
  layer.push({
    mark: { type: "line", strokeWidth: style === "cloud" ? 0 : 2.5, strokeJoin: "round", interpolate },
    encoding: {
      x: { ...number("x"), scale: x.scale, axis: { ...x.axis, grid: false } },
      y: { ...number("y"), scale: y.scale, axis: { ...y.axis, zindex: 0 } },
      stroke: colour,
      strokeDash: { field: "series", type: "nominal", scale: { domain, range: dashes } },
    },
  });
  if (style === "dots" || style === "cloud") {
    const look = style === "dots" ? { size: 55, opacity: 1 } : { size: 26, opacity: 0.55 };
    layer.push({ transform: known, mark: { type: "circle", ...look }, encoding: { ...position, fill } });
  }
  layer.push({
    name: HOVER_LAYER,
    transform: known,
    params: [{ name: "pointed", select: { type: "point", nearest: true, on: "pointerover", clear: "pointerout" } }],
    mark: { type: "circle", size: 110 },
    encoding: {
      ...position,
      fill,
      tooltip,
      opacity: { condition: { param: "pointed", empty: false, value: 1 }, value: 0 },
    },
  });
  if (markers.length > 0) layer.push(...markerLayers(markers, x.domain));

  return {
    name: chart.name,
    title: chart.title,
    subtitle: chart.subtitle,
    key: (series.length > 1 ? series : []).map(({ label, colour, dashed }) => ({
      label,
      colour,
      shape: dashed ? "dashes" : "line",
    })),
    height: chart.height ?? 240,
    plot: { data: { values }, params: [...x.params, ...y.params], layer },
  };
}
