import { type Axis, type AxisLayout, layOutAxis } from "./axis.js";
import { type Chart, HOVER_LAYER, type Layer, number, tooltip, type Values } from "./chart.js";
import { textWidth } from "./fonts.js";
import { type Period, periodLayers } from "./periods.js";
import { COLOURS, TEXT } from "./theme.js";
import { endsOn, entryOn, tabulate } from "./values.js";

export interface Point {
  x: number;
  /** Null leaves a gap. */
  y: number | null;
  /** With `high`, a band around the line. */
  low?: number | null;
  high?: number | null;
  /** For a table of values, where each point is a thing of its own. */
  name?: string;
  tip: string;
}

export interface Series {
  label: string;
  colour: string;
  points: Point[];
  /** A thin dashed line of the same colour, such as the same thing before a patch. */
  shadow?: Shadow | undefined;
}

export interface Shadow {
  points: Point[];
  /** What tells the two lines apart in a tip or a table, such as "Before" and "After". */
  dashed: string;
  solid: string;
}

/** A ring on a line, with a few words beside it. */
export interface Marker {
  on: Series;
  x: number;
  label: string;
  tip: string;
  /** Puts the words under the dot. */
  below?: boolean;
}

/** A shaded stretch of the x axis. */
export interface Zone {
  from: number;
  to: number;
  label: string;
  /** Named but not shaded, to tell it from the zones beside it. */
  clear?: boolean;
}

export interface Level {
  y: number;
  label: string;
  /** Puts the words under the line. */
  below?: boolean;
}

export interface LineChart extends Pick<Chart, "name" | "title" | "subtitle"> {
  x: Axis;
  y: Axis;
  series: Series[];
  /** `dots` marks each point, for a few measured values; `cloud` does not join them; `steps` holds each value. */
  style?: "dots" | "cloud" | "steps" | "filled";
  markers?: Marker[];
  zones?: Zone[];
  periods?: Period[];
  /** Horizontal lines, such as a cap. */
  levels?: Level[];
  height?: number;
}

/** Past these shares of the width, a marker's words move left so that they stay on the plot. */
const TURN_AT = { centre: 0.6, right: 0.82 };

export function zoneLayers(zones: Zone[]): Layer[] {
  const data = {
    values: zones.map(({ from, to, label, clear }) => ({
      x: from,
      to,
      label,
      room: textWidth(label, TEXT.label) + 6,
      shade: clear ? 0 : 0.12,
    })),
  };
  // A name that is wider than its zone runs down it.
  const fitting = (flat: string, turned: string) => ({
    expr: `scale('x', datum.to) - scale('x', datum.x) >= datum.room ? ${flat} : ${turned}`,
  });
  return [
    {
      data,
      mark: { type: "rect", color: COLOURS.grey, opacity: { expr: "datum.shade" } },
      encoding: { x: number("x"), x2: { field: "to" } },
    },
    {
      data,
      mark: {
        type: "text",
        align: "left",
        angle: fitting("0", "90"),
        baseline: fitting("'top'", "'bottom'"),
        dx: fitting("4", "0"),
        y: 4,
        color: COLOURS.muted,
      },
      encoding: { x: number("x"), text: { field: "label" } },
    },
  ];
}

function levelLayers(levels: Level[]): Layer[] {
  const data = { values: levels.map(({ y, label, below }) => ({ y, label, dy: below ? 10 : -9 })) };
  return [
    { data, mark: { type: "rule", color: COLOURS.muted, strokeDash: [2, 3] }, encoding: { y: number("y") } },
    {
      data,
      mark: { type: "text", align: "left", x: 4, dy: { expr: "datum.dy" }, color: COLOURS.muted },
      encoding: { y: number("y"), text: { field: "label" } },
    },
  ];
}

/** Where a line passes at `x`, as it is drawn: straight between two points, on a log axis too. */
function heightAt({ points }: Series, x: number, axis: AxisLayout): number {
  const next = points.findIndex((point) => point.x >= x);
  const [from, to] = [points[next - 1], points.at(next)];
  if (!from || !to) return to?.y ?? 0;
  return axis.between(from.y ?? 0, to.y ?? 0, (x - from.x) / (to.x - from.x));
}

function markerLayers(markers: Marker[], [left, right]: [number, number], axis: AxisLayout): Layer[] {
  const values = markers.map(({ below, on, ...marker }) => {
    const share = (marker.x - left) / (right - left);
    const align = share > TURN_AT.right ? "right" : share > TURN_AT.centre ? "center" : "left";
    const words = { align, dx: { left: 6, center: 0, right: -6 }[align], dy: below ? 18 : -15 };
    return { ...marker, y: heightAt(on, marker.x, axis), colour: on.colour, ...words };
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

/** A point with the colour's `series` and the name of its own `line`. */
type Plotted = Point & { series: string; line: string };

function plotted({ label, points, shadow }: Series, stroke: "solid" | "dashed"): Plotted[] {
  const side = shadow?.points.length ? `${shadow[stroke]} · ` : "";
  const own = stroke === "solid" ? points : (shadow?.points ?? []);
  return own.map((point) => ({ series: label, line: side + label, ...point, tip: side + point.tip }));
}

/** Lines that share their x values are read side by side, and others one after another. */
function valuesOf({ series, x, y }: LineChart): Values {
  const lines = series.flatMap((one) => [plotted(one, "dashed"), plotted(one, "solid")]).filter(({ length }) => length);
  const points = lines.flat().filter((point) => point.y !== null);
  const shared = new Set(points.map((point) => point.x)).size <= Math.max(...lines.map(({ length }) => length));
  return tabulate<Plotted>(shared ? points.sort((a, b) => a.x - b.x) : points, [
    [x.title, (point) => entryOn(x, point.x)],
    [{ word: "name" }, ({ name, line }) => name ?? (lines.length > 1 ? line : "")],
    [y.title, (point) => entryOn(y, point.y)],
    ...endsOn(y),
  ]);
}

/** Lines over a numeric axis, each with its band where it has one. */
export function lineChart(chart: LineChart): Chart {
  const { series, style, markers = [], zones = [], periods = [], levels = [] } = chart;
  // Where lines coincide, the first is drawn last and stays in sight.
  const values = series.toReversed().flatMap((one) => plotted(one, "solid"));
  const shadows = series.flatMap((one) => plotted(one, "dashed"));
  const all = [...values, ...shadows];
  const heights = [...all.flatMap(({ y, low, high }) => [y, low, high]), ...levels.map(({ y }) => y)];
  const x = layOutAxis(
    "x",
    chart.x,
    all.map((point) => point.x),
  );
  const y = layOutAxis(
    "y",
    chart.y,
    heights.filter((height) => typeof height === "number"),
  );
  const domain = series.map(({ label }) => label);
  const scale = { domain, range: series.map(({ colour }) => colour) };
  const fill = { field: "series", type: "nominal", scale, legend: null } as const;
  const position = { x: number("x"), y: number("y") };
  const interpolate = style === "steps" ? "step-after" : "linear";
  const known = [{ filter: "isValid(datum.y)" }];

  const layer: Layer[] = [...(zones.length > 0 ? zoneLayers(zones) : []), ...periodLayers(periods, x.domain)];
  if (values.some(({ low }) => typeof low === "number")) {
    const encoding = { x: number("x"), y: number("low"), y2: { field: "high" }, fill };
    layer.push({ mark: { type: "area", opacity: 0.16, interpolate }, encoding });
  }
  if (style === "filled" || style === "steps") {
    layer.push({
      mark: { type: "area", opacity: 0.16, interpolate },
      encoding: { x: number("x"), y: { ...number("y"), stack: null }, y2: { datum: y.domain[0] }, fill },
    });
  }
  if (y.domain[0] < 0) {
    layer.push({
      data: { values: [{ y: 0 }] },
      mark: { type: "rule", color: COLOURS.grey },
      encoding: { y: number("y") },
    });
  }
  if (levels.length > 0) layer.push(...levelLayers(levels));
  if (shadows.length > 0) {
    layer.push({
      data: { values: shadows },
      mark: { type: "line", strokeWidth: 1.5, strokeDash: [4, 4], interpolate },
      encoding: { ...position, stroke: fill },
    });
  }
  layer.push({
    mark: { type: "line", strokeWidth: style === "cloud" ? 0 : 2.5, strokeJoin: "round", interpolate },
    encoding: {
      x: { ...number("x"), scale: x.scale, axis: { ...x.axis, grid: false } },
      y: { ...number("y"), scale: y.scale, axis: { ...y.axis, zindex: 0 } },
      stroke: fill,
    },
  });
  if (style === "dots" || style === "cloud") {
    const look = style === "dots" ? { size: 55, opacity: 1 } : { size: 26, opacity: 0.55 };
    layer.push({ transform: known, mark: { type: "circle", ...look }, encoding: { ...position, fill } });
  }
  layer.push({
    name: HOVER_LAYER,
    ...(shadows.length > 0 ? { data: { values: all } } : {}),
    transform: known,
    mark: { type: "circle", size: 110, opacity: 0 },
    encoding: { ...position, tooltip },
  });
  if (markers.length > 0) layer.push(...markerLayers(markers, x.domain, y));

  return {
    name: chart.name,
    title: chart.title,
    subtitle: chart.subtitle,
    key: (series.length > 1 ? series : []).map(({ label, colour }) => ({
      label,
      colour,
      shape: "line",
    })),
    height: chart.height ?? 240,
    plot: { data: { values }, params: [...x.params, ...y.params], layer },
    values: valuesOf(chart),
  };
}
