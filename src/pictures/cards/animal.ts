import {
  ADULT,
  type Animal,
  type Balance,
  buildingAt,
  GAUGE_MAX,
  isBaby,
  isCritical,
  isOpen,
  moodOf,
  rowsOf,
  speciesOf,
  stageOf,
  temperatureOf,
  valueOfAnimal,
  type Zoo,
} from "../../sim/index.js";
import { FORMATS, nameOf, PICTURES, WORDS } from "../../text/index.js";
import type { Language } from "../../text/language.js";
import { capitalised } from "../../text/phrases.js";
import { ICONS } from "../kit/art.js";
import { babyBadge, criticalBadge } from "../kit/badges.js";
import { BABY_PINK, CRITICAL, darken, faded, GOOD, INK, lighten, SOFT_INK, WHITE } from "../kit/colour.js";
import { statureOf } from "../kit/creature.js";
import { oval, type Pen, star } from "../kit/shapes.js";
import { chip, type Gauge, gauge, newCard } from "../kit/widgets.js";
import { coatOf, paletteOf } from "../looks.js";
import type { Drawing } from "../picture.js";
import {
  drawAnimalAt,
  drawHeading,
  drawInBubble,
  drawPortrait,
  FACTS,
  PORTRAIT,
  PORTRAIT_CARD_HEIGHT,
  PORTRAIT_MIDDLE,
  paintLandscape,
  paintWallpaper,
} from "./portrait.js";

export const GROWTH_COLOUR = "#F0559F";
const GAUGE_COLOURS = { health: GOOD, hunger: "#F59A33", stress: "#9B7BE0", energy: "#F5C022", fun: "#38B2EE" };
const GAUGES = ["health", "hunger", "stress", "energy", "fun"] as const;

/** A gauge turns red where the rules start to cost health. */
function gaugesOf(animal: Animal, balance: Balance, language: Language): Gauge[] {
  const { settings } = balance;
  const [format, labels] = [FORMATS[language], WORDS[language].gauges];
  const harmful: Partial<Record<(typeof GAUGES)[number], boolean>> = {
    health: isCritical(animal, settings),
    hunger: animal.hunger >= settings.starvingFrom,
    stress: animal.stress >= settings.stressedFrom,
  };
  const gauges = GAUGES.map((name) => ({
    emoji: ICONS[name],
    label: labels[name],
    value: format.number(animal[name]),
    share: animal[name] / GAUGE_MAX,
    colour: harmful[name] ? CRITICAL : GAUGE_COLOURS[name],
  }));
  if (!isBaby(animal)) return gauges;
  const share = Math.floor(animal.growth) / ADULT;
  return [
    ...gauges,
    { emoji: ICONS.growth, label: labels.growth, value: format.percent(share), share, colour: GROWTH_COLOUR },
  ];
}

function drawLikeness(pen: Pen, animal: Animal, zoo: Zoo, balance: Balance): void {
  const creature = { ...coatOf(animal, balance), facesRight: true };
  const [palette, night] = [paletteOf(zoo, balance), !isOpen(zoo, balance)];
  const home = buildingAt(zoo, animal.plot)?.biome;
  if (home) {
    const biome = rowsOf(balance).biomes.get(home);
    drawPortrait(pen, `${JSON.stringify(biome)} ${palette.id} ${night}`, (own) =>
      paintLandscape(own, biome, palette, night),
    );
    const size = isBaby(animal) ? 210 : Math.round(270 * Math.sqrt(statureOf(creature.emoji)));
    drawAnimalAt(pen, creature, [PORTRAIT_MIDDLE, 466], size);
  } else {
    drawPortrait(pen, "nursery", (own) => {
      paintWallpaper(own, PORTRAIT.width, PORTRAIT.height, palette);
      oval(own, PORTRAIT.width / 2, 560, 420, 160, BABY_PINK);
    });
    drawInBubble(pen, creature, [PORTRAIT_MIDDLE, 310], 165);
  }
  if (isBaby(animal)) babyBadge(pen, [PORTRAIT_MIDDLE - 128, 420], 34);
  if (isCritical(animal, balance.settings)) criticalBadge(pen, [PORTRAIT_MIDDLE + 128, 195], 50);
}

/** Its temperature at the top left, and its rarity in stars at the top right. */
function drawSurroundings(pen: Pen, animal: Animal, zoo: Zoo, balance: Balance, language: Language): void {
  const { degrees, gap } = temperatureOf(animal, zoo, balance);
  const alarm = gap === 0 ? {} : { fill: gap < 0 ? "#2F7FE0" : CRITICAL, colour: WHITE };
  const text = FORMATS[language].degrees(degrees);
  chip(pen, { emoji: ICONS.temperature, text, size: 26, ...alarm }, [PORTRAIT.x + 14, PORTRAIT.y + 38], "left");
  const stars = Math.min(6, 1 + balance.rarities.findIndex(({ id }) => id === speciesOf(animal, balance).rarity));
  for (let index = 0; index < stars; index++) {
    const x = PORTRAIT.x + PORTRAIT.width - 34 - index * 36;
    star(pen, x, PORTRAIT.y + 39, 21, darken("#FFC83D", 0.4), 5, 0.55);
    star(pen, x, PORTRAIT.y + 39, 16.5, "#FFD84D", 5, 0.52);
  }
}

/** One animal: its portrait at home, its mood and its gauges. */
export function paintAnimal(zoo: Zoo, balance: Balance, language: Language, animal: Animal): Drawing {
  const [format, words, text] = [FORMATS[language], WORDS[language], PICTURES[language]];
  const species = speciesOf(animal, balance);
  const coat = rowsOf(balance).coats.get(animal.genes.coat);
  const [mood, stage] = [moodOf(animal, zoo, balance), stageOf(animal, balance)];
  const pen = newCard(PORTRAIT_CARD_HEIGHT, "#FFFDF6", lighten(rowsOf(balance).biomes.get(species.biome).colour, 0.72));
  drawLikeness(pen, animal, zoo, balance);
  drawSurroundings(pen, animal, zoo, balance, language);

  const feeling = words.mood(mood, animal.sex);
  const status =
    animal.arrivesIn > 0
      ? { emoji: ICONS.delivery, text: text.arriving }
      : {
          emoji: ICONS[mood],
          text: capitalised(feeling),
          ...(mood === "critical" && { fill: CRITICAL, colour: WHITE }),
        };
  chip(pen, { ...status, size: 36, maxWidth: 370 }, [PORTRAIT_MIDDLE, 526], "center");

  const traits = [nameOf(species, language), words.sexes[animal.sex]];
  for (const row of [stage, coat.tint === null ? null : coat])
    if (row) traits.push(nameOf(row, language).toLowerCase());
  drawHeading(pen, animal.name, traits.join(" · "));
  const gauges = gaugesOf(animal, balance, language);
  for (const [index, row] of gauges.entries()) gauge(pen, row, [FACTS.x, 146 + index * 73], FACTS.width);
  if (!stage) {
    const fact = { fill: faded(INK, 0.08), size: 27 };
    const worth = format.shortAmount(valueOfAnimal(animal, balance));
    const used = chip(pen, { ...fact, emoji: ICONS.coin, text: worth }, [FACTS.x, 546], "left") + 10;
    const genes = animal.genesKnown ? text.genes(animal.genes.charm, animal.genes.hardiness) : text.genesUnknown;
    chip(
      pen,
      { ...fact, emoji: ICONS.dna, text: genes, colour: SOFT_INK, size: 25, maxWidth: FACTS.width - used },
      [FACTS.x + used, 546],
      "left",
    );
  }
  const readings = gauges.map(({ label, value }) => format.labelled(label, value));
  return { canvas: pen.canvas, alt: `${animal.name} (${traits.join(", ")}), ${feeling}. ${readings.join(", ")}.` };
}
