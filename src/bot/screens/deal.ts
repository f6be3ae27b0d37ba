import { facts, nameIn, refusalText, type Viewer } from "../../game/views/index.js";
import { ADULT, type Animal, type DealProblem, isBaby, speciesOf, valueOfAnimal, type Zoo } from "../../sim/index.js";
import { ANIMALS, FRIENDS, REPLIES, SCREENS, WORDS } from "../../text/index.js";
import type { Text } from "../discord/markdown.js";
import type { Place } from "../intent.js";
import type { MenuOption, Screen, Stage } from "../screen.js";
import { COLOURS, link } from "./controls.js";

/* What the screens of gifts and swaps share. */

/** All that decides whether an animal is worth parting with. */
export function animalFacts(viewer: Viewer, animal: Animal): string {
  const { balance, language } = viewer;
  return facts(
    nameIn(viewer, balance.species, animal.species),
    WORDS[language].sexes[animal.sex],
    isBaby(animal) && SCREENS[language].market.baby(Math.floor(animal.growth) / ADULT),
    ANIMALS[language].coat(nameIn(viewer, balance.coats, animal.genes.coat)),
    ANIMALS[language].value(valueOfAnimal(animal, balance)),
  );
}

export const animalChoice = (viewer: Viewer, animal: Animal, ...place: Place): MenuOption => ({
  emoji: speciesOf(animal, viewer.balance).emoji,
  label: animal.locked ? `${animal.name} 💖` : animal.name,
  description: animalFacts(viewer, animal),
  intent: { place },
});

/** Why a deal cannot be done now, as its giver reads it. */
export function problemLines(viewer: Viewer, problem: DealProblem | null, other: Zoo): Text[] {
  if (!problem) return [];
  const reason = refusalText(viewer, problem.refusal);
  return [`✋ ${problem.side === "giver" ? reason : FRIENDS[viewer.language].theirSide(other.name, reason)}`];
}

/** A friend's zoo as it is now, or the screen that says why there is no dealing with them. */
export async function friendsZoo(stage: Stage, friend: string): Promise<Zoo | Screen> {
  const { game, caller, language } = stage;
  const found = await game.friendsZoo(caller, friend);
  if (!("ok" in found)) return found;
  return {
    title: REPLIES[language].refused,
    colour: COLOURS.caution,
    lines: [refusalText(stage, found)],
    rows: [[link(language, "ranks"), link(language, "zoo")]],
    audience: "aside",
  };
}
