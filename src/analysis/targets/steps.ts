import type { Tables } from "../../tables/index.js";
import { itemAt } from "../records.js";
import type { Estimate, Verdict } from "../results.js";
import type { Lab, Seeds } from "../runs/lab.js";
import { ascending } from "../statistics/math.js";
import { costOf, gather, type Need, type Needs } from "./evidence.js";
import { type Goal, isRelative } from "./goals.js";
import { judgeAll } from "./judge.js";

/** A verdict on the runs so far. It is `complete` when they are all that its target asks for. */
export interface Interim {
  goal: Goal;
  verdict: Verdict;
  complete: boolean;
  /** The runs that it asks for. */
  planned: number;
}

/** Fewer runs than these may all fall on one side of a bound by luck. */
const RUNS_TO_MISS = 4;
const RUNS_TO_MEET = 8;

const majorityOf = (runs: number): number => Math.floor(runs / 2) + 1;

const hasPlainMedian = ({ goal }: Interim): boolean => goal.statistic === "median" && !isRelative(goal);

/** The interval of a few runs is their range, and the rest cannot carry a median past a bound that most are within. */
const hasEnough = (interim: Interim, usual: number): boolean =>
  interim.verdict.runs >= (hasPlainMedian(interim) ? Math.min(usual, majorityOf(interim.planned)) : usual);

/** 1 if the whole interval is within the bounds, -1 if none of it is, and otherwise 0. */
function sideOf({ low, high }: Estimate, min: number | null, max: number | null): number {
  const [from, to, least, most] = [low ?? -Infinity, high ?? Infinity, min ?? -Infinity, max ?? Infinity];
  return from > most || to < least ? -1 : Number(from >= least && to <= most);
}

function sidesOf({ measured, ratio, min, max, minFactor, maxFactor, reached }: Verdict): number[] {
  if (!measured) return [reached === 0 ? -1 : 0];
  const absolute = sideOf(measured, minFactor === null ? min : null, maxFactor === null ? max : null);
  return ratio ? [absolute, sideOf(ratio, minFactor, maxFactor)] : [absolute];
}

export function isClearlyMissed(interim: Interim): boolean {
  const { verdict, complete } = interim;
  if (complete) return verdict.status !== "met";
  return verdict.status === "missed" && hasEnough(interim, RUNS_TO_MISS) && sidesOf(verdict).includes(-1);
}

/** Missed on all its runs, by no more than luck could account for. */
export const isNarrowlyMissed = ({ verdict, complete }: Interim): boolean =>
  complete && verdict.status === "missed" && !sidesOf(verdict).includes(-1);

export function isClearlyMet(interim: Interim): boolean {
  const { status, statistic, measured } = interim.verdict;
  if (interim.complete || status !== "met") return status === "met";
  // A mean that has not varied yet says nothing of what is rare.
  const untried = statistic === "mean" && measured?.low === measured?.high;
  return !untried && hasEnough(interim, RUNS_TO_MEET) && sidesOf(interim.verdict).every((side) => side > 0);
}

/** Met whatever the rest of its runs give. */
export function isSurelyMet(interim: Interim): boolean {
  const { verdict, planned } = interim;
  const decided = hasPlainMedian(interim) && verdict.runs >= majorityOf(planned) && verdict.runs <= RUNS_TO_MEET;
  return decided && isClearlyMet(interim);
}

export interface Inquiry {
  goals: Goal[];
  needs: Needs;
  /** What a relative bound is measured against. */
  baseline: Tables;
  seeds: Omit<Seeds, "runs">;
  /** Those that are worth more runs, among the verdicts on one set of tables. */
  open(interims: Interim[]): Interim[];
}

/** The sizes at which a need's runs are looked at. */
function stepsOf({ runs }: Need): number[] {
  const steps = [runs];
  if (majorityOf(runs) <= RUNS_TO_MEET) steps.push(majorityOf(runs));
  for (let step = RUNS_TO_MISS; step < runs; step *= 2) steps.push(step);
  return ascending(steps);
}

/**
 * Judges goals on each set of tables, in rounds. Each round may spend twice as much as the last on each kind of run, so
 * cheap targets are heard first, and the runs that are never asked for are the dear ones.
 */
export async function judgeInSteps(lab: Lab, candidates: Tables[], inquiry: Inquiry): Promise<Interim[][]> {
  const { goals, needs, baseline, seeds, open } = inquiry;
  const costs = candidates.flatMap((tables) => [...needs.keys()].map((need) => costOf(need, tables)));
  const plannedFor = (goal: Goal): number =>
    Math.max(...[...needs].flatMap(([{ runs }, served]) => (served.includes(goal) ? runs : [])));
  const trials = candidates.map((tables) => ({
    tables,
    runs: new Map<Need, number>(),
    interims: [] as Interim[],
    open: goals,
  }));
  for (let budget = costs.reduce((least, cost) => Math.min(least, cost), Infinity); ; budget *= 2) {
    const going = trials.filter((trial) => trial.open.length > 0);
    if (going.length === 0) return trials.map(({ interims }) => interims);
    for (const trial of going) {
      for (const [need, served] of needs) {
        const runs = stepsOf(need).find((step) => step > (trial.runs.get(need) ?? 0)) ?? need.runs;
        const isDue = runs * costOf(need, trial.tables) <= budget && served.some((goal) => trial.open.includes(goal));
        if (isDue) trial.runs.set(need, runs);
      }
    }
    const orders = going.flatMap(({ tables, runs }) => {
      const sized = (list: [Need, number][]): Need[] => list.map(([need, count]) => ({ ...need, runs: count }));
      return [
        { tables, needs: sized([...runs]) },
        { tables: baseline, needs: sized([...runs].filter(([need]) => needs.get(need)?.some(isRelative))) },
      ];
    });
    const evidence = await gather(lab, orders, seeds);
    for (const [index, trial] of going.entries()) {
      const short = [...needs].flatMap(([need, served]) => (trial.runs.get(need) === need.runs ? [] : served));
      const verdicts = judgeAll(goals, itemAt(evidence, 2 * index), itemAt(evidence, 2 * index + 1));
      trial.interims = goals.map((goal, at) => ({
        goal,
        verdict: itemAt(verdicts, at),
        complete: !short.includes(goal),
        planned: plannedFor(goal),
      }));
      trial.open = open(trial.interims).flatMap(({ goal, complete }) => (complete ? [] : goal));
    }
  }
}
