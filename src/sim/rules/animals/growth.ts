import { reaches } from "../../kit/numbers.js";
import { ADULT, isBaby, stageOf, tagOf } from "../../model/animal.js";
import type { Balance, Stage } from "../../model/balance.js";
import { speciesOf } from "../../model/rows.js";
import type { Animal } from "../../model/zoo.js";
import type { Game } from "../../modifiers/modifier.js";
import { albumEntry } from "../legacy/album.js";
import { changeHappiness } from "../park/crowd.js";
import type { Step } from "../step.js";
import { withMoreCharm } from "./genes.js";
import { baseGrowth } from "./habitat.js";
import { moveToOwnBiome } from "./housing.js";
import { statsAt } from "./nursery.js";

/** The growth that a thriving baby gains in a tick. */
export const growthPerTick = (animal: Pick<Animal, "species" | "plot">, game: Game): number =>
  Math.min(ADULT, baseGrowth(speciesOf(animal, game.balance), game.balance) * statsAt(animal, game).growth);

export function grow(step: Step, baby: Animal, stage: Stage, gain: number): void {
  const { firstStepsGrowth } = step.balance.settings;
  const before = baby.growth;
  baby.growth = reaches(before + gain, ADULT) ? ADULT : before + gain;
  if (step.tracing) step.trace({ type: "BABY_GROWTH_UPDATED", animal: baby.id, growth: baby.growth });
  if (!reaches(before, firstStepsGrowth) && reaches(baby.growth, firstStepsGrowth)) takeFirstSteps(step, baby);
  if (stageOf(baby, step.balance) !== stage) reachStage(step, baby);
}

/** The charm that a baby will still gain if it grows up in the nursery. */
export function charmToCome(baby: Animal, balance: Balance): number {
  const stage = stageOf(baby, balance);
  const stages = stage ? balance.stages.length - balance.stages.indexOf(stage) : 0;
  return stages * (balance.settings.nurseryCharm ?? 0);
}

function takeFirstSteps(step: Step, baby: Animal): void {
  changeHappiness(step.zoo, step.balance.settings.firstStepsHappiness);
  step.emit({ type: "BABY_FIRST_STEPS", animal: tagOf(baby) });
}

function reachStage(step: Step, baby: Animal): void {
  step.turnHeads();
  const { nurseryCharm } = step.balance.settings;
  if (nurseryCharm && baby.plot === null) baby.genes = withMoreCharm(baby.genes, nurseryCharm);
  if (isBaby(baby)) return;
  step.zoo.record.raised++;
  albumEntry(step.zoo, baby.species).raised++;
  step.emit({ type: "BABY_BECAME_ADULT", animal: tagOf(baby) });
  moveToOwnBiome(step, baby);
}
