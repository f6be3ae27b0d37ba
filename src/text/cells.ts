import { CELL_TEXT, FORMATS, SCHEDULE_TEXT, SETTING_NAMES } from "./index.js";
import type { Language } from "./language.js";

export interface CellName {
  /** Inside a sentence, with its article: "the tip chance". */
  phrase: string;
  /** On its own: "Tip chance". */
  label: string;
}

function lookUp(names: Record<string, string>, id: string): string {
  const known = Object.hasOwn(names, id) ? names[id] : undefined;
  return known ?? id.replaceAll("_", " ");
}

/** One of the words that the rules know, such as a mode, in a language that has its own for it. */
export function choiceName(id: string, language: Language): string | undefined {
  const names: Record<string, string> = { ...SCHEDULE_TEXT[language].stats, ...CELL_TEXT[language].choices };
  return Object.hasOwn(names, id) ? names[id] : undefined;
}

/** An address in words. `rowName` is what its row is called, where rows have names. */
export function cellName(address: string, rowName: string | undefined, language: Language): CellName {
  const [table = "", row = "*", column = "*"] = address.split(".");
  const rowWords = rowName ?? choiceName(row, language) ?? row.replaceAll("_", " ");
  const words = CELL_TEXT[language];
  const what = column === "*" ? words.everyColumn : lookUp(words.columns, column);
  let name = words.ofTable(what, lookUp(words.owners, table));
  if (table === "settings") name = lookUp(SETTING_NAMES[language], row);
  else if (table === "targets") name = words.target(rowWords);
  else if (row !== "*" && column === "*") name = words.wholeRow(rowWords);
  else if (rowName !== undefined) name = words.ofRow(what, rowName);
  else if (row !== "*") name += ` (${/^\d+$/.test(row) ? words.level(row) : rowWords})`;
  return { phrase: words.phrase(name), label: words.label(name) };
}

/** A cell's text as a reader of the language writes it: `*0.8` is `×0,8` in French. A formula stays as it is. */
export function cellValue(text: string, language: Language, rowName?: (id: string) => string | undefined): string {
  if (/^[a-z]\w*$/.test(text)) return choiceName(text, language) ?? rowName?.(text) ?? text;
  const [date, time] = /^\d{4}-\d\d-\d\d(T[\d:]+Z)?$/.exec(text) ?? [];
  if (date) return FORMATS[language][time ? "instant" : "date"](Date.parse(date));
  const { figure } = CELL_TEXT[language];
  if (/^(\d+(d|h|min|s)){2,}$/.test(text)) {
    return [...text.matchAll(/(\d+)(\D+)/g)].map(([, digits = "", unit = ""]) => figure(digits, unit)).join("\u00a0");
  }
  const [, factor, digits, unit = ""] = /^([*x]?)(-?[\d.]+)(%|[a-z]*)$/.exec(text) ?? [];
  if (digits === undefined) return text;
  return `${factor ? "×" : ""}${figure(digits, unit)}`;
}
