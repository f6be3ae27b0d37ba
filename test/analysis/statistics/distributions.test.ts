import { expect, it } from "vitest";
import { signTest, studentCritical, studentTail } from "../../../src/analysis/statistics/distributions.js";

it.each([
  [1, 12.706205],
  [2, 4.302653],
  [5, 2.570582],
  [10, 2.228139],
  [30, 2.042272],
  [100, 1.983972],
])("gives Student's critical value at %i degrees of freedom as %f", (degrees, value) => {
  expect(studentCritical(degrees)).toBeCloseTo(value, 5);
});

it("nears the normal's 1.96 with a million runs", () => {
  expect(studentCritical(1_000_000)).toBeCloseTo(1.959966, 4);
});

it("puts half of a Cauchy variable beyond 1", () => {
  expect(studentTail(1, 1)).toBeCloseTo(0.5, 10);
  expect(studentTail(0, 7)).toBe(1);
});

it("gives a split of 9 to 1 a chance of 22 in 1024", () => {
  expect(signTest(9, 1)).toBeCloseTo(22 / 1024, 10);
  expect(signTest(0, 6)).toBeCloseTo(2 / 64, 10);
  expect(signTest(3, 3)).toBe(1);
});
