import { lerp } from "../../kit/numbers.js";
import type { Balance } from "../../model/balance.js";
import type { OfflineCapMode } from "../../model/settings.js";
import { TICK_SECONDS, ticksFor } from "../../model/time.js";
import type { Zoo } from "../../model/zoo.js";
import type { Game } from "../../modifiers/modifier.js";

export const sleepTicks = (balance: Balance): number => ticksFor(balance.settings.sleepAfter);

export const ticksUntilSleep = (zoo: Zoo, balance: Balance): number =>
  Math.max(0, sleepTicks(balance) - zoo.absence.awakeTicks);

export const isAsleep = (zoo: Zoo, balance: Balance): boolean => ticksUntilSleep(zoo, balance) === 0;

function curveAt(seconds: number, { offline }: Balance): number {
  const next = offline.findIndex((point) => point.away > seconds);
  const [from, to] = next === -1 ? [offline.at(-1)] : [offline[next - 1], offline[next]];
  if (!from || !to) return (from ?? to)?.efficiency ?? 0;
  return lerp(from.efficiency, to.efficiency, (seconds - from.away) / (to.away - from.away));
}

/** The offline curve after so many seconds away, before any cap. */
export function efficiencyAt(seconds: number, balance: Balance): number {
  return seconds > balance.settings.sleepAfter ? 0 : curveAt(seconds, balance);
}

/** The mean of a line from `a` to `b`, where it is clipped at `ceiling`. */
function clippedMean(a: number, b: number, ceiling: number): number {
  const [low, high] = a < b ? [a, b] : [b, a];
  if (high <= ceiling) return (low + high) / 2;
  if (low >= ceiling) return ceiling;
  return lerp(ceiling, (low + ceiling) / 2, (ceiling - low) / (high - low));
}

function areaUnderCurve(from: number, to: number, ceiling: number, balance: Balance): number {
  const corners = balance.offline.map((point) => point.away).filter((away) => away > from && away < to);
  let area = 0;
  let start = from;
  for (const end of [...corners, to]) {
    area += (end - start) * clippedMean(curveAt(start, balance), curveAt(end, balance), ceiling);
    start = end;
  }
  return area;
}

/** The seconds that are paid for an absence. The cap and its mode are the tables' own, unless they are given. */
export function paidSeconds(
  awaySeconds: number,
  balance: Balance,
  cap: number = balance.settings.offlineCap,
  mode: OfflineCapMode = balance.settings.offlineCapMode,
): number {
  const { sleepAfter, offlineGrace } = balance.settings;
  const awake = Math.min(awaySeconds, sleepAfter);
  const grace = Math.min(awake, offlineGrace);
  const area = areaUnderCurve(grace, awake, mode === "rate" ? cap : Number.POSITIVE_INFINITY, balance);
  if (mode === "total") return Math.max(grace, Math.min(grace + area, cap * sleepAfter));
  return grace + (mode === "scale" ? Math.min(1, cap) * area : area);
}

export const offlineCapOf = (game: Game): number => game.balance.settings.offlineCap + game.stats.offline_cap;

/** For each tick of an absence, the share of it that is paid. */
export function paidShares(balance: Balance, cap: number, mode: OfflineCapMode): number[] {
  const paidBy = (_: unknown, ticks: number): number =>
    paidSeconds(ticks * TICK_SECONDS, balance, cap, mode) / TICK_SECONDS;
  const paid = Array.from({ length: sleepTicks(balance) + 1 }, paidBy);
  // Rounding makes a tick that is paid in full weigh exactly 1, and one past the cap exactly 0.
  return paid.slice(1).map((total, tick) => Math.max(0, Math.round((total - (paid[tick] as number)) * 1e10) / 1e10));
}
