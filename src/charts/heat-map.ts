import { type Axis, flatTitle, layOutAxis, titleBelow } from "./axis.js";
import { atBothWidths, type Chart, type Entry, type KeyEntry, type Layout, number, tooltip } from "./chart.js";
import { textWidth, wrapText } from "./fonts.js";
import { blend, COLOURS, TEXT } from "./theme.js";
import { entryOn, tabulate } from "./values.js";

/** A figure at a place on two axes. */
export interface Spot {
  x: number;
  y: number;
  value: number | null;
  /** Otherwise it is left grey. */
  clear: boolean;
  label: string;
  tip: string;
}

interface SpotMap extends Pick<Chart, "name" | "title" | "subtitle"> {
  /** What the values are. */
  measure: string;
}

export interface HeatMap extends SpotMap {
  columns: { title: string; labels: string[] };
  /** From the bottom up. */
  rows: { title: string; labels: string[] };
  /** `x` and `y` count columns and rows. */
  tiles: Spot[];
}

export interface DotMap extends SpotMap {
  x: Axis;
  y: Axis;
  dots: (Spot & { name: string })[];
}

const ROW_HEIGHT = 44;
const LEAST_HEIGHT = 240;
const ROW_LABEL_WIDTH = 80;
/** In pixels: what a dot needs between its centre and an axis. */
const DOT_ROOM = 14;

/** Blue above zero and orange below, deeper with distance, from the `palest` depth. */
function painted<Item extends Spot>(spots: Item[], palest: number) {
  const furthest = Math.max(...spots.map(({ value, clear }) => (clear ? Math.abs(value ?? 0) : 0))) || 1;
  return spots.map((spot) => {
    const depth = spot.clear && spot.value ? palest + ((1 - palest) * Math.abs(spot.value)) / furthest : 0;
    const above = (spot.value ?? 0) > 0;
    return {
      ...spot,
      colour: depth > 0 ? blend(COLOURS.paper, above ? COLOURS.blue : COLOURS.orange, depth) : COLOURS.line,
      ink: above && depth > 0.7 ? COLOURS.paper : COLOURS.ink,
    };
  });
}

const figureOf = ({ label, value }: Spot): Entry => (value === null ? label : [label, value]);
const widest = (labels: string[][]): number => Math.max(...labels.flat().map((line) => textWidth(line, TEXT.label)));

function layOutTiles({ columns, rows, tiles }: HeatMap, width: number): Layout {
  const rowLabels = rows.labels.map((label) => wrapText(label, ROW_LABEL_WIDTH, TEXT.label));
  const tileWidth = (width - widest(rowLabels) - 12) / columns.labels.length - 4;
  const wrapped = columns.labels.map((label) => wrapText(label, tileWidth, TEXT.label));
  const turned = widest(wrapped) > tileWidth;
  const band = (field: "x" | "y", labels: string[]) => ({
    field,
    type: "ordinal" as const,
    scale: { domain: labels.map((_, index) => index), reverse: field === "y", paddingInner: 0.05 },
  });
  const encoding = {
    x: {
      ...band("x", columns.labels),
      axis: { ...titleBelow(columns.title), labelExpr: "xLabels[datum.value]", labelAngle: turned ? -90 : 0 },
    },
    y: {
      ...band("y", rows.labels),
      axis: { ...flatTitle(rows.title, widest(rowLabels)), labelExpr: "yLabels[datum.value]" },
    },
    tooltip,
  };
  const values = painted(tiles, 0.12).map((tile) => ({
    ...tile,
    line: rows.labels[tile.y],
    size: Math.floor(TEXT.subtitle * Math.min(1, tileWidth / (textWidth(tile.label, TEXT.subtitle, 700) || 1))),
  }));
  return {
    height: Math.max(LEAST_HEIGHT, rows.labels.length * ROW_HEIGHT),
    plot: {
      data: { values },
      params: [
        { name: "xLabels", value: turned ? columns.labels : wrapped },
        { name: "yLabels", value: rowLabels },
      ],
      layer: [
        { mark: { type: "rect", cornerRadius: 4, fill: { expr: "datum.colour" } }, encoding },
        {
          mark: { type: "text", fontSize: { expr: "datum.size" }, fontWeight: 700, fill: { expr: "datum.ink" } },
          encoding: { ...encoding, text: { field: "label" } },
        },
      ],
    },
  };
}

/** A grid whose every tile carries its figure. */
export function heatMap(map: HeatMap): Chart {
  const { name, title, subtitle, measure, columns, rows, tiles } = map;
  return {
    ...{ name, title, subtitle, key: [] },
    ...atBothWidths((width) => layOutTiles(map, width)),
    values: tabulate(tiles, [
      [columns.title, ({ x }) => columns.labels[x] ?? ""],
      [rows.title, ({ y }) => rows.labels[y] ?? ""],
      [measure, figureOf],
    ]),
  };
}

/** The same for scattered samples: a dot where each one lies, and no colour between them. */
export function dotMap({ measure, dots, x: across, y: up, ...heading }: DotMap): Chart {
  const values = painted(dots, 0.25);
  const axisOf = (channel: "x" | "y", axis: Axis) =>
    layOutAxis(
      channel,
      axis,
      dots.map((dot) => dot[channel]),
    );
  const [x, y] = [axisOf("x", across), axisOf("y", up)];
  const ranked = values.filter(({ clear }) => clear).sort((a, b) => (a.value ?? 0) - (b.value ?? 0));
  const ends = new Map([ranked[0], ranked.at(-1)].flatMap((dot) => (dot ? [[dot.label, dot.colour] as const] : [])));
  const look = { size: dots.length > 100 ? 70 : 240, opacity: 1, stroke: COLOURS.grey, strokeWidth: 0.75 };
  return {
    ...heading,
    key: [...ends].map(([label, colour]): KeyEntry => ({ label, colour, shape: "block" })),
    height: LEAST_HEIGHT,
    plot: {
      data: { values },
      params: [...x.params, ...y.params],
      layer: [
        {
          mark: { type: "circle", fill: { expr: "datum.colour" }, ...look },
          encoding: {
            x: { ...number("x"), scale: { ...x.scale, padding: DOT_ROOM }, axis: x.axis },
            y: { ...number("y"), scale: { ...y.scale, padding: DOT_ROOM }, axis: y.axis },
            tooltip,
          },
        },
      ],
    },
    values: tabulate(dots, [
      [{ word: "name" }, ({ name }) => name],
      [across.title, (dot) => entryOn(across, dot.x)],
      [up.title, (dot) => entryOn(up, dot.y)],
      [measure, figureOf],
    ]),
  };
}
