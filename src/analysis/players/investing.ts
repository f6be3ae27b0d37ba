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
} from "../../sim/index.js";
import { buyIfTrifle } from "./comforts.js";
import type { Player } from "./player.js";

/** Research outlasts the zoo, so it is saved for once it costs less than the income of this many days. */
const RESEARCH_DAYS = 0.5;
/** A collector saves this long for an egg that the album lacks, or for the research that leads to one. */
const COLLECTING_DAYS = 2;
/** Tables in which everything is free must not hold a visit for ever. */
const MOST_ROUNDS = 40;
/** Whatever pays back within this factor of the best is bought with it, before the player thinks again. */
const NEARLY_AS_GOOD = 1.5;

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

/** The investments worth making, by how soon they are paid back, counting the waits to afford them and for them to earn. */
function shortlist(player: Player, { income, investments }: Outlook): Investment[] {
  const { zoo, pace } = player;
  const ranked: { investment: Investment; ticks: number }[] = [];
  let soonest = Number.POSITIVE_INFINITY;
  for (const investment of investments) {
    const paidBack = investment.payback + investment.delayTicks * pace.paidShare;
    if (paidBack > pace.patience && income > 0) continue;
    if (investment.price <= zoo.purse) player.couldBuySomethingUseful = true;
    const ticks = paidBack + Math.max(0, investment.price - zoo.purse) / Math.max(1, income);
    if (ticks < soonest) soonest = ticks;
    if (ticks <= soonest * NEARLY_AS_GOOD) ranked.push({ investment, ticks });
  }
  return ranked
    .filter(({ ticks }) => ticks <= soonest * NEARLY_AS_GOOD)
    .sort((a, b) => a.ticks - b.ticks)
    .map(({ investment }) => investment);
}

function buy(player: Player, goal: Goal): boolean {
  player.savingFor = goal.price;
  if (goal.price > player.zoo.purse || !goal.actions.every((action) => player.tries(action))) return false;
  player.couldBuySomethingUseful = true;
  return true;
}

/** Buys down the shortlist, one thing on each subject, and stops to save at the first that costs too much. */
function buyShortlist(player: Player, investments: Investment[]): "bought" | "saving" {
  const subjects: string[] = [];
  player.savingFor = Number.POSITIVE_INFINITY;
  for (const investment of investments) {
    if (subjects.includes(investment.subject)) continue;
    if (!buy(player, investment)) break;
    subjects.push(investment.subject);
  }
  return subjects.length > 0 ? "bought" : "saving";
}

export function invest(player: Player): void {
  const { zoo, balance } = player;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const outlook = outlookOf(zoo, balance, player.troupe());
    player.income = outlook.income;
    if (outlook.sparePlot && construction(player, "lab").some((build) => buyIfTrifle(player, build))) continue;
    const lasting = lastingGoal(player);
    if (lasting && buy(player, lasting)) continue;
    if (lasting && lasting.price > zoo.purse) return;
    if (buyShortlist(player, shortlist(player, outlook)) === "saving") return;
  }
}
