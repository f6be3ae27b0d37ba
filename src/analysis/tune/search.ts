import { itemAt } from "../records.js";
import { sobolPoints } from "../statistics/designs.js";

/** The values that one cell may take, in order: how far each is from today's, and which one is today's. */
export interface Axis {
  distances: number[];
  home: number;
}

/** A level on each axis. */
export type Point = number[];

/**
 * How far each point is from the targets: 0 meets them with room to spare, and under `MISSED` still meets them. Unless
 * `ranksMisses`, one that misses may get any figure from there up, which takes less work.
 */
export type Measure = (points: Point[], ranksMisses: boolean) => Promise<number[]>;
export const MISSED = 1;

export interface Found {
  point: Point;
  miss: number;
}

/** Changing one more cell counts as much as this share of a range, so that fewer cells win a close call. */
const COST_OF_A_CELL = 0.1;
/** As shares of an axis. */
const STRIDES = [1, 1 / 3, 1 / 8, 1 / 24];
const SCATTER_PER_AXIS = 10;
const RESTARTS = 2;
const SWAPS_FOLLOWED = 3;
/** A smaller gain is noise, and not worth a step. */
const LEAST_GAIN = 0.002;

/** A pattern search on a lattice. It needs no gradient, since medians of noisy runs move in steps. */
class Search {
  constructor(
    private readonly axes: Axis[],
    private readonly measure: Measure,
  ) {}

  size(point: Point): number {
    return this.axes.reduce((sum, { distances, home }, axis) => {
      const level = itemAt(point, axis);
      return level === home ? sum : sum + COST_OF_A_CELL + itemAt(distances, level);
    }, 0);
  }

  /** Closest to the targets first, then smallest. How far a point misses matters only while none is known to meet them. */
  async rank(points: Point[], known = Infinity): Promise<Found[]> {
    const rough = await this.measure(points, false);
    const misses = Math.min(known, ...rough) < MISSED ? rough : await this.measure(points, true);
    return points
      .map((point, index) => ({ point, miss: itemAt(misses, index) }))
      .sort((one, other) => one.miss - other.miss || this.size(one.point) - this.size(other.point));
  }

  neighbours(point: Point, stride: number): Point[] {
    return this.axes.flatMap(({ distances }, axis) => {
      const [level, last] = [itemAt(point, axis), distances.length - 1];
      const step = Math.ceil(last * stride);
      const levels = [Math.max(0, level - step), Math.min(last, level + step)];
      return levels.filter((next) => next !== level).map((next) => point.with(axis, next));
    });
  }

  async descend(start: Found): Promise<Found> {
    let best = start;
    for (const stride of STRIDES) {
      while (best.miss > 0) {
        const [next] = await this.rank(this.neighbours(best.point, stride), best.miss);
        if (!next || !(next.miss === 0 || next.miss < best.miss - LEAST_GAIN)) break;
        best = next;
      }
    }
    return best;
  }

  /** For when no single step helps: tries points all over the ranges, and descends from the best. */
  async scatter(stuck: Found): Promise<Found> {
    const { axes } = this;
    const points = sobolPoints(SCATTER_PER_AXIS * axes.length, axes.length).map((fractions) =>
      axes.map(({ distances }, axis) => Math.floor(itemAt(fractions, axis) * distances.length)),
    );
    let best = stuck;
    for (const start of (await this.rank(points)).slice(0, RESTARTS)) {
      const end = await this.descend(start);
      if (end.miss < best.miss) best = end;
      if (best.miss < MISSED) break;
    }
    return best;
  }

  changedAxes(point: Point): number[] {
    return this.axes.flatMap(({ home }, axis) => (point[axis] === home ? [] : axis));
  }

  reverted(point: Point, axis: number): Point {
    return point.with(axis, itemAt(this.axes, axis).home);
  }

  /** Those that are no further from the targets than `allowed`, smallest first. */
  async passing(points: Point[], allowed: number): Promise<Found[]> {
    const found = (await this.rank(points, allowed)).filter(({ miss }) => miss <= allowed);
    return found.sort((one, other) => this.size(one.point) - this.size(other.point));
  }

  /** Puts back every cell that need not change, and brings the others as near to today's as they can come. */
  async shrink(start: Found, allowed: number): Promise<Found> {
    let best = start;
    for (;;) {
      const before = best;
      const changed = this.changedAxes(best.point);
      const [fewer] = await this.passing(
        changed.map((axis) => this.reverted(before.point, axis)),
        allowed,
      );
      if (fewer) best = fewer;
      else for (const axis of changed) best = await this.bisect(best, axis, allowed);
      // One cell's move may leave room for another's.
      if (best === before || changed.length === 1) return best;
    }
  }

  async bisect(start: Found, axis: number, allowed: number): Promise<Found> {
    let best = start;
    let failing = itemAt(this.axes, axis).home;
    while (Math.abs(itemAt(best.point, axis) - failing) > 1) {
      const middle = Math.round((itemAt(best.point, axis) + failing) / 2);
      const [nearer] = await this.passing([best.point.with(axis, middle)], allowed);
      if (nearer) best = nearer;
      else failing = middle;
    }
    return best;
  }

  /** Another cell may do the work of a changed one with a smaller move. */
  async swap(start: Found, allowed: number): Promise<Found> {
    const swaps = this.changedAxes(start.point).flatMap((axis) => {
      const without = this.reverted(start.point, axis);
      return this.neighbours(without, 1).filter((point) => point[axis] === without[axis]);
    });
    let best = start;
    for (const other of (await this.passing(swaps, allowed)).slice(0, SWAPS_FOLLOWED)) {
      const shrunk = await this.shrink(other, allowed);
      if (this.size(shrunk.point) < this.size(best.point)) best = shrunk;
    }
    return best;
  }
}

/** A point that meets the targets, or else the closest that was found. */
export async function findAny(axes: Axis[], measure: Measure): Promise<Found> {
  const search = new Search(axes, measure);
  const best = await search.descend(itemAt(await search.rank([axes.map(({ home }) => home)]), 0));
  return best.miss < MISSED ? best : search.scatter(best);
}

/** The smallest change found that meets the targets, or else that comes as close as any did. */
export async function findSmallest(axes: Axis[], measure: Measure): Promise<Found> {
  const search = new Search(axes, measure);
  const found = await findAny(axes, measure);
  const allowed = found.miss === 0 ? 0 : found.miss + LEAST_GAIN;
  const shrunk = await search.shrink(found, allowed);
  return found.miss < MISSED ? search.swap(shrunk, allowed) : shrunk;
}
