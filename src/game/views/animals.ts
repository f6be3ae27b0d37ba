import {
  type Action,
  ADULT,
  type Animal,
  appealOf,
  COIN,
  charmToCome,
  comfortIn,
  freeSlots,
  growthPerTick,
  habitatOf,
  isBaby,
  isRareCoat,
  type Mood,
  moodOf,
  type NurseryLevel,
  nurseryOf,
  parkOf,
  speciesOf,
  stageOf,
  stockOf,
  temperatureOf,
  valueOfAnimal,
} from "../../sim/index.js";
import { reaches, roundDown, roundUp } from "../../sim/kit/numbers.js";
import { looksStressed } from "../../sim/rules/animals/mood.js";
import { ACTIONS, ANIMALS, FORMATS, nameOf, PARK, TODAY, WORDS } from "../../text/index.js";
import { capitalised } from "../../text/phrases.js";
import { eggOddsLines, mateOf, pairLines, rareChance } from "./breeding.js";
import { choiceFor, offeredChoices } from "./choices.js";
import { type Choice, type Entry, entry, type Gauge, type Section, type Tone, type View } from "./view.js";
import { animalOf, buildingOn, emojiIn, facts, nameIn, nounIn, plotName, typed, type Viewer, when } from "./viewer.js";

const MOOD_TONES: Record<Mood, Tone> = {
  happy: "good",
  calm: "plain",
  stressed: "warning",
  bored: "warning",
  tired: "warning",
  hungry: "warning",
  starving: "danger",
  cold: "danger",
  hot: "danger",
  sick: "danger",
  critical: "danger",
};

function gaugesOf({ balance: { settings }, language }: Viewer, animal: Animal): Gauge[] {
  const gauge = (id: Exclude<Gauge["id"], "progress">, danger: boolean, warning: boolean): Gauge => ({
    id,
    label: WORDS[language].gauges[id],
    // Rounded down, so that the figure meets a threshold when the rule does; but the living never show 0 health.
    value: Math.max(id === "health" ? 1 : 0, roundDown(animal[id])),
    tone: danger ? "danger" : warning ? "warning" : "good",
  });
  const { health, hunger, stress, energy, fun } = animal;
  return [
    gauge("health", !reaches(health, settings.criticalBelow), !reaches(health, settings.poorHealthBelow)),
    gauge("hunger", reaches(hunger, settings.starvingFrom), reaches(hunger, settings.hungryFrom)),
    gauge("stress", reaches(stress, settings.stressedFrom), looksStressed(animal, settings)),
    gauge("energy", false, !reaches(energy, settings.tiredBelow)),
    gauge("fun", false, !reaches(fun, settings.boredBelow)),
    ...(isBaby(animal) ? [gauge("growth", false, false)] : []),
  ];
}

function growthText(viewer: Viewer, animal: Animal): string | null {
  const { zoo, balance, language } = viewer;
  const stage = stageOf(animal, balance);
  if (!stage || animal.arrivesIn > 0) return null;
  const [name, share] = [nameOf(stage, language), roundDown(animal.growth) / ADULT];
  const paused = temperatureOf(animal, zoo, balance).gap !== 0 || reaches(animal.hunger, balance.settings.starvingFrom);
  const ticks = roundUp((ADULT - animal.growth) / growthPerTick(animal, parkOf(zoo, balance)));
  return paused
    ? ANIMALS[language].notGrowing(name, share)
    : ANIMALS[language].growing(name, share, when(viewer, ticks));
}

/** An animal in a list. The first detail says what and where it is; any others, what it is waiting for. */
function animalEntry(viewer: Viewer, animal: Animal): Entry {
  const { zoo, balance, language } = viewer;
  const words = ANIMALS[language];
  const species = speciesOf(animal, balance);
  const mood = moodOf(animal, zoo, balance);
  const home =
    animal.plot === null ? WORDS[language].nursery.toLowerCase() : PARK[language].enclosure(plotName(animal.plot));
  const coat = isRareCoat(animal.genes.coat, balance) ? ` (${nounIn(viewer, balance.coats, animal.genes.coat)})` : "";
  const notes = [
    animal.arrivesIn > 0 && words.arrives(when(viewer, animal.arrivesIn)),
    growthText(viewer, animal),
    animal.plot === null && !isBaby(animal) && words.needsHome(nounIn(viewer, balance.biomes, species.biome)),
    animal.restMinutes > 0 && words.resting,
    animal.listing && words.listed(animal.listing.price),
  ];
  return entry({
    key: String(animal.id),
    emoji: species.emoji,
    title: typed(viewer, animal.name),
    status: WORDS[language].mood(mood, animal.sex),
    tone: MOOD_TONES[mood],
    details: [
      `${nameOf(species, language)}${coat}, ${WORDS[language].sexes[animal.sex]}, ${home}`,
      ...notes.flatMap((note) => note || []),
    ],
    gauges: gaugesOf(viewer, animal),
    mood,
    favourite: animal.locked,
  });
}

/** Adopted strays that wait for a slot, then the eggs. */
export const comingEntries = (viewer: Viewer): Entry[] => [...strayEntries(viewer), ...eggEntries(viewer)];

function strayEntries(viewer: Viewer): Entry[] {
  const { zoo, balance, language } = viewer;
  return zoo.legacy.strays.map(({ species, genes }, index) =>
    entry({
      key: `stray${index}`,
      emoji: emojiIn(balance.species, species),
      title: ANIMALS[language].stray(nounIn(viewer, balance.species, species)),
      status: facts(ANIMALS[language].coat(nameIn(viewer, balance.coats, genes.coat)), ANIMALS[language].eggWaits),
    }),
  );
}

export const eggName = (viewer: Viewer, species: string): string =>
  capitalised(ACTIONS[viewer.language].egg(nounIn(viewer, viewer.balance.species, species)));

/** Eggs of one species that hatch together share an entry. */
function eggEntries(viewer: Viewer): Entry[] {
  const { zoo, language } = viewer;
  const words = ANIMALS[language];
  return zoo.eggs.flatMap((egg, index) => {
    const clutch = zoo.eggs.filter(
      ({ species, hatchesIn, luck }) => species === egg.species && hatchesIn === egg.hatchesIn && luck === egg.luck,
    );
    if (clutch[0] !== egg) return [];
    const name = eggName(viewer, egg.species);
    return entry({
      key: `egg${index}`,
      emoji: "🥚",
      title: clutch.length > 1 ? `${name} ×${clutch.length}` : name,
      status: facts(
        egg.hatchesIn === null ? words.eggWaits : words.hatches(when(viewer, egg.hatchesIn)),
        egg.luck !== undefined && TODAY[language].coatLuck(rareChance(viewer, egg.luck)),
      ),
    });
  });
}

export const CARES = ["feed", "play", "rest", "heal"] as const;

/** Toys and potions are offered only when there are any. */
const isInStock = ({ zoo, balance }: Viewer, action: Action): boolean =>
  !("toy" in action || "potion" in action) || stockOf(zoo, balance, "toy" in action ? "toy" : "potion") > 0;

/** What uses up an item comes after the plain kinds of care, which so keep their places. */
function careChoices(viewer: Viewer, animal?: number): Choice[] {
  const choices = CARES.flatMap((type) =>
    offeredChoices(viewer, { type, animal }, (action) => isInStock(viewer, action)),
  );
  return choices.sort((a, b) => Object.keys(a.action).length - Object.keys(b.action).length);
}

/** These have choices of their own. */
const SET_APART: readonly string[] = [...CARES, "move", "list", "pair"];

/** Favourites come first. */
export function animalsSection(viewer: Viewer, animals: Animal[], title: string, none: string): Section {
  const entries = animals
    .toSorted((a, b) => Number(b.locked) - Number(a.locked))
    .map((animal) => animalEntry(viewer, animal));
  return { id: "animals", title, lines: animals.length === 0 ? [none] : [], entries };
}

export function animalsView(viewer: Viewer): View {
  const { animals } = viewer.zoo;
  const words = ANIMALS[viewer.language];
  return {
    emoji: "🐾",
    title: words.animals,
    lines: animals.length > 0 ? [words.census(animals.length, animals.filter(isBaby).length)] : [],
    sections: [animalsSection(viewer, animals, "", words.none)],
    choices: careChoices(viewer),
  };
}

/** One animal: its facts as lines, and its entry for the gauges and mood. Null when it is gone. */
export function animalView(viewer: Viewer, id: number): View | null {
  const { zoo, balance, language } = viewer;
  const animal = animalOf(viewer, id);
  if (!animal) return null;
  const [words, park] = [ANIMALS[language], PARK[language]];
  const { genes } = animal;
  const species = speciesOf(animal, balance);
  const home = buildingOn(viewer, animal.plot);
  // Until the lab has read its hardiness, the range must not give it away.
  const { coldest, hottest } = comfortIn(home, species, animal.genesKnown ? genes.hardiness : 0, balance);
  const card = animalEntry(viewer, animal);
  const mate = mateOf(viewer, animal);
  const charm = animal.plot === null ? charmToCome(animal, balance) : 0;
  const ties = facts(animal.locked && words.favourite, mate && words.pairedWith(typed(viewer, mate.name)));
  return {
    emoji: card.emoji,
    title: card.title,
    lines: [
      ...card.details.map(capitalised),
      ...(ties ? [ties] : []),
      ...(charm > 0 ? [words.charmToCome(charm)] : []),
      words.comfort(temperatureOf(animal, zoo, balance).degrees, park.range(coldest, hottest)),
      ...(home && home.biome !== species.biome
        ? [words.wrongBiome(nounIn(viewer, balance.biomes, species.biome))]
        : []),
      facts(
        words.coat(nounIn(viewer, balance.coats, genes.coat)),
        animal.genesKnown ? words.genes(genes.charm, genes.hardiness) : words.genesUnknown,
      ),
      facts(
        words.value(valueOfAnimal(animal, balance)),
        park.appeal(appealOf(habitatOf(animal, parkOf(zoo, balance)), balance.settings)),
      ),
    ],
    sections: [{ id: "animal", title: "", lines: [], entries: [{ ...card, details: [] }] }],
    choices: [
      ...careChoices(viewer, id),
      ...offeredChoices(
        viewer,
        { animal: id },
        ({ type }) => !SET_APART.includes(type) && !(type === "analyse" && animal.genesKnown),
      ),
    ],
  };
}

/** Everywhere else that an animal might live, its own biome first. */
export function moveChoices(viewer: Viewer, id: number): Choice[] {
  const animal = animalOf(viewer, id);
  if (!animal) return [];
  const { biome } = speciesOf(animal, viewer.balance);
  const rank = ({ action }: Choice): number => {
    const home = "plot" in action ? buildingOn(viewer, action.plot ?? null) : undefined;
    return !home ? 0 : home.biome === biome ? 1 : 2;
  };
  return offeredChoices(viewer, { type: "move", animal: id }).sort((a, b) => rank(a) - rank(b));
}

function perksOf({ language }: Viewer, level: NurseryLevel): string {
  const { perks } = ANIMALS[language];
  return facts(
    perks.slots(level.slots),
    level.growthBonus > 0 && perks.growth(level.growthBonus),
    level.temperatureRelief > 0 && perks.relief(level.temperatureRelief),
    level.careProtocol && perks.protocol,
  );
}

export function nurseryView(viewer: Viewer): View {
  const { zoo, balance, language } = viewer;
  const [words, park] = [ANIMALS[language], PARK[language]];
  const [level, next] = [nurseryOf(zoo, balance), balance.nursery[zoo.nurseryLevel]];
  const residents = zoo.animals.filter(({ plot }) => plot === null);
  const eggs = comingEntries(viewer);
  return {
    emoji: "🍼",
    title: WORDS[language].nursery,
    lines: [
      FORMATS[language].labelled(capitalised(park.level(zoo.nurseryLevel)), perksOf(viewer, level)),
      ...(next ? [park.nextLevel(perksOf(viewer, next))] : []),
      `${words.slots(level.slots - freeSlots(zoo, balance), level.slots)}. ${words.fee(balance.settings.nurseryFee * COIN)}`,
      ...(eggs.length > 0 ? eggOddsLines(viewer) : []),
      ...pairLines(viewer),
    ],
    sections: [
      ...(residents.length > 0 || eggs.length === 0
        ? [animalsSection(viewer, residents, words.babies, words.emptyNursery)]
        : []),
      ...(eggs.length > 0 ? [{ id: "eggs", title: words.eggs, lines: [], entries: eggs }] : []),
    ],
    choices: [choiceFor(viewer, { type: "upgradeNursery" })],
  };
}
