import {
  advance,
  type Balance,
  efficiencyAt,
  type OfflineCapMode,
  paidSeconds,
  TICK_SECONDS,
  type TreeNode,
} from "../../sim/index.js";
import { harmless, newZoo, tidied } from "./test-bed.js";

export const OFFLINE_COLUMNS = ["away_minutes", "efficiency", "paid_minutes"];

export type OfflineRow = {
  away_minutes: number;
  /** A fraction, before any cap. */
  efficiency: number;
  paid_minutes: number;
};

const EVERY_FIVE_MINUTES = Array.from({ length: 37 }, (_, index) => index * 5);

/** What absences pay, measured by leaving a zoo alone. `minutes` rise, and `nodes` are the ones that the zoo holds. */
export function offlineCurve(tables: Balance, minutes = EVERY_FIVE_MINUTES, nodes: TreeNode[] = []): OfflineRow[] {
  const balance = harmless(tables);
  const zoo = newZoo(balance);
  zoo.legacy.nodes = nodes.map(({ id, cost }) => ({ id, paid: cost }));
  return minutes.map((away) => {
    advance(zoo, balance, away * 60_000);
    return {
      away_minutes: away,
      efficiency: tidied(efficiencyAt(away * 60, balance)),
      paid_minutes: tidied((zoo.absence.paidTicks * TICK_SECONDS) / 60),
    };
  });
}

export const withCapMode = (balance: Balance, offlineCapMode: OfflineCapMode): Balance => ({
  ...balance,
  settings: { ...balance.settings, offlineCapMode },
});

/** The nodes of the tree that raise the offline cap, with the stronger of any two that exclude each other. */
export function capRaisingNodes({ tree }: Balance): TreeNode[] {
  const held: TreeNode[] = [];
  for (const node of tree.filter(({ effect }) => effect === "offline_cap").sort((a, b) => b.value - a.value)) {
    if (!held.some((other) => other.excludes === node.id || node.excludes === other.id)) held.push(node);
  }
  return held;
}

/** The minutes away from which a new zoo is paid less than it would be with no cap; null if it never is. */
export function capBindsAfter(balance: Balance): number | null {
  const isCapped = (seconds: number): boolean =>
    paidSeconds(seconds, balance, undefined, "none") - paidSeconds(seconds, balance) > 1e-6;
  let [free, capped] = [0, balance.settings.sleepAfter];
  if (!isCapped(capped)) return null;
  while (capped - free > 0.01) {
    const middle = (free + capped) / 2;
    if (isCapped(middle)) capped = middle;
    else free = middle;
  }
  return Math.round(capped / 0.6) / 100;
}
