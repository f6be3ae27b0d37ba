import { canvasFont } from "../../charts/fonts.js";
import { INK } from "./colour.js";
import type { Pen } from "./shapes.js";

export interface Lettering {
  size: number;
  colour?: string;
  align?: "left" | "center" | "right";
  weight?: 700 | 900;
  /** Longer text shrinks, and past that ends in an ellipsis. */
  maxWidth?: number;
  /** The colour of a rim around the letters. */
  rim?: string;
}

const SMALLEST_SHARE = 0.62;
const graphemes = new Intl.Segmenter();

function setFont(pen: Pen, text: string, size: number, weight = 900): void {
  pen.font = canvasFont(size, weight, text);
}

/** Line breaks and direction marks would move or hide the rest of a label. */
const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, " ").replace(/\p{Bidi_Control}/gu, "");

/** The width that `write` would take. */
export function measure(pen: Pen, text: string, { size, weight, maxWidth = Infinity }: Lettering): number {
  setFont(pen, text, size, weight);
  return Math.min(pen.measureText(oneLine(text)).width, maxWidth);
}

function shortened(pen: Pen, text: string, maxWidth: number): string {
  if (pen.measureText(text).width <= maxWidth) return text;
  const kept = Array.from(graphemes.segment(text), ({ segment }) => segment);
  while (kept.length > 1 && pen.measureText(`${kept.join("")}…`).width > maxWidth) kept.pop();
  return `${kept.join("").trimEnd()}…`;
}

/** One line of text, centred on `y`. */
export function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering): void {
  const { colour = INK, align = "left", weight, maxWidth, rim } = lettering;
  let { size } = lettering;
  let shown = oneLine(text);
  setFont(pen, shown, size, weight);
  const width = maxWidth === undefined ? 0 : pen.measureText(shown).width;
  if (maxWidth !== undefined && width > maxWidth) {
    size = Math.floor(size * Math.max(SMALLEST_SHARE, (maxWidth - 1) / width));
    setFont(pen, shown, size, weight);
    shown = shortened(pen, shown, maxWidth);
  }
  pen.textAlign = align;
  const baseline = y + size * 0.35;
  if (rim) {
    pen.strokeStyle = rim;
    pen.lineWidth = size * 0.22;
    pen.lineJoin = "round";
    pen.strokeText(shown, x, baseline);
  }
  pen.fillStyle = colour;
  pen.fillText(shown, x, baseline);
}

/** Text on one line if it fits, or else on two that are as even as its spaces allow. */
export function splitInTwo(pen: Pen, text: string, lettering: Lettering & { maxWidth: number }): string[] {
  if (measure(pen, text, lettering) < lettering.maxWidth) return [text];
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  // Text with no space, as Chinese has none, is cut between letters only when shrinking would not be enough.
  const shrinks = measure(pen, text, { ...lettering, size: lettering.size * 0.75 }) < lettering.maxWidth;
  if (spaces.length === 0 && shrinks) return [text];
  const cuts = spaces.length > 0 ? spaces : Array.from(graphemes.segment(text), ({ index }) => index);
  const offCentre = (index: number): number => Math.abs(index - text.length / 2);
  const cut = cuts.reduce((best, index) => (offCentre(index) < offCentre(best) ? index : best));
  return [text.slice(0, cut), text.slice(cut).trimStart()];
}

/** Text on one or two lines, centred on `y`. */
export function writeBlock(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  style: Lettering & { maxWidth: number },
): void {
  const lines = splitInTwo(pen, text, style);
  lines.forEach((part, index) => {
    write(pen, part, x, y + (index - (lines.length - 1) / 2) * style.size * 1.08, style);
  });
}
