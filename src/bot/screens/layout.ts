import type { Choice, Entry, Tone, View, Viewer } from "../../game/views/index.js";
import { ACTIONS, FORMATS, type LinkName, SCREENS, WORDS } from "../../text/index.js";
import { joined, md, type Text } from "../discord/markdown.js";
import type { Place } from "../intent.js";
import type { Sketch } from "../painter.js";
import type { Button, MenuOption, Screen } from "../screen.js";
import { choiceButton, titleOf } from "./controls.js";

/* How the game's views, which have no layout, read in an embed. */

/** Small grey text, for what a glance can skip. */
export const small = (text: Text): Text => md`-# ${text}`;

/** A heading, set off from what is above it. */
export const heading = (title: string): Text[] => (title ? ["", md`**${title}**`] : []);

/** "🦓 **Pip** · hungry", and any further facts. */
export const entryLine = ({ emoji, title, status, favourite }: Entry, ...more: (string | undefined)[]): Text =>
  joined([md`${emoji} **${title}**${favourite ? " 💖" : ""}`, status, ...more]);

/** An entry with its first details under it. */
export function entryLines(entry: Entry, details = entry.details.length): Text[] {
  const shown = entry.details.slice(0, details);
  return [entryLine(entry), ...(shown.length > 0 ? [small(joined(shown))] : [])];
}

/** A figure that needs no emphasis: "🎫 Tickets +120". */
export const figureLine = ({ emoji, title, status }: Entry): Text => md`${emoji} ${title} **${status}**`;

const BAR_CELLS = 8;

/** An achievement or a quest: a bar or a tick, over what it takes. */
export function progressLines({ emoji, title, status, details, gauges: [progress] }: Entry): Text[] {
  const full = Math.floor(((progress?.value ?? 0) / 100) * BAR_CELLS);
  const state = progress ? `${"▰".repeat(full)}${"▱".repeat(BAR_CELLS - full)} ${status}` : "✅";
  return [md`${emoji} **${title}** ${state}`, small(joined(details))];
}

/** The first few lines, then how many are left out. */
export function firstFew({ language }: Viewer, lines: Text[], most: number): Text[] {
  if (lines.length <= most) return lines;
  return [...lines.slice(0, most - 1), small(SCREENS[language].andMore(lines.length - most + 1))];
}

const URGENCY: Record<Tone, number> = { danger: 0, warning: 1, plain: 2, good: 2, muted: 2 };

/** Those that need attention first, and otherwise as they were. */
export const urgentFirst = <Item extends { tone: Tone }>(items: Item[]): Item[] =>
  items.toSorted((a, b) => URGENCY[a.tone] - URGENCY[b.tone]);

/** The entries of all of a view's sections, or of one. */
export const entriesOf = ({ sections }: View, id?: string): Entry[] =>
  sections.filter((section) => id === undefined || section.id === id).flatMap(({ entries }) => entries);

/** The coins, and the DNA once there is some. */
export function purseLine({ zoo, language }: Viewer): Text {
  const { amount, number } = FORMATS[language];
  const { dna } = zoo.legacy;
  return joined([md`💰 **${amount(zoo.purse)}**`, dna > 0 && `🧬 ${number(dna)} ${WORDS[language].dna}`]);
}

/** The top of a screen: a title over the purse. A main screen is called what its button is. */
export function top(
  viewer: Viewer,
  name: LinkName | Pick<View, "emoji" | "title">,
): Pick<Screen, "title" | "headline"> {
  const title = typeof name === "string" ? titleOf(viewer.language, name) : `${name.emoji} ${name.title}`;
  return { title, headline: [purseLine(viewer)] };
}

/** An option that opens an entry's own screen. */
export function entryOption({ emoji, title, status, details, favourite }: Entry, ...place: Place): MenuOption {
  return {
    emoji,
    label: favourite ? `${title} 💖` : title,
    description: [status, details[0]].filter(Boolean).join(" · "),
    intent: { place },
  };
}

/** A choice under another name, which keeps its price. */
export const relabelled = (choice: Choice, label: string): Choice => ({
  ...choice,
  label,
  text: label + choice.text.slice(choice.label.length),
});

/** On the screen of the very thing that it acts on, the verb is enough: "Feed", not "Feed Pip". */
export function verbButton({ language }: Viewer, choice: Choice, place: Place): Button {
  return choiceButton(relabelled(choice, ACTIONS[language].kinds[choice.action.type]), place);
}

/** The park from above. `wholePark` takes in the free plots too, and keeps every label and ring. */
export const zooPicture =
  ({ zoo, balance, language }: Viewer, wholePark = false): Sketch =>
  ({ drawZoo }) =>
    drawZoo(zoo, balance, language, { wholePark });

/** One animal's card. */
export const animalPicture =
  ({ zoo, balance, language }: Viewer, animal: number): Sketch =>
  ({ drawAnimal }) =>
    drawAnimal(zoo, balance, language, animal);
