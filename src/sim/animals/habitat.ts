import type { Balance, Species, Stage } from "../balance.js";
import { GAUGE_MAX } from "../numbers.js";
import { buildingAt, curvesOf, speciesOf } from "../rows.js";
import type { Settings } from "../settings.js";
import { seasonOf, TICKS_PER_HOUR, yearOf } from "../time.js";
import type { Animal, Building, Zoo } from "../zoo.js";
import { growthPerTick, isBaby, nextMilestone, stageOf } from "./growth.js";
import { comfortIn, gapAt, nurseryExposure, weatherShift } from "./temperature.js";
import { appealOf } from "./value.js";

export interface Growing {
  stage: Stage;
  rate: number;
  nextMilestone: number;
}

/** What an animal's home, age and season do to it in each tick. It holds until one of them changes. */
export interface Habitat {
  animal: Animal;
  species: Species;
  /** Undefined in the nursery. */
  home: Building | undefined;
  hunger: number;
  stress: number;
  /** Null for an adult. */
  growing: Growing | null;
  dayGap: number;
  nightGap: number;
  /** The share of an hour's temperature damage that it takes in a tick. */
  exposure: number;
  appeal: number;
}

/** Stress fades only while nothing feeds it. */
function stressPerHour(
  animal: Animal,
  species: Species,
  home: Building | undefined,
  besideBaby: boolean,
  settings: Settings,
): number {
  const tolerance = 1 - (settings.hardinessStressRelief * animal.genes.hardiness) / GAUGE_MAX;
  const misplaced = home !== undefined && home.biome !== species.biome;
  const fromBiome = misplaced
    ? settings.wrongBiomeStress * tolerance * (isBaby(animal) ? settings.babyBiomeStress : 1)
    : 0;
  const fromBaby = besideBaby && !isBaby(animal) ? species.babyStress : 0;
  return fromBiome > 0 || fromBaby > 0 ? fromBiome + fromBaby : fromBaby - settings.stressRecovery;
}

/** One for each animal that has arrived: on the truck, nothing changes. */
export function habitatsOf(zoo: Zoo, balance: Balance): Habitat[] {
  const { settings } = balance;
  const season = seasonOf(zoo, balance);
  const dayShift = weatherShift(season, false, settings);
  const nightShift = weatherShift(season, true, settings);
  const hunger = (settings.hungerPerHour * curvesOf(balance).hungerHardening(yearOf(zoo, balance))) / TICKS_PER_HOUR;
  const inNursery = nurseryExposure(zoo, balance);
  const plotsWithBabies: (string | null)[] = [];
  for (const animal of zoo.animals) if (isBaby(animal) && animal.plot !== null) plotsWithBabies.push(animal.plot);

  const habitats: Habitat[] = [];
  for (const animal of zoo.animals) {
    if (animal.arrivesIn > 0) continue;
    const species = speciesOf(animal, balance);
    const home = buildingAt(zoo, animal.plot);
    const stage = stageOf(animal, balance);
    const comfort = comfortIn(home, species, animal.genes.hardiness, balance);
    const dayGap = gapAt(comfort, dayShift);
    const nightGap = gapAt(comfort, nightShift);
    const exposure = (home ? 1 : inNursery) / TICKS_PER_HOUR;
    const besideBaby = plotsWithBabies.length > 0 && plotsWithBabies.includes(animal.plot);
    habitats.push({
      animal,
      species,
      home,
      hunger: stage ? hunger * stage.hungerRate : hunger,
      stress: stressPerHour(animal, species, home, besideBaby, settings) / TICKS_PER_HOUR,
      growing: stage && {
        stage,
        rate: growthPerTick(animal, zoo, balance),
        nextMilestone: nextMilestone(animal.growth, balance),
      },
      dayGap,
      nightGap,
      exposure,
      appeal: appealOf(animal, species, balance),
    });
  }
  return habitats;
}
