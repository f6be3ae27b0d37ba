import { perBalance } from "../derived.js";
import type { Harm } from "../events.js";
import { albumEntry } from "../legacy/album.js";
import { clampGauge, EPSILON, GAUGE_MAX, reaches } from "../numbers.js";
import { draw } from "../random.js";
import { type Step, tagOf } from "../step.js";
import { TICKS_PER_HOUR } from "../time.js";
import type { Animal } from "../zoo.js";
import { die } from "./death.js";
import { ADULT, isBaby } from "./growth.js";
import type { Growing, Habitat } from "./habitat.js";
import { moveToOwnBiome } from "./housing.js";
import { temperatureDamage } from "./temperature.js";

/** The settings that every animal uses on every tick, as amounts a tick and thresholds that forgive float noise. */
const ratesOf = perBalance(({ settings }) => ({
  hungryFrom: settings.hungryFrom - EPSILON,
  starvingFrom: settings.starvingFrom - EPSILON,
  stressedFrom: settings.stressedFrom - EPSILON,
  starvingDamage: settings.starvingDamage / TICKS_PER_HOUR,
  stressDamage: settings.stressDamage / TICKS_PER_HOUR,
  sicknessDamage: settings.sicknessDamage / TICKS_PER_HOUR,
  healing: settings.healingPerHour / TICKS_PER_HOUR,
  tiring: settings.energyPerHour / TICKS_PER_HOUR,
  sleeping: settings.sleepEnergyPerHour / TICKS_PER_HOUR,
  boring: settings.funPerHour / TICKS_PER_HOUR,
  sickness: settings.sicknessPerHour / TICKS_PER_HOUR,
  sicknessPerStress: settings.stressSicknessPerHour / GAUGE_MAX / TICKS_PER_HOUR,
}));

// The engine folds a file's own constants into the loop, but looks an imported one up each time.
const FULL = GAUGE_MAX;
const atMostFull = (value: number): number => (value > FULL ? FULL : value);
const atLeastEmpty = (value: number): number => (value < 0 ? 0 : value);

/** One tick of every animal's gauges. Returns whether any is hungry enough for a keeper. */
export function live(step: Step, habitats: Habitat[], night: boolean): boolean {
  const { hungryFrom, starvingFrom, stressedFrom, healing, tiring, sleeping, boring, sickness, sicknessPerStress } =
    ratesOf(step.balance);
  let totalStress = 0;
  let anyHungry = false;
  for (let index = 0; index < habitats.length; index++) {
    const habitat = habitats[index] as Habitat;
    const { animal, growing } = habitat;
    const { hunger, stress } = animal;
    const gap = night ? habitat.nightGap : habitat.dayGap;

    if (gap !== 0 || hunger >= starvingFrom || stress >= stressedFrom || animal.sick) {
      if (suffer(step, habitat, gap)) continue;
    } else if (animal.health < FULL && hunger < hungryFrom) {
      animal.health = atMostFull(animal.health + healing);
    }
    if (growing !== null && gap === 0 && hunger < starvingFrom) grow(step, animal, growing);

    // Most gauges can move only one way, so each is held at one end, and those at rest are left alone.
    if (hunger >= hungryFrom) anyHungry = true;
    animal.hunger = atMostFull(hunger + habitat.hunger);
    if (stress > 0 || habitat.stress > 0) {
      animal.stress = clampGauge(stress + habitat.stress);
      totalStress += stress;
    }
    if (night || (growing !== null && !growing.stage.plays)) {
      animal.energy = atMostFull(animal.energy + sleeping);
    } else {
      animal.energy = atLeastEmpty(animal.energy - tiring);
      animal.fun = atLeastEmpty(animal.fun - boring);
    }
  }
  // One draw serves all the animals, so the size of the zoo does not shift the stream.
  const luck = draw(step.zoo.random.sickness);
  if (luck < habitats.length * sickness + totalStress * sicknessPerStress) sicken(step, habitats, luck);
  return anyHungry;
}

/** Takes a tick's damage. Returns whether the animal died. */
function suffer(step: Step, { animal, growing, exposure }: Habitat, gap: number): boolean {
  const rates = ratesOf(step.balance);
  const weather = (temperatureDamage(gap, step.balance.settings) * exposure) / TICKS_PER_HOUR;
  const hunger = animal.hunger >= rates.starvingFrom ? rates.starvingDamage : 0;
  const stress = animal.stress >= rates.stressedFrom ? rates.stressDamage : 0;
  const sickness = animal.sick ? rates.sicknessDamage : 0;
  const worst = Math.max(weather, hunger, stress, sickness);
  if (worst === 0) return false;

  const climate: Harm = gap < 0 ? "cold" : "heat";
  const cause = worst === weather ? climate : worst === hunger ? "hunger" : worst === stress ? "stress" : "sickness";
  const before = animal.health;
  animal.health = clampGauge(before - (weather + hunger + stress + sickness) * (growing?.stage.fragility ?? 1));
  step.onHarm?.(animal, cause);
  if (animal.health <= EPSILON) {
    die(step, animal, cause);
    return true;
  }
  const { criticalBelow } = step.balance.settings;
  if (reaches(before, criticalBelow) && !reaches(animal.health, criticalBelow)) {
    step.emit({ type: isBaby(animal) ? "BABY_CRITICAL" : "ANIMAL_CRITICAL", animal: tagOf(animal), cause });
  }
  return false;
}

function grow(step: Step, animal: Animal, { rate, nextMilestone }: Growing): void {
  const before = animal.growth;
  animal.growth = reaches(before + rate, ADULT) ? ADULT : before + rate;
  if (step.tracing) step.trace({ type: "BABY_GROWTH_UPDATED", animal: animal.id, growth: animal.growth });
  if (reaches(animal.growth, nextMilestone)) passMilestone(step, animal, before);
}

function passMilestone(step: Step, animal: Animal, before: number): void {
  const { zoo } = step;
  const { firstStepsGrowth, firstStepsHappiness } = step.balance.settings;
  step.changed = true;
  if (!reaches(before, firstStepsGrowth) && reaches(animal.growth, firstStepsGrowth)) {
    for (const crowd of [zoo.crowd, zoo.crowdWithoutArtists]) {
      crowd.happiness = clampGauge(crowd.happiness + firstStepsHappiness);
    }
    step.emit({ type: "BABY_FIRST_STEPS", animal: tagOf(animal) });
  }
  if (isBaby(animal)) return;
  zoo.record.raised++;
  albumEntry(zoo, animal.species).raised++;
  step.emit({ type: "BABY_BECAME_ADULT", animal: tagOf(animal) });
  moveToOwnBiome(step, animal);
}

/** Each animal owns a slice of the draw as wide as its own chance. */
function sicken(step: Step, habitats: Habitat[], luck: number): void {
  const { sickness, sicknessPerStress } = ratesOf(step.balance);
  let left = luck;
  for (const { animal } of habitats) {
    left -= sickness + animal.stress * sicknessPerStress;
    if (left >= 0) continue;
    if (animal.sick || animal.health === 0 || step.sparedSickness) return;
    animal.sick = true;
    step.emit({ type: "ANIMAL_SICK", animal: tagOf(animal) });
    return;
  }
}
