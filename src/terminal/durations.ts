import { ticksFor } from "../sim/index.js";

const SECONDS = { s: 1, m: 60, h: 3600, d: 86_400, j: 86_400 };
type Unit = keyof typeof SECONDS;

const NUMBER = String.raw`(\d+(?:[.,]\d{1,2})?)`;
const UNIT = "(s|sec|seconde?s?|m|mn|mins?|minutes?|h|hours?|heures?|d|days?|j|jours?)";
const SIMPLE = new RegExp(`^${NUMBER}${UNIT}?$`);
const HOURS_AND_MINUTES = /^(\d+)h([0-5]?\d)(?:m|min)?$/;

/** Whole ticks from "20", "90s", "1,5 h", "1h30" or "2 days", where a bare number is in `unit`. Null for the rest. */
export function parseTicks(typed: string, unit: Unit): number | null {
  const text = typed.toLowerCase().replace(/ (?=[a-z])|(?<=[a-z]) /g, "");
  const [, hours, minutes] = HOURS_AND_MINUTES.exec(text) ?? [];
  const [, amount, named = unit] = SIMPLE.exec(text) ?? [];
  const seconds = hours
    ? Number(hours) * SECONDS.h + Number(minutes) * SECONDS.m
    : Number(amount?.replace(",", ".")) * SECONDS[named[0] as Unit];
  return seconds > 0 ? ticksFor(seconds) : null;
}
