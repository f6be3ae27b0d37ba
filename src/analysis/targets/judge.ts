import { DAY_SECONDS } from "../../sim/index.js";
import { SECONDS_IN } from "../measure/time.js";
import { isBuiltIn, metricOf } from "../metrics.js";
import type { Estimate, Verdict } from "../results.js";
import {
  bootstrap,
  type Interval,
  meanInterval,
  pointOnly,
  quantileInterval,
  shareInterval,
} from "../statistics/intervals.js";
import { ascending, mean, quantile, tidy } from "../statistics/math.js";
import { present } from "../statistics/paired.js";
import { type Evidence, measures, serves } from "./evidence.js";
import { type Goal, isRelative, playersOf } from "./goals.js";

const QUANTILES = { min: 0, p10: 0.1, median: 0.5, p90: 0.9, max: 1 };

/** The goal's metric, run by run: one column, or one for each branch or player. `short` runs end before the goal's days do. */
interface Readings {
  columns: number[][];
  short: boolean;
  days: number;
}

function readingsOf(goal: Goal, evidence: Evidence): Readings | null {
  const [own, rival] = playersOf(goal).map((player) => readingsOfPlayer({ ...goal, player }, evidence));
  if (rival === undefined || !own) return own ?? null;
  return (
    rival && {
      columns: [...own.columns, ...rival.columns],
      short: own.short || rival.short,
      days: Math.min(own.days, rival.days),
    }
  );
}

function readingsOfPlayer(goal: Goal, evidence: Evidence): Readings | null {
  const { milestone, settles, unit } = metricOf(goal.metric);
  const own = evidence.filter((need) => measures(need, goal));
  const fitting = own.filter((need) => serves(need, goal)).sort((one, other) => other.sample.runs - one.sample.runs);
  const plain = fitting.find(({ branch }) => branch === null);
  const shorter = settles ? own.find(({ branch }) => branch === null) : undefined;
  const chosen =
    goal.statistic === "branch_lead"
      ? fitting.filter(({ branch }, index) => branch && fitting.findIndex((need) => need.branch === branch) === index)
      : [plain ?? shorter].flatMap((need) => need ?? []);
  if (chosen.length === 0) return null;
  const deadline = (goal.days * DAY_SECONDS) / (SECONDS_IN[unit] ?? 0);
  // What is not reached in time comes after everything that is.
  const censor = (value: number): number => (!milestone || value <= deadline ? value : Infinity);
  return {
    columns: chosen.map(({ sample }) => sample.columns[goal.metric].map(censor)),
    short: chosen.some(({ days }) => days < goal.days),
    days: Math.min(...chosen.map(({ days }) => days)),
  };
}

/** How many times the baseline it is. More is above 1, for a negative baseline too. */
function ratioOf(value: number, base: number): number {
  if (value === base) return 1;
  return base === Infinity ? 0 : 1 + (value - base) / Math.abs(base);
}

const counted = (goal: Goal, column: number[]): number =>
  column.filter((value) => (metricOf(goal.metric).milestone ? Number.isFinite(value) : value > 0)).length;

const medianOf = (column: number[]): number => quantile(ascending(present(column)), QUANTILES.median);

function statisticOf(goal: Goal, columns: number[][]): number {
  const [column = []] = columns;
  const values = present(column);
  switch (goal.statistic) {
    case "share":
      return counted(goal, column) / column.length;
    case "mean":
      return values.length > 0 ? mean(values) : Number.NaN;
    case "branch_lead":
      return ratioOf(Math.max(...columns.map(medianOf)), Math.min(...columns.map(medianOf))) - 1;
    case "player_lead":
      return ratioOf(medianOf(column), medianOf(columns[1] ?? [])) - 1;
    default:
      return quantile(ascending(values), QUANTILES[goal.statistic]);
  }
}

const resample = (columns: number[][], rows: number[]): number[][] =>
  columns.map((column) => rows.map((row) => column[row] ?? Number.NaN));
const shortest = (columns: number[][]): number => Math.min(...columns.map((column) => column.length));

function intervalOf(goal: Goal, columns: number[][]): Interval {
  const [column = []] = columns;
  switch (goal.statistic) {
    case "share":
      return shareInterval(counted(goal, column), column.length);
    case "branch_lead":
    case "player_lead":
      return bootstrap(shortest(columns), (rows) => statisticOf(goal, resample(columns, rows)));
    case "mean":
      return column.includes(Infinity) ? pointOnly(Infinity) : meanInterval(present(column));
    case "min":
    case "max":
      return pointOnly(statisticOf(goal, columns));
    default:
      return quantileInterval(present(column), QUANTILES[goal.statistic]);
  }
}

function estimateOf({ value, low, high }: Interval): Estimate | null {
  const figure = tidy(value);
  return figure === null ? null : { value: figure, low: tidy(low), high: tidy(high) };
}

/** Rounded first, so that float noise cannot put a figure on the wrong side of its bound. */
const within = (value: number, min: number | null, max: number | null): boolean => {
  const figure = tidy(value) ?? value;
  return (min === null || figure >= min) && (max === null || figure <= max);
};

/** A designer's metric may rest on a milestone, and the few runs that reach one are not typical. */
const isTooSparse = ({ metric, statistic }: Goal, columns: number[][]): boolean =>
  !isBuiltIn(metric) && statistic !== "share" && columns.some((column) => present(column).length < column.length / 2);

/** An absolute bound is judged on the statistic; a relative one on the whole interval of its ratio to the baseline. */
export function judge(goal: Goal, evidence: Evidence, baseline: Evidence): Verdict {
  const notRun: Verdict = { ...goal, status: "not_run", measured: null, ratio: null, runs: 0, reached: 0 };
  const readings = readingsOf(goal, evidence);
  const base = isRelative(goal) ? readingsOf(goal, baseline) : readings;
  if (!readings || !base) return notRun;
  const { columns } = readings;
  const [column = []] = columns;
  const measured = isTooSparse(goal, columns) ? pointOnly(Number.NaN) : intervalOf(goal, columns);
  const baseValue = statisticOf(goal, base.columns);
  // Short runs decide it only if running on could not change the figure.
  const undecided = goal.statistic === "share" ? measured.value < 1 : !Number.isFinite(measured.value + baseValue);
  if ((readings.short || base.short) && undecided) return notRun;

  const ratio = isRelative(goal)
    ? bootstrap(shortest([...columns, ...base.columns]), (rows) =>
        ratioOf(statisticOf(goal, resample(columns, rows)), statisticOf(goal, resample(base.columns, rows))),
      )
    : null;
  const holds = (end: number): boolean => within(end, goal.minFactor, goal.maxFactor);
  const unchanged = ratio?.value === 1 && Number.isNaN(ratio.low);
  const relativeHolds = !ratio || (unchanged ? holds(1) : holds(ratio.low) && holds(ratio.high));
  const scaled = (factor: number | null): number | null =>
    factor === null ? null : tidy(baseValue + (factor - 1) * Math.abs(baseValue));
  return {
    ...goal,
    min: goal.min ?? scaled(goal.minFactor),
    max: goal.max ?? scaled(goal.maxFactor),
    status:
      !Number.isNaN(measured.value) && within(measured.value, goal.min, goal.max) && relativeHolds ? "met" : "missed",
    ...(readings.short && { daysPlayed: readings.days }),
    measured: estimateOf(measured),
    ratio: ratio && estimateOf(ratio),
    runs: shortest(columns),
    reached: column.filter(Number.isFinite).length,
  };
}

export const judgeAll = (goals: Goal[], evidence: Evidence, baseline: Evidence): Verdict[] =>
  goals.map((goal) => judge(goal, evidence, baseline));
