import { isSameWord, wordsOf } from "../game/typed/words.js";
import { TERMINAL } from "../text/index.js";
import type { Language } from "../text/language.js";
import type { Console } from "./console.js";
import { type Doubt, type Findable, type Found, findOption } from "./find-option.js";
import { Cancel, echo, warn } from "./questions.js";
import { cell, columns, hang, pad, type Style, WIDTH, widest, widthOf } from "./style.js";

/** Something the player can type. */
export interface Option extends Findable {
  /** A price, or a few words. */
  note?: string | null;
  /** Why it cannot be done now. */
  refusal?: string | null;
  /** `argument` is whatever was typed besides its key or its words. It is empty unless the option `takes` one. */
  run(argument: string, byKey: boolean): void | Promise<void>;
}

export type Unnumbered = Omit<Option, "key">;

export const numbered = <Item>(items: Item[], first = 1): (Item & { key: string })[] =>
  items.map((item, index) => ({ ...item, key: String(first + index) }));

export const keyCell = (style: Style, key: string, available = true): string =>
  `${style.paint(available ? "key" : "muted", key.padStart(3))} `;

/** Labels longer than this leave too little room for a reason beside them. */
const LABEL_COLUMN_MAX = 40;
/** However long its price, this much of a label is kept. */
const LABEL_MIN = 16;
/** Stands for the reason on the line above. */
const DITTO = '"';

/** One option a line: what can be done with its price, and the rest greyed with the reason. */
export function optionLines(style: Style, options: Option[]): string[] {
  const headings = options.map(({ label, note }) => (note ? `${label} · ${note}` : label));
  const refused = headings.filter((heading, index) => options[index]?.refusal && heading.length <= LABEL_COLUMN_MAX);
  const width = widest(refused);
  return options.flatMap(({ key, label, note, refusal }, index) => {
    const heading = headings[index] as string;
    if (!refusal) return hang(keyCell(style, key), note ? `${label} · ${style.paint("money", note)}` : label);
    const [lead, reason] = [
      keyCell(style, key, false),
      style.paint("muted", refusal === options[index - 1]?.refusal ? DITTO : refusal),
    ];
    if (widest([heading]) > width) return [...hang(lead, style.paint("muted", heading)), ...hang("      x ", reason)];
    return hang(lead + style.paint("muted", `${pad(heading, width)}  x `), reason);
  });
}

/**
 * For a screen with no room for a line each. What cannot be done keeps its mark, and gives its reason when typed.
 * An option wider than `most` has its label cut.
 */
export const optionsInBrief = (style: Style, options: Option[], most = WIDTH): string[] =>
  optionFlow(
    style,
    options.map((option) => {
      const { key, note, refusal } = option;
      const end = refusal ? " x" : note ? ` · ${style.paint("money", note)}` : "";
      const label = cell(option.label, Math.max(LABEL_MIN, most - widthOf(`${key} ${end}`))).trimEnd() + end;
      return { ...option, label: refusal ? style.paint("muted", label) : label };
    }),
  );

export const optionColumns = (style: Style, options: Option[]): string[] =>
  columns(
    options.map(({ key, label }) => `${style.paint("key", key)} ${label}`),
    "  ",
  );

/** Short options, run together like words. */
export function optionFlow(style: Style, options: Option[]): string[] {
  const items = options.map(({ key, label }) => `${style.paint("key", key)} ${label}`.replaceAll(" ", "\u00a0"));
  return hang("  ", items.join("\u00a0\u00a0 "));
}

/** An option cannot be done as it was typed. Nothing has happened, and the menu asks again. */
export class Objection extends Error {}

const OPTIONS_NAMED = 5;

function leftOver({ key, label, takes }: Option, rest: string, language: Language): string {
  const words = TERMINAL[language];
  const mend = takes ? { count: words.takesCount, text: words.takesText }[takes] : words.takesNothing;
  return `${words.notDone(echo(rest), label.replace(/…$/, ""))} ${mend(key)}`;
}

function doubtText(found: Doubt<Option>, typed: string, language: Language): string {
  const words = TERMINAL[language];
  if (found.doubt === "partly") return leftOver(found.option, found.rest, language);
  if (found.doubt === "keyOrCount") return words.keyOrCount(echo(typed), found.option.key);
  const names = found.options.map(({ key, label }) => `${label} [${key}]`);
  return words.several(echo(typed), names.length > OPTIONS_NAMED ? [...names.slice(0, OPTIONS_NAMED), "…"] : names);
}

/** Points to the page that has what was asked for, where the line's first word tells. */
function unknownText(typed: string, options: Option[], language: Language): string {
  const { topics, menu, elsewhere, unknown } = TERMINAL[language];
  const [first = ""] = wordsOf(typed.replaceAll("?", ""));
  for (const [page, topic] of Object.entries(topics)) {
    const [key, label] = menu[page as keyof typeof topics];
    const isOpen = options.some((option) => option.key === key && option.label === label);
    if (isOpen && wordsOf(topic).some((word) => isSameWord(word, first))) return elsewhere(echo(typed), label, key);
  }
  return unknown(echo(typed));
}

/** Runs an option, or else says why not. */
async function attempt({ option, argument, byKey }: Found<Option>, language: Language): Promise<string | null> {
  if (argument !== "" && !option.takes) return leftOver(option, argument, language);
  if (option.refusal) return option.refusal;
  try {
    await option.run(argument, byKey);
  } catch (error) {
    if (error instanceof Objection) return error.message;
    if (!(error instanceof Cancel)) throw error;
  }
  return null;
}

/** Asks until the player picks an option that can be done, and runs it. `onEnter` answers an empty line. */
export async function choose(
  console: Console,
  language: Language,
  options: Option[],
  onEnter?: () => void,
): Promise<void> {
  for (;;) {
    const typed = await console.ask();
    if (typed === "" && onEnter) return onEnter();
    if (typed === "") continue;
    const found = findOption(options, typed, language);
    let why: string | null;
    if (!found) why = unknownText(typed, options, language);
    else why = "doubt" in found ? doubtText(found, typed, language) : await attempt(found, language);
    if (why === null) return;
    warn(console, why);
  }
}
