import { flatTitle } from "./axis.js";
import { type Chart, tooltip } from "./chart.js";
import { textWidth } from "./fonts.js";
import { blend, COLOURS, TEXT } from "./theme.js";

export interface Tile {
  column: number;
  row: number;
  /** Null is a tile with nothing to tell, which is left grey. */
  value: number | null;
  label: string;
  tip: string;
}

export interface HeatMap extends Pick<Chart, "name" | "title" | "subtitle"> {
  columns: { title: string; labels: string[] };
  /** From the bottom up. */
  rows: { title: string; labels: string[] };
  tiles: Tile[];
}

const ROW_HEIGHT = 44;
const LEAST_HEIGHT = 240;
const LONGEST_LABEL = 110;

/** A grid whose every tile carries its figure: blue above zero and orange below, deeper with distance. */
export function heatMap({ columns, rows, tiles, ...heading }: HeatMap): Chart {
  const furthest = Math.max(...tiles.map(({ value }) => Math.abs(value ?? 0))) || 1;
  const values = tiles.map((tile) => {
    const depth = tile.value ? 0.12 + (0.88 * Math.abs(tile.value)) / furthest : 0;
    const above = (tile.value ?? 0) > 0;
    return {
      ...tile,
      colour: depth > 0 ? blend(COLOURS.paper, above ? COLOURS.blue : COLOURS.orange, depth) : COLOURS.line,
      ink: above && depth > 0.7 ? COLOURS.paper : COLOURS.ink,
    };
  });
  const band = (field: "column" | "row", { title, labels }: HeatMap["rows"]) => ({
    field,
    type: "ordinal" as const,
    scale: { domain: labels.map((_, index) => index), reverse: field === "row", paddingInner: 0.05 },
    axis: { title, labelExpr: `${field}Labels[datum.value]`, labelAngle: 0, titleLimit: { expr: "width" } },
  });
  const [x, y] = [band("column", columns), band("row", rows)];
  const labelRoom = Math.min(LONGEST_LABEL, Math.max(...rows.labels.map((label) => textWidth(label, TEXT.label))));
  const encoding = {
    x: { ...x, axis: { ...x.axis, labelLimit: { expr: `width / ${columns.labels.length}` } } },
    y: { ...y, axis: { ...y.axis, labelLimit: LONGEST_LABEL, ...flatTitle(labelRoom) } },
    tooltip,
  };
  return {
    ...heading,
    key: [],
    height: Math.max(LEAST_HEIGHT, rows.labels.length * ROW_HEIGHT),
    plot: {
      data: { values },
      params: [
        { name: "columnLabels", value: columns.labels },
        { name: "rowLabels", value: rows.labels },
      ],
      layer: [
        { mark: { type: "rect", cornerRadius: 4, fill: { expr: "datum.colour" } }, encoding },
        {
          mark: { type: "text", fontSize: TEXT.subtitle, fontWeight: 700, fill: { expr: "datum.ink" } },
          encoding: { ...encoding, text: { field: "label" } },
        },
      ],
    },
  };
}
