import { InputError } from "../../sim/kit/errors.js";
import { type Tables, withChanges } from "../../tables/index.js";
import type { Verdict } from "../results.js";
import type { Lab, Seeds } from "../runs/lab.js";
import { isAssumption } from "../runs/population.js";
import { type Evidence, gather, type Need } from "../targets/evidence.js";
import { type Goal, playersOf } from "../targets/goals.js";
import { judgeAll } from "../targets/judge.js";
import { columnEdits, columnOf } from "./column-edits.js";

/** Some of a patch's changes, and the old tables with those alone. */
export interface Part {
  label: string;
  addresses: string[];
  tables: Tables;
}

type Group = [label: string, addresses: string[]];

/** Each part costs as many runs as the whole patch, so a large patch is split by column, or else by table. */
const MOST_PARTS = 12;

/** Cells that people read, and that no run depends on. */
const WORDING = /^(targets|names)\.|\.(note|name_\w\w|emoji|colour|tint|reported)$/;

const tableOf = (address: string): string => address.split(".")[0] ?? address;

function groupBy(addresses: string[], labelOf: (address: string) => string): Group[] {
  const groups = new Map<string, string[]>();
  for (const address of addresses) groups.set(labelOf(address), [...(groups.get(labelOf(address)) ?? []), address]);
  return [...groups].map(([label, members]) => [members.length === 1 ? members.join() : label, members]);
}

function split(addresses: string[], wholeColumns: string[]): Group[] {
  const byEdit = (address: string): string => (wholeColumns.includes(columnOf(address)) ? columnOf(address) : address);
  const settingsApart = (address: string): string => (tableOf(address) === "settings" ? address : tableOf(address));
  for (const labelOf of [byEdit, columnOf, settingsApart]) {
    const groups = groupBy(addresses, labelOf);
    if (groups.length <= MOST_PARTS) return groups;
  }
  return groupBy(addresses, tableOf);
}

const joined = (groups: Group[]): Group => [
  groups
    .map(([label]) => label)
    .sort()
    .join(" + "),
  groups.flatMap(([, addresses]) => addresses),
];

/**
 * Splits a patch into parts that can each be tried alone. Changes that are valid only together stay together, and so do
 * those in one of `columns`.
 */
export function partsOf(before: Tables, after: Tables, changed: string[], columns: string[] = []): Part[] {
  const tryAlone = ([label, addresses]: Group): Part | null => {
    try {
      return { label, addresses, tables: withChanges(before, after, addresses) };
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  };
  const acting = changed.filter((address) => !WORDING.test(address) && !isAssumption(address));
  let groups = split(acting, [...columns, ...columnEdits(before, after, acting).map(({ address }) => address)]);
  for (;;) {
    const parts = groups.map(tryAlone);
    const stuck = groups.filter((_, index) => !parts[index]);
    const [first] = stuck;
    if (!first || groups.length === 1) return parts.filter((part) => part !== null);
    // It joins one other that makes it valid; failing that, all that are stuck; failing that, the whole patch.
    const companies = [...groups.filter((other) => other !== first).map((other) => [first, other]), stuck];
    const company = companies.find((members) => members.length > 1 && tryAlone(joined(members))) ?? groups;
    groups = [...groups.filter((group) => !company.includes(group)), joined(company)];
  }
}

/** How each part alone fares on the targets that the whole patch breaks. Without room for the runs, none is judged. */
export async function judgeParts(
  lab: Lab,
  orders: { tables: Tables; needs: Need[] }[],
  broken: Goal[],
  baseline: Evidence,
  { seed, start }: Pick<Seeds, "seed" | "start">,
): Promise<Verdict[][]> {
  const players = broken.flatMap(playersOf);
  const wanted = orders.map(({ tables, needs }) => ({
    tables,
    needs: needs.filter(({ player }) => players.includes(player)),
  }));
  const runs = wanted.flatMap(({ needs }) => needs).reduce((sum, need) => sum + need.runs, 0);
  if (orders.length < 2 || runs === 0 || runs > lab.room) return [];
  return (await gather(lab, wanted, { seed, start })).map((evidence) => judgeAll(broken, evidence, baseline));
}
