import type { Axis } from "../../../charts/axis.js";
import type { Chart } from "../../../charts/chart.js";
import { dotMap, heatMap, type Spot } from "../../../charts/heat-map.js";
import { SWEEP_TEXT, TARGET_TEXT } from "../../../text/index.js";
import { terse, wordyUnit } from "../../../text/quantities.js";
import type { MetricId } from "../../metrics.js";
import type { Sweep, SweptCell, Variant } from "../../results.js";
import { mean } from "../../statistics/math.js";
import { type Change, signed } from "../change.js";
import { isSampled } from "../findings/sweep.js";
import { realVariants, resultOf, sameValue, type Voice } from "../voice.js";
import { changeAxis, sentences } from "./parts.js";
import { cellAxis, changeOrNone, numberAt } from "./responses.js";

/** More columns than this leave a phone no room for a figure in each. */
const MOST_BINS = 5;

interface Bins {
  cell: SweptCell;
  title: string;
  labels: string[];
  indexOf(variant: Variant): number;
}

/** A cell's values, each on its own or, when there are many, in a few runs of neighbours. */
function binsOf(voice: Voice, cell: SweptCell, variants: Variant[]): Bins {
  const keyOf = (variant: Variant): string | number =>
    numberAt(variant, cell) ?? variant.cells[cell.address]?.text ?? "";
  const texts = new Map(variants.map((variant) => [keyOf(variant), variant.cells[cell.address]?.text ?? ""]));
  const keys = [...texts.keys()];
  const title = voice.cell(cell.address).label;
  const numbers = keys.filter((key) => typeof key === "number").sort((a, b) => a - b);
  if (numbers.length < keys.length || numbers.length <= MOST_BINS + 1) {
    const order = numbers.length < keys.length ? keys : numbers;
    const labels = order.map((key) => voice.cellValue(texts.get(key) ?? ""));
    return { cell, title, labels, indexOf: (variant) => order.indexOf(keyOf(variant)) };
  }
  const write = voice.cellWriter(cell.address, variants);
  const binOf = (rank: number): number => Math.floor((rank * MOST_BINS) / numbers.length);
  const labels = Array.from({ length: MOST_BINS }, (_, bin) => {
    const own = numbers.filter((_, rank) => binOf(rank) === bin);
    const [first, last] = [write(own[0] ?? 0), write(own.at(-1) ?? 0)];
    return first === last ? first : TARGET_TEXT[voice.language].range(first, last);
  });
  const ranks = new Map(numbers.map((value, rank) => [value, rank]));
  return { cell, title, labels, indexOf: (variant) => binOf(ranks.get(numberAt(variant, cell) ?? 0) ?? 0) };
}

/** The mean of these changes. It is coloured only if one that goes its way is clear. */
function spotOf(voice: Voice, place: string, changes: Change[]): Omit<Spot, "x" | "y"> {
  const text = SWEEP_TEXT[voice.language];
  const known = changes.filter(({ value }) => value !== null);
  const [first] = known;
  if (!first) {
    const label = changes[0]?.difference.reachedAfter === 0 ? text.never : "–";
    return { value: null, clear: false, label, tip: `${place}\n${changes[0]?.tip ?? ""}` };
  }
  const value = mean(known.map((change) => change.value ?? 0));
  const full = signed(value, voice.quantities[first.quantity]);
  const detail = changes.length === 1 ? first.tip : voice.format.labelled(text.meanOf(known.length), full);
  return {
    value,
    clear: known.some((change) => change.clear && (change.value ?? 0) * value > 0),
    label: value === 0 ? "0" : signed(value, terse(first.quantity, voice.language)),
    tip: `${place}\n${detail}`,
  };
}

/** A sampled cell's axis: its numbers, or else its words in a row. */
function sampledAxis(voice: Voice, { cell, title, labels, indexOf }: Bins, variants: Variant[]) {
  if (variants.every((variant) => numberAt(variant, cell) !== null)) {
    return { axis: cellAxis(voice, cell, variants), place: (variant: Variant) => numberAt(variant, cell) ?? 0 };
  }
  const axis: Axis = { title, ticks: labels.map((_, index) => index), label: (index) => labels[index] ?? "" };
  return { axis, place: indexOf };
}

/** How far apart a cell's values put a metric, on average over the other cells. */
function swayOf(bins: Bins, variants: Variant[], player: string, metric: MetricId): number {
  const means = bins.labels.flatMap((_, index) => {
    const own = variants.filter((variant) => bins.indexOf(variant) === index);
    const values = own.flatMap((variant) => resultOf(variant, player)?.metrics[metric].mean ?? []);
    return values.length > 0 ? [mean(values)] : [];
  });
  return means.length > 0 ? Math.max(...means) - Math.min(...means) : 0;
}

/** A metric across the two cells that move it most; tiles for a grid, dots for samples, and none for named variants. */
export function heatMapChart(voice: Voice, sweep: Sweep, player: string, metric: MetricId): Chart[] {
  const text = SWEEP_TEXT[voice.language];
  const [baseline, ...others] = sweep.variants;
  if (!baseline || sweep.design === "variants") return [];
  // Today has a tile only where the grid passes through it.
  const onGrid = sweep.cells.every(({ address }) => others.some((variant) => sameValue(variant, baseline, address)));
  const variants = [...(onGrid && !isSampled(sweep) ? [baseline] : []), ...realVariants(sweep)];
  const candidates = sweep.cells
    .map((cell) => binsOf(voice, cell, variants))
    .filter(({ labels }) => labels.length > 1)
    .map((bins) => ({ ...bins, sway: swayOf(bins, variants, player, metric) }));
  const strongest = candidates.toSorted((a, b) => b.sway - a.sway).slice(0, 2);
  const [columns, rows] = candidates.filter((bins) => strongest.includes(bins));
  const today = changeOrNone(voice, baseline, player, metric);
  if (!columns || !rows || !today) return [];
  const played = variants.flatMap((variant) => {
    const change = changeOrNone(voice, variant, player, metric);
    return change ? [{ variant, change }] : [];
  });
  const heading = {
    name: "heat-map",
    title: text.heatMap(voice.label(metric)),
    measure: changeAxis(voice, today).title,
  };
  const how = text.heatMapHow(voice.players(player), wordyUnit(today.quantity, voice.language));
  if (isSampled(sweep)) {
    const [x, y] = [sampledAxis(voice, columns, variants), sampledAxis(voice, rows, variants)];
    const dots = played.map(({ variant, change }) => ({
      ...{ name: variant.id, x: x.place(variant), y: y.place(variant) },
      ...spotOf(voice, voice.variant(variant, baseline), [change]),
    }));
    const subtitle = sentences(how, sweep.cells.length > 2 ? text.cloud : text.dots, text.grey);
    return [dotMap({ ...heading, subtitle, x: x.axis, y: y.axis, dots })];
  }
  const groups = rows.labels.flatMap((_, y) =>
    columns.labels
      .map((_, x) => ({
        x,
        y,
        own: played.filter(({ variant }) => columns.indexOf(variant) === x && rows.indexOf(variant) === y),
      }))
      .filter(({ own }) => own.length > 0),
  );
  const tiles = groups.map(({ x, y, own }) => {
    const only = own.length === 1 ? own[0]?.variant : undefined;
    const place = `${columns.title} ${columns.labels[x]} · ${rows.title} ${rows.labels[y]}`;
    const spot = spotOf(
      voice,
      only ? voice.variant(only, baseline) : place,
      own.map(({ change }) => change),
    );
    return { x, y, ...spot, ...(only === baseline && { label: text.todayTile }) };
  });
  const subtitle = sentences(how, groups.some(({ own }) => own.length > 1) && text.averaged, text.grey);
  return [heatMap({ ...heading, subtitle, columns, rows, tiles })];
}
