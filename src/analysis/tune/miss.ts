import type { Estimate, Verdict } from "../results.js";
import { MISSED } from "./search.js";

/** From 0 up to 1: how far a span sticks out of its bounds, against their size. */
function excess(low: number, high: number, min: number | null, max: number | null): number {
  const beyond = (gap: number, bound: number): number => (gap > 0 ? gap / (gap + (Math.abs(bound) || 1)) : 0);
  return Math.max(min === null ? 0 : beyond(min - low, min), max === null ? 0 : beyond(high - max, max));
}

/** A value that only just meets its bound would miss it on half of all fresh seeds, so the search keeps this far in. */
function absoluteMargins({ statistic, runs, min, max }: Verdict, { value, low, high }: Estimate): [number, number] {
  // An interval on a share is wide even when no run counts, and then nothing could keep clear of it.
  const spread = Math.sqrt((value * (1 - value)) / runs);
  const room = min !== null && max !== null ? (max - min) / 4 : Infinity;
  const margin = (end: number | null): number =>
    Math.min(room, statistic === "share" ? spread : Math.abs((end ?? value) - value));
  return [margin(low), margin(high)];
}

function outside(verdict: Verdict, cautious: boolean): number {
  const { measured, ratio, minFactor, maxFactor } = verdict;
  if (!measured) return verdict.status === "met" ? 0 : 2 - verdict.reached / Math.max(1, verdict.runs);
  const [below, above] = cautious ? absoluteMargins(verdict, measured) : [0, 0];
  const [min, max] = [minFactor === null ? verdict.min : null, maxFactor === null ? verdict.max : null];
  const absolute = excess(measured.value - below, measured.value + above, min, max);
  if (!ratio) return absolute;
  const [low, high] = [ratio.low ?? ratio.value, ratio.high ?? ratio.value];
  const margin = cautious ? (high - low) / 4 : 0;
  return absolute + excess(low - margin, high + margin, minFactor, maxFactor);
}

/** What the search brings down: at least `MISSED` if any target is, and 0 once all are met with room to spare. */
export function missOf(verdicts: Verdict[]): number {
  const missed = verdicts.filter(({ status }) => status !== "met");
  // The count weighs little, so that a step may give up one target to come much nearer to another.
  if (missed.length > 0) return missed.reduce((sum, verdict) => sum + 0.02 + outside(verdict, false), MISSED);
  const risk = verdicts.reduce((sum, verdict) => sum + outside(verdict, true), 0);
  return (0.9 * MISSED * risk) / (1 + risk);
}
