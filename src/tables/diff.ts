import { addressOf, indexOf, noteOf } from "./address.js";
import type { CellValue } from "./cells/cell-type.js";
import { formatValue } from "./cells/write.js";
import { DESCRIPTIONS, nameOf, TABLE_KEYS, type TableKey, typeOf } from "./descriptions/index.js";
import type { CellChange, Row, TableSet, Tables } from "./model.js";

export const sameValue = (a: CellValue | undefined, b: CellValue | undefined): boolean =>
  a === b || (typeof a === "object" && JSON.stringify(a) === JSON.stringify(b));

/** A row that comes or goes is told by its id, but an event by what it does and when, which no name says. */
function rowText(table: TableKey, { id, values }: Row): string {
  if (table !== "events") return id;
  const cells = DESCRIPTIONS[table].columns.filter(({ type }) => type.kind !== "id" && type.kind !== "name");
  return cells.flatMap(({ field, type }) => formatValue(values[field] ?? null, type) || []).join(", ");
}

function* changesIn(table: TableKey, before: Row[], after: Row[]): Generator<CellChange> {
  const [old, current, name] = [indexOf(before), indexOf(after), nameOf(table)];
  for (const row of after) {
    const was = old.get(row.id);
    if (was === row) continue;
    if (was === undefined) {
      // A further target is a question put to the tables, not a change to them. One that replaces another is a change.
      if (row.added) continue;
      yield { kind: "added", address: `${name}.${row.id}`, before: null, after: rowText(table, row), note: row.note };
      continue;
    }
    for (const column of DESCRIPTIONS[table].columns) {
      const [from = null, to = null] = [was.values[column.field], row.values[column.field]];
      if (sameValue(from, to)) continue;
      const [type, address] = [typeOf(table, row.id, column), addressOf(table, row.id, column)];
      const note = noteOf(table, row.note ? row : was, column);
      yield { kind: "cell", address, before: formatValue(from, type), after: formatValue(to, type), note };
    }
  }
  for (const row of before.filter(({ id }) => !current.has(id))) {
    yield { kind: "removed", address: `${name}.${row.id}`, before: rowText(table, row), after: null, note: row.note };
  }
  if (table === "settings" || table === "targets") return;
  const orderOf = (rows: Row[]): string =>
    rows.flatMap(({ id }) => (old.has(id) && current.has(id) ? id : [])).join(", ");
  const [from, to] = [orderOf(before), orderOf(after)];
  if (from !== to) yield { kind: "order", address: name, before: from, after: to, note: "" };
}

export const diffSets = (before: TableSet, after: TableSet): CellChange[] =>
  TABLE_KEYS.flatMap((table) =>
    before[table].rows === after[table].rows ? [] : [...changesIn(table, before[table].rows, after[table].rows)],
  );

/** Every cell and row that differs in value. Spelling, notes and the order of columns are no difference. */
export const diffTables = (before: Tables, after: Tables): CellChange[] => diffSets(before.data, after.data);
