import { sobolPoints } from "./designs.js";
import { bootstrap, type Interval } from "./intervals.js";

/**
 * Saltelli's design: for each sample two points A and B of the unit cube, then for each input A with that one input
 * taken from B. So a sample is `inputs + 2` points.
 */
export function saltelliDesign(samples: number, inputs: number, seed: number): number[][][] {
  return sobolPoints(samples, 2 * inputs, seed).map((both) => {
    const [a, b] = [both.slice(0, inputs), both.slice(inputs)];
    return [a, b, ...b.map((value, input) => a.with(input, value))];
  });
}

export interface Indices {
  /** The share of the variance that the input explains alone. */
  first: Interval;
  /** The share that it has a hand in. */
  total: Interval;
}

/**
 * Each input's indices from the outputs at the points of `saltelliDesign`, by Saltelli's (2010) estimator for the first
 * order and Jansen's for the total. They are 0 when the output never varies.
 */
export function sobolIndices(outputs: number[][]): Indices[] {
  const column = (point: number): Float64Array => Float64Array.from(outputs, (sample) => sample[point] ?? Number.NaN);
  const [a, b] = [column(0), column(1)];
  // Centring keeps a large mean from swamping the first-order estimate.
  const origin = a[0] ?? 0;
  const centre = origin + a.reduce((sum, value, row) => sum + value + (b[row] ?? 0) - 2 * origin, 0) / (2 * a.length);
  const squared = (value: number): number => value * value;
  const spreads = a.map((value, row) => (squared(value - centre) + squared((b[row] ?? 0) - centre)) / 2);

  const shareOfVariance = (terms: Float64Array): Interval =>
    bootstrap(a.length, (rows) => {
      let [part, variance] = [0, 0];
      for (const row of rows) {
        part += terms[row] ?? 0;
        variance += spreads[row] ?? 0;
      }
      return variance > 0 ? part / variance : 0;
    });

  return Array.from({ length: (outputs[0]?.length ?? 2) - 2 }, (_, input) => {
    const moves = column(input + 2).map((value, row) => value - (a[row] ?? 0));
    return {
      first: shareOfVariance(moves.map((move, row) => move * ((b[row] ?? 0) - centre))),
      total: shareOfVariance(moves.map((move) => squared(move) / 2)),
    };
  });
}
