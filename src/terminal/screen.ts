import type { Choice, Entry, Section, View, Viewer } from "../game/views/index.js";
import type { TerminalWords } from "../text/index.js";
import type { Console } from "./console.js";
import { repetitionOf } from "./counts.js";
import { numbered, Objection, type Option, optionLines, optionsInBrief, type Unnumbered } from "./menu.js";
import { paginate } from "./paginate.js";
import { confirm } from "./questions.js";
import { paragraphs, sectionLines } from "./render.js";
import type { Session } from "./session.js";

export interface Screen {
  emoji: string;
  title: string;
  /** A function is told how many lines the rest of the screen leaves it, and whether that is `cramped` already. */
  body: string[] | ((room: number, cramped: boolean) => string[]);
  /** Options that the body has already drawn. */
  listed: Option[];
  /** Drawn under the body, and numbered on from `listed`. */
  actions: Unnumbered[];
  /** Moves to the next page of a long list. */
  turnPage?: () => void;
}

/** Builds a screen from the zoo as it is now; null once its subject is gone. */
export type Page = (desk: Desk) => Screen | null;

/** All that a page needs. */
export interface Desk {
  session: Session;
  viewer: Viewer;
  console: Console;
  words: TerminalWords;
  open(page: Page): void;
  back(): void;
  home(): void;
}

const LIST_LINES = { min: 6, max: 36 };
/** Lines that a list leaves for its heading, the letters, a line of news, the gaps and the prompt. */
const FRAME = 7;

/** The option that carries out a choice, after asking if it must. A count with it repeats it. */
export function optionFor(desk: Desk, choice: Choice, afterwards?: () => void): Unnumbered {
  const { list } = choice;
  if (list) return { label: choice.label, note: choice.price, run: () => void desk.session.follow(list) };
  return {
    label: choice.label,
    note: choice.price,
    refusal: choice.refusal,
    takes: "count",
    async run(argument, byKey) {
      const [action, times] = repetitionOf(desk.viewer, choice, argument, byKey);
      if (choice.question !== null && !(await confirm(desk, choice.question))) return;
      if (desk.session.act(action, times)) afterwards?.();
    },
  };
}

export const link = (desk: Desk, label: string, page: Page): Unnumbered => ({
  label: `${label}…`,
  run: () => desk.open(page),
});

/** Opens an entry's page, or with a count goes straight to `first`, the choice whose price the list shows. */
export const shortcut = (desk: Desk, page: Page, first: Unnumbered): Unnumbered => ({
  label: first.label,
  takes: "count",
  run(argument, byKey) {
    if (argument === "") return desk.open(page);
    if (first.refusal) throw new Objection(first.refusal);
    return first.run(argument, byKey);
  },
});

interface Layout {
  /** What an entry's number does: open a page or act at once. Null when there is nothing more to the entry. */
  select?(entry: Entry, section: Section, desk: Desk): Page | Unnumbered | null;
  /** Instead of the view's own choices. */
  actions?(desk: Desk, view: View): Unnumbered[];
}

/** A view as a list of its entries, a page at a time. An entry keeps its number from page to page. */
export function viewPage(build: (viewer: Viewer) => View | null, layout: Layout = {}): Page {
  let page = 0;
  return (desk) => {
    const view = build(desk.viewer);
    if (!view) return null;
    const { style } = desk.console;
    const all = view.sections.flatMap((section) => section.entries.map((entry) => ({ entry, section })));
    const links = numbered(
      all.flatMap(({ entry, section }) => {
        const target = layout.select?.(entry, section, desk);
        if (typeof target === "function") return [{ ...link(desk, entry.title, target), entry, label: entry.title }];
        return target ? [{ ...target, entry, label: entry.title, alias: target.label }] : [];
      }),
    );
    const actions = layout.actions?.(desk, view) ?? view.choices.map((choice) => optionFor(desk, choice));
    const keys = new Map(links.map(({ entry, key }) => [entry, key]));
    const bodyOf = (sections: Section[]): string[] => [
      ...paragraphs(view.lines),
      ...sectionLines(style, sections, keys),
    ];
    const roomBeside = (list: typeof optionLines): number =>
      desk.console.height - FRAME - list(style, numbered(actions)).length;
    // A line for each option must not cost the list more pages.
    const roomy = roomBeside(optionLines) >= Math.min(LIST_LINES.max, bodyOf(view.sections).length);
    const room = roomBeside(roomy ? optionLines : optionsInBrief);
    // How far lines wrap is known only once they are drawn.
    let lines = Math.max(LIST_LINES.min, Math.min(LIST_LINES.max, room));
    while (lines > LIST_LINES.min && paginate(view.sections, lines).some((each) => bodyOf(each).length > room)) lines--;
    const pages = paginate(view.sections, lines);
    page %= pages.length;
    return {
      emoji: view.emoji,
      title: pages.length > 1 ? `${view.title} (${page + 1}/${pages.length})` : view.title,
      body: bodyOf(pages[page] ?? []),
      listed: links,
      actions,
      turnPage: pages.length > 1 ? () => page++ : undefined,
    };
  };
}

type OptionMaker = (desk: Desk, choice: Choice) => Unnumbered;

const actAndGoBack: OptionMaker = (desk, choice) => optionFor(desk, choice, desk.back);

/** One entry of a view, with all its details and its choices. */
export const entryPage =
  (build: (viewer: Viewer) => View | null, sectionId: string, key: string, option: OptionMaker = actAndGoBack): Page =>
  (desk) => {
    const section = build(desk.viewer)?.sections.find(({ id }) => id === sectionId);
    const entry = section?.entries.find((candidate) => candidate.key === key);
    if (!entry) return null;
    const actions = entry.choices.map((choice) => option(desk, choice));
    return { emoji: entry.emoji, title: entry.title, body: paragraphs(entry.details), listed: [], actions };
  };

/** A list in which each entry with choices opens on a page of its own. */
export const cataloguePage = (build: (viewer: Viewer) => View, option?: OptionMaker): Page =>
  viewPage(build, {
    select: ({ key, choices }, { id }) => (choices.length > 0 ? entryPage(build, id, key, option) : null),
  });
