import { styleText } from "node:util";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

const WIDEST_TEXT = 100;

/** Text from a table, with nothing that a terminal would obey. */
export const plain = (text: string): string => text.replace(/[\p{Cc}\u00a0\u202a-\u202e\u2066-\u2069]/gu, " ");

export const paint = (style: "bold" | "red" | "green" | "dim", text: string): string =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

export type TableCell = string | { text: string; style: Parameters<typeof paint>[0] };

/** Lines up rows under their headings. The columns from `firstFigure` on are set to the right. */
export function table(headings: string[], rows: TableCell[][], firstFigure = headings.length): string {
  const all = [headings.map((text): TableCell => ({ text, style: "bold" })), ...rows];
  const textOf = (cell: TableCell = ""): string => plain(typeof cell === "string" ? cell : cell.text);
  const widths = headings.map((_, column) => Math.max(...all.map((row) => stringWidth(textOf(row[column])))));
  const line = (row: TableCell[]): string =>
    row
      .map((cell, column) => {
        const gap = " ".repeat((widths[column] ?? 0) - stringWidth(textOf(cell)));
        const text = typeof cell === "string" ? textOf(cell) : paint(cell.style, textOf(cell));
        return column < firstFigure ? text + gap : gap + text;
      })
      .join("  ")
      .trimEnd();
  return all.map(line).join("\n");
}

/** One paragraph to a line when piped, so that a sentence can be searched for; wrapped on a terminal. */
export function bullets(paragraphs: string[]): string {
  const width = process.stdout.isTTY ? Math.min(WIDEST_TEXT, process.stdout.columns || WIDEST_TEXT) - 2 : Infinity;
  return paragraphs.map((text) => `- ${wrapAnsi(plain(text), width).replaceAll("\n", "\n  ")}`).join("\n");
}

/** Prints blocks with a blank line between them, leaving out the empty ones. */
export const printBlocks = (...blocks: (string | false)[]): void => console.log(blocks.filter(Boolean).join("\n\n"));

export const printJson = (data: unknown): void => console.log(JSON.stringify(data, null, 2));
