import type { Warning } from "../sim/engine/forecast.js";
import { offerIn } from "../sim/engine/offers.js";
import type { Action } from "../sim/rules/actions.js";
import type { Park } from "../sim/rules/park.js";

export interface Alert extends Warning {
  /** The next step that helps. It may still be refused, for want of coins. */
  mend: Action | null;
}

type CareMotive = "feed" | "restock" | "heal" | "play" | "toys" | "rest" | "empty";
type ComfortMotive = "keeper" | "nursery" | "post" | "roof" | "analyse" | "lab";
type LastingMotive = "research" | "centre" | "collect" | "rethink" | "heritage";
type DailyMotive = "pair" | "goodies" | "returned" | "explore" | "search";

/** Why something is advised. Money is in thousandths of a coin. */
export type Motive =
  | { why: CareMotive | ComfortMotive | LastingMotive | DailyMotive | "show" | "tour" | "relax" | "reopen" }
  | { why: "temper" | "calm" | "home" | "showBaby" | "surplus" | "spot" | "audience"; name: string }
  | { why: "makeRoom" | "upset"; name: string; resident: string }
  /** `opens` is the node under it that is to be bought next. */
  | { why: "evolve"; node: string; opens?: string | undefined }
  | { why: "prestige"; dna: number }
  | { why: "warning"; alert: Alert }
  /** `gain` is in a tick at full pay. */
  | { why: "invest"; plan: Action[]; gain: number }
  | { why: "saveUp" | "saveLife"; plan: Action[]; missing: number };

/** With no action, there is nothing to press. */
export interface Idea {
  action: Action | null;
  motive: Motive;
}

/**
 * Ideas, the most pressing first. The rules may refuse one, so each is answered with whether it was done, and the next
 * is thought of in the zoo as it then is.
 */
export type Ideas<Result = void> = Generator<Idea, Result, boolean>;

export const idea = (action: Action | null, motive: Motive): Idea => ({ action, motive });

/** Null when it is refused for more than want of coins. */
export function priceIn(park: Park, action: Action): number | null {
  const { price, refusal } = offerIn(park, action);
  return refusal === null || refusal.code === "INSUFFICIENT_FUNDS" ? price : null;
}

export const isPossible = (park: Park, action: Action): boolean => priceIn(park, action) !== null;

/** Puts each idea to `tries`, which returns whether it was done. */
export function follow<Result>(ideas: Ideas<Result>, tries: (action: Action, motive: Motive) => boolean): Result {
  let next = ideas.next(false);
  while (!next.done) next = ideas.next(next.value.action !== null && tries(next.value.action, next.value.motive));
  return next.value;
}
