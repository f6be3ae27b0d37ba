import { offerIn } from "../sim/engine/offers.js";
import type { Habits } from "../sim/model/balance.js";
import type { Action } from "../sim/rules/actions.js";
import type { Park } from "../sim/rules/park.js";
import type { Goal } from "./goal.js";
import { type Alert, type Idea, idea, isPossible, type Motive } from "./idea.js";
import type { Shopping } from "./investing.js";
import { type ListStep, listFor } from "./lists.js";
import { Owner } from "./owner.js";
import { advise } from "./policy.js";
import { prestigeIdeas, wouldStall } from "./prestige.js";
import { resumed, wouldBeUndone } from "./resuming.js";

/** With `shopping` once there is nothing more to buy. */
type NextIdea = Idea & { shopping?: Shopping };

/** What shapes the next zoo, or saves a life, has a press of its own. */
const WEIGHTY: Motive["why"][] = ["reopen", "prestige", "evolve", "rethink", "warning", "saveLife"];

/**
 * The next single step, which is never refused. A prestige comes first, as it would undo all else, and then harm
 * that the forecast sees. A `wary` owner is offered nothing that asks first, such as a sale or a prestige.
 */
export function nextIdea(owner: Owner, alerts: Alert[], wary = false): NextIdea {
  const { park } = owner;
  const { zoo, balance } = park;
  if (zoo.over !== null) return idea({ type: "reopen" }, { why: "reopen" });
  function isOffered(action: Action | null): boolean {
    const offer = action && offerIn(park, action);
    return offer?.refusal === null && !(wary && offer.asksFirst);
  }
  const tour: Action | null = isOffered({ type: "tour" }) ? { type: "tour" } : null;
  const saving = (why: "saveUp" | "saveLife", { actions, price }: Goal): Idea =>
    idea(tour, { why, plan: actions, missing: price - zoo.purse });

  owner.swaps = !wary;
  const prestige = wary ? undefined : prestigeIdeas(owner, wouldStall).next(false).value;
  if (prestige && isOffered(prestige.action)) return prestige;
  owner.holdsOn = true;

  const alert = alerts.find(({ mend }) => isOffered(mend));
  if (alert) return idea(alert.mend, { why: "warning", alert });
  // While a life hangs on a mend that the purse cannot pay for, nothing else is worth buying.
  const dear = alerts.find(({ mend, diesInTicks }) => mend && diesInTicks !== null && isPossible(park, mend))?.mend;
  if (dear) return saving("saveLife", { actions: [dear], price: offerIn(park, dear).price });

  // While the last show's goodies still sell, another is not worth a press of its own.
  const isEncore = ({ motive }: Idea): boolean => motive.why === "show" && zoo.time.tick < (zoo.goodies?.until ?? 0);
  const ideas = resumed(owner, advise);
  let next = ideas.next(false);
  for (; !next.done; next = ideas.next(false)) {
    const { action } = next.value;
    if (isOffered(action) && !isEncore(next.value) && !wouldBeUndone(zoo, balance, action)) return next.value;
  }
  const { savingFor } = next.value;
  return {
    ...(savingFor ? saving("saveUp", savingFor) : idea(tour, { why: tour ? "tour" : "relax" })),
    shopping: next.value,
  };
}

/** What the green button offers: the next step, or the whole shopping `list` when that holds more than one. */
export function nextPress(park: Park, habits: Habits, alerts: Alert[], wary = false): NextIdea & { list?: ListStep[] } {
  const owner = new Owner(park.zoo, park.balance, habits);
  const next = nextIdea(owner, alerts, wary);
  if (next.shopping || WEIGHTY.includes(next.motive.why)) return next;
  const list = listFor(owner, "advised");
  return list.length > 1 ? { ...next, list } : next;
}
