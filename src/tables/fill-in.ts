import { say } from "../text/message.js";
import { indexOf } from "./address.js";
import { DESCRIPTIONS, SETTINGS, TABLE_KEYS, type TableKey } from "./descriptions/index.js";
import type { Row, TableSet } from "./model.js";
import { listOf, type Problems } from "./problems.js";

/** The tables that the first release had no file for. */
const ADDED: TableKey[] = ["events", "parks", "twists", "quests", "expeditions"];

/** Settings that name none of those added since are the first release's. */
function isFirstFormat(data: TableSet, shipped: TableSet): boolean {
  const added = shipped.settings.rows.filter(({ id }) => SETTINGS.get(id)?.type.omissible);
  return added.every(({ id, at }) => {
    const row = indexOf(data.settings.rows).get(id);
    return row?.at === at && row.values.value === null;
  });
}

/** The rows that a row names, and these tables lack. Between two tables of the first release, that stays an error. */
function lackedBy(table: TableKey, { values }: Row, data: TableSet): string[] {
  return DESCRIPTIONS[table].columns.flatMap(({ field, type }) => {
    const [other, id] = [type.table, values[field]];
    const mayGo = other && (table === "targets" || ADDED.includes(table) || ADDED.includes(other));
    return mayGo && typeof id === "string" && !indexOf(data[other].rows).has(id) ? id : [];
  });
}

/** Leaving out a row that the designer's own tables name would only move the error, away from its cause. */
const isNamedIn = (given: TableKey[], table: TableKey, { id }: Row, data: TableSet): boolean =>
  given.some((own) =>
    DESCRIPTIONS[own].columns.some(
      ({ field, type }) => type.table === table && data[own].rows.some(({ values }) => values[field] === id),
    ),
  );

/**
 * Fits the shipped tables around those that were `given`. Beside the first release's settings, the tables added since
 * are empty, so that the game is the one it was. Otherwise a shipped row is left out if it names a row that is not there.
 */
export function fillIn(read: TableSet, given: TableKey[], shipped: TableSet, problems: Problems): TableSet {
  const data = { ...read };
  const lent = TABLE_KEYS.filter((table) => !given.includes(table));
  if (given.includes("settings") && isFirstFormat(data, shipped)) {
    for (const table of lent) if (ADDED.includes(table)) data[table] = { ...data[table], rows: [] };
  }
  for (let settled = false; !settled; ) {
    settled = true;
    for (const table of lent) {
      const lacked = data[table].rows.map((row) =>
        isNamedIn(given, table, row, data) ? [] : lackedBy(table, row, data),
      );
      const absent = [...new Set(lacked.flat())];
      if (absent.length === 0) continue;
      const left = data[table].rows.filter((_, index) => lacked[index]?.length === 0);
      if (table === "targets") problems.warn(data.players.at, say.orphanTargets(listOf(absent)));
      else if (ADDED.includes(table) && table !== "twists")
        problems.warn(data[table].at, say.orphanRows(data[table].rows.length - left.length, listOf(absent, "and", 3)));
      data[table] = { ...data[table], rows: left };
      settled = false;
    }
  }
  return data;
}
