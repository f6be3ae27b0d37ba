import { reaches } from "../kit/numbers.js";
import type { Balance, Stage } from "./balance.js";
import type { AnimalTag } from "./events.js";
import type { Settings } from "./settings.js";
import type { Animal, Zoo } from "./zoo.js";

export const ADULT = 100;

export const animalById = (zoo: Zoo, id: number): Animal | undefined => zoo.animals.find((animal) => animal.id === id);

export const tagOf = ({ id, name, species }: AnimalTag): AnimalTag => ({ id, name, species });

export const isBaby = (animal: Pick<Animal, "growth">): boolean => animal.growth < ADULT;

/** Null for an adult. */
export function stageOf(animal: Pick<Animal, "growth">, balance: Balance): Stage | null {
  if (!isBaby(animal)) return null;
  const { stages } = balance;
  let index = stages.length - 1;
  while (index > 0 && !reaches(animal.growth, (stages[index] as Stage).fromGrowth)) index--;
  return stages[index] as Stage;
}

/** The least growth at which an animal may leave the nursery. */
export const youngestOnShow = (balance: Balance): number =>
  balance.stages.find((stage) => stage.leavesNursery)?.fromGrowth ?? ADULT;

export const isOnShow = (animal: Animal): boolean =>
  animal.plot !== null && animal.arrivesIn === 0 && animal.restMinutes === 0;

/** Those for whom the nursery's fee is due. */
export const isNursed = (animal: Animal): boolean => animal.plot === null && animal.arrivesIn === 0 && isBaby(animal);

export const isPaired = ({ id }: Animal, { pair }: Zoo): boolean => pair?.mother === id || pair?.father === id;

export const isCritical = (animal: Animal, settings: Settings): boolean =>
  !reaches(animal.health, settings.criticalBelow);
