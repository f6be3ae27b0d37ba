import { expect, it } from "vitest";
import {
  bootstrap,
  meanInterval,
  quantileInterval,
  shareInterval,
} from "../../../src/analysis/statistics/intervals.js";
import { quantile } from "../../../src/analysis/statistics/math.js";
import { normalDraws } from "../../support/analysis.js";

function coverage(truth, trials, intervalOf) {
  const normal = normalDraws(5);
  const intervals = Array.from({ length: trials }, () => intervalOf(Array.from({ length: 32 }, normal)));
  return intervals.filter(({ low, high }) => low <= truth && truth <= high).length / trials;
}

it("gives 1, 2, 3 a mean of 2, give or take 2.484", () => {
  const { value, low, high } = meanInterval([1, 2, 3]);
  expect(value).toBe(2);
  expect(high - 2).toBeCloseTo(2.484138, 5);
  expect(2 - low).toBeCloseTo(2.484138, 5);
});

it("gives one run no interval", () => {
  expect(meanInterval([4])).toMatchObject({ value: 4, low: Number.NaN, high: Number.NaN });
});

it("allows up to 27.75% when none of 10 runs counts", () => {
  expect(shareInterval(0, 10).low).toBe(0);
  expect(shareInterval(0, 10).high).toBeCloseTo(0.2775, 4);
});

it("interpolates a quantile, but never towards a milestone that was not reached", () => {
  expect(quantile([10, 20, 30, 40], 0.1)).toBeCloseTo(13);
  expect(quantile([10, 20, 30, Infinity], 0.5)).toBe(25);
  expect(quantile([10, 20, Infinity, Infinity], 0.5)).toBe(Infinity);
});

it("covers the median of a skewed metric about 95% of the time", () => {
  const covered = coverage(1, 2000, (values) => quantileInterval(values.map(Math.exp), 0.5));
  expect(covered).toBeGreaterThan(0.935);
  expect(covered).toBeLessThan(0.98);
});

it("covers a mean by the bootstrap about 95% of the time", () => {
  const covered = coverage(0, 400, (values) =>
    bootstrap(32, (rows) => rows.reduce((sum, row) => sum + values[row], 0) / 32),
  );
  expect(covered).toBeGreaterThan(0.9);
  expect(covered).toBeLessThan(0.98);
});
