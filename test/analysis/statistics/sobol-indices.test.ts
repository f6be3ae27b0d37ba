import { expect, it } from "vitest";
import { saltelliDesign, sobolIndices } from "../../../src/analysis/statistics/sobol-indices.js";

const indicesOf = (formula, samples, inputs) =>
  sobolIndices(saltelliDesign(samples, inputs, 1).map((points) => points.map(formula)));

function ishigami(point) {
  const [x, y, z] = point.map((share) => Math.PI * (2 * share - 1));
  return Math.sin(x) + 7 * Math.sin(y) ** 2 + 0.1 * z ** 4 * Math.sin(x);
}

it("finds the Ishigami function's indices within 0.01, and inside their intervals", () => {
  const known = { first: [0.313905, 0.442411, 0], total: [0.557589, 0.442411, 0.243684] };
  const indices = indicesOf(ishigami, 8192, 3);
  for (const order of ["first", "total"]) {
    for (const [input, truth] of known[order].entries()) {
      const { value, low, high } = indices[input][order];
      expect(Math.abs(value - truth)).toBeLessThan(0.01);
      expect(low).toBeLessThan(truth);
      expect(high).toBeGreaterThan(truth);
    }
  }
});

it("is not thrown by a mean far larger than the spread", () => {
  const [x, y] = indicesOf(([x, y]) => 1e9 + 2 * x + y, 256, 2);
  expect(x.first.value).toBeCloseTo(0.8, 1);
  expect(y.first.value).toBeCloseTo(0.2, 1);
});

it("gives 0 when the output never varies", () => {
  const zero = { value: 0, low: 0, high: 0 };
  expect(indicesOf(() => 0.1, 16, 1)).toEqual([{ first: zero, total: zero }]);
});
