import { priceOf } from "../kit/money.js";
import { GAUGE_MAX } from "../kit/numbers.js";
import { ADULT, stageOf, youngestOnShow } from "../model/animal.js";
import type { Balance, Season, Species } from "../model/balance.js";
import type { Harm } from "../model/events.js";
import { areasIn } from "../model/map.js";
import { seasonsIn, TICK_MS } from "../model/time.js";
import type { Building, Genes, Zoo } from "../model/zoo.js";
import { addAnimal } from "../rules/animals/birth.js";
import { coatOdds, looksFactor, shopGenes } from "../rules/animals/genes.js";
import { enclosureCapacity } from "../rules/animals/housing.js";
import { comfortIn, gapAt, weatherShift } from "../rules/animals/temperature.js";
import { valueOfAnimal } from "../rules/animals/value.js";
import { sleepTicks } from "../rules/economy/offline.js";
import { adultPrice } from "../rules/economy/shop.js";
import { reopenPark } from "../rules/legacy/opening.js";
import { everyPark } from "../rules/legacy/parks.js";
import { Step } from "../rules/step.js";
import { advance } from "./advance.js";
import { createZoo } from "./create.js";

/** A species that the dealer would buy for more than the shop sells it. Amounts are thousandths of a coin. */
export interface MoneyLoop {
  species: string;
  buy: number;
  sell: number;
}

const everyCharmIn = (coat: string): Genes[] =>
  Array.from({ length: GAUGE_MAX + 1 }, (_, charm) => ({ charm, hardiness: 0, coat }));

function bestGenes(balance: Balance): Genes {
  const all = balance.coats.flatMap(({ id }) => everyCharmIn(id));
  return all.reduce((best, genes) => (looksFactor(genes, balance) > looksFactor(best, balance) ? genes : best));
}

/** Buying an adult with the best genes and selling it in perfect health must never make coins. */
export function moneyLoops(balance: Balance): MoneyLoop[] {
  const genes = shopGenes(balance) ?? bestGenes(balance);
  return balance.species
    .map((species) => ({
      species: species.id,
      buy: adultPrice(species, balance.settings),
      sell: valueOfAnimal({ species: species.id, genes, growth: ADULT, health: GAUGE_MAX }, balance),
    }))
    .filter(({ buy, sell }) => sell > buy);
}

/** What the average newborn sells for, against the price of its egg. Eggs that cost less than that make coins. */
export function newbornsWorth(balance: Balance): number {
  const { id, price } = balance.species.reduce((dearest, species) =>
    species.price > dearest.price ? species : dearest,
  );
  let mean = 0;
  for (const { coat, chance } of coatOdds(balance, 1)) {
    for (const genes of everyCharmIn(coat)) {
      const value = valueOfAnimal({ species: id, genes, growth: 0, health: balance.settings.startHealth }, balance);
      mean += (value * chance) / (GAUGE_MAX + 1);
    }
  }
  return price > 0 ? mean / priceOf(price) : 0;
}

/** The most that one zoo could hold: the roomiest enclosures on every plot, and the largest nursery. */
export function mostAnimals(balance: Balance): number {
  const rooms = balance.buildings.flatMap(({ kind, maxCount, maxLevel }) => {
    if (kind !== "enclosure") return [];
    const room = Math.max(...Array.from({ length: maxLevel }, (_, level) => enclosureCapacity(level + 1, balance)));
    return new Array<number>(maxCount).fill(room);
  });
  const plotsIn = (park: string | null): number => areasIn(park, balance).filter(({ kind }) => kind === "plot").length;
  const plots = Math.max(...everyPark(balance).map(plotsIn));
  const nursery = Math.max(...balance.nursery.map(({ slots }) => slots));
  return rooms
    .sort((a, b) => b - a)
    .slice(0, plots)
    .reduce((total, room) => total + room, nursery);
}

/** A healthy, fed animal of no hardiness that one absence kills, with no heater or shade. */
export interface AbsenceHazard {
  species: string;
  /** A row of `stages`, or null for an adult. */
  stage: string | null;
  /** The biome of its enclosure, or null for the nursery. */
  biome: string | null;
  season: string;
  cause: Harm;
  afterTicks: number;
}

function harshestSeason(species: Species, home: Building | undefined, zoo: Zoo, balance: Balance): Season {
  const comfort = comfortIn(home, species, 0, balance);
  const gap = (season: Season, night: boolean): number =>
    Math.abs(gapAt(comfort, weatherShift(season, night, balance.settings)));
  // Days are far longer than nights, so the night only breaks ties.
  return seasonsIn(zoo, balance).toSorted(
    (a, b) => gap(b, false) - gap(a, false) || gap(b, true) - gap(a, true),
  )[0] as Season;
}

function leaveAlone(
  species: Species,
  growth: number,
  biome: string | null,
  balance: Balance,
): AbsenceHazard | undefined {
  const zoo = createZoo(balance, { seed: 0, now: 0 });
  if (species.park) reopenPark(new Step(zoo, balance, false), 0, species.park);
  const enclosure = zoo.buildings[0] as Building;
  Object.assign(zoo, { animals: [], eggs: [] });
  enclosure.biome = species.biome;
  const season = harshestSeason(species, biome === null ? undefined : enclosure, zoo, balance);
  zoo.clock.day = seasonsIn(zoo, balance).indexOf(season) * balance.settings.seasonDays;
  const animal = addAnimal(zoo, balance, { species: species.id, growth, plot: biome === null ? null : enclosure.plot });
  animal.genes.hardiness = 0;
  const stage = stageOf(animal, balance)?.id ?? null;
  for (const event of advance(zoo, balance, sleepTicks(balance) * TICK_MS).events) {
    if (event.type === "ANIMAL_DIED")
      return { species: species.id, stage, biome, season: season.id, cause: event.cause, afterTicks: event.tick };
  }
  return undefined;
}

/** Leaves each species alone in its own park, by running the rules: in the nursery, on show as early as allowed, and as an adult. */
export function absenceHazards(tables: Balance): AbsenceHazard[] {
  const balance = { ...tables, settings: { ...tables.settings, sicknessPerHour: 0, stressSicknessPerHour: 0 } };
  return balance.species.flatMap(
    (species) =>
      leaveAlone(species, ADULT, species.biome, balance) ??
      leaveAlone(species, 0, null, balance) ??
      leaveAlone(species, youngestOnShow(balance), species.biome, balance) ??
      [],
  );
}
