import { Fault, quote } from "../problems.js";
import { DAY, HOUR } from "./cell-type.js";
import { type DecimalMark, denoise, readNumber, writeNumber } from "./numbers.js";

const MINUTE = 60;
const UNITS: [RegExp, number][] = [
  [/^(d|days?|j|jours?)$/, DAY],
  [/^(h|hrs?|hours?|heures?)$/, HOUR],
  [/^(m|mn|mins?|minutes?)$/, MINUTE],
  [/^(s|secs?|seconde?s?)$/, 1],
];
const LONGEST = 64;

/** `1h 30m` or `1h30`: units fall from left to right, and a last bare number takes the next unit down. */
function readParts(text: string, mark: DecimalMark): number | Fault | undefined {
  const pieces = text.toLowerCase().split(/((?!e[+-]?\d)[a-z]+)/);
  let [seconds, previous] = [0, Number.POSITIVE_INFINITY];
  for (let index = 0; index < pieces.length; index += 2) {
    const [digits, unitName] = [pieces[index]?.trim() ?? "", pieces[index + 1]];
    if (unitName === undefined) {
      if (digits === "") break;
      const follows = (previous === HOUR || previous === MINUTE) && /^[0-5]?\d$/.test(digits);
      return follows ? seconds + (Number(digits) * previous) / MINUTE : undefined;
    }
    const unit = UNITS.find(([names]) => names.test(unitName))?.[1];
    if (unit === undefined || unit >= previous || /^[+-]/.test(digits)) return undefined;
    const count = readNumber(digits, mark);
    if (typeof count !== "number") return count;
    seconds += unit === 1 ? count : denoise(count * unit);
    previous = unit;
  }
  return Number.isFinite(seconds) && text !== "" ? seconds : undefined;
}

/** Seconds, or undefined when the text is no duration at all. */
export function readDuration(text: string, mark: DecimalMark): number | Fault | undefined {
  if (text.length > LONGEST) return undefined;
  const clock = /^(\d+):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))?$/.exec(text);
  if (clock === null) return readParts(text, mark);
  const [first, second] = [Number(clock[1]), Number(clock[2])];
  if (clock[3] !== undefined) return first * HOUR + second * MINUTE + Number(clock[3].replace(",", "."));
  const [long, short] = [first * HOUR + second * MINUTE, first * MINUTE + second].map(writeDuration);
  return long === short ? 0 : new Fault(`${quote(text)} could be hours or minutes. Write ${long} or ${short}.`);
}

export function writeDuration(seconds: number): string {
  if (!Number.isSafeInteger(seconds) || seconds < MINUTE) return `${writeNumber(seconds)}s`;
  if (seconds % DAY === 0 && seconds >= 7 * DAY) return `${seconds / DAY}d`;
  const [hours, minutes, rest] = [Math.floor(seconds / HOUR), Math.floor(seconds / MINUTE) % 60, seconds % MINUTE];
  if (rest > 0) return `${hours > 0 ? `${hours}h` : ""}${minutes}min${rest}s`;
  if (hours === 0) return `${minutes}min`;
  return minutes === 0 ? `${hours}h` : `${hours}h${String(minutes).padStart(2, "0")}`;
}
