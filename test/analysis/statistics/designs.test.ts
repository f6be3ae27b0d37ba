import { expect, it } from "vitest";
import {
  combinations,
  latinHypercube,
  SOBOL_DIMENSIONS,
  sobolPoints,
} from "../../../src/analysis/statistics/designs.js";

const slicesHit = (points, axis) => new Set(points.map((point) => Math.floor(point[axis] * points.length))).size;

it("gives the first Sobol points in three dimensions", () => {
  expect(sobolPoints(10, 3)).toEqual([
    [0, 0, 0],
    [0.5, 0.5, 0.5],
    [0.75, 0.25, 0.25],
    [0.25, 0.75, 0.75],
    [0.375, 0.375, 0.625],
    [0.875, 0.875, 0.125],
    [0.625, 0.125, 0.875],
    [0.125, 0.625, 0.375],
    [0.1875, 0.3125, 0.9375],
    [0.6875, 0.8125, 0.4375],
  ]);
});

it.each([undefined, 7])("puts one of 1024 Sobol points in each slice of all 80 axes, with the seed %s", (seed) => {
  const points = sobolPoints(1024, SOBOL_DIMENSIONS, seed);
  expect(points[0].map((_, axis) => slicesHit(points, axis))).toEqual(new Array(80).fill(1024));
});

it("puts one point of a Latin hypercube in each slice, in an order of its own for each axis and seed", () => {
  const points = latinHypercube(50, 2, 1);
  expect([slicesHit(points, 0), slicesHit(points, 1)]).toEqual([50, 50]);
  expect(points.filter(([x, y]) => Math.abs(x - y) < 0.02).length).toBeLessThan(10);
  expect(latinHypercube(50, 2, 1)).toEqual(points);
  expect(latinHypercube(50, 2, 2)).not.toEqual(points);
});

it("lists a grid with the last cell changing fastest", () => {
  expect(
    combinations([
      [1, 2],
      [3, 4],
    ]),
  ).toEqual([
    [1, 3],
    [1, 4],
    [2, 3],
    [2, 4],
  ]);
});
