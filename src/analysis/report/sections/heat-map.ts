import type { Chart } from "../../../charts/chart.js";
import { heatMap, type Tile } from "../../../charts/heat-map.js";
import { terse, wordyUnit } from "../../../text/report/quantities.js";
import { SWEEP_TEXT } from "../../../text/report/sweep.js";
import type { MetricId } from "../../metrics.js";
import type { Sweep, SweptCell, Variant } from "../../results.js";
import { type Change, signed } from "../change.js";
import { isSampled } from "../findings/sweep.js";
import type { Voice } from "../voice.js";
import { sentences } from "./parts.js";
import { cellWriter, changeOrNone, numberAt } from "./responses.js";

/** More columns than this leave a phone no room for a figure in each. */
const MOST_BINS = 5;

interface Bins {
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
    return { title, labels, indexOf: (variant) => order.indexOf(keyOf(variant)) };
  }
  const write = cellWriter(voice, cell, variants);
  const binOf = (rank: number): number => Math.floor((rank * MOST_BINS) / numbers.length);
  const labels = Array.from({ length: MOST_BINS }, (_, bin) => {
    const own = numbers.filter((_, rank) => binOf(rank) === bin);
    return own.length === 1 ? write(own[0] ?? 0) : `~${write(((own[0] ?? 0) + (own.at(-1) ?? 0)) / 2)}`;
  });
  return { title, labels, indexOf: (variant) => binOf(numbers.indexOf(numberAt(variant, cell) ?? 0)) };
}

function tileOf(voice: Voice, place: string, changes: Change[]): Omit<Tile, "column" | "row"> {
  const known = changes.filter(({ value }) => value !== null);
  const [first] = known;
  if (!first) return { value: null, label: "–", tip: `${place}\n${changes[0]?.tip ?? ""}` };
  const value = known.reduce((sum, change) => sum + (change.value ?? 0), 0) / known.length;
  const full = signed(value, voice.quantities[first.quantity]);
  const clear = known.filter((change) => change.clear).length * 2 >= known.length;
  const detail =
    changes.length === 1 ? first.tip : voice.format.labelled(SWEEP_TEXT[voice.language].variants(known.length), full);
  const label = signed(value, terse(first.quantity, voice.language));
  return { value: clear ? value : null, label: value === 0 ? "0" : label, tip: `${place}\n${detail}` };
}

/** A metric across the first two cells that matter; none for a plan of named variants, which is no grid. */
export function heatMapChart(voice: Voice, sweep: Sweep, player: string, metric: MetricId): Chart[] {
  const text = SWEEP_TEXT[voice.language];
  const [baseline, ...others] = sweep.variants;
  const [across, up] = sweep.cells.toSorted((a, b) => Number(a.inert === true) - Number(b.inert === true));
  if (!baseline || !across || !up || sweep.design === "variants") return [];
  // Today has a tile only where the grid passes through it.
  const onGrid = [across, up].every(({ address }) =>
    others.some((variant) => variant.cells[address]?.text === baseline.cells[address]?.text),
  );
  const variants = onGrid && !isSampled(sweep) ? sweep.variants : others;
  const [columns, rows] = [binsOf(voice, across, variants), binsOf(voice, up, variants)];
  const groups = new Map<string, { column: number; row: number; changes: Change[] }>();
  for (const variant of variants) {
    const [column, row] = [columns.indexOf(variant), rows.indexOf(variant)];
    const group = groups.get(`${column},${row}`) ?? { column, row, changes: [] };
    const change = changeOrNone(voice, variant, player, metric);
    if (change) groups.set(`${column},${row}`, { ...group, changes: [...group.changes, change] });
  }
  const tiles = [...groups.values()].map(({ column, row, changes }) => {
    const place = `${columns.title} ${columns.labels[column]} · ${rows.title} ${rows.labels[row]}`;
    return { column, row, ...tileOf(voice, place, changes) };
  });
  const all = [...groups.values()];
  const quantity = all[0]?.changes[0]?.quantity;
  if (!quantity) return [];
  const unit = wordyUnit(quantity, voice.language);
  const subtitle = sentences(
    text.heatMapHow(voice.players(player), unit),
    all.some(({ changes }) => changes.length > 1) && text.averaged,
  );
  return [heatMap({ name: "heat-map", title: text.heatMap(voice.label(metric)), subtitle, columns, rows, tiles })];
}
