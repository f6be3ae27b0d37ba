import {
  type Action,
  forecast,
  investments,
  isBaby,
  type Mood,
  moodOf,
  nodeState,
  offerFor,
  prestigePreview,
  restock,
  speciesOf,
  stockOf,
  TICKS_PER_HOUR,
  type Warning,
} from "../../sim/index.js";
import { FORMATS, nameOf } from "../../text/format.js";
import { ADVICE } from "../../text/game/advice.js";
import { choiceFor, labelOf } from "./choices.js";
import { nodeEffect } from "./legacy.js";
import { wholeCoinsUp } from "./refusals.js";
import { type Scene, typed, when } from "./scene.js";
import { studyTicks } from "./shop.js";
import { spotChoices } from "./staff.js";
import type { Advice } from "./view.js";

const NAMES_LISTED = 3;
/** A prestige is suggested once it would raise production by this factor. Sooner, starting over feels like a loss. */
const WORTHWHILE_PRESTIGE = 1.2;
/** What can be had now is suggested over saving up, unless it takes this many times longer to pay for itself. */
const PAYBACK_TOLERANCE = 2;

function warningAdvice(scene: Scene, group: Warning[]): Advice {
  const words = ADVICE[scene.language];
  const { animal, cause, diesInTicks, mend } = group[0] as Warning;
  const names = group.map((warning) => typed(scene, warning.animal.name));
  const listed = names.length > NAMES_LISTED ? names.slice(0, NAMES_LISTED - 1) : names;
  const who = FORMATS[scene.language].list([
    ...listed,
    ...(listed.length < names.length ? [words.others(names.length - listed.length)] : []),
  ]);
  const soonest = Math.min(...group.map(({ inTicks }) => inTicks));
  const sentences = [
    soonest === 0 ? words.harming(cause, who) : words.willHarm(cause, who, when(scene, soonest)),
    ...(diesInTicks === null ? [] : [words.willKill(typed(scene, animal.name), when(scene, diesInTicks))]),
    ...(mend ? [] : [words.noMend[cause]]),
  ];
  return {
    text: sentences.join(" "),
    tone: diesInTicks === null ? "warning" : "danger",
    choice: mend && choiceFor(scene, mend),
  };
}

/** Harm due before the zoo sleeps, the worst first. Animals that one action would help share a warning. */
export function warnings(scene: Scene): Advice[] {
  const groups = new Map<string, Warning[]>();
  for (const warning of forecast(scene.zoo, scene.balance)) {
    const key = JSON.stringify([warning.cause, warning.mend]);
    groups.set(key, [...(groups.get(key) ?? []), warning]);
  }
  return [...groups.values()].map((group) => warningAdvice(scene, group));
}

/** A null action is advice with nothing to press; an undefined one is an idea that came to nothing. */
type Idea = [text: string, action: Action | null | undefined];

function* careIdeas({ zoo, balance, language }: Scene): Generator<Idea> {
  const words = ADVICE[language];
  const moods = new Set<Mood>(zoo.animals.map((animal) => moodOf(animal, zoo, balance)));
  if (moods.has("critical") || moods.has("sick")) yield [words.heal, { type: "heal" }];
  if (moods.has("hungry")) yield [words.feed, { type: "feed" }];
  if (stockOf(zoo, balance, "ration") < zoo.animals.length) {
    yield [words.restock, restock("ration", 2 * zoo.animals.length, zoo, balance) ?? undefined];
  }
  if (moods.has("tired")) yield [words.rest, { type: "rest" }];
  if (moods.has("bored")) yield [words.play, { type: "play" }];
}

function* housekeepingIdeas(scene: Scene): Generator<Idea> {
  const { zoo, balance, language } = scene;
  const words = ADVICE[language];
  const enclosure = balance.buildings.find(({ kind }) => kind === "enclosure");
  for (const animal of zoo.animals.filter((candidate) => candidate.plot === null && !isBaby(candidate))) {
    const { biome } = speciesOf(animal, balance);
    yield [words.home(typed(scene, animal.name)), enclosure && { type: "build", building: enclosure.id, biome }];
  }
  for (const artist of zoo.artists.filter(({ spot }) => spot === null)) {
    yield [words.spot(typed(scene, artist.name)), spotChoices(scene, artist.id)[0]?.action];
  }
}

function* progressIdeas(scene: Scene): Generator<Idea> {
  const { zoo, balance, language } = scene;
  const words = ADVICE[language];
  for (const node of balance.tree.filter((row) => nodeState(row, zoo, balance) === "affordable")) {
    yield [words.evolve(nameOf(node, language), nodeEffect(scene, node)), { type: "buyNode", node: node.id }];
  }
  yield [words.research, { type: "research" }];
  const study = offerFor(zoo, balance, { type: "research" });
  const centre = balance.buildings.find(({ kind }) => kind === "research");
  if (centre && (study.refusal?.code === "NO_RESEARCH_CENTRE" || (zoo.legacy.study && studyTicks(scene) === null))) {
    const build: Action = { type: "build", building: centre.id };
    if (offerFor(zoo, balance, build).price + study.price <= zoo.purse) yield [words.centre, build];
  }
  const { dna, production } = prestigePreview(zoo, balance);
  if (production.after >= production.before * WORTHWHILE_PRESTIGE) {
    const [keep] = zoo.animals.toSorted((a, b) => speciesOf(b, balance).appeal - speciesOf(a, balance).appeal);
    yield [words.prestige(dna), { type: "prestige", keep: keep?.id }];
  }
}

function* investmentIdeas(scene: Scene): Generator<Idea> {
  const { zoo, balance, language } = scene;
  const words = ADVICE[language];
  const plan = (actions: Action[]): string =>
    words.steps(actions.map((action) => typed(scene, labelOf(scene, action))));
  const all = investments(zoo, balance);
  const [best] = all;
  if (!best) return;
  for (const { actions, price, gain, payback } of all) {
    if (price > zoo.purse || payback > best.payback * PAYBACK_TOLERANCE) continue;
    yield [words.invest(plan(actions), wholeCoinsUp(gain * TICKS_PER_HOUR)), actions[0]];
  }
  if (best.price <= zoo.purse) return;
  const goal = words.saveUp(plan(best.actions), wholeCoinsUp(best.price - zoo.purse));
  yield [goal, { type: "tour" }];
  yield [goal, null];
}

function* ideas(scene: Scene): Generator<Idea> {
  const words = ADVICE[scene.language];
  yield [words.reopen, { type: "reopen" }];
  yield* careIdeas(scene);
  yield* housekeepingIdeas(scene);
  yield* progressIdeas(scene);
  yield* investmentIdeas(scene);
  yield [words.tour, { type: "tour" }];
}

/** The most useful thing that can be done now; its choice is never a refused one. Pass `alerts` if they are at hand. */
export function nextStep(scene: Scene, alerts: Advice[] = warnings(scene)): Advice {
  const urgent = alerts.find(({ choice }) => choice && !choice.refusal);
  if (urgent) return urgent;
  for (const [text, action] of ideas(scene)) {
    if (action === null) return { text, tone: "plain", choice: null };
    if (action && !offerFor(scene.zoo, scene.balance, action).refusal) {
      return { text, tone: "plain", choice: choiceFor(scene, action) };
    }
  }
  return { text: ADVICE[scene.language].relax, tone: "plain", choice: null };
}
