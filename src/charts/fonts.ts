import { fileURLToPath } from "node:url";
import { createCanvas, GlobalFonts, type SKRSContext2D } from "@napi-rs/canvas";

/** Each weight is a family of its own: given several files for one family, the canvas draws them all in the heaviest. */
const LATIN = { regular: "Nunito-Regular.ttf", bold: "Nunito-Bold.ttf", black: "Nunito-Black.ttf" };
/** For names in other scripts, in the order they are tried. */
const FALLBACKS = ["Twemoji.woff2", "NotoSansSC-Bold.ttf", "NotoSansKR-Bold.ttf", "UnifontEX.woff2"];

/** Anything that Nunito may lack: all but Latin letters, common punctuation and minus. */
const BEYOND_LATIN = /[^\n -\u017f\u2013\u2014\u2018-\u201e\u2022\u2026\u20ac\u2212\u2248]/u;

const registered = new Set<string>();
let ruler: SKRSContext2D | undefined;

/** Where a font that ships in the package is. */
export const fontPath = (file: string): string => fileURLToPath(new URL(`../../assets/fonts/${file}`, import.meta.url));

const familyOf = (file: string): string => `Menagerie${file.replace(/\..*|-/g, "")}`;

/** The family's name, once the canvas knows it. */
function register(file: string): string {
  // With no font, a canvas draws no text and says nothing.
  if (!registered.has(file) && !GlobalFonts.registerFromPath(fontPath(file), familyOf(file))) {
    throw new Error(`Cannot load the font ${fontPath(file)}.`);
  }
  registered.add(file);
  return familyOf(file);
}

/** A canvas's `font`, from the shipped files alone. The fallbacks are slow to load, so Latin `text` goes without them. */
export function canvasFont(size: number, weight = 400, text?: string): string {
  const latin = weight >= 800 ? LATIN.black : weight >= 600 ? LATIN.bold : LATIN.regular;
  const files = text === undefined || BEYOND_LATIN.test(text) ? [latin, ...FALLBACKS] : [latin];
  return `${size}px ${files.map(register).join(", ")}`;
}

/** The width of one line of text, in pixels. */
export function textWidth(text: string, size: number, weight = 400): number {
  ruler ??= createCanvas(1, 1).getContext("2d");
  ruler.font = canvasFont(size, weight, text);
  return ruler.measureText(text).width;
}

/** Breaks text at `gap` into lines no wider than `width`. A longer word keeps a line to itself. */
export function wrapText(text: string, width: number, size: number, weight = 400, gap = " "): string[] {
  const lines: string[] = [];
  for (const word of text.replace(/[ \r\n]+/g, " ").split(gap)) {
    const longer = `${lines.at(-1)}${gap}${word}`;
    if (lines.length > 0 && textWidth(longer, size, weight) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
