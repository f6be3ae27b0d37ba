import { seededDraws } from "./random.js";
import { DIRECTIONS } from "./sobol-directions.js";

const BITS = 32;
const WORD = 4_294_967_296;

export const SOBOL_DIMENSIONS = DIRECTIONS.length + 1;

function directionsOf(dimension: number): number[] {
  const [coefficients = 0, ...first] = DIRECTIONS[dimension - 1] ?? [0, ...new Array<number>(BITS).fill(1)];
  const degree = first.length;
  const directions = first.map((value, bit) => value << (BITS - 1 - bit));
  const back = (steps: number): number => directions.at(-steps) ?? 0;
  while (directions.length < BITS) {
    let next = back(degree) ^ (back(degree) >>> degree);
    for (let steps = 1; steps < degree; steps++) {
      if ((coefficients >>> (degree - 1 - steps)) & 1) next ^= back(steps);
    }
    directions.push(next);
  }
  return directions;
}

/** The first points of the Sobol sequence in the unit cube. A seed shifts their digits, which keeps them as even. */
export function sobolPoints(count: number, dimensions: number, seed?: number): number[][] {
  if (dimensions > SOBOL_DIMENSIONS) throw new RangeError(`At most ${SOBOL_DIMENSIONS} dimensions.`);
  const draw = seed === undefined ? () => 0 : seededDraws(seed);
  const axes = Array.from({ length: dimensions }, (_, dimension) => ({
    directions: directionsOf(dimension),
    digits: (draw() * WORD) | 0,
  }));
  return Array.from({ length: count }, (_, index) =>
    axes.map((axis) => {
      if (index > 0) axis.digits ^= axis.directions[BITS - 1 - Math.clz32(index & -index)] ?? 0;
      return (axis.digits >>> 0) / WORD;
    }),
  );
}

/** Points of the unit cube with exactly one in each of `count` equal slices of every axis. */
export function latinHypercube(count: number, dimensions: number, seed: number): number[][] {
  const draw = seededDraws(seed);
  const axes = Array.from({ length: dimensions }, () =>
    Array.from({ length: count }, (_, slice) => ({ value: (slice + draw()) / count, order: draw() })).sort(
      (one, other) => one.order - other.order,
    ),
  );
  return Array.from({ length: count }, (_, index) => axes.map((axis) => axis[index]?.value ?? 0));
}

/** Every way to take one item from each list. The last list changes fastest. */
export const combinations = <Item>(lists: Item[][]): Item[][] =>
  lists.reduce<Item[][]>((rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])), [[]]);
