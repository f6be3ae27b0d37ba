import { act } from "../sim/engine/act.js";
import { isBaby } from "../sim/model/animal.js";
import type { Habits } from "../sim/model/balance.js";
import type { ActionOf } from "../sim/rules/actions.js";
import { everyPark, isOpened, parkCost } from "../sim/rules/legacy/parks.js";
import { dnaProduction, newDna } from "../sim/rules/legacy/prestige.js";
import { treeReset } from "../sim/rules/legacy/tree.js";
import type { Park } from "../sim/rules/park.js";
import { appraise } from "./appraise.js";
import { collectorsGoal } from "./collecting.js";
import { follow, type Ideas, idea } from "./idea.js";
import { outlookFor } from "./outlook.js";
import type { Owner } from "./owner.js";
import { dueStudy } from "./research.js";
import { tend } from "./tending.js";

/** How much faster the next zoo must grow to make up for the rebuilding, and how much once this one has stopped growing. */
const WORTH_A_PRESTIGE = 0.6;
const WHEN_BORED = 0.3;

function isStalled(owner: Owner): boolean {
  const appraisal = appraise(owner);
  return appraisal.worthwhile.length === 0 && !dueStudy(appraisal);
}

/** Whether today's shopping would leave nothing worth buying, so that a prestige would then throw it all away. */
export function wouldStall(owner: Owner): boolean {
  const shopper = owner.withCopy();
  const { zoo, balance } = shopper.park;
  follow(tend(shopper), (action) => act(zoo, balance, action).ok);
  return isStalled(shopper);
}

/** How fast the next zoo would grow in a park, with so much new DNA. */
function paceIn(destination: string | null, dna: number, { zoo, balance }: Park, habits: Habits): number {
  const { legacy } = zoo;
  const outlook = outlookFor(balance, habits);
  const forNodes = legacy.dna + treeReset(zoo, balance).refund + dna - parkCost(destination, zoo, balance);
  return (
    outlook.plan(zoo, forNodes).atOnce *
    dnaProduction(legacy.dnaEarned + dna, balance) *
    outlook.twist(zoo, destination)
  );
}

/** The park to start over in. A collector goes where the album lacks a native, and stays until it has them all. */
function bestStart(park: Park, habits: Habits): { destination: string | null; pace: number } {
  const { zoo, balance } = park;
  const dna = newDna(park);
  const open = [...new Set([zoo.park, ...everyPark(balance)])].filter(
    (id) => parkCost(id, zoo, balance) <= zoo.legacy.dna + dna,
  );
  const lacksNative = (id: string | null): boolean =>
    id !== null && balance.species.some((species) => species.park === id && !zoo.legacy.album[species.id]);
  const sought = habits.collects ? open.find((id) => lacksNative(id) || !isOpened(id, zoo)) : undefined;
  return (sought ? [sought] : open)
    .map((destination) => ({ destination, pace: paceIn(destination, dna, park, habits) }))
    .reduce((best, start) => (start.pace > best.pace ? start : best));
}

/** Whether the next zoo would be faster by enough to be worth starting over now. A collector is after the count. */
export function isTimeToPrestige(owner: Owner, stalls = isStalled): boolean {
  const { park, habits } = owner;
  const { zoo } = park;
  const { dnaEarned } = zoo.legacy;
  const dna = newDna(park);
  if (dna < Math.max(1, habits.prestigeMin, habits.prestigeGain * dnaEarned)) return false;
  if (habits.collects) return true;

  const gain = bestStart(park, habits).pace / paceIn(zoo.park, 0, park, habits) - 1;
  return gain >= WORTH_A_PRESTIGE || (gain >= WHEN_BORED && stalls(owner));
}

/** It keeps the best of the favourites, or else the adult that draws most. */
export function prestigeIn(park: Park, habits: Habits): ActionOf<"prestige"> {
  const [best] = park.habitats
    .filter(({ animal }) => animal.locked || !isBaby(animal))
    .sort((a, b) => Number(b.animal.locked) - Number(a.animal.locked) || b.appeal - a.appeal);
  const { destination } = bestStart(park, habits);
  return {
    type: "prestige",
    ...(best && { keep: best.animal.id }),
    ...(destination !== park.zoo.park && { park: destination }),
  };
}

export function* prestigeIdeas(owner: Owner, stalls = isStalled): Ideas {
  const { park, habits } = owner;
  const { eggs, legacy } = park.zoo;
  if (owner.holdsOn || !isTimeToPrestige(owner, stalls)) return;
  if (habits.collects && (eggs.some(({ species }) => !legacy.album[species]) || collectorsGoal(owner))) return;
  if (yield idea(prestigeIn(park, habits), { why: "prestige", dna: newDna(park) })) owner.takeStock();
}
