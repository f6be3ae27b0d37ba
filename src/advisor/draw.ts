import { isBaby, isPaired } from "../sim/model/animal.js";
import type { Balance, Species } from "../sim/model/balance.js";
import { kindOf } from "../sim/model/rows.js";
import type { Building } from "../sim/model/zoo.js";
import type { Habitat } from "../sim/rules/animals/habitat.js";
import { enclosureCapacity } from "../sim/rules/animals/housing.js";
import { varietyFactor } from "../sim/rules/park/appeal.js";
import { arrivalsFor } from "../sim/rules/park/spread.js";
import type { Park } from "../sim/rules/park.js";

/** An enclosure, as a buyer sees it. */
export interface Exhibit {
  enclosure: Building;
  /** Its level's factor on appeal. */
  boost: number;
  /** Of its animals as calm adults, before the boost. */
  appeal: number;
  places: number;
  room: number;
  /** The adults that could be parted with. One that is listed, locked or paired is its owner's business. */
  spare: Habitat[];
}

/** What draws the crowd and what it can buy, which most purchases change a little. */
export interface Draw {
  exhibits: Exhibit[];
  appeal: number;
  species: Species[];
  /** Visitors in a tick, before any modifier. */
  arrivals: number;
  /** Coins from each visitor in a tick. */
  sales: number;
}

export const arrivalsWith = (appeal: number, species: number, balance: Balance): number =>
  arrivalsFor(appeal * varietyFactor(species, balance.settings), balance);

export function drawOf({ zoo, balance, habitats }: Park): Draw {
  const result: Draw = { exhibits: [], appeal: 0, species: [], arrivals: 0, sales: 0 };
  for (const building of zoo.buildings) {
    const { kind, effectAt } = kindOf(building, balance);
    if (kind === "stall") result.sales += effectAt(building.level);
    if (kind !== "enclosure") continue;
    const room = enclosureCapacity(building.level, balance);
    result.exhibits.push({
      enclosure: building,
      boost: effectAt(building.level),
      appeal: 0,
      places: room,
      room,
      spare: [],
    });
  }
  for (const habitat of habitats) {
    const { animal, home, appeal, species } = habitat;
    if (!home) continue;
    const exhibit = result.exhibits.find(({ enclosure }) => enclosure === home) as Exhibit;
    exhibit.appeal += appeal;
    exhibit.room--;
    result.appeal += appeal * exhibit.boost;
    if (!result.species.includes(species)) result.species.push(species);
    if (
      animal.arrivesIn === 0 &&
      animal.listing === null &&
      !isBaby(animal) &&
      !animal.locked &&
      !isPaired(animal, zoo)
    )
      exhibit.spare.push(habitat);
  }
  result.arrivals = arrivalsWith(result.appeal, result.species.length, balance);
  return result;
}

export const weakestFirst = (animals: Habitat[]): Habitat[] => animals.toSorted((a, b) => a.appeal - b.appeal);

/** The animals on show in a biome that could be parted with, the least worth keeping first. */
export function weakestIn(biome: string, { exhibits }: Draw): Habitat[] {
  const found: Habitat[] = [];
  for (const { enclosure, spare } of exhibits) if (enclosure.biome === biome) found.push(...spare);
  return weakestFirst(found);
}
