import { choicesFor } from "../../analysis/tune/values.js";
import { fold } from "../../game/typed/words.js";
import type { Named } from "../../sim/model/balance.js";
import { DESCRIPTIONS, TABLE_KEYS, nameOf as tableName } from "../../tables/descriptions/index.js";
import { type Cell, cellsAt, formatValue, isNumeric, type Tables } from "../../tables/index.js";
import { cellName, cellValue } from "../../text/cells.js";
import { DEFAULT_LANGUAGE } from "../../text/default-language.js";
import { nameOf } from "../../text/index.js";
import type { Language } from "../../text/language.js";

/** A cell, or a whole column, that the page can try values for. */
export interface Lever {
  address: string;
  label: string;
  note: string;
  /** Its saved value. A column has none. */
  saved: string;
  /** The slider's values, as `--set` takes them and as they are read. The saved one is empty. */
  stops: { value: string; text: string }[];
}

type Entry = Pick<Lever, "address" | "label" | "note"> & { cells: Cell[]; name: string; about: string };

const MOST_FOUND = 12;
/** A slider goes from this many times less than the saved value to this many times more. */
const REACH = 4;
/** Or this far each way, from a value with no scale of its own: a zero, or a temperature. */
const STEPS_FROM_ZERO = { share: 1, duration: 3600, other: 20 };
const FACTORS = [0.25, 0.33, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 1, 1.05, 1.1, 1.2, 1.3, 1.5, 1.75, 2, 3, 4];
/** No run depends on these. */
const WORDING = ["name", "word", "emoji", "colour"];

const folded = (text: string): string => fold(text.replaceAll("_", " "));

function listEntries(tables: Tables, language: Language): Entry[] {
  const entry = (address: string, cells: Cell[], rowName?: string): Entry => {
    const { label } = cellName(address, rowName, language);
    const meaning = cells.length === 1 ? (cells[0]?.note ?? "") : "";
    // The tables' notes are in one language.
    const note = language === DEFAULT_LANGUAGE ? meaning : "";
    return { address, label, note, cells, name: folded(`${label} ${address}`), about: folded(meaning) };
  };
  return TABLE_KEYS.filter((table) => table !== "targets" && table !== "metrics").flatMap((table) => {
    const { rows } = tables.data[table];
    if (table === "settings") return rows.map(({ id }) => entry(`settings.${id}`, cellsAt(tables, `settings.${id}`)));
    const columns = DESCRIPTIONS[table].columns.slice(1).filter(({ type }) => !WORDING.includes(type.kind));
    const names = rows.map(({ values }) => (values.nameEn ? nameOf(values as unknown as Named, language) : undefined));
    return (rows.length > 0 ? columns : []).flatMap(({ name, type }) => {
      const address = `${tableName(table)}.*.${name}`;
      const cells = cellsAt(tables, address);
      const scales = rows.length > 1 && (isNumeric(type) || type.kind === "formula");
      return [
        ...(scales ? [entry(address, cells)] : []),
        ...cells.map((cell, row) => entry(cell.address, [cell], names[row])),
      ];
    });
  });
}

const listed = new WeakMap<Tables, Entry[]>();

function entriesOf(tables: Tables, language: Language): Entry[] {
  const entries = listed.get(tables) ?? listEntries(tables, language);
  listed.set(tables, entries);
  return entries;
}

function valuesFor(tables: Tables, { address, cells: [cell, another] }: Entry): string[] {
  if (!cell) return [];
  const { type, value, text } = cell;
  if (another || (type.kind === "formula" && value !== null))
    return FACTORS.map((factor) => (factor === 1 ? "" : `*${factor}`));
  const words = type.kind === "boolean" ? [false, true].map((flag) => formatValue(flag, type)) : type.choices;
  if (words) return words.map((word) => (word === text ? "" : word));
  if (!isNumeric(type)) return [];
  const { min = 0, max = Infinity } = type;
  const now = Number(value);
  const step = STEPS_FROM_ZERO[type.kind === "share" || type.kind === "duration" ? type.kind : "other"];
  const [low, high] = now > 0 && type.unit !== "°C" ? [now / REACH, now * REACH] : [now - step, now + step];
  const range = { min: Math.max(min, low), max: Math.min(max, high), relative: false };
  const { overrides } = choicesFor({ cell: address, range, levels: [], type, note: "", place: address }, tables);
  return overrides.map(([override]) => override?.value ?? "");
}

function leverOf(tables: Tables, entry: Entry, language: Language): Lever {
  const { address, label, note, cells } = entry;
  const saved = cells.length === 1 ? cellValue(cells[0]?.text ?? "", language) : "";
  const stops = valuesFor(tables, entry).map((value) => ({ value, text: value ? cellValue(value, language) : saved }));
  return { address, label, note, saved, stops };
}

/** A cell that a save has removed keeps its place, so that it can be taken off the page. */
export function leverAt(tables: Tables | null, address: string, language: Language): Lever {
  const entry = tables && entriesOf(tables, language).find((one) => one.address === address);
  return tables && entry
    ? leverOf(tables, entry, language)
    : { address, label: address, note: "", saved: "", stops: [] };
}

/** The cells that have all these words: in their names before their notes, and a column before its rows. */
export function findLevers(tables: Tables, query: string, language: Language): Lever[] {
  const words = folded(query).split(/\s+/).filter(Boolean);
  const rankOf = ({ name, about, address }: Entry): number => {
    if (!words.every((word) => name.includes(word) || about.includes(word))) return Infinity;
    const starts = (word: string): boolean => ` ${name}`.replaceAll(".", " ").includes(` ${word.replaceAll(".", " ")}`);
    return 2 * words.filter((word) => !starts(word)).length + Number(!/^settings|\*/.test(address));
  };
  return (words.length > 0 ? entriesOf(tables, language) : [])
    .map((entry) => ({ entry, rank: rankOf(entry) }))
    .filter(({ rank }) => rank < Infinity)
    .sort((one, other) => one.rank - other.rank || one.entry.label.length - other.entry.label.length)
    .slice(0, MOST_FOUND)
    .map(({ entry }) => leverOf(tables, entry, language));
}
