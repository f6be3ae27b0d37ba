import { say, type Text } from "../../text/message.js";
import { idOf, keyOf } from "../keys.js";
import { LIMITS } from "../limits.js";
import { Fault, listOf, quote, suggest } from "../problems.js";
import { type Bound, type CellType, type CellValue, holdsFigures } from "./cell-type.js";
import { type Convention, markFor } from "./convention.js";
import { readDate } from "./dates.js";
import { readDuration } from "./durations.js";
import { isEmpty, isNothing } from "./empty.js";
import { type DecimalMark, denoise, looksLikeDate, plainSigns, readNumber, writeNumber } from "./numbers.js";
import { readFormula } from "./read-formula.js";
import { METRIC_EXAMPLE, readMetricFormula } from "./read-metric.js";
import { rangeObjection } from "./validate.js";

const YES = ["true", "vrai", "yes", "oui", "y", "1", "1.0"];
const NO = ["false", "faux", "no", "non", "n", "0", "0.0"];
const EMOJI =
  /^(?:\p{RI}{2}|[#*\d]\ufe0f?\u20e3|\p{ExtPict}(?:\p{EMod}|\ufe0f|[\u{e0020}-\u{e007f}]|\u200d\p{ExtPict}){0,12})$/u;
const MULTIPLIER = /^\* ?/;

/** Stands for a workbook's formula that was saved with no result. */
export const NOT_COMPUTED = "#NOT_COMPUTED!";

/** `#REF!`, `#N/A`, `#NOM?`, `Err:502` and their kin in any language. */
export const isSpreadsheetError = (text: string): boolean =>
  /^(?:#[¡¿]?[\p{Lu}_/0.]{2,20}[!?]|#N\/[AD]|#NV|Err ?:\d{3})$/u.test(text);

function exampleOf({ kind, whole, domain, choices = [], table }: CellType): Text {
  if (kind === "choice") return say.write(listOf(choices));
  if (table) return say.writeReference(table);
  if (kind === "formula") return say.writeFormula(domain ? `100 * 1.15 ^ ${domain.variable}` : METRIC_EXAMPLE);
  return say.writeKind(kind === "number" && whole ? "whole" : kind);
}

function readId(text: string): string | Fault {
  const id = idOf(text);
  if (id.length > LIMITS.idLength) return new Fault(say.longId(quote(text), LIMITS.idLength));
  // Every object has a `constructor`, so a zoo's counts by id would seem to hold one.
  if (id === "constructor") return new Fault(say.reservedId(quote(text)));
  if (/^[a-z\d]\w*$/.test(id)) return id;
  return new Fault(say.notAnId(quote(text)));
}

function readName(text: string): string | Fault {
  const name = text.replace(/[\p{Cc}\s]+/gu, " ").normalize();
  if (name.includes("\ufffd")) return new Fault(say.lostLetter(quote(text)));
  if (name.length <= LIMITS.nameLength) return name;
  return new Fault(say.longName(quote(text), LIMITS.nameLength));
}

const readPercent = (text: string, mark: DecimalMark): number | Fault | undefined =>
  text.endsWith("%") ? readNumber(text.slice(0, -1), mark, -2) : undefined;

function readShare(text: string, type: CellType, mark: DecimalMark): number | Fault | undefined {
  const bare = readNumber(text, mark);
  if (typeof bare !== "number") return bare ?? readPercent(text, mark);
  const max = type.max ?? 1;
  if (bare <= max || bare > max * 100) return bare;
  const [percent, fraction] = [`${writeNumber(bare)}%`, writeNumber(bare, -2)];
  return new Fault(say.bareShare(quote(text), writeNumber(bare, 2), percent, fraction));
}

/** A percentage with a sign is a change: +50% is x1.5. */
function readFactor(text: string, mark: DecimalMark): number | Fault | undefined {
  const value = readNumber(text.replace(/^[x×]|[x×]$/i, ""), mark) ?? readPercent(text, mark);
  return typeof value === "number" && /^[+-].*%$/.test(text) ? denoise(1 + value) : value;
}

function readTime(text: string, mark: DecimalMark): number | Fault | undefined {
  const bare = /[a-z]$/i.test(text) ? undefined : readNumber(text, mark);
  if (typeof bare !== "number" || bare < 0) return readDuration(text, mark);
  return bare === 0 ? 0 : new Fault(say.noUnit(quote(text), text));
}

function readBound(text: string, mark: DecimalMark): Bound | Fault | undefined {
  if (/^\*? ?\+.*%$|^\* ?-/.test(text)) return new Fault(say.signedBound(quote(text)));
  const relative = MULTIPLIER.test(text);
  const figure = text.replace(MULTIPLIER, "");
  const plain = readNumber(figure, mark) ?? readPercent(figure, mark);
  const value = plain ?? (relative ? undefined : readDuration(figure, mark));
  if (typeof value !== "number") return value;
  return { type: relative ? "relative" : plain === undefined ? "duration" : "absolute", value };
}

const OTHER_SPELLINGS: Record<string, RegExp> = {
  coins: /^[$€£]|(?:[$€£]|(?:de )?pièces)$/,
  DNA: /ADN$/i,
  "park minutes": /(?:m|mn|mins?|minutes?)$/,
  "park days": /(?:d|days?|j|jours?)$/,
  "o'clock": /h$/,
};

/** Without the cell's own unit, however it is spelt. */
function withoutUnit(text: string, { unit }: CellType): string {
  if (unit === undefined) return text;
  const bare = text.toLowerCase().endsWith(unit.toLowerCase()) ? text.slice(0, -unit.length) : text;
  return bare.replace(OTHER_SPELLINGS[unit] ?? "", "");
}

function readKind(written: string, type: CellType, convention: Convention): CellValue | Fault | undefined {
  const text = plainSigns(written);
  const mark = markFor(text, convention);
  switch (type.kind) {
    case "number":
      return (
        // Accountants write a negative number in brackets.
        readNumber(withoutUnit(text.replace(/^\(([\d.,]+)\)$/, "-$1"), type), mark) ??
        (type.unit === undefined && !type.whole ? readPercent(text, mark) : undefined)
      );
    case "share":
      return readShare(text, type, mark);
    case "factor":
      return readFactor(text, mark);
    case "duration":
      return readTime(text, mark);
    case "date":
      return readDate(text, type);
    case "bound":
      return readBound(text, mark);
    case "formula": {
      const value = readNumber(text, mark) ?? (type.ratio ? readPercent(text, mark) : undefined);
      if (typeof value === "number") return { type: "number", value };
      return (
        value ?? (type.domain ? readFormula(text, type.domain.variable, convention.bare) : readMetricFormula(text))
      );
    }
    case "boolean":
      return YES.includes(keyOf(text)) ? true : NO.includes(keyOf(text)) ? false : undefined;
    case "choice": {
      const [key, choices] = [keyOf(text), type.choices ?? []];
      return choices.includes(key) ? key : new Fault(say.notAChoice(quote(text), suggest(key, choices)));
    }
    case "id":
    case "reference":
      return readId(text);
    case "word":
      return /^\w+$/.test(keyOf(text)) ? keyOf(text) : undefined;
    case "name":
      return readName(written);
    case "emoji":
      return EMOJI.test(text) ? text : undefined;
    case "colour":
      return /^#[\da-f]{6}$/i.test(text) ? text.toUpperCase() : undefined;
  }
}

function saysNoValue(text: string, { kind, choices }: CellType): boolean {
  if (isEmpty(text)) return true;
  // Whether a word is a row's id is known only once all the tables are read.
  return isNothing(text) && !choices?.includes(keyOf(text)) && !(kind === "reference" && /^\w+$/.test(keyOf(text)));
}

/** A cell's trimmed text as a value of its type and within its range, or why it is not one. */
export function readCell(text: string, type: CellType, convention: Convention): CellValue | Fault {
  if (type.optional && saysNoValue(text, type)) return null;
  if (text === "") return new Fault(say.emptyCell, exampleOf(type));
  if (text === NOT_COMPUTED) return new Fault(say.notComputed);
  if (isSpreadsheetError(text)) {
    const hint = type.kind === "formula" ? say.typeWithoutEquals : say.mendFormula;
    return new Fault(say.spreadsheetError(quote(text), hint));
  }
  if (holdsFigures(type) && looksLikeDate(text)) {
    return new Fault(say.becameDate(quote(text)));
  }
  const value = readKind(text, type, convention);
  if (value instanceof Fault) return value;
  if (value === undefined) return new Fault(say.notOfKind(quote(text), type.kind), exampleOf(type));
  // What is left of 0.3 - 0.1 - 0.2 is no reason to refuse a 0.
  if (typeof value === "number" && Math.abs(value) < 1e-12 && rangeObjection(value, type) && !rangeObjection(0, type))
    return 0;
  const objection = rangeObjection(value, type);
  return objection ? new Fault(quote(text), objection) : value;
}

/** The factor in `*1.2`, or undefined when the text is not a multiplier. */
export function readMultiplier(written: string, type: CellType, convention: Convention): number | Fault | undefined {
  const text = plainSigns(written);
  // A target's bound is itself written as a multiplier, and a name or an emoji may start with a star.
  if (!MULTIPLIER.test(text) || ["bound", "name", "emoji"].includes(type.kind)) return undefined;
  const [figure, mark] = [text.replace(MULTIPLIER, ""), markFor(text, convention)];
  const value = /^[+-].*%$/.test(figure) ? undefined : (readNumber(figure, mark) ?? readPercent(figure, mark));
  return value ?? new Fault(say.notAMultiplier(quote(text)));
}
