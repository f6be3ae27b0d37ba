import { drawWhole } from "../../kit/random.js";
import { addedRows, type Balance, type Quest } from "../../model/balance.js";
import { rowsOf } from "../../model/rows.js";
import { realDay, TICKS_PER_DAY } from "../../model/time.js";
import type { Zoo } from "../../model/zoo.js";
import type { Game, Modifier } from "../../modifiers/modifier.js";
import { measure } from "../legacy/achievements.js";
import type { Step } from "../step.js";
import { give } from "./gifts.js";

/** One of the day's quests, as it stands. */
export interface QuestProgress {
  quest: Quest;
  /** Up to its goal. */
  count: number;
  done: boolean;
}

/** A quest that the tables have lost since it was given out is left out. */
export function questsOf(zoo: Zoo, balance: Balance): QuestProgress[] {
  return (zoo.legacy.quests?.given ?? []).flatMap(({ id, from, done }) => {
    const quest = rowsOf(balance).quests.find(id);
    if (!quest) return [];
    return { quest, done, count: done ? quest.goal : Math.min(quest.goal, measure(quest.stat, zoo, balance) - from) };
  });
}

/** On the owner's first look of a real day. What they have never done comes first, and no two count the same thing. */
export function dealQuests({ zoo, balance }: Step): void {
  const { legacy } = zoo;
  const { questsPerDay } = balance.settings;
  const day = realDay(zoo.time.tick);
  if (!questsPerDay || legacy.quests?.day === day) return;
  const holds = (achievement: string): boolean => legacy.achievements.includes(achievement);
  let open = addedRows(balance, "quests").filter(
    ({ after, until }) => (!after || holds(after)) && !(until && holds(until)),
  );
  legacy.quests = { day, given: [] };
  while (open.length > 0 && legacy.quests.given.length < questsPerDay) {
    const untried = legacy.quests.given.length === 0 && open.find(({ stat }) => measure(stat, zoo, balance) === 0);
    const { id, stat } = untried || (open[drawWhole(zoo.random.errands, 0, open.length - 1)] as Quest);
    legacy.quests.given.push({ id, from: measure(stat, zoo, balance), done: false });
    open = open.filter((quest) => quest.stat !== stat);
  }
}

/** The first real day on which a streak is lost, unless a quest has been done by then. */
const lapsesOn = ({ last }: { last: number }, { settings }: Balance): number => last + 2 + (settings.streakGrace ?? 0);

/** In days. */
export function streakOf({ legacy: { streak }, time }: Zoo, balance: Balance): number {
  return streak && realDay(time.tick) < lapsesOn(streak, balance) ? streak.days : 0;
}

export function streakBonus({ zoo: { legacy }, balance }: Game): Modifier[] {
  const { streakGifts, streakLimit } = balance.settings;
  if (!legacy.streak || !streakGifts) return [];
  const factor = 1 + streakGifts * Math.min(legacy.streak.days, streakLimit ?? Infinity);
  const until = lapsesOn(legacy.streak, balance) * TICKS_PER_DAY;
  return [{ stat: "gifts", factor, source: { setting: "streakGifts" }, until }];
}

/** A quest pays as soon as it is done, with no press. */
export function finishQuests(step: Step, game: Game): void {
  const { zoo, balance } = step;
  const { legacy } = zoo;
  for (const given of legacy.quests?.given ?? []) {
    const quest = given.done ? undefined : rowsOf(balance).quests.find(given.id);
    if (!quest || measure(quest.stat, zoo, balance) - given.from < quest.goal) continue;
    step.emit({ type: "QUEST_DONE", quest: quest.id, amount: give(step, game, quest.reward) });
    given.done = true;
    legacy.totals.quests++;
    const last = realDay(zoo.time.tick);
    if (legacy.streak?.last !== last) legacy.streak = { days: streakOf(zoo, balance) + 1, last };
  }
}
