import { styleText } from "node:util";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import type { Tone } from "../game/views/index.js";
import type { Mood } from "../sim/index.js";

export const WIDTH = 80;

export const FACES: Record<Mood, string> = {
  happy: "(^_^)",
  calm: "(o_o)",
  stressed: "(;_;)",
  bored: "(=_=)",
  tired: "(-.-)",
  hungry: "(>o<)",
  starving: "(>O<)",
  cold: "(*_*)",
  hot: "(~o~)",
  sick: "(@_@)",
  critical: "(x_x)",
};

type Ink = Tone | "title" | "key" | "money";
type Format = Parameters<typeof styleText>[0];

const INKS: Record<Exclude<Ink, "plain">, Format> = {
  good: "green",
  warning: "yellow",
  danger: "red",
  muted: "gray",
  title: "bold",
  key: "cyan",
  money: "yellow",
};

/** How things are drawn: in colour with pictures on a terminal, and as plain text anywhere else. */
export interface Style {
  paint(ink: Ink, text: string): string;
  /** The emoji and a space, always three columns; nothing in plain text. */
  icon(emoji: string): string;
  /** A gauge from 0 to 100. */
  bar(value: number, width: number, tone: Tone): string;
  rule(width: number): string;
}

/** Terminals disagree on the width of joined emoji, and of those that need a variation selector. */
const STEADY_EMOJI = /^\p{Emoji_Presentation}$/u;

/** Of several emoji joined into one, the first stands for all: the phoenix is a bird. */
function steadied(emoji: string): string {
  const [first = ""] = emoji.split("\u200d");
  return STEADY_EMOJI.test(first) ? first : "🔹";
}

export function createStyle({ pictures, colour }: { pictures: boolean; colour: boolean }): Style {
  const paint = (ink: Ink, text: string): string =>
    colour && ink !== "plain" && text !== "" ? styleText(INKS[ink], text, { validateStream: false }) : text;
  const [full, empty, line] = pictures ? (["█", "░", "─"] as const) : (["#", ".", "-"] as const);
  return {
    paint,
    icon: (emoji) => (pictures ? `${steadied(emoji)} ` : ""),
    bar(value, width, tone) {
      const filled = Math.round((value / 100) * width);
      return paint(tone, full.repeat(filled)) + paint("muted", empty.repeat(width - filled));
    },
    rule: (width) => paint("muted", line.repeat(Math.max(0, width))),
  };
}

export const widthOf = (text: string): number => stringWidth(text);

export const widest = (texts: string[]): number => Math.max(0, ...texts.map(widthOf));

export const pad = (text: string, width: number): string => text + " ".repeat(Math.max(0, width - widthOf(text)));

/** Uncoloured text at exactly `width` columns, cut between characters if it is longer. */
export function cell(text: string, width: number): string {
  if (widthOf(text) <= width) return pad(text, width);
  let kept = "";
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (widthOf(kept + segment) >= width) break;
    kept += segment;
  }
  return pad(`${kept}…`, width);
}

/** `text` after `lead`, wrapped to the screen and lined up under itself. */
export function hang(lead: string, text: string): string[] {
  const indent = widthOf(lead);
  return wrapAnsi(text, WIDTH - indent, { hard: true })
    .split("\n")
    .map((line, index) => (index === 0 ? lead : " ".repeat(indent)) + line);
}

/** Short items in as many even columns as cell, read across. */
export function columns(items: string[], indent = " "): string[] {
  const width = widest(items) + 2;
  const across = Math.max(1, Math.floor((WIDTH - indent.length + 2) / width));
  return Array.from({ length: Math.ceil(items.length / across) }, (_, row) => {
    const cells = items.slice(row * across, (row + 1) * across);
    return indent + cells.map((item) => pad(item, width)).join("");
  });
}
