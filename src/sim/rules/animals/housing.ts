import { roundDown } from "../../kit/numbers.js";
import { animalById, isBaby, isCritical, isPaired, stageOf, tagOf } from "../../model/animal.js";
import type { Balance } from "../../model/balance.js";
import { parkMap } from "../../model/map.js";
import type { Reason } from "../../model/refusals.js";
import { buildingAt, curvesOf, nurseryOf, rowsOf, speciesOf } from "../../model/rows.js";
import { countDown, ticksFor } from "../../model/time.js";
import type { Animal, Building, Zoo } from "../../model/zoo.js";
import { declareAction, no } from "../action.js";
import type { Step } from "../step.js";

/** Animals that live on a plot, or with null in the nursery, counting those on their way. */
export function headCount(zoo: Zoo, plot: string | null): number {
  let count = 0;
  for (const animal of zoo.animals) if (animal.plot === plot) count++;
  return count;
}

export const enclosureCapacity = (level: number, balance: Balance): number =>
  Math.max(1, roundDown(curvesOf(balance).enclosureRoom(level)));

export const roomIn = (enclosure: Building, zoo: Zoo, balance: Balance): number =>
  enclosureCapacity(enclosure.level, balance) - headCount(zoo, enclosure.plot);

export function freeSlots(zoo: Zoo, balance: Balance): number {
  const incubating = zoo.eggs.reduce((count, egg) => count + (egg.hatchesIn === null ? 0 : 1), 0);
  return nurseryOf(zoo, balance).slots - headCount(zoo, null) - incubating;
}

/** The best enclosure of a biome that has room. */
export function enclosureFor(biome: string, zoo: Zoo, balance: Balance): Building | undefined {
  let best: Building | undefined;
  for (const building of zoo.buildings) {
    const better = building.biome === biome && (!best || building.level > best.level);
    if (better && roomIn(building, zoo, balance) > 0) best = building;
  }
  return best;
}

/** Whatever refers to it goes too: its listing, its pair, and its place at the lab. */
export function removeAnimal(zoo: Zoo, animal: Animal): void {
  zoo.animals.splice(zoo.animals.indexOf(animal), 1);
  if (zoo.analysis?.animal === animal.id) zoo.analysis = null;
  if (isPaired(animal, zoo)) zoo.pair = null;
}

/** If it lives elsewhere, and an enclosure of its biome has room. */
export function moveToOwnBiome(step: Step, animal: Animal): void {
  const { zoo, balance } = step;
  const { biome } = speciesOf(animal, balance);
  const enclosure = buildingAt(zoo, animal.plot)?.biome === biome ? undefined : enclosureFor(biome, zoo, balance);
  if (!enclosure) return;
  animal.plot = enclosure.plot;
  step.emit({ type: "ANIMAL_MOVED", animal: tagOf(animal), plot: enclosure.plot });
}

/** Adults leave the nursery as soon as an enclosure has room. */
export function leaveNursery(step: Step): void {
  for (const animal of step.zoo.animals) {
    if (animal.plot === null && !isBaby(animal)) moveToOwnBiome(step, animal);
  }
}

/** A pair with a favourite in it is one that its owner wants babies from. */
export const isPairCherished = (zoo: Zoo): boolean =>
  zoo.animals.some((animal) => animal.locked && isPaired(animal, zoo));

/** Waiting eggs take the slots that are free, but leave the last to a cherished pair, which a queue would crowd out. */
export function admitEggs({ zoo, balance }: Step): void {
  const kept = isPairCherished(zoo) && nurseryOf(zoo, balance).slots > 1 ? 1 : 0;
  for (const egg of zoo.eggs) {
    if (egg.hatchesIn !== null || freeSlots(zoo, balance) <= kept) continue;
    egg.hatchesIn = ticksFor(rowsOf(balance).rarities.get(speciesOf(egg, balance).rarity).hatchTime);
  }
}

function nurseryProblem(animal: Animal, zoo: Zoo, balance: Balance): Reason | null {
  if (!isBaby(animal)) return no("PLACEMENT_INVALID");
  return freeSlots(zoo, balance) > 0 ? null : no("NURSERY_FULL");
}

function enclosureProblem(animal: Animal, plot: string, zoo: Zoo, balance: Balance): Reason | null {
  if (!parkMap(zoo, balance).plotsById.has(plot)) return no("UNKNOWN_PLOT");
  const enclosure = buildingAt(zoo, plot);
  if (!enclosure || enclosure.biome === null) return no("PLACEMENT_INVALID");
  const stage = stageOf(animal, balance);
  if (stage && !stage.leavesNursery) return no("BABY_TOO_FRAGILE");
  if (stage && isCritical(animal, balance.settings)) return no("BABY_CRITICAL");
  return roomIn(enclosure, zoo, balance) > 0 ? null : no("ENCLOSURE_FULL");
}

/** A null plot is the nursery. Taking a baby out early needs `confirmed`. */
export const moveAction = declareAction({
  emoji: "🏡",
  shape: { animal: "number", plot: "place", confirmed: "flag?" },
  choices: ({ zoo }) => {
    const enclosures = zoo.buildings.filter(({ biome }) => biome !== null).map(({ plot }) => plot);
    return zoo.animals.flatMap((animal) =>
      (isBaby(animal) ? [null, ...enclosures] : enclosures)
        .filter((plot) => plot !== animal.plot)
        .map((plot) => ({ animal: animal.id, plot, confirmed: true })),
    );
  },
  plan({ zoo, balance }, action) {
    const { plot } = action;
    const animal = animalById(zoo, action.animal);
    if (!animal) return no("UNKNOWN_ANIMAL");
    if (animal.arrivesIn > 0) return no("IN_TRANSIT");
    if (animal.plot === plot) return no("ALREADY_THERE");
    const problem = plot === null ? nurseryProblem(animal, zoo, balance) : enclosureProblem(animal, plot, zoo, balance);
    if (problem) return problem;
    const early = isBaby(animal) && animal.plot === null;
    return {
      asksFirst: early,
      blocked: early && !action.confirmed ? no("CONFIRMATION_NEEDED") : null,
      apply(step) {
        animal.plot = plot;
        step.emit({ type: "ANIMAL_MOVED", animal: tagOf(animal), plot });
      },
    };
  },
});

/** One tick of deliveries and rests. */
export function waitOffShow(step: Step): void {
  for (const animal of step.zoo.animals) {
    if (animal.arrivesIn > 0) {
      if (--animal.arrivesIn === 0) step.emit({ type: "ANIMAL_ARRIVED", animal: tagOf(animal) });
    } else if (animal.restMinutes > 0) {
      animal.restMinutes = countDown(animal.restMinutes, step.balance);
      if (animal.restMinutes === 0) step.turnHeads();
    }
  }
}
