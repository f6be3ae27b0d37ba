import { act } from "../sim/engine/act.js";
import { offerIn } from "../sim/engine/offers.js";
import { animalById } from "../sim/model/animal.js";
import type { Balance, Habits } from "../sim/model/balance.js";
import type { Outcome } from "../sim/model/events.js";
import { isRareCoat } from "../sim/model/rows.js";
import type { Zoo } from "../sim/model/zoo.js";
import type { Action } from "../sim/rules/actions.js";
import { enclosureFor } from "../sim/rules/animals/housing.js";
import type { Park } from "../sim/rules/park.js";
import { Appraisal } from "./appraisal.js";
import { appraise, appraiseBuildings } from "./appraise.js";
import { drawOf, weakestIn } from "./draw.js";
import { heritageIdeas } from "./heritage.js";
import { house, temperIdeas } from "./housing.js";
import { follow, type Ideas, idea, type Motive } from "./idea.js";
import { invest } from "./investing.js";
import { alertsOf } from "./mends.js";
import { Owner } from "./owner.js";
import { resumed, wouldBeUndone } from "./resuming.js";
import { tend } from "./tending.js";

/** One thing leads to another, such as a new animal to a heater. Tables in which all is free must not lead on for ever. */
const MOST_ROUNDS = 4;

/** All that the advisor would do, the swap of the weakest animal, or upgrades as far as the coins go. */
export const LISTS = ["advised", "swap", "upgrades"] as const;
export type ListKind = (typeof LISTS)[number];

/** An action of a list, and what it does when those before it have been done. */
export interface ListStep {
  action: Action;
  motive: Motive;
  outcome: Outcome;
}

/** A list may sell a plain animal or show a baby. Whatever else asks first, a rare coat above all, has its own press. */
function isRoutine(park: Park, action: Action): boolean {
  const { zoo, balance } = park;
  if (action.type === "sell") return !isRareCoat(animalById(zoo, action.animal)?.genes.coat ?? "", balance);
  return action.type === "move" ? !wouldBeUndone(zoo, balance, action) : !offerIn(park, action).asksFirst;
}

function* routine(owner: Owner): Ideas {
  yield* heritageIdeas(owner);
  yield* tend(owner);
}

/** The heaters and shades that the forecast calls for. */
function* shelterIdeas({ park: { zoo, balance } }: Owner): Ideas {
  for (;;) {
    const alert = alertsOf(zoo, balance).find(({ mend }) => mend?.type === "fit");
    if (!alert || !(yield idea(alert.mend, { why: "warning", alert }))) return;
  }
}

/** The weakest gives way to one from the nursery, or else to the best that the purse can buy. */
function* swapIdeas(owner: Owner): Ideas {
  const { park } = owner;
  const { zoo, balance } = park;
  const waiting = park.habitats.filter(({ home, animal }) => !home && !animal.listing && animal.arrivesIn === 0);
  for (const habitat of waiting.sort((a, b) => b.appeal - a.appeal)) {
    const [rival] = weakestIn(habitat.species.biome, drawOf(park));
    if (!rival || rival.appeal >= habitat.appeal || enclosureFor(habitat.species.biome, zoo, balance)) continue;
    yield* house(park, habitat);
    if (habitat.animal.plot !== null) return;
  }
  const swaps = appraise(owner).worthwhile.filter(
    ({ actions: [action], price }) => action?.type === "sell" && price <= zoo.purse && isRoutine(park, action),
  );
  const [best] = swaps.sort((a, b) => b.gain - a.gain);
  if (best) yield* invest(best);
  yield* temperIdeas(owner);
}

/** The one that pays back soonest, again and again. */
function* upgradeIdeas(owner: Owner): Ideas {
  for (;;) {
    const appraisal = new Appraisal(owner);
    appraiseBuildings(appraisal);
    const upgrades = appraisal.worthwhile.filter(
      ({ actions, price }) => actions[0]?.type === "upgrade" && price <= owner.park.zoo.purse,
    );
    const [best] = upgrades.sort((a, b) => a.payback - b.payback);
    if (!best || !(yield* invest(best))) return;
  }
}

/**
 * What one press would do, worked out on a copy. Done in order on the zoo as it is now, every action is accepted and has
 * that outcome. It is empty when there is nothing to do.
 */
export function shoppingList(kind: ListKind, zoo: Zoo, balance: Balance, habits: Habits): ListStep[] {
  // One who asks for upgrades or a swap has made up their mind, however slowly it pays.
  return listFor(new Owner(zoo, balance, kind === "advised" ? habits : { ...habits, patience: Infinity }), kind);
}

export function listFor(original: Owner, kind: ListKind): ListStep[] {
  const owner = original.withCopy();
  const { zoo: copy, balance } = owner.park;
  const steps: ListStep[] = [];
  function note(ideas: Ideas): boolean {
    const before = steps.length;
    follow(ideas, (action, motive) => {
      if (owner.shuns(action) || !isRoutine(owner.park, action)) return false;
      const outcome = act(copy, balance, action);
      if (outcome.ok) steps.push({ action, motive, outcome });
      return outcome.ok;
    });
    return steps.length > before;
  }
  if (kind === "advised")
    for (let round = 0; round < MOST_ROUNDS && note(round === 0 ? resumed(owner, routine) : routine(owner)); round++);
  else note(kind === "swap" ? swapIdeas(owner) : upgradeIdeas(owner));
  if (steps.some(({ action }) => action.type === "move")) note(shelterIdeas(owner));
  return kind === "swap" && !steps.some(({ action }) => action.type === "sell") ? [] : steps;
}
