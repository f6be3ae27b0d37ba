import type { Balance } from "../model/balance.js";
import type { Settings } from "../model/settings.js";
import type { Zoo } from "../model/zoo.js";
import type { Stat } from "./stats.js";

/** The cells that a modifier comes from, which also name it. */
export type Origin =
  { setting: keyof Settings } | { table: Exclude<keyof Balance, "settings" | "guide">; rows: string[] };

/** An artist's id, an enclosure's plot, or the nursery. */
export type Subject = string | number;

export interface Modifier {
  stat: Stat;
  /** For an `Amount`, what it adds. */
  factor: number;
  source: Origin;
  /** With none, it counts for the whole zoo. */
  only?: Subject;
  /** Ticks of the fixed grid, so they pass while the zoo sleeps too. `until` is the first without it. */
  from?: number;
  until?: number;
}

/** The modifier that a setting gives. Write one with an end time out in full: a spread gives each a shape of its own in V8. */
export function bySetting(setting: keyof Settings, stat: Stat, factor: number, only?: Subject): Modifier {
  return { stat, factor, source: { setting }, only };
}

export const inForce = ({ from, until }: Modifier, tick: number): boolean =>
  (from === undefined || from <= tick) && (until === undefined || tick < until);

/** What the modifiers in force come to. */
export type Stats = Readonly<Record<Stat, number>>;

/** A zoo under its tables, with its bonuses. */
export interface Game {
  readonly zoo: Zoo;
  readonly balance: Balance;
  readonly stats: Stats;
  /** With those of one subject on top. */
  statsOf(subject: Subject): Stats;
}
