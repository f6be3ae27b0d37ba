import type { Achievement, AchievementStat, Balance } from "../balance.js";
import { perBalance } from "../derived.js";
import { COIN } from "../money.js";
import { kindOf } from "../rows.js";
import type { Step } from "../step.js";
import type { Legacy, Zoo } from "../zoo.js";

function inAlbum({ legacy: { album } }: Zoo, count: "hatched" | "raised", mostEach = Number.POSITIVE_INFINITY): number {
  let total = 0;
  for (const species in album) {
    const { hatched, raised } = album[species] as Legacy["album"][string];
    total += Math.min(mostEach, count === "raised" ? raised : hatched);
  }
  return total;
}

type Stat = (zoo: Zoo, balance: Balance) => number;

const STATS: Record<AchievementStat, Stat> = {
  hatched: (zoo) => inAlbum(zoo, "hatched"),
  raised: (zoo) => inAlbum(zoo, "raised"),
  births: (zoo) => zoo.legacy.totals.births,
  species: (zoo) => inAlbum(zoo, "raised", 1),
  animals: (zoo) => zoo.animals.length,
  earnings: (zoo) => Math.floor(zoo.legacy.earnings / COIN),
  visitors: (zoo) => Math.floor(zoo.legacy.totals.visitors),
  artists: (zoo) => zoo.artists.length,
  shows: (zoo) => zoo.legacy.totals.shows,
  tours: (zoo) => zoo.legacy.totals.tours,
  stall_kinds: (zoo, balance) =>
    new Set(zoo.buildings.filter((building) => kindOf(building, balance).kind === "stall").map(({ kind }) => kind))
      .size,
  nursery_level: (zoo) => zoo.nurseryLevel,
  analyses: (zoo) => zoo.legacy.totals.analyses,
  rarities: (zoo) => zoo.legacy.researched.length + 1,
  nodes: (zoo) => zoo.legacy.nodes.length,
  achievements: (zoo) => zoo.legacy.achievements.length,
  prestiges: (zoo) => zoo.legacy.prestiges,
};

/** `value` runs up to the achievement's threshold, and stays there once it is unlocked. */
export function achievementProgress(
  achievement: Achievement,
  zoo: Zoo,
  balance: Balance,
): { value: number; unlocked: boolean } {
  const unlocked = zoo.legacy.achievements.includes(achievement.id);
  const { stat, threshold } = achievement;
  return { value: unlocked ? threshold : Math.min(threshold, STATS[stat](zoo, balance)), unlocked };
}

/** The lowest threshold of a stat that is still to be reached. */
interface Goal {
  measure: Stat;
  threshold: number;
}

/** A zoo's list only ever grows, so its length says whether its goals have changed. */
const goalsByList = perBalance(() => new WeakMap<string[], { unlocked: number; goals: Goal[] }>());

function nearestGoals(unlocked: string[], balance: Balance): Goal[] {
  const goals = new Map<AchievementStat, Goal>();
  for (const { id, stat, threshold } of balance.achievements) {
    const nearer = threshold < (goals.get(stat)?.threshold ?? Number.POSITIVE_INFINITY);
    if (nearer && !unlocked.includes(id)) goals.set(stat, { measure: STATS[stat], threshold });
  }
  return [...goals.values()];
}

function reachesAGoal(zoo: Zoo, balance: Balance): boolean {
  const { achievements } = zoo.legacy;
  let known = goalsByList(balance).get(achievements);
  if (known === undefined || known.unlocked !== achievements.length) {
    known = { unlocked: achievements.length, goals: nearestGoals(achievements, balance) };
    goalsByList(balance).set(achievements, known);
  }
  for (const { measure, threshold } of known.goals) if (measure(zoo, balance) >= threshold) return true;
  return false;
}

export function unlockAchievements(step: Step): void {
  // One achievement can complete another.
  while (reachesAGoal(step.zoo, step.balance)) unlockNext(step);
}

function unlockNext(step: Step): void {
  const { zoo, balance } = step;
  const earned = balance.achievements.find(
    ({ id, stat, threshold }) => !zoo.legacy.achievements.includes(id) && STATS[stat](zoo, balance) >= threshold,
  ) as Achievement;
  zoo.legacy.achievements.push(earned.id);
  step.emit({ type: "ACHIEVEMENT_UNLOCKED", achievement: earned.id });
  for (const cosmetic of balance.cosmetics) {
    if (cosmetic.achievement === earned.id) step.emit({ type: "COSMETIC_UNLOCKED", cosmetic: cosmetic.id });
  }
}
