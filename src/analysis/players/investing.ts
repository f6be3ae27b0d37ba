import {
  type Action,
  type BuildingRole,
  eggPrice,
  hasBuilding,
  type Investment,
  isResearched,
  nextResearch,
  type Outlook,
  outlookOf,
  troupeOf,
} from "../../sim/index.js";
import { buyIfTrifle } from "./comforts.js";
import type { Player } from "./player.js";

/** Research outlasts the zoo, so it is saved for once it costs less than the income of this many days. */
const RESEARCH_DAYS = 0.5;
/** A collector saves this long for an egg that the album lacks, or for the research that leads to one. */
const COLLECTING_DAYS = 2;
/** Tables in which everything is free must not hold a visit for ever. */
const MOST_PURCHASES = 60;

type Goal = Pick<Investment, "actions" | "price">;

function construction(player: Player, role: BuildingRole): Action[] {
  const kind = player.balance.buildings.find((building) => building.kind === role);
  return kind && !hasBuilding(player.zoo, player.balance, role) ? [{ type: "build", building: kind.id }] : [];
}

function researchGoal(player: Player): Goal | null {
  const { zoo, balance } = player;
  if (!nextResearch(zoo, balance)) return null;
  const actions = construction(player, "research");
  if (!zoo.legacy.study) actions.push({ type: "research" });
  return actions.length > 0
    ? { actions, price: actions.reduce((total, action) => total + player.priceOf(action), 0) }
    : null;
}

function missingEgg({ zoo, balance, profile }: Player): Goal | null {
  if (!profile.collects || zoo.eggs.length > 0) return null;
  const species = balance.species.find(({ id, rarity }) => !zoo.legacy.album[id] && isResearched(rarity, zoo, balance));
  return species ? { actions: [{ type: "buyEgg", species: species.id, quantity: 1 }], price: eggPrice(species) } : null;
}

/** What a collector is still after, and will not prestige before buying. */
export const collectorsGoal = (player: Player): Goal | null =>
  player.profile.collects ? (missingEgg(player) ?? researchGoal(player)) : null;

function lastingGoal(player: Player): Goal | null {
  const collected = collectorsGoal(player);
  const goal = collected ?? researchGoal(player);
  return goal && goal.price <= player.earningsIn(collected ? COLLECTING_DAYS : RESEARCH_DAYS) ? goal : null;
}

/** The investment that is soonest paid back, counting the wait to afford it and the wait for it to start earning. */
function bestInvestment({ zoo, pace }: Player, { income, investments }: Outlook): Investment | null {
  let best: Investment | null = null;
  let soonest = Number.POSITIVE_INFINITY;
  for (const investment of investments) {
    const paidBack = investment.payback + investment.delayTicks * pace.paidShare;
    if (paidBack > pace.patience && income > 0) continue;
    const ticks = paidBack + Math.max(0, investment.price - zoo.purse) / Math.max(1, income);
    if (ticks >= soonest) continue;
    best = investment;
    soonest = ticks;
  }
  return best;
}

/** Buys in order of payback, and stops to save when the best thing costs more than the purse holds. */
export function invest(player: Player): void {
  const { zoo, balance } = player;
  let troupe = troupeOf(zoo, balance);
  let lastingRefused = false;
  for (let purchases = 0; purchases < MOST_PURCHASES; purchases++) {
    const outlook = outlookOf(zoo, balance, troupe);
    player.income = outlook.income;
    if (purchases === 0 && outlook.sparePlot && construction(player, "lab").some((build) => buyIfTrifle(player, build)))
      continue;
    const lasting: Goal | null = lastingRefused ? null : lastingGoal(player);
    const goal: Goal | null = lasting ?? bestInvestment(player, outlook);
    player.savingFor = goal?.price ?? Number.POSITIVE_INFINITY;
    if (!goal || goal.price > zoo.purse) return;
    if (!goal.actions.every((action) => player.tries(action))) {
      if (!lasting) return;
      lastingRefused = true;
      continue;
    }
    player.boughtSomethingUseful = true;
    if (goal.actions.some(({ type }) => type === "hire" || type === "promote")) troupe = troupeOf(zoo, balance);
  }
}
