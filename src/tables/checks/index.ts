import { say, type Text, worded } from "../../text/message.js";
import { indexOf, select } from "../address.js";
import type { CellType, CellValue } from "../cells/cell-type.js";
import { isNothing } from "../cells/empty.js";
import { DESCRIPTIONS, nameOf, TABLE_KEYS, type TableKey, typeOf } from "../descriptions/index.js";
import type { Row, TableSet } from "../model.js";
import { Fault, type Problems, quote, suggest, within } from "../problems.js";
import { EVENT_RULE } from "./events.js";
import { MAP_RULES } from "./map.js";
import { MONEY_RULE } from "./money.js";
import { ROW_RULES } from "./rows.js";
import type { Contents, Report } from "./rule.js";
import { SETTING_RULES } from "./settings.js";
import { TREE_RULES } from "./tree.js";
import { ZOO_SIZE_RULE } from "./zoo-size.js";

const RULES = [...SETTING_RULES, ...ROW_RULES, ...TREE_RULES, ...MAP_RULES, EVENT_RULE];
/** These run the sim, so they wait until the tables are otherwise sound. */
const SIM_RULES = [MONEY_RULE, ZOO_SIZE_RULE];

/** Where a cell's value came from: its place in a file, or the override that set it. */
export function placeOf(data: TableSet, table: TableKey, id: string | null, column: string | null): Text {
  const row = indexOf(data[table].rows).get(id ?? "");
  if (row === undefined) return data[table].at;
  if (table === "settings") return row.overridden?.value ?? within(row.at, say.settingValue(row.id));
  const field = DESCRIPTIONS[table].columns.find(({ name }) => name === column)?.field;
  const override = row.overridden?.[field ?? ""];
  if (override)
    return worded(override).includes(".*.") ? within(override, `${nameOf(table)}.${id}.${column}`) : override;
  return column === null ? row.at : within(row.at, column);
}

function overrideAmong(data: TableSet, addresses: string[]): Text | undefined {
  return addresses.flatMap((address) => {
    const selection = select(data, address);
    return selection instanceof Fault
      ? []
      : selection.rows.flatMap(({ overridden }) => overridden?.[selection.column.field] ?? []);
  })[0];
}

/** Why a value of this type names no row, if it should and does not. */
export function unknownReference(value: CellValue | undefined, type: CellType, data: TableSet): Text | undefined {
  const other = type.table;
  if (!other || typeof value !== "string" || (type.optional && isNothing(value))) return undefined;
  const { rows, at: label } = data[other];
  if (indexOf(rows).has(value)) return undefined;
  if (rows.length === 0)
    return DESCRIPTIONS[other].mayBeEmpty ? say.unknownReference(quote(value), label, say.addRow) : undefined;
  const ids = rows.slice(0, 300).map(({ id }) => id);
  return say.unknownReference(quote(value), label, suggest(value, ids));
}

function checkReferences(data: TableSet, changed: Set<TableKey>, problems: Problems): void {
  for (const table of TABLE_KEYS) {
    for (const column of DESCRIPTIONS[table].columns) {
      if (table !== "settings" && column.type.table === undefined) continue;
      for (const row of data[table].rows) {
        const type = typeOf(table, row.id, column);
        if (!type.table || !(changed.has(table) || changed.has(type.table))) continue;
        const unknown = unknownReference(row.values[column.field], type, data);
        if (unknown) problems.add(placeOf(data, table, row.id, column.name), unknown);
      }
    }
  }
}

/** Finds what is wrong across cells, in the tables that changed. */
export function checkTables(data: TableSet, contents: Contents, changed: Set<TableKey>, problems: Problems): void {
  checkReferences(data, changed, problems);
  const report: Report = (table, id, column, message, involved = []) => {
    const { rows } = data[table];
    const unread = ({ values }: Row): boolean =>
      DESCRIPTIONS[table].columns.some(({ field }) => values[field] === undefined);
    const row = indexOf(rows).get(id ?? "");
    // A cell that could not be read has its own message, and may be the whole cause of this one.
    if (row ? unread(row) : rows.some(unread)) return;
    problems.add(overrideAmong(data, involved) ?? placeOf(data, table, id, column), message);
  };
  for (const { reads, check } of RULES) {
    const readable = reads.every(
      (table) => table === "targets" || DESCRIPTIONS[table].mayBeEmpty || data[table].rows.length > 0,
    );
    if (readable && reads.some((table) => changed.has(table))) check(contents, report);
  }
  if (problems.errors.length > 0) return;
  for (const { reads, check } of SIM_RULES) if (reads.some((table) => changed.has(table))) check(contents, report);
}
