import { ALPHA, studentCritical, Z } from "./distributions.js";
import { ascending, mean, quantile, standardDeviation } from "./math.js";
import { seededDraws } from "./random.js";

/** A figure and its 95% interval. An end that is not known is NaN or infinite. */
export interface Interval {
  value: number;
  low: number;
  high: number;
}

export const pointOnly = (value: number): Interval => ({ value, low: Number.NaN, high: Number.NaN });

/** Student's interval, with the standard error that it rests on. */
export function meanInterval(values: number[]): Interval & { error: number } {
  const [first = Number.NaN] = values;
  if (values.length < 2) return { ...pointOnly(first), error: Number.NaN };
  if (values.every((value) => value === first)) return { value: first, low: first, high: first, error: 0 };
  const value = mean(values);
  const error = standardDeviation(values) / Math.sqrt(values.length);
  const reach = studentCritical(values.length - 1) * error;
  return { value, low: value - reach, high: value + reach, error };
}

/** Wilson's interval, which stays honest when nearly all runs, or nearly none, count. */
export function shareInterval(count: number, runs: number): Interval {
  const value = count / runs;
  const weight = (Z * Z) / runs;
  const centre = (value + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * value * (1 - value) + (weight * weight) / 4) / (1 + weight);
  return { value, low: count === 0 ? 0 : centre - reach, high: count === runs ? 1 : centre + reach };
}

/** From the ranks between which the true quantile lies, whatever the distribution. With few runs, it is their range. */
export function quantileInterval(values: number[], share: number): Interval {
  const sorted = ascending(values);
  const runs = sorted.length;
  if (runs < 2) return pointOnly(quantile(sorted, share));
  const reach = Z * Math.sqrt(runs * share * (1 - share));
  const at = (rank: number): number => sorted[Math.min(runs, Math.max(1, rank)) - 1] ?? Number.NaN;
  return {
    value: quantile(sorted, share),
    low: at(Math.round(runs * share + 0.5 - reach)),
    high: at(Math.round(runs * share + 0.5 + reach)),
  };
}

const RESAMPLES = 400;

/** The percentile bootstrap. `statistic` is given the rows to use, so what is paired stays paired. */
export function bootstrap(rows: number, statistic: (picks: number[]) => number): Interval {
  const all = Array.from({ length: rows }, (_, row) => row);
  const value = statistic(all);
  if (rows < 2) return pointOnly(value);
  const draw = seededDraws(rows);
  const resampled = Array.from({ length: RESAMPLES }, () => statistic(all.map(() => Math.floor(draw() * rows))));
  const sorted = ascending(resampled.filter((figure) => !Number.isNaN(figure)));
  return { value, low: quantile(sorted, ALPHA / 2), high: quantile(sorted, 1 - ALPHA / 2) };
}
