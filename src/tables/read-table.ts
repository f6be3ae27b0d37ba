import { say, type Text } from "../text/message.js";
import { type CellType, type CellValue, DAY, holdsFigures, name as nameType } from "./cells/cell-type.js";
import { type Convention, conventionOf } from "./cells/convention.js";
import { endsAtBareMidnight } from "./cells/dates.js";
import { isEmpty } from "./cells/empty.js";
import { denoise } from "./cells/numbers.js";
import { readCell } from "./cells/read.js";
import { hasPowerOfPower } from "./cells/read-formula.js";
import { formatValue } from "./cells/write.js";
import { DESCRIPTIONS, SETTINGS, type TableKey, typeOf } from "./descriptions/index.js";
import type { Layout } from "./files/header.js";
import { recordsOf, type SheetRecord } from "./files/records.js";
import type { Sheet } from "./files/sheet.js";
import { camelCase, idOf, keyOf } from "./keys.js";
import type { Row, Table } from "./model.js";
import { Fault, listOf, nearest, type Problems, quote, within } from "./problems.js";

/** A table that has names may have them in further languages: `name_es`. */
const isTranslation = (header: string): boolean => /^name_[a-z]{2}$/.test(keyOf(header));

export function layoutOf(table: TableKey): Layout {
  const { columns, mayBeEmpty = false } = DESCRIPTIONS[table];
  const names = (test: (type: CellType) => boolean): string[] =>
    columns.filter(({ type }) => test(type)).map(({ name }) => name);
  return {
    key: "id",
    required: names(({ omissible }) => !omissible),
    optional: [...names(({ omissible }) => omissible === true), "note"],
    mayBeEmpty,
    units: Object.fromEntries(columns.map(({ name, type }) => [name, type.unit])),
    isKey: (text) => (table === "settings" ? SETTINGS.has(keyOf(text)) : /^[a-z\d_]+$/.test(text)),
    free: [...names(({ kind }) => kind === "colour" || kind === "name" || kind === "emoji"), "note"],
    accepts: (header) => isTranslation(header) && columns.some(({ name }) => isTranslation(name)),
  };
}

/** The decimal marks shown by the cells of a table that hold figures. */
export function conventionIn(table: TableKey, records: SheetRecord[]): Convention {
  return conventionOf(
    records.flatMap((record) =>
      DESCRIPTIONS[table].columns
        .filter((column) => holdsFigures(typeOf(table, keyOf(record.text("id")), column)))
        .map(({ name }) => record.written(name)),
    ),
  );
}

/** What Windows-1252 leaves of an emoji. */
export const isLostEmoji = (text: string, type: CellType): boolean => type.kind === "emoji" && /^\?+$/.test(text);

/** How a cell was read, where its writer may have meant something else. */
function doubtAbout(text: string, value: CellValue | Fault, type: CellType, shipped?: CellValue): Text | undefined {
  if (type.kind === "formula" && hasPowerOfPower(text)) return say.powerOfPower(quote(text));
  if (typeof value !== "number") return undefined;
  const plus = (more: number): string => formatValue(denoise(value + more), type);
  if (type.kind === "share" && value > 1 && /\d$/.test(text)) return say.shareOverAll(quote(text), plus(0));
  if (type.kind === "factor" && value < 1 && value !== shipped && /^[\d.,].*%$/.test(text))
    return say.mayHaveLostPlus(quote(text), plus(0), plus(1));
  return endsAtBareMidnight(text, type) ? say.endsAtMidnight(quote(text), plus(0), plus(DAY)) : undefined;
}

function unknownSetting(id: string): Text {
  const likely = nearest(id, [...SETTINGS.keys()]);
  return say.notASetting(quote(id), likely ? say.didYouMean(likely) : say.deleteSetting);
}

/** A file that has all the first release's settings plays as it did: later ones are empty. Any other is a patch on the shipped. */
function completeSettings(rows: Row[], label: Text, problems: Problems, shipped: Table | undefined): Row[] {
  const given = new Set(rows.map(({ id }) => id));
  const isOmissible = (id: string): boolean => SETTINGS.get(id)?.type.omissible === true;
  const filled = (shipped?.rows ?? []).filter(({ id }) => !given.has(id));
  const lacking = [...SETTINGS.keys()].filter((id) => !given.has(id));
  if (lacking.every(isOmissible))
    return [...rows, ...filled.map((row) => ({ ...row, values: { ...row.values, value: null } }))];
  const which =
    lacking.length > 5 ? say.settingsLike(lacking.length, listOf(lacking, "and", 3)) : listOf(lacking, "and");
  if (shipped === undefined) problems.add(label, say.lacks(which));
  else problems.warn(label, say.lacksShipped(which));
  return [...rows, ...filled];
}

/** A sheet's rows as typed values. Undefined when it has no usable header or no rows. */
export function readTable(table: TableKey, sheet: Sheet, problems: Problems, shipped?: Table): Row[] | undefined {
  const found = recordsOf(sheet, layoutOf(table), problems);
  if (found === undefined) return undefined;
  const convention = conventionIn(table, found.records);
  const shippedRows = new Map(shipped?.rows.map((row) => [row.id, row]));
  const translations = [...found.columns.keys()].filter(
    (header) => isTranslation(header) && !DESCRIPTIONS[table].columns.some(({ name }) => name === header),
  );
  const seen = new Map<string, number>();
  const rows: Row[] = [];
  let lostEmoji = false;
  for (const record of found.records) {
    const { place } = record;
    const id = idOf(record.text("id"));
    if (table === "settings" && /^\w+$/.test(id) && !SETTINGS.has(id)) {
      problems.add(within(place, "id"), unknownSetting(id));
      continue;
    }
    const values: Record<string, CellValue> = {};
    const percents: string[] = [];
    for (const column of DESCRIPTIONS[table].columns) {
      const type = typeOf(table, id, column);
      const text = record.text(column.name, type);
      if (!found.columns.has(column.name) && !type.omissible) continue;
      if (table === "settings" && column.name === "value" && !SETTINGS.has(id)) continue;
      let value = readCell(text, type, convention);
      if (isLostEmoji(text, type)) {
        lostEmoji = true;
        value = shippedRows.get(id)?.values.emoji ?? "❓";
      }
      const doubt = doubtAbout(text, value, type, shippedRows.get(id)?.values[column.field]);
      if (doubt) problems.warn(within(place, column.name), doubt);
      if (type.kind === "bound" && text.endsWith("%")) percents.push(column.field);
      if (!(value instanceof Fault)) values[column.field] = value;
      else
        problems.add(
          within(place, table === "settings" && column.name === "value" ? say.settingValue(id) : column.name),
          value.reason,
        );
    }
    for (const header of translations.filter((column) => !isEmpty(record.text(column)))) {
      const value = readCell(record.text(header), nameType, convention);
      if (value instanceof Fault) problems.warn(within(place, header), say.badTranslation(value.reason));
      else values[camelCase(keyOf(header))] = value;
    }
    const first = seen.get(id);
    if (values.id === undefined) continue;
    if (first !== undefined) problems.add(within(place, "id"), say.repeatedId(quote(id), first));
    else
      rows.push({
        id,
        values,
        note: record.text("note"),
        place: String(place),
        at: place,
        ...(percents.length > 0 && { percents }),
      });
    seen.set(id, first ?? record.number);
  }
  if (lostEmoji) {
    problems.warn(sheet.label, say.lostEmoji);
  }
  return table === "settings" ? completeSettings(rows, sheet.label, problems, shipped) : rows;
}
