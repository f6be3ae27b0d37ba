import { InputError } from "../../sim/errors.js";
import { type Tables, withChanges } from "../../tables/index.js";

/** Some of a patch's changes, and the old tables with those alone. */
export interface Part {
  label: string;
  addresses: string[];
  tables: Tables;
}

/** Each part costs as many runs as the whole patch, so a large patch is split by column, or else by table. */
const MOST_PARTS = 12;

/** Cells that people read, and that no run depends on. */
const WORDING = /^(targets|names)\.|\.(note|name_en|name_fr|emoji|colour|tint|reported)$/;

const tableOf = (address: string): string => address.split(".")[0] ?? address;

function columnOf(address: string): string {
  const [table, , column] = address.split(".");
  return column === undefined ? address : `${table}.*.${column}`;
}

function groupBy(addresses: string[], labelOf: (address: string) => string): [string, string[]][] {
  const groups = new Map<string, string[]>();
  for (const address of addresses) groups.set(labelOf(address), [...(groups.get(labelOf(address)) ?? []), address]);
  return [...groups].map(([label, members]) => [members.length === 1 ? members.join() : label, members]);
}

function split(addresses: string[]): [string, string[]][] {
  const settingsApart = (address: string): string => (tableOf(address) === "settings" ? address : tableOf(address));
  for (const labelOf of [(address: string) => address, columnOf, settingsApart]) {
    const groups = groupBy(addresses, labelOf);
    if (groups.length <= MOST_PARTS) return groups;
  }
  return groupBy(addresses, tableOf);
}

/** Splits a patch into parts that can each be tried alone. Changes that are valid only together stay together. */
export function partsOf(before: Tables, after: Tables, changed: string[]): Part[] {
  const alone = (label: string, addresses: string[]): Part | null => {
    try {
      return { label, addresses, tables: withChanges(before, after, addresses) };
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  };
  const parts: Part[] = [];
  const entangled: [string, string[]][] = [];
  for (const group of split(changed.filter((address) => !WORDING.test(address)))) {
    const part = alone(...group);
    if (part) parts.push(part);
    else entangled.push(group);
  }
  if (entangled.length === 0) return parts;
  // If they fail even together, they lean on another part, and their effect is left to the interaction.
  const together = alone(
    entangled.map(([label]) => label).join(" + "),
    entangled.flatMap(([, members]) => members),
  );
  return together ? [...parts, together] : parts;
}
