import type { Action } from "../sim/rules/actions.js";
import type { Appraisal, Investment } from "./appraisal.js";
import { appraise } from "./appraise.js";
import { collectorsGoal } from "./collecting.js";
import type { Goal, LastingGoal } from "./goal.js";
import { type Ideas, idea, type Motive } from "./idea.js";
import type { Owner } from "./owner.js";
import { dueStudy } from "./research.js";

/** Tables in which everything is free must not hold a visit for ever. */
const MOST_ROUNDS = 40;
/** Whatever pays back within this factor of the best is bought with it, before thinking again. */
const NEARLY_AS_GOOD = 1.5;
/** A collector saves this long for an egg that the album lacks, or for the research that leads to one. */
const COLLECTING_DAYS = 2;

function lastingGoal(appraisal: Appraisal): LastingGoal | null {
  const { owner } = appraisal;
  const wish = collectorsGoal(owner);
  const goal = wish && wish.price <= owner.earningsOver(COLLECTING_DAYS) ? wish : dueStudy(appraisal);
  return goal?.actions.some((action) => owner.shuns(action)) ? null : goal;
}

/** The investments worth making, one on each subject, by how soon they are paid back, counting the wait to afford them. */
function shortlist({ park, income, worthwhile }: Appraisal, among: Investment[]): Investment[] {
  const { purse } = park.zoo;
  const ticks = ({ payback, price }: Investment): number => payback + Math.max(0, price - purse) / Math.max(1, income);
  const barOf = (rivals: Investment[]): number => Math.min(...rivals.map(ticks)) * NEARLY_AS_GOOD;
  const [bar, swapBar] = [barOf(among), barOf(worthwhile.filter(({ fills }) => fills === 0))];
  const list: Investment[] = [];
  for (let best of among.filter((investment) => ticks(investment) <= bar).sort((a, b) => ticks(a) - ticks(b))) {
    if (list.some(({ subject }) => subject === best.subject)) continue;
    // A free place gets whom it would next be swapped for, or parting with one would lead to buying it again.
    for (const other of best.fills > 0 ? among : []) {
      const better = other.subject === best.subject && other.fills > best.fills;
      if (better && other.price <= purse && other.payback <= swapBar) best = other;
    }
    list.push(best);
  }
  return list;
}

function* buy({ actions }: Goal, motive: Motive): Ideas<boolean> {
  for (const action of actions) if (!(yield idea(action, motive))) return false;
  return true;
}

export const invest = (investment: Investment): Ideas<boolean> =>
  buy(investment, { why: "invest", plan: investment.actions, gain: investment.gain });

export const FILLED_BY: Partial<Record<string, Action["type"]>> = {
  sell: "buyAdult",
  build: "buyAdult",
  demolish: "build",
  dismiss: "hire",
};

/** The green button goes a press at a time, so it first fills the place that its last press made. */
export function* fillingIdeas(owner: Owner): Ideas {
  const appraisal = appraise(owner);
  const { purse, record } = owner.park.zoo;
  const fills = ({ price, actions }: Investment): boolean =>
    price <= purse && actions[0]?.type === FILLED_BY[record.lastAction ?? ""];
  const [best] = shortlist(appraisal, appraisal.worthwhile.filter(fills));
  if (best) yield* invest(best);
}

/** Where shopping stopped. */
export interface Shopping {
  /** Null when nothing is worth it. */
  savingFor: Goal | null;
  /** The purse could pay for research, or for something that pays back within the owner's patience. */
  couldBuySomethingUseful: boolean;
}

/** Buys down the shortlist, and stops to save at the first thing that costs too much. */
export function* investmentIdeas(owner: Owner): Ideas<Shopping> {
  const { zoo } = owner.park;
  let couldBuySomethingUseful = false;
  for (let round = 0, bought = true; bought && round < MOST_ROUNDS; round++) {
    const appraisal = appraise(owner);
    const lasting = lastingGoal(appraisal);
    const missing = lasting ? lasting.price - zoo.purse : 0;
    bought = lasting !== null && missing <= 0 && (yield* buy(lasting, { why: lasting.why }));
    couldBuySomethingUseful ||= bought;
    if (bought) continue;
    // While saving for what lasts, only what brings it nearer is bought.
    const hastens = ({ payback, price }: Investment): boolean =>
      price <= zoo.purse && payback * appraisal.income < missing;
    const wanted = missing > 0 ? appraisal.worthwhile.filter(hastens) : appraisal.worthwhile;
    if (missing > 0 && wanted.length === 0) return { savingFor: lasting, couldBuySomethingUseful };
    couldBuySomethingUseful ||= wanted.some(({ price }) => price <= zoo.purse);
    for (const investment of shortlist(appraisal, wanted)) {
      if (investment.price > zoo.purse && bought) break;
      if (investment.price > zoo.purse) return { savingFor: investment, couldBuySomethingUseful };
      if (yield* invest(investment)) bought = true;
    }
  }
  return { savingFor: null, couldBuySomethingUseful };
}
