import type { MetricId } from "../metrics.js";
import type { Precision } from "../results.js";
import type { Sample } from "../runs/sample.js";
import { meanInterval } from "../statistics/intervals.js";
import { tidy } from "../statistics/math.js";
import { present } from "../statistics/paired.js";

/** Each 95% interval of these metrics is to reach no further from its mean than `share` of the baseline's mean. */
export interface PrecisionGoal {
  share: number;
  metrics: MetricId[];
}

export const PRECISION_METRICS: MetricId[] = ["coins_earned", "hours_to_first_prestige"];

/** An interval from fewer runs may be tight by luck. */
const FEWEST_RUNS = 8;
const MOST_GROWTH = 4;
const SAFETY = 1.1;

export interface Pair {
  baseline: Sample;
  sample: Sample;
}

/** The widest half-interval, of the baseline's means and of the differences. Null when there is none to measure. */
function widest(pairs: Pair[], metrics: MetricId[]): number | null {
  let widest: number | null = null;
  for (const { baseline, sample } of pairs) {
    for (const metric of metrics) {
      const before = baseline.columns[metric];
      const base = meanInterval(present(before));
      const changes = sample.columns[metric].map((value, run) => value - (before[run] ?? Number.NaN));
      for (const { value, high } of [base, meanInterval(present(changes))]) {
        const width = high === value ? 0 : (high - value) / Math.abs(base.value);
        if (Number.isFinite(width)) widest = Math.max(widest ?? 0, width);
      }
    }
  }
  return widest;
}

/** Calls `growTo` with ever more runs, until the goal is met or `mostRuns` is. It must add them to the pairs. */
export async function refine(
  goal: PrecisionGoal,
  pairs: Pair[],
  mostRuns: number,
  growTo: (runs: number) => Promise<void>,
): Promise<Precision> {
  for (;;) {
    const runs = pairs[0]?.sample.runs ?? mostRuns;
    const width = widest(pairs, goal.metrics);
    const excess = (width ?? 0) / goal.share;
    if ((excess <= 1 && runs >= FEWEST_RUNS) || runs >= mostRuns) {
      return { asked: goal.share, reached: width === null ? null : tidy(width) };
    }
    // An interval narrows with the square root of the runs.
    const wanted = Math.ceil(runs * Math.min(MOST_GROWTH, excess * excess * SAFETY));
    await growTo(Math.min(mostRuns, Math.max(FEWEST_RUNS, wanted)));
  }
}
