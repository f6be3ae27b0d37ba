import type { Axis } from "../../../charts/axis.js";
import type { Chart } from "../../../charts/chart.js";
import type { Point, Shadow } from "../../../charts/lines.js";
import { type Row, rowChart } from "../../../charts/rows.js";
import { COLOURS, seriesColour } from "../../../charts/theme.js";
import type { Balance } from "../../../sim/model/balance.js";
import { COMPARISON_TEXT, EFFECT_TEXT, GAME_TEXT, SWEEP_TEXT, TARGET_TEXT } from "../../../text/index.js";
import { terse, wordyUnit } from "../../../text/quantities.js";
import type { MetricId } from "../../metrics.js";
import type { Summary, Variant } from "../../results.js";
import type { Band } from "../../runs/band.js";
import { type Change, signed } from "../change.js";
import { resultOf, type Voice } from "../voice.js";

/** One set of tables, and how it played. */
export interface Side {
  balance: Balance;
  variant: Variant;
}

/** What the sections on the game show. A comparison adds the game as it was, which they overlay. */
export interface Exhibit extends Side {
  voice: Voice;
  before?: Side;
}

const HOUR_STEPS = [0.25, 0.5, 1, 2, 3, 6, 12, 24, 48, 96, 168, 336, 720];
const DAY_STEPS = [1, 2, 5, 10, 30, 60, 180, 365, 730];

export const dayAxis = ({ language, format }: Voice): Axis => ({
  title: GAME_TEXT[language].economy.days,
  label: (day) => format.number(day, 1),
  steps: DAY_STEPS,
  tight: true,
});

/** A daily band as the points of the line called `name`. One that `addsUp` starts from nothing on day 0. */
export function bandPoints(voice: Voice, band: Band, name: string, measure: string, addsUp: boolean): Point[] {
  const text = GAME_TEXT[voice.language];
  const { count } = voice.quantities;
  const points = band.p50.map((y, index) => {
    const [low, high] = [band.p10[index] ?? y, band.p90[index] ?? y];
    const tip = [
      `${name} · ${text.day(index + 1)}`,
      voice.format.labelled(measure, TARGET_TEXT[voice.language].middle.median(count(y))),
    ];
    return { x: index + 1, y, low, high, tip: [...tip, text.mostGames(count(low), count(high))].join("\n") };
  });
  return addsUp ? [{ x: 0, y: 0, low: 0, high: 0, tip: `${name} · ${text.day(0)}` }, ...points] : points;
}

/** A player has one colour throughout a report. */
export const playerColour = (voice: Voice, player: string): string =>
  seriesColour(
    Math.max(
      0,
      voice.setup.players.findIndex(({ id }) => id === player),
    ),
  );

export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

/** The same measure of the game as it was; undefined when there is no such game, or the patch left it alone. */
export function ifChanged<Measure>(now: Measure, before: Measure | undefined): Measure | undefined {
  return JSON.stringify(now) === JSON.stringify(before) ? undefined : before;
}

/** A line as it was before a patch, if it was. */
export function asBefore({ language }: Voice, points: Point[] | undefined): Shadow | undefined {
  const { before, after } = COMPARISON_TEXT[language].columns;
  return points && { points, dashed: before, solid: after };
}

/** A row's value before a patch, as its ring. */
export const ringBefore = ({ language }: Voice, value: number, figure: string): Row["ring"] => ({
  value,
  figure,
  label: COMPARISON_TEXT[language].columns.before,
});

/** Most games have no death at all, so a median would hide the ones that do. A cap's cut is told as a mean in findings. */
export const TOLD_BY_MEAN: MetricId[] = [
  "deaths",
  "away_deaths",
  "game_over",
  "offline_capped_share",
  "tips_capped_share",
];

/** The median in words, or why there is none. */
export function typical(voice: Voice, metric: MetricId, { p50, mean }: Summary): string {
  const value = TOLD_BY_MEAN.includes(metric) ? mean : p50;
  if (value !== null) return voice.value(metric, value);
  return voice.noValue(metric);
}

/** "reached in 12 of 32", for a milestone that some runs reach and others do not. */
export function partlyReached(voice: Voice, metric: MetricId, { reached, runs }: Summary): string {
  const partly = voice.metric(metric).partial && reached > 0 && reached < runs;
  return partly ? EFFECT_TEXT[voice.language].reached(reached, runs) : "";
}

/** A median with its 10 to 90% band, in units of `per`. */
export function spreadRow(
  voice: Voice,
  metric: MetricId,
  summary: Summary,
  label: string,
  colour: string,
  per = 1,
): Row {
  const { p10, p50, p90 } = summary;
  const [figure, reached] = [typical(voice, metric, summary), partlyReached(voice, metric, summary)];
  const known = p10 !== null && p50 !== null && p90 !== null;
  const band = known ? GAME_TEXT[voice.language].mostGames(voice.value(metric, p10), voice.value(metric, p90)) : "";
  return {
    label: reached ? `${label} (${reached})` : label,
    figure,
    ...(known ? { value: p50 / per, low: p10 / per, high: p90 / per } : { value: null }),
    colour,
    tip: [
      voice.format.labelled(label, known ? TARGET_TEXT[voice.language].middle.median(figure) : figure),
      band,
      reached,
    ]
      .filter(Boolean)
      .join("\n"),
  };
}

/** One metric for each player, with a ring where it was before a patch. */
export function playersChart(
  { voice, variant, before }: Exhibit,
  metric: MetricId,
  chart: Pick<Chart, "name" | "title"> & { subtitle?: string; x: Axis; per?: number },
): Chart {
  const { per = 1, subtitle, ...rest } = chart;
  const rows = variant.players.map(({ player, metrics }) => {
    const row = spreadRow(voice, metric, metrics[metric], voice.player(player), playerColour(voice, player), per);
    const old = before && resultOf(before.variant, player)?.metrics[metric];
    if (!old) return row;
    const was = typical(voice, metric, old);
    const figure = was === row.figure ? was : COMPARISON_TEXT[voice.language].was(row.figure, was);
    return { ...row, figure, ring: old.p50 === null ? undefined : ringBefore(voice, old.p50 / per, was) };
  });
  const legend = [GAME_TEXT[voice.language].spread, before && COMPARISON_TEXT[voice.language].ringBefore];
  return rowChart({ ...rest, subtitle: sentences(subtitle, ...legend), rows, style: "bars" });
}

/** An axis of changes from today, in the terms of one of them. */
export function changeAxis(voice: Voice, { quantity }: Change): Axis {
  const title = SWEEP_TEXT[voice.language].change;
  const unit = wordyUnit(quantity, voice.language);
  return {
    title: unit ? `${title} (${unit})` : title,
    label: (value) => (value === 0 ? "0" : signed(value, terse(quantity, voice.language))),
    ...(quantity === "hours" ? { steps: HOUR_STEPS } : {}),
  };
}

/** A change with its interval; grey unless it is clear. */
export function changeRow(label: string, change: Change, colour: string = COLOURS.blue): Row {
  const { value, low, high, clear, tip } = change;
  return {
    label,
    figure: change.terse,
    value,
    low,
    high,
    colour: clear ? colour : COLOURS.grey,
    tip: `${label}\n${tip}`,
  };
}
