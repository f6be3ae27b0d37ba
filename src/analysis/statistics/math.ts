import { createRequire } from "node:module";
import type { MathJsInstance } from "mathjs";

let library: MathJsInstance | undefined;

/** The one-file build of mathjs loads six times faster than its modules. */
function mathjs(): MathJsInstance {
  library ??= createRequire(import.meta.url)("mathjs/lib/browser/math.js") as MathJsInstance;
  return library;
}

export const mean = (values: number[]): number => Number(mathjs().mean(values));

/** The sample's, with n - 1. */
export const standardDeviation = (values: number[]): number => Number(mathjs().std(values));

export const logGamma = (x: number): number => Number(mathjs().lgamma(x));

export const ascending = (values: ArrayLike<number>): number[] => Array.from(Float64Array.from(values).sort());

/** Of sorted values, which may end in Infinity for what was never reached. */
export function quantile(sorted: number[], share: number): number {
  const position = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(position)], sorted[Math.ceil(position)]];
  if (below === undefined || above === undefined) return Number.NaN;
  if (below === above || above === Infinity) return above;
  // Two values are all it needs, and mathjs would check the whole list on every call.
  return Number(mathjs().quantileSeq([below, above], position % 1, true));
}

/** Rounds away float noise, so that files stay short. It also turns -0 into 0, and what is not finite into null. */
export const tidy = (value: number): number | null =>
  Number.isFinite(value) ? Number(value.toPrecision(12)) + 0 : null;
