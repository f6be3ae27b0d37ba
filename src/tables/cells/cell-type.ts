import type { Arithmetic, Formula } from "../../sim/kit/formula.js";
import type { Balance } from "../../sim/model/balance.js";

/** A target's limit: a plain figure, a factor on the baseline, or a duration in seconds. */
export interface Bound {
  type: "absolute" | "relative" | "duration";
  value: number;
}

/** What a metric's formula holds besides arithmetic. */
export type MetricTerm =
  | { type: "name"; name: string }
  | { type: "during"; value: MetricFormula; first: MetricFormula; last: MetricFormula }
  | { type: "if_empty"; value: MetricFormula; otherwise: MetricFormula };
export type MetricFormula = Arithmetic<MetricTerm>;

/** Null is an empty cell. */
export type CellValue = number | string | boolean | Formula | MetricFormula | Bound | null;

export type NumericKind = "number" | "share" | "factor" | "duration";
type TextKind = "id" | "name" | "word" | "emoji" | "colour" | "choice" | "reference";
type Referenced = Exclude<keyof Balance, "guide"> | "players";

/** The values that a formula's variable takes, over which the formula is checked. */
export interface Domain {
  variable: string;
  from: number;
  to: number;
}

/** What a cell may hold. Plain data, so that it can go to a worker thread. */
export interface CellType<Value = CellValue> {
  kind: NumericKind | TextKind | "boolean" | "formula" | "bound" | "date";
  optional?: boolean;
  /** Its column, or its row of settings.csv, may be left out, as if it were empty. */
  omissible?: boolean;
  /** A date that ends a period: with no time, it takes in the whole of its day. */
  closing?: boolean;
  min?: number;
  max?: number;
  whole?: boolean;
  /** A formula that gives a share or a factor, so that a percentage can stand for it. */
  ratio?: boolean;
  /** What a number counts, such as coins. */
  unit?: string;
  choices?: readonly string[];
  /** The table whose ids a reference names. */
  table?: Referenced;
  /** Of a curve. A formula with none is a metric's. */
  domain?: Domain;
  /** Never set: it lets the compiler hold a description to the sim's type. */
  holds?: Value;
}

export const isNumeric = ({ kind }: CellType): boolean =>
  kind === "number" || kind === "share" || kind === "factor" || kind === "duration";

export const holdsFigures = (type: CellType): boolean =>
  isNumeric(type) || type.kind === "bound" || type.kind === "formula";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

export const number = (min: number, max: number, unit?: string): CellType<number> => ({
  kind: "number",
  min,
  max,
  ...(unit && { unit }),
});
export const whole = (min: number, max: number, unit?: string): CellType<number> => ({
  ...number(min, max, unit),
  whole: true,
});
export const share = (max = 1): CellType<number> => ({ kind: "share", min: 0, max });
export const factor = (min = 0, max = 100): CellType<number> => ({ kind: "factor", min, max });
export const duration = (min = 0, max = 365 * DAY): CellType<number> => ({ kind: "duration", min, max });
export const formula = (variable: string, from: number, to: number): CellType<Formula> => ({
  kind: "formula",
  domain: { variable, from, to },
});
export const ratioFormula = (variable: string, from: number, to: number): CellType<Formula> => ({
  ...formula(variable, from, to),
  ratio: true,
});
export const metricFormula: CellType<MetricFormula> = { kind: "formula" };
export const choice = <Choice extends string>(choices: readonly Choice[]): CellType<Choice> => ({
  kind: "choice",
  choices,
});
export const reference = (table: Referenced): CellType<string> => ({ kind: "reference", table });
export const optional = <Value>(type: CellType<Value>): CellType<Value | null> => ({ ...type, optional: true });
export const omissible = <Value>(type: CellType<Value>): CellType<Value | null> => ({
  ...optional(type),
  omissible: true,
});

export const id: CellType<string> = { kind: "id" };
export const name: CellType<string> = { kind: "name" };
export const word: CellType<string> = { kind: "word" };
export const emoji: CellType<string> = { kind: "emoji" };
export const colour: CellType<string> = { kind: "colour" };
export const yesOrNo: CellType<boolean> = { kind: "boolean" };
export const bound: CellType<Bound> = { kind: "bound" };
/** In seconds since 1970. */
export const date: CellType<number> = { kind: "date" };
export const closingDate: CellType<number> = { ...date, closing: true };

export const coins = number(0, 1e12, "coins");
export const gauge = number(0, 100, "points");
export const points = number(0, 1e6, "points");
export const degrees = number(-100, 100, "°C");
export const parkMinutes = number(0, 1e5, "park minutes");
export const parkHour = whole(0, 24, "o'clock");
export const tiles = whole(0, 64, "tiles");
/** A share that may pass 100%. */
export const bonus = share(10);
