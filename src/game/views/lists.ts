import type { ListKind, ListStep } from "../../advisor/index.js";
import { type Action, addedRows, heritageCost, KEEPER, sinksIn, sourcesIn, type ZooEvent } from "../../sim/index.js";
import { ACTIONS, FORMATS, LIST_TEXT, WORDS } from "../../text/index.js";
import { digestOf, listIn } from "../lists.js";
import { newToAlbum } from "./album.js";
import { dnaText } from "./prestige-terms.js";
import type { Advice } from "./view.js";
import { animalOf, facts, kindNoun, nounIn, typed, type Viewer } from "./viewer.js";

/** A line for each. What none of them names goes on a last line. */
const THEMES: [emoji: string, types: Action["type"][]][] = [
  ["🥕", ["feed", "play", "rest", "heal"]],
  ["🤝", ["sell"]],
  ["🛒", ["buyItem", "buyEgg", "buyAdult"]],
  ["🔨", ["build", "upgrade", "fit", "upgradeNursery"]],
  ["🏡", ["move", "pair", "analyse"]],
  ["🎭", ["hire", "assign", "promote", "show"]],
  ["🧭", ["collect", "explore"]],
];
const OTHERS = "✨";

interface Part {
  verb: string;
  noun?: string;
  count?: number;
  /** Said in place of a verb that has no noun. */
  phrase?: ((count: number) => string) | undefined;
}

const eventIn = <Type extends ZooEvent["type"]>({ outcome }: ListStep, type: Type) =>
  outcome.events.find((event): event is ZooEvent & { type: Type } => event.type === type);

/** It goes by the step's outcome, as the zoo has not yet got, or no longer has, what the step is about. */
function partOf(viewer: Viewer, step: ListStep, sales: number): Part {
  const { balance, language } = viewer;
  const [words, actions] = [LIST_TEXT[language], ACTIONS[language]];
  const { action, outcome } = step;
  const verb = actions.kinds[action.type];
  const species = (id: string | undefined): string => nounIn(viewer, balance.species, id ?? null);
  switch (action.type) {
    case "buyItem":
      return { verb: words.buy, noun: nounIn(viewer, balance.items, action.item), count: action.quantity };
    case "buyEgg":
      return { verb: words.buy, noun: actions.egg(species(action.species)), count: action.quantity };
    case "buyAdult":
      return { verb: words.buy, noun: actions.adult(species(action.species)) };
    case "sell": {
      const animal = eventIn(step, "ANIMAL_SOLD")?.animal;
      const plain = words.plain(species(animal?.species));
      const noun = step.motive.why === "upset" ? words.fretful(plain) : plain;
      return { verb, noun: animal && sales === 1 ? `${typed(viewer, animal.name)} (${noun})` : noun };
    }
    case "build":
      return { verb, noun: kindNoun(viewer, action.building, action.biome ?? null) };
    case "upgrade":
      return { verb, noun: nounIn(viewer, balance.buildings, eventIn(step, "BUILT")?.building ?? null) };
    case "fit":
      return { verb: words.fit, noun: nounIn(viewer, balance.fittings, action.fitting) };
    case "hire":
      return {
        verb,
        noun:
          action.job === KEEPER ? WORDS[language].keeper.toLowerCase() : nounIn(viewer, balance.artists, action.job),
      };
    case "pair": {
      const names = [action.animal, action.mate].flatMap((id) => animalOf(viewer, id)?.name ?? []);
      return { verb: words.pair, noun: FORMATS[language].list(names.map((name) => typed(viewer, name))) };
    }
    case "explore":
      return { verb, noun: nounIn(viewer, addedRows(balance, "expeditions"), action.trip) };
    case "move":
      if (outcome.counts.questions > 0)
        return {
          verb: words.showBabies(1, false),
          phrase: (count) => words.showBabies(count, Boolean(balance.settings.nurseryCharm)),
        };
      return { verb: words.rehouse, noun: species(eventIn(step, "ANIMAL_MOVED")?.animal.species) };
    default:
      return { verb, phrase: words.phrases[action.type], count: eventIn(step, "ANIMALS_CARED_FOR")?.count };
  }
}

/** "Feed 12 animals · Buy: ration ×20, tiger egg". */
function summed({ language }: Viewer, parts: Part[]): string {
  const format = FORMATS[language];
  const verbs = new Map<string, Map<string, number>>();
  for (const { verb, noun = "", count = 1 } of parts) {
    const nouns = verbs.get(verb) ?? new Map<string, number>();
    verbs.set(verb, nouns.set(noun, (nouns.get(noun) ?? 0) + count));
  }
  return facts(
    ...[...verbs].map(([verb, nouns]) => {
      const phrase = parts.find((part) => part.verb === verb)?.phrase;
      if (phrase) return phrase(nouns.get("") ?? 1);
      const things = [...nouns].map(([noun, count]) => (count > 1 ? `${noun}\u00a0×${format.number(count)}` : noun));
      return nouns.size === 1 && nouns.has("") ? verb + things.join("") : format.labelled(verb, things.join(", "));
    }),
  );
}

/** Every step of a list, in a few lines, before or after it is done. */
export function listItems(viewer: Viewer, steps: ListStep[]): NonNullable<Advice["items"]> {
  const sales = steps.filter(({ action }) => action.type === "sell").length;
  const themeOf = ({ action }: ListStep): string =>
    THEMES.find(([, types]) => types.includes(action.type))?.[0] ?? OTHERS;
  return [...THEMES.map(([emoji]) => emoji), OTHERS].flatMap((emoji) => {
    const parts = steps.filter((step) => themeOf(step) === emoji).map((step) => partOf(viewer, step, sales));
    return parts.length > 0 ? { emoji, text: summed(viewer, parts) } : [];
  });
}

function dnaFor({ zoo, balance }: Viewer, steps: ListStep[]): number {
  const costAt = (heritage: number): number =>
    heritageCost({ ...zoo, legacy: { ...zoo.legacy, heritage } }, balance) ?? 0;
  return steps
    .filter(({ action }) => action.type === "buyHeritage")
    .reduce((total, _, bought) => total + costAt(zoo.legacy.heritage + bought), 0);
}

const EMOJI: Record<ListKind, string> = { advised: "📋", swap: "🔁", upgrades: "⏫" };

/** A list in full, with its price and the one choice that does it. Null when there is nothing to do. */
export function listAdvice(
  viewer: Viewer,
  kind: ListKind,
  steps = listIn(kind, viewer.zoo, viewer.balance),
): Advice | null {
  const [first] = steps;
  if (!first) return null;
  const [words, format] = [LIST_TEXT[viewer.language], FORMATS[viewer.language]];
  const price = steps.reduce((total, { outcome }) => total + sinksIn(outcome.books), 0);
  const takings = steps.reduce((total, { outcome }) => total + sourcesIn(outcome.books), 0);
  const dna = dnaFor(viewer, steps);
  const actions = steps.map(({ action }) => action);
  const newcomers = newToAlbum(viewer, actions).map((id) => nounIn(viewer, viewer.balance.species, id));
  const label = words.labels[kind];
  return {
    text: facts(
      words.headings[kind],
      price > 0 && words.costs(price),
      dna > 0 && dnaText(viewer, dna),
      takings > 0 && words.brings(takings),
      newcomers.length > 0 && words.forAlbum(newcomers),
    ),
    items: listItems(viewer, steps),
    tone: "plain",
    choice: {
      action: first.action,
      list: { kind, digest: digestOf(steps) },
      emoji: EMOJI[kind],
      label,
      price: price > 0 ? format.coins(price) : null,
      text: facts(label, price > 0 && format.priceTag(price)),
      refusal: null,
      question: null,
    },
  };
}
