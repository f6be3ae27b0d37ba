import { InputError } from "../../sim/kit/errors.js";
import { type Plan, type Tables, withOverrides } from "../../tables/index.js";
import { itemAt } from "../records.js";
import type { Tuning, Verdict } from "../results.js";
import type { Lab, Seeds } from "../runs/lab.js";
import { SOBOL_DIMENSIONS } from "../statistics/designs.js";
import { needsByGoal } from "../targets/evidence.js";
import { type Goal, isRelative, longestOf } from "../targets/goals.js";
import {
  type Inquiry,
  type Interim,
  isClearlyMet,
  isClearlyMissed,
  isNarrowlyMissed,
  isSurelyMet,
  judgeInSteps,
} from "../targets/steps.js";
import { missOf } from "../tune/miss.js";
import { findAny, findSmallest, type Measure, MISSED, type Point } from "../tune/search.js";
import { type Choices, choicesFor } from "../tune/values.js";
import { type CompareOutcome, type CompareRequest, runComparison } from "./compare.js";
import { idleEventsIn } from "./idle-events.js";
import { rangesOf } from "./sensitivity.js";
import { needsFor, type Trial, warningsAbout } from "./summaries.js";

export interface TuneRequest extends Trial, Pick<CompareRequest, "unasked"> {
  tables: Tables;
  plan: Plan;
  goals: Goal[];
  /** Told what the search turns to, since its length is not known ahead. */
  onStage?: (stage: "searching" | "confirming" | "conflict", targets: string[]) => void;
}

export interface TuneOutcome extends Omit<CompareOutcome, "study"> {
  study: Tuning;
  tuned: Tables;
}

/** Each further attempt searches on twice the runs. */
const ATTEMPTS = 3;
/** A target that is only just missed gets up to this many times its runs, before cells are moved to mend it. */
const MOST_TIMES_THE_RUNS = 4;
/** No search has this many runs, so seeds this far on are fresh. */
const FRESH_SEEDS_APART = 10_000_000;

/** A candidate that clearly misses one target is dropped: at once, or when the others have had the few runs that rank it. */
function worthSearching(interims: Interim[], ranksMisses: boolean): Interim[] {
  if (interims.some(isClearlyMissed))
    return interims.filter(({ verdict }) => ranksMisses && verdict.status === "not_run");
  return interims.filter((interim) => !isClearlyMet(interim) || missOf([interim.verdict]) > 0);
}

/** What fresh seeds made of a point. Its verdicts are whole only if it missed nothing. */
interface Confirmation {
  missed: Goal[];
  verdicts: Verdict[];
}

/** Turns the points of a search into tables, runs and verdicts. */
class Tuner {
  readonly tried = new Set<string>();
  readonly axes: Choices[];

  constructor(
    private readonly lab: Lab,
    private readonly request: TuneRequest,
  ) {
    this.axes = rangesOf(request.plan, "tune").map((factor) => choicesFor(factor, request.tables));
  }

  get today(): Point {
    return this.axes.map(({ home }) => home);
  }

  /** Null when those values break a rule of the tables. */
  tablesAt(point: Point): Tables | null {
    const overrides = this.axes.flatMap(({ overrides }, axis) => itemAt(overrides, itemAt(point, axis)));
    try {
      return withOverrides(this.request.tables, overrides);
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  async #judge(points: Point[], inquiry: Omit<Inquiry, "baseline">): Promise<(Interim[] | null)[]> {
    const candidates = points.map((point) => this.tablesAt(point));
    const valid = candidates.filter((candidate) => candidate !== null);
    const judged = await judgeInSteps(this.lab, valid, { ...inquiry, baseline: this.request.tables });
    for (const point of points) this.tried.add(point.join());
    return candidates.map((candidate) => candidate && (judged.shift() ?? []));
  }

  measure(goals: Goal[], seeds: Seeds): Measure {
    const needs = needsByGoal(goals, this.request.tables, seeds.runs);
    return async (points, ranksMisses) => {
      const judged = await this.#judge(points, {
        goals,
        needs,
        seeds,
        open: (all) => worthSearching(all, ranksMisses),
      });
      return judged.map((interims) => (interims ? missOf(interims.map(({ verdict }) => verdict)) : Infinity));
    };
  }

  /**
   * Tries a point on all the targets, each on all the runs that could change its verdict, but stops at the first that it
   * finds missed. One in `watched` was met in the search, so a few runs are not enough to doubt it.
   */
  async confirm(point: Point, fresh: Trial, watched: Set<Goal>, goals = this.request.goals): Promise<Confirmation> {
    const asked = ({ goal }: Interim): Goal => itemAt(this.request.goals, goals.indexOf(goal));
    const fails = (interim: Interim): boolean =>
      isClearlyMissed(interim) && (interim.complete || !watched.has(asked(interim)));
    // The report's players serve where they can, and play all their runs, since the report is drawn from them.
    const isDone = (interim: Interim): boolean => interim.planned < fresh.runs && isSurelyMet(interim);
    const [interims] = await this.#judge([point], {
      goals,
      needs: needsByGoal(goals, this.request.tables, fresh.runs, needsFor(fresh)),
      seeds: fresh,
      open: (all) => (all.some(fails) ? [] : all.filter((interim) => !isDone(interim))),
    });
    if (!interims) return { missed: this.request.goals, verdicts: [] };
    const failed = interims.filter(fails);
    const inDoubt = (interim: Interim): boolean =>
      isNarrowlyMissed(interim) && (interim.goal.timesTheRuns ?? 1) < MOST_TIMES_THE_RUNS;
    if (failed.length === 0 || !failed.every(inDoubt))
      return { missed: failed.map(asked), verdicts: interims.map(({ verdict }) => verdict) };
    const withMoreRuns = interims.map(({ goal }) =>
      failed.some((one) => one.goal === goal) ? { ...goal, timesTheRuns: 2 * (goal.timesTheRuns ?? 1) } : goal,
    );
    return this.confirm(point, fresh, watched, withMoreRuns);
  }

  /** Leaves out each target in turn, for good if the others still cannot be met. */
  async conflictAmong(goals: Goal[], seeds: Seeds): Promise<string[]> {
    let conflict = goals;
    for (const goal of goals.toReversed()) {
      const others = conflict.filter((kept) => kept !== goal);
      if (others.length > 0 && (await findAny(this.axes, this.measure(others, seeds))).miss >= MISSED)
        conflict = others;
    }
    return this.request.goals.filter((goal) => conflict.includes(goal)).map(({ id }) => id);
  }
}

/** Looks for the smallest change within a plan that meets the targets, and confirms it on seeds that it never saw. */
export async function runTuning(lab: Lab, request: TuneRequest): Promise<TuneOutcome> {
  const { tables, plan, goals, seed, start } = request;
  if (goals.length === 0)
    throw new InputError("There is no target to meet. Add rows to targets.csv, or pass --targets.");
  if (plan.cells.length > SOBOL_DIMENSIONS) {
    throw new InputError(
      `${plan.source} has ${plan.cells.length} cells; tune takes ${SOBOL_DIMENSIONS}. Join some with *.`,
    );
  }
  const tuner = new Tuner(lab, request);
  const watched = new Set<Goal>();
  let point = tuner.today;
  let fresh: Trial = { ...request, seed: seed + FRESH_SEEDS_APART };
  let status: Tuning["status"] = "unconfirmed";
  let confirmed: Verdict[] | undefined;
  let conflict: string[] = [];

  // The search is on the targets that have been seen to miss, which is much cheaper than on all.
  for (let attempt = 1; ; ) {
    const { missed, verdicts } = await tuner.confirm(point, fresh, watched);
    if (missed.length === 0) {
      [status, confirmed] = [point.join() === tuner.today.join() ? "already_met" : "tuned", verdicts];
      break;
    }
    const isAgain = missed.every((goal) => watched.has(goal));
    if (isAgain && ++attempt > ATTEMPTS) break;
    // Seeds that have turned down a result of the search are no longer fresh.
    if (watched.size > 0)
      fresh = { ...fresh, seed: fresh.seed + FRESH_SEEDS_APART, runs: fresh.runs * (isAgain ? 2 : 1) };
    for (const goal of missed) watched.add(goal);
    const [searched, seeds] = [[...watched], { seed, runs: fresh.runs, start }];
    request.onStage?.(
      "searching",
      searched.map(({ id }) => id),
    );
    const found = await findSmallest(tuner.axes, tuner.measure(searched, seeds));
    point = found.point;
    if (found.miss >= MISSED) {
      request.onStage?.("conflict", []);
      [status, conflict] = ["impossible", await tuner.conflictAmong(searched, seeds)];
      break;
    }
    request.onStage?.("confirming", []);
  }

  const tuned = tuner.tablesAt(point) ?? tables;
  // A relative bound is on the same runs of both sides.
  const judged = goals.map((goal, index) => {
    const timesTheRuns = confirmed?.[index]?.timesTheRuns;
    return timesTheRuns && isRelative(goal) ? { ...goal, timesTheRuns } : goal;
  });
  const { study: comparison, ...samples } = await runComparison(lab, {
    ...fresh,
    live: undefined,
    before: tables,
    after: tuned,
    unasked: request.unasked,
    goalsBefore: judged.filter((goal, index) => watched.has(itemAt(goals, index)) || isRelative(goal)),
    goals: judged,
    verdictsAfter: confirmed,
    columns: plan.cells,
    brief: true,
  });
  // The search only sees the days of its targets, however many the report shows.
  comparison.idleEvents = idleEventsIn([tables.balance, tuned.balance], { start, days: longestOf(goals) });
  comparison.warnings = warningsAbout([tables, tuned], plan);
  return {
    study: { kind: "tuning", plan: plan.source, status, conflict, tried: tuner.tried.size, comparison },
    tuned,
    ...samples,
  };
}
