import type { PlayerProfile, Tables } from "../../tables/index.js";
import { playerNamed } from "../choices.js";
import { answers, type Question, questionOf } from "../measure/questions.js";
import { metricOf } from "../metrics.js";
import { itemAt } from "../records.js";
import type { Batch, Lab, Seeds } from "../runs/lab.js";
import type { Sample } from "../runs/sample.js";
import type { Goal } from "./goals.js";
import { playersOf } from "./goals.js";

/** Runs that are wanted. A branch replaces the one that the player favours. */
export interface Need {
  player: string;
  branch: string | null;
  days: number;
  runs: number;
  /** When they are wanted only for what may be known early: that, so that each run can stop as soon as it is. */
  until?: Question[];
}

/** Each need, with the goals that it is for. */
export type Needs = Map<Need, Goal[]>;

/** The runs that were made on one set of tables. */
export type Evidence = (Need & { sample: Sample })[];

/** A target over more days than this gets fewer runs in proportion, so that it costs no more than the others. */
const FULL_RUNS_UP_TO_DAYS = 30;
const FEWEST_RUNS = 3;

/** So does a player who thinks afresh at each press, or looks ahead, and costs about this many times as much. */
const THINKING = 8;

const effortOf = ({ looksAhead, greenButton }: PlayerProfile): number => (looksAhead || greenButton ? THINKING : 1);

/** Roughly what one of these runs costs, in visits. */
export function costOf({ player, days }: Need, tables: Tables): number {
  const profile = playerNamed(tables, player);
  return days * Math.max(1, profile.visits) * effortOf(profile);
}

function runsOver({ days, player, timesTheRuns = 1 }: Goal, tables: Tables, runs: number): number {
  const cost = days * effortOf(playerNamed(tables, player));
  return timesTheRuns * Math.min(runs, Math.max(FEWEST_RUNS, Math.round((runs * FULL_RUNS_UP_TO_DAYS) / cost)));
}

export const branchesFor = (goal: Goal, tables: Tables): (string | null)[] =>
  goal.statistic === "branch_lead" ? tables.balance.branches.map(({ id }) => id) : [null];

export const measures = (need: Need, goal: Goal): boolean =>
  need.player === goal.player && (!need.until || answers(need.until, goal));

/** Longer runs serve too, for a metric that is settled early. */
export const serves = (need: Need, goal: Goal): boolean =>
  measures(need, goal) && (need.days === goal.days || (need.days > goal.days && metricOf(goal.metric).settles));

/** The fewest sets of runs that judge all the goals, starting with those that are wanted anyway. */
export function needsByGoal(goals: Goal[], tables: Tables, runs: number, given: Need[] = []): Needs {
  const needs: Needs = new Map(given.map((need) => [need, []]));
  // Whole runs come first, then those that must end on their target's own day, since each can serve what follows.
  const rank = (goal: Goal): number => (questionOf(goal) ? 1 + Number(metricOf(goal.metric).settles) : 0);
  for (const goal of goals.toSorted((one, other) => rank(one) - rank(other) || other.days - one.days)) {
    const question = questionOf(goal);
    for (const side of playersOf(goal).map((player) => ({ ...goal, player }))) {
      const wanted = runsOver(side, tables, runs);
      for (const branch of branchesFor(goal, tables)) {
        const need = [...needs.keys()].find(
          (one) => one.branch === branch && one.runs >= wanted && serves({ ...one, until: undefined }, side),
        ) ?? {
          player: side.player,
          branch,
          days: Math.ceil(goal.days),
          runs: wanted,
          until: question ? [] : undefined,
        };
        if (question && !measures(need, side)) need.until?.push(question);
        needs.set(need, [...(needs.get(need) ?? []), goal]);
      }
    }
  }
  return needs;
}

export const needsOf = (goals: Goal[], tables: Tables, runs: number, given?: Need[]): Need[] => [
  ...needsByGoal(goals, tables, runs, given).keys(),
];

export function batchOf(
  tables: Tables,
  { player, branch, days, runs, until }: Need,
  { seed, start, live, past }: Omit<Seeds, "runs">,
): Batch {
  const profile = playerNamed(tables, player);
  return {
    seed,
    start,
    live,
    past,
    balance: tables.balance,
    player: { ...profile, branch: branch ?? profile.branch },
    days,
    runs,
    until,
    formulas: tables.metrics.map(({ id, formula }) => ({ id, formula })),
  };
}

/** Makes the runs for several sets of tables at once, on the same seeds. */
export async function gather(
  lab: Lab,
  orders: { tables: Tables; needs: Need[] }[],
  seeds: Omit<Seeds, "runs">,
): Promise<Evidence[]> {
  const batches = orders.flatMap(({ tables, needs }) => needs.map((need) => batchOf(tables, need, seeds)));
  const samples = await lab.samples(batches);
  let next = 0;
  return orders.map(({ needs }) => needs.map((need) => ({ ...need, sample: itemAt(samples, next++) })));
}
