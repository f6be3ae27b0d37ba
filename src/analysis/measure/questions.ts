import { type MetricId, metricOf, type Statistic } from "../metrics.js";

/** What a run is wanted for: a metric's value, or only whether it ever rises above 0. */
export type Question = MetricId | { any: MetricId };

/** Never falling, these are known to be above 0 as soon as they are. */
const RISING: MetricId[] = ["deaths", "away_deaths", "prestiges", "dna", "tips_earned", "fourth_week_unlocks"];

export const metricAsked = (question: Question): MetricId => (typeof question === "string" ? question : question.any);

/** What a target asks of each run. Null if only a whole run can answer it. */
export function questionOf({ metric, statistic }: { metric: MetricId; statistic: Statistic }): Question | null {
  if (metricOf(metric).settles || metric === "artist_income_share") return metric;
  return statistic === "share" && RISING.includes(metric) ? { any: metric } : null;
}

/** Whether runs that stop once these questions are answered can judge a target. */
export const answers = (questions: Question[], target: { metric: MetricId; statistic: Statistic }): boolean =>
  questions.some(
    (question) =>
      metricAsked(question) === target.metric && (typeof question === "string" || target.statistic === "share"),
  );
