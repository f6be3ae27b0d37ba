import type { Axis } from "../../../charts/axis.js";
import type { Chart } from "../../../charts/chart.js";
import { lineChart } from "../../../charts/lines.js";
import { rowChart } from "../../../charts/rows.js";
import { EFFECT_TEXT, SWEEP_TEXT } from "../../../text/index.js";
import type { MetricId } from "../../metrics.js";
import type { Sweep, SweptCell, Variant } from "../../results.js";
import { isAssumption } from "../../runs/population.js";
import { Change } from "../change.js";
import { type Figure, figure } from "../document.js";
import { changeOf, movingMetrics } from "../findings/effects.js";
import { isSampled } from "../findings/sweep.js";
import { changedCells, resultOf, sameValue, type Voice } from "../voice.js";
import { changeAxis, changeRow, playerColour, sentences } from "./parts.js";

export const MOST_METRICS = 4;
const MOST_LABELLED_VALUES = 8;

export const numberAt = (variant: Variant, { address }: SweptCell): number | null =>
  variant.cells[address]?.number ?? null;

/** A variant's change from today. The baseline's is no change at all, which anchors a curve. */
export function changeOrNone(voice: Voice, variant: Variant, player: string, metric: MetricId): Change | null {
  const summary = resultOf(variant, player)?.metrics[metric];
  if (!summary || summary.difference) return changeOf(voice, variant, player, metric);
  const { reached, mean } = summary;
  const zero = reached > 0 ? 0 : null;
  return new Change(voice, player, metric, {
    ...{ pairs: reached, reachedBefore: reached, reachedAfter: reached },
    ...{ mean: zero, low: zero, high: zero, before: mean },
    ...{ identical: true, clear: false, reachClear: false },
  });
}

/** The variants that differ from one another only in `cell`, and from today as little as the plan allows. */
function sliceAlong(cell: SweptCell, baseline: Variant, variants: Variant[]): Variant[] {
  const distance = (variant: Variant): number =>
    changedCells(variant, baseline)
      .filter((address) => address !== cell.address)
      .reduce((sum, address) => {
        const [value, today] = [variant.cells[address]?.number ?? null, baseline.cells[address]?.number ?? null];
        return (
          sum +
          1 +
          (value === null || today === null ? 0 : Math.abs(value - today) / (Math.abs(value) + Math.abs(today)))
        );
      }, 0);
  const [anchor = baseline] = variants
    .filter((variant) => !sameValue(variant, baseline, cell.address))
    .map((variant) => ({ variant, distance: distance(variant) }))
    .sort((a, b) => a.distance - b.distance)
    .map(({ variant }) => variant);
  const slice = variants.filter((variant) =>
    changedCells(variant, anchor).every((address) => address === cell.address),
  );
  return slice.filter((variant) => slice.find((other) => sameValue(variant, other, cell.address)) === variant);
}

export function cellAxis(voice: Voice, cell: SweptCell, variants: Variant[]): Axis {
  const texts = new Map(
    variants.map((variant) => [numberAt(variant, cell) ?? 0, variant.cells[cell.address]?.text ?? ""]),
  );
  const axis = { title: voice.cell(cell.address).label, floating: true, tight: true };
  if (texts.size > MOST_LABELLED_VALUES) return { ...axis, label: voice.cellWriter(cell.address, variants) };
  return {
    ...axis,
    ticks: [...texts.keys()].sort((a, b) => a - b),
    label: (value) => voice.cellValue(texts.get(value) ?? ""),
  };
}

function responseChart(voice: Voice, sweep: Sweep, cell: SweptCell, slice: Variant[], metric: MetricId): Chart[] {
  const text = SWEEP_TEXT[voice.language];
  const [baseline] = sweep.variants;
  const [first] = slice;
  const lead = baseline && changeOrNone(voice, baseline, voice.lead, metric);
  if (!lead || !first) return [];
  const { phrase } = voice.cell(cell.address);
  const textOf = (variant: Variant): string => voice.cellValue(variant.cells[cell.address]?.text ?? "");
  const others = voice.values(
    first,
    changedCells(first, baseline).filter((address) => address !== cell.address),
  );
  const held = !isSampled(sweep) && others !== "" && text.held(others);
  const heading = {
    name: `response-${sweep.cells.indexOf(cell) + 1}`,
    title: text.response(phrase, voice.noun(metric)),
  };
  const axis = changeAxis(voice, lead);
  const changesFor = (player: string) =>
    slice.flatMap((variant) => {
      const change = changeOrNone(voice, variant, player, metric);
      // Where today's figure is zero there is no percentage, and coins cannot share an axis with one.
      return change?.quantity === lead.quantity ? [{ variant, change }] : [];
    });

  if (slice.some((variant) => numberAt(variant, cell) === null)) {
    const { today } = EFFECT_TEXT[voice.language];
    const rows = changesFor(voice.lead).map(({ variant, change }) =>
      changeRow(variant === baseline ? `${textOf(variant)} · ${today}` : textOf(variant), change),
    );
    const subtitle = sentences(text.intervals(voice.players(voice.lead)), text.grey, held);
    return [rowChart({ ...heading, subtitle, x: axis, rows, style: "ranges" })];
  }
  const cloud = isSampled(sweep);
  const series = (cloud ? [voice.lead] : baseline.players.map(({ player }) => player)).map((player) => ({
    label: voice.player(player),
    colour: playerColour(voice, player),
    points: changesFor(player)
      .map(({ variant, change }) => ({
        x: numberAt(variant, cell) ?? 0,
        y: change.value,
        ...(cloud ? { name: variant.id } : { low: change.low, high: change.high }),
        tip: `${voice.variant(variant, baseline)}\n${change.tip}`,
      }))
      .sort((a, b) => a.x - b.x),
  }));
  const todayAt = !cloud && slice.includes(baseline) ? numberAt(baseline, cell) : null;
  const on = series.find((line) => line.label === voice.player(voice.lead) && line.points.length > 0);
  const { today } = EFFECT_TEXT[voice.language];
  return [
    lineChart({
      ...heading,
      subtitle: sentences(series.length === 1 && `${voice.players(voice.lead)}.`, cloud ? text.cloud : text.band, held),
      x: cellAxis(voice, cell, slice),
      y: axis,
      series,
      style: cloud ? "cloud" : "dots",
      markers: on && todayAt !== null ? [{ on, x: todayAt, label: today, tip: today }] : [],
    }),
  ];
}

/** For each swept cell, how the metrics that it moves most follow it. */
export function responseFigures(voice: Voice, sweep: Sweep): Figure[] {
  const [baseline] = sweep.variants;
  if (!baseline) return [];
  const overall = isSampled(sweep) ? movingMetrics(voice, sweep.variants, MOST_METRICS) : null;
  return sweep.cells.flatMap((cell) => {
    const slice = overall ? sweep.variants : sliceAlong(cell, baseline, sweep.variants);
    if (slice.length < 2 || isAssumption(cell.address)) return [];
    return figure(
      (overall ?? movingMetrics(voice, slice, MOST_METRICS)).flatMap((metric) =>
        responseChart(voice, sweep, cell, slice, metric).map((chart) => ({ choices: [voice.label(metric)], chart })),
      ),
    );
  });
}
