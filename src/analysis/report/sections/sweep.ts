import type { Chart } from "../../../charts/chart.js";
import { lineChart } from "../../../charts/lines.js";
import { rowChart } from "../../../charts/rows.js";
import { COLOURS } from "../../../charts/theme.js";
import { SWEEP_TEXT } from "../../../text/index.js";
import type { MetricId } from "../../metrics.js";
import type { Sweep, Variant } from "../../results.js";
import type { Change } from "../change.js";
import { type Figure, figure, type Section } from "../document.js";
import { brokenBy, decisionOn } from "../findings/decision.js";
import { movingMetrics } from "../findings/effects.js";
import { realVariants, type Voice } from "../voice.js";
import { heatMapChart } from "./heat-map.js";
import { changeAxis, changeRow, playerColour, sentences, typical } from "./parts.js";
import { changeOrNone, MOST_METRICS, responseFigures } from "./responses.js";
import { variantTargetsTable } from "./variant-targets.js";

/** Rows at each end of a ranking too long to show whole. */
const EXTREMES = 6;

interface Ranked {
  variant: Variant;
  label: string;
  change: Change;
  breaks: boolean;
}

/** The best first, or the highest where the metric has no better way. */
function rank(voice: Voice, sweep: Sweep, player: string, metric: MetricId): Ranked[] {
  const [baseline] = sweep.variants;
  if (!baseline) return [];
  const ranked = [baseline, ...realVariants(sweep)].flatMap((variant) => {
    const change = changeOrNone(voice, variant, player, metric);
    const breaks = brokenBy(variant, baseline).length > 0;
    return change ? [{ variant, label: voice.variant(variant, baseline), change, breaks }] : [];
  });
  const way = voice.metric(metric).better === "less" ? -1 : 1;
  // With no figure, a milestone was lost, or else won where today's games never reach it.
  const merit = ({ change: { value, difference } }: Ranked): number =>
    value === null ? (difference.reachedAfter - difference.reachedBefore - 0.5) * 1e100 : way * value;
  return ranked.sort((a, b) => merit(b) - merit(a));
}

function rankingChart(voice: Voice, sweep: Sweep, player: string, metric: MetricId): Chart[] {
  const text = SWEEP_TEXT[voice.language];
  const all = rank(voice, sweep, player, metric);
  const today = all.find(({ variant }) => variant === sweep.variants[0]);
  const summary = today?.variant.players.find((result) => result.player === player)?.metrics[metric];
  if (!today || !summary) return [];
  const long = all.length > 2 * EXTREMES + 4;
  const shown = all.filter(
    (one, place) => !long || one === today || place < EXTREMES || place >= all.length - EXTREMES,
  );
  const rows = shown.map((one) => {
    const row = changeRow(one.label, one.change);
    if (one === today)
      return {
        ...row,
        figure: typical(voice, metric, { ...summary, p50: summary.mean }),
        colour: COLOURS.ink,
        strong: true,
      };
    return one.breaks ? { ...row, colour: COLOURS.red } : row;
  });
  const key = [
    { label: text.keeps, colour: COLOURS.blue },
    { label: text.unclear, colour: COLOURS.grey },
    { label: text.breaks, colour: COLOURS.red },
  ];
  return [
    rowChart({
      name: "ranking",
      title: text.ranking(voice.noun(metric)),
      subtitle: sentences(
        text.intervals(voice.players(player)),
        text.order[voice.metric(metric).better ? "best" : "highest"],
        long && text.extremes(EXTREMES, all.length - 1),
      ),
      x: changeAxis(voice, today.change),
      rows,
      style: "ranges",
      key: key.filter(({ colour }) => rows.some((row) => row.colour === colour)),
    }),
  ];
}

/** Every variant as one curve, for a ranking that shows only its ends. */
function spreadChart(voice: Voice, sweep: Sweep, metric: MetricId): Chart[] {
  const text = SWEEP_TEXT[voice.language];
  const all = rank(voice, sweep, voice.lead, metric);
  const [first] = all;
  if (!first || all.length <= 2 * EXTREMES + 4) return [];
  const points = all.map(({ label, change: { value, low, high, tip } }, place) => ({
    ...{ x: place + 1, y: value, low, high, name: label },
    tip: `${label}\n${tip}`,
  }));
  const line = { label: voice.player(voice.lead), colour: playerColour(voice, voice.lead), points };
  const today = all.findIndex(({ variant }) => variant === sweep.variants[0]);
  const label = all[today]?.label ?? "";
  return [
    lineChart({
      name: "all-variants",
      title: text.spread(all.length - 1, voice.noun(metric)),
      subtitle: `${voice.players(voice.lead)}. ${text.band}`,
      x: { title: text.rank, label: (place) => voice.format.number(place), tight: true },
      y: changeAxis(voice, first.change),
      series: [line],
      markers: [{ on: line, x: today + 1, label, tip: label }],
    }),
  ];
}

/** What the variants do; nothing when there are none. */
export function sweepSection(voice: Voice, sweep: Sweep): Section[] {
  const [baseline] = sweep.variants;
  if (!baseline || realVariants(sweep).length === 0) return [];
  const metrics = movingMetrics(voice, sweep.variants, MOST_METRICS);
  const byMetricAndPlayer = (draw: typeof rankingChart): Figure[] =>
    figure(
      metrics.flatMap((metric) =>
        voice.leadFirst(baseline.players).flatMap(({ player }) =>
          draw(voice, sweep, player, metric).map((chart) => ({
            choices: [voice.label(metric), voice.player(player)],
            chart,
          })),
        ),
      ),
    );
  const spread = metrics.flatMap((metric) =>
    spreadChart(voice, sweep, metric).map((chart) => ({ choices: [voice.label(metric)], chart })),
  );
  const blocks = [
    ...variantTargetsTable(voice, decisionOn(voice, sweep, baseline), metrics[0]),
    ...responseFigures(voice, sweep),
    ...byMetricAndPlayer(heatMapChart),
    ...figure(spread),
    ...byMetricAndPlayer(rankingChart),
  ];
  return [{ id: "sweep", title: SWEEP_TEXT[voice.language].section, blocks }];
}
