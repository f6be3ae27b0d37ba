import type { Balance, Species } from "../balance.js";
import { GAUGE_MAX } from "../numbers.js";
import { buildingAt, curvesOf, speciesOf } from "../rows.js";
import type { Settings } from "../settings.js";
import { seasonOf, TICKS_PER_HOUR, yearOf } from "../time.js";
import type { Animal, Building, Zoo } from "../zoo.js";
import { growthPerTick, isBaby, nextMilestone, stageOf } from "./growth.js";
import { comfortIn, gapAt, nurseryExposure, temperatureDamage, weatherShift } from "./temperature.js";
import { appealOf } from "./value.js";

/** What an animal's home, age and season do to it in each tick. It holds until one of them changes. */
export interface Habitat {
  animal: Animal;
  species: Species;
  /** Undefined in the nursery. */
  home: Building | undefined;
  hunger: number;
  stress: number;
  /** Zero for an adult. */
  growth: number;
  nextMilestone: number;
  fragility: number;
  alwaysAsleep: boolean;
  dayGap: number;
  nightGap: number;
  /** Temperature damage, before fragility. */
  dayDamage: number;
  nightDamage: number;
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
  const present = zoo.animals.filter((animal) => animal.arrivesIn === 0);
  const plotsWithBabies = present.filter((animal) => animal.plot !== null && isBaby(animal)).map(({ plot }) => plot);

  return present.map((animal) => {
    const species = speciesOf(animal, balance);
    const home = buildingAt(zoo, animal.plot);
    const stage = stageOf(animal, balance);
    const comfort = comfortIn(home, species, animal.genes.hardiness, balance);
    const dayGap = gapAt(comfort, dayShift);
    const nightGap = gapAt(comfort, nightShift);
    const exposure = (home ? 1 : nurseryExposure(zoo, balance)) / TICKS_PER_HOUR;
    return {
      animal,
      species,
      home,
      hunger: hunger * (stage?.hungerRate ?? 1),
      stress: stressPerHour(animal, species, home, plotsWithBabies.includes(animal.plot), settings) / TICKS_PER_HOUR,
      growth: stage ? growthPerTick(animal, zoo, balance) : 0,
      nextMilestone: stage ? nextMilestone(animal.growth, balance) : 0,
      fragility: stage?.fragility ?? 1,
      alwaysAsleep: stage !== null && !stage.plays,
      dayGap,
      nightGap,
      dayDamage: temperatureDamage(dayGap, settings) * exposure,
      nightDamage: temperatureDamage(nightGap, settings) * exposure,
      appeal: appealOf(animal, species, balance),
    };
  });
}
