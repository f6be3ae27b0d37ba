import { logGamma } from "./math.js";

/** The chance that an interval misses. */
export const ALPHA = 0.05;
/** The normal distribution's two-sided 95% point. */
export const Z = 1.959963984540054;

const TINY = 1e-300;
const MOST_TERMS = 5000;

/** The regularised incomplete beta function, by Lentz's method on its continued fraction. */
function incompleteBeta(x: number, a: number, b: number): number {
  if (x <= 0 || x >= 1) return x <= 0 ? 0 : 1;
  if (x > (a + 1) / (a + b + 2)) return 1 - incompleteBeta(1 - x, b, a);
  const front = Math.exp(a * Math.log(x) + b * Math.log(1 - x) + logGamma(a + b) - logGamma(a) - logGamma(b)) / a;
  let [fraction, upper, lower] = [1, 1, 0];
  for (let term = 1; term < MOST_TERMS; term++) {
    const m = Math.floor(term / 2);
    const numerator = term % 2 === 0 ? m * (b - m) * x : -(a + m) * (a + b + m) * x;
    const step = numerator / ((a + term - 1) * (a + term));
    lower = 1 / (1 + step * lower || TINY);
    upper = 1 + step / upper || TINY;
    fraction *= upper * lower;
    if (Math.abs(upper * lower - 1) < 1e-14) break;
  }
  return front / fraction;
}

/** The chance that Student's t lies further from zero than `t`. */
export const studentTail = (t: number, degrees: number): number =>
  incompleteBeta(degrees / (degrees + t * t), degrees / 2, 0.5);

const criticalValues = new Map<number, number>();

/** The two-sided 95% point of Student's t. */
export function studentCritical(degrees: number): number {
  const known = criticalValues.get(degrees);
  if (known !== undefined) return known;
  let [low, high] = [1, 16];
  while (high - low > 1e-10) {
    const middle = (low + high) / 2;
    if (studentTail(middle, degrees) > ALPHA) low = middle;
    else high = middle;
  }
  criticalValues.set(degrees, high);
  return high;
}

/** The chance of a split at least this uneven between two outcomes that are equally likely. */
export function signTest(one: number, other: number): number {
  if (one === other) return 1;
  return Math.min(1, 2 * incompleteBeta(0.5, Math.max(one, other), Math.min(one, other) + 1));
}
