import { FORMATS } from "../format.js";
import type { Language } from "../language.js";

const WORDS = {
  en: { day: "day", parkDay: ["park day", "park days"], visit: "visit", point: "point", dna: "DNA" },
  fr: { day: "jour", parkDay: ["jour de parc", "jours de parc"], visit: "visite", point: "point", dna: "ADN" },
} as const;

const COMPACT_FROM = 10_000;

/** Two significant digits, and never fewer than the whole number: enough to decide on, and no false precision. */
function rounded(value: number): number {
  return Math.abs(value) >= 10 ? Math.round(value) : Number(value.toPrecision(Math.abs(value) < 0.1 ? 1 : 2));
}

function createQuantities(language: Language) {
  const [format, words] = [FORMATS[language], WORDS[language]];
  const number = (value: number): string =>
    Math.abs(value) >= COMPACT_FROM ? format.compact(value) : format.number(rounded(value), 4);
  const counted = (value: number, one: string, other?: string): string =>
    `${number(value)}\u00a0${format.plural(Math.abs(rounded(value)), one, other)}`;

  function hours(value: number): string {
    const size = Math.abs(value);
    if (size >= 48) return counted(value / 24, words.day);
    if (size >= 1 || size === 0) return `${number(value)}\u00a0h`;
    return size >= 1 / 60 ? `${number(value * 60)}\u00a0min` : `${number(value * 3600)}\u00a0s`;
  }

  return {
    coins: number,
    count: number,
    dna: (value: number): string => `${number(value)}\u00a0${words.dna}`,
    share: (value: number): string => format.percent(rounded(value * 100) / 100, 4),
    /** A difference between two shares. */
    points: (value: number): string => counted(value * 100, words.point),
    minutes: (value: number): string => (value === 0 ? "0\u00a0min" : hours(value / 60)),
    hours,
    days: (value: number): string => (Math.abs(value) >= 1 ? counted(value, words.day) : hours(value * 24)),
    park_days: (value: number): string => counted(value, words.parkDay[0], words.parkDay[1]),
    visits: (value: number): string => counted(value, words.visit),
  };
}

/** The first end of a range, less the unit that the second gives: "3" for "3 days" to "7 days". */
export function openingOf(from: string, to: string): string {
  const unit = (text: string): string | undefined => /\u00a0(\p{Ll}[\p{Ll} ]*)$/u.exec(text)?.[1];
  // A singular goes with its plural.
  const shared = unit(from) !== undefined && unit(from)?.replaceAll("s", "") === unit(to)?.replaceAll("s", "");
  return shared ? from.slice(0, from.lastIndexOf("\u00a0")) : from;
}

/** "3.5 → 2.6 days", or the one figure when both read the same. */
export const becomes = (before: string, after: string): string =>
  before === after || before === "" ? after : `${openingOf(before, after)}\u00a0→ ${after}`;

/** The units whose names are too long to repeat along an axis or in each tile, and are given once instead. */
export function wordyUnit(quantity: Quantity, language: Language): string {
  const words = WORDS[language];
  const plurals: Partial<Record<Quantity, string>> = {
    park_days: words.parkDay[1],
    visits: `${words.visit}s`,
    points: `${words.point}s`,
  };
  return plurals[quantity] ?? "";
}

/** A change in few characters: its unit is left out where `wordyUnit` has one. */
export function terse(quantity: Quantity, language: Language): (value: number) => string {
  const quantities = QUANTITIES[language];
  if (!wordyUnit(quantity, language)) return quantities[quantity];
  return (value) => quantities.count(quantity === "points" ? value * 100 : value);
}

/** A measured figure with its unit, rounded for reading. */
export const QUANTITIES = { en: createQuantities("en"), fr: createQuantities("fr") };
export type Quantity = keyof typeof QUANTITIES.en;
