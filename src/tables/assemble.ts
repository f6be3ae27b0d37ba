import type { Habits } from "../sim/model/balance.js";
import { type Text, worded } from "../text/message.js";
import { indexOf } from "./address.js";
import { isNothing } from "./cells/empty.js";
import { checkTables } from "./checks/index.js";
import type { Contents } from "./checks/rule.js";
import { warnOfPartTicks } from "./checks/timers.js";
import { DESCRIPTIONS, SETTINGS, TABLE_KEYS, type TableKey } from "./descriptions/index.js";
import { diffSets } from "./diff.js";
import type { Row, TableSet, Tables } from "./model.js";
import type { Problems } from "./problems.js";

function contentOf(table: TableKey, rows: Row[]): unknown {
  if (table === "targets") return rows.map(({ values, note, place }) => ({ ...values, note, place }));
  if (table !== "settings") return rows.map(({ values }) => values);
  // In one order whatever the file's, so that equal tables give equal JSON.
  const values = new Map(rows.map((row) => [row.id, row.values.value]));
  return Object.fromEntries([...SETTINGS].map(([id, { field }]) => [field, values.get(id)]));
}

/** Tables in which nobody follows the green button leave it its shipped habits. */
function guideAmong(players: Row[]): Habits {
  const row = players.find(({ values }) => values.greenButton)?.values as unknown as Habits;
  const { visits, visitLength, firstHour, lastHour, feeds, tours, patience } = row;
  const { prestigeMin, prestigeGain, branch, collects } = row;
  return {
    visits,
    visitLength,
    firstHour,
    lastHour,
    feeds,
    tours,
    patience,
    prestigeMin,
    prestigeGain,
    branch,
    collects,
  };
}

/** In a reference that may be empty, a word such as `none` is an empty cell, unless a row has that id. */
function withoutNothings(read: TableSet, base: Tables | undefined): TableSet {
  const data = { ...read };
  for (const table of TABLE_KEYS.filter((key) => read[key].rows !== base?.data[key].rows)) {
    for (const { field, type } of DESCRIPTIONS[table].columns) {
      const other = type.optional && type.table;
      if (!other) continue;
      const isVoid = ({ values: { [field]: id } }: Row): boolean =>
        typeof id === "string" && isNothing(id) && !indexOf(read[other].rows).has(id);
      if (!data[table].rows.some(isVoid)) continue;
      const rows = data[table].rows.map((row) =>
        isVoid(row) ? { ...row, values: { ...row.values, [field]: null } } : row,
      );
      data[table] = { ...data[table], rows };
    }
  }
  return data;
}

export const warned = (cautions: Text[]): Pick<Tables, "warnings" | "cautions"> => ({
  warnings: cautions.map((text) => worded(text)),
  cautions,
});

/**
 * Checks rows against each other and turns them into tables, or throws every problem found so far. What `base` shares
 * with them is neither built nor checked again.
 */
export function assemble(read: TableSet, base: Tables | undefined, problems: Problems): Tables {
  const data = withoutNothings(read, base);
  const known = base && { ...base.balance, players: base.players, targets: base.targets, metrics: base.metrics };
  const changed = new Set(TABLE_KEYS.filter((table) => data[table].rows !== base?.data[table].rows));
  const entries = TABLE_KEYS.map((table) => [
    table,
    changed.has(table) ? contentOf(table, data[table].rows) : known?.[table],
  ]);
  // The descriptions are held to these types by the compiler, and each value to its description by the reader.
  const contents = Object.fromEntries(entries) as Contents;
  const { players, targets, metrics, ...rules } = contents;
  checkTables(data, contents, changed, problems);
  problems.throwIfAny();
  if (base) warnOfPartTicks(data, base.data, problems);
  const shipped = base?.shipped ?? data;
  return {
    balance: { ...rules, guide: guideAmong([...data.players.rows, ...shipped.players.rows]) },
    players,
    targets,
    metrics,
    ...warned([...(base?.cautions ?? []), ...problems.warnings]),
    source: base?.source ?? "shipped",
    // A study makes thousands of these, and asks it of none.
    get changes() {
      return diffSets(shipped, data);
    },
    data,
    shipped,
  };
}
