import { type Axis, layOutAxis } from "./axis.js";
import { type Chart, type Layer, number, tooltip } from "./chart.js";
import { type Zone, zoneLayers } from "./lines.js";
import { COLOURS, TEXT } from "./theme.js";
import { entryOn, tabulate } from "./values.js";

export interface Lane {
  label: string;
  /** A few words at the end of the label's line. */
  figure: string;
  colour: string;
  /** Each stands for one thing or more. */
  dots: { x: number; names: string[]; tip: string }[];
}

export interface TimelineChart extends Pick<Chart, "name" | "title" | "subtitle"> {
  x: Axis;
  /** Where the axis ends, however early the last dot is. */
  until: number;
  lanes: Lane[];
  zones: Zone[];
}

/** In pixels: the room for a zone's words, a lane, and from the top of a lane its words and its dots. */
const [HEADROOM, LANE, WORDS_AT, DOTS_AT] = [22, 48, 10, 31];
/** In square pixels. A dot stops growing before it would touch its words. */
const [DOT, DOT_GROWTH, LARGEST_DOT] = [25, 35, 380];

/** When things happen: a labelled lane of dots for each kind. */
export function timelineChart({ x: axis, until, lanes, zones, ...heading }: TimelineChart): Chart {
  const top = zones.length > 0 ? HEADROOM : 0;
  const height = top + lanes.length * LANE;
  const rows = lanes.map(({ label, figure }, index) => ({
    label,
    figure,
    wordsAt: top + index * LANE + WORDS_AT,
    y: top + index * LANE + DOTS_AT,
  }));
  const values = lanes.flatMap(({ label, colour, dots }, index) =>
    dots.map(({ x, names, tip }) => {
      const size = Math.min(LARGEST_DOT, DOT + DOT_GROWTH * names.length);
      return { line: label, x, y: top + index * LANE + DOTS_AT, size, colour, tip };
    }),
  );
  const x = layOutAxis("x", axis, [0, until]);
  const down = (field: string) => ({ ...number(field), scale: { domain: [height, 0], nice: false }, axis: null });
  const position = { x: { ...number("x"), scale: x.scale, axis: { ...x.axis, grid: false } }, y: down("y") };
  const dot = { type: "circle", size: { expr: "datum.size" }, fill: { expr: "datum.colour" } } as const;
  const words = { type: "text", fontSize: TEXT.subtitle } as const;
  const data = { values: rows };
  const layer: Layer[] = [
    ...(zones.length > 0 ? zoneLayers(zones) : []),
    { data, mark: { type: "rule", color: COLOURS.line, x: 0, x2: "width" }, encoding: { y: position.y } },
    { mark: { ...dot, opacity: 0.8, stroke: COLOURS.paper, strokeWidth: 1 }, encoding: { ...position, tooltip } },
    { data, mark: { ...words, align: "left", x: 0 }, encoding: { y: down("wordsAt"), text: { field: "label" } } },
    {
      data,
      mark: { ...words, align: "right", x: "width", dx: -4, fontWeight: 700 },
      encoding: { y: down("wordsAt"), text: { field: "figure" } },
    },
  ];
  const things = lanes.flatMap(({ dots }) => dots.flatMap((dot) => dot.names.map((name) => ({ x: dot.x, name }))));
  const table = tabulate(
    things.sort((a, b) => a.x - b.x),
    [
      [axis.title, (thing) => entryOn(axis, thing.x)],
      [{ word: "name" }, ({ name }) => name],
    ],
  );
  return { ...heading, key: [], height, plot: { data: { values }, params: x.params, layer }, values: table };
}
