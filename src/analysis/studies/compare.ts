import { InputError } from "../../sim/kit/errors.js";
import { diffTables, type Tables } from "../../tables/index.js";
import { playerNamed } from "../choices.js";
import { type MetricId, metricsIn, type OwnMetric } from "../metrics.js";
import { measuredAlike } from "../own-metrics/index.js";
import { itemAt, recordOf } from "../records.js";
import {
  BASELINE,
  type Comparison,
  type Effects,
  type PlayerResult,
  type Precision,
  type Standing,
  type Unused,
  type Variant,
  type Verdict,
} from "../results.js";
import type { Past } from "../runs/job.js";
import type { Lab } from "../runs/lab.js";
import { isAssumption, onlyAssumptions, populationOf } from "../runs/population.js";
import { Sample } from "../runs/sample.js";
import { Comparisons } from "../statistics/paired.js";
import { batchOf, type Evidence, gather, needsOf } from "../targets/evidence.js";
import { type Goal, goalsWithin, type Scope } from "../targets/goals.js";
import { judgeAll } from "../targets/judge.js";
import { judgeParts, type Part, partsOf } from "./attribution.js";
import { columnEdits } from "./column-edits.js";
import { sameRuns } from "./inert.js";
import { leaningsOf } from "./leaning.js";
import { type PrecisionGoal, refine } from "./precision.js";
import { secondOpinion, signOf, standingsOf, traceLateLosses } from "./standing.js";
import { capsBindingFor, needsFor, playerResult, setupOf, type Trial, tablesUsed, warningsAbout } from "./summaries.js";
import { firstTaken, rowsBehind, whyUnused } from "./unused.js";

export interface CompareRequest extends Omit<Trial, "live" | "past"> {
  before: Tables;
  after: Tables;
  goals: Goal[];
  /** How many of the tables' targets are not among them. */
  unasked?: number;
  /** Goals outside it are judged only if the other runs happen to settle them. */
  scope?: Scope;
  /** Those of the goals that are worth runs of their own on the old tables, if not all. */
  goalsBefore?: Goal[];
  /** The goals' verdicts on the new tables, if they have been judged already. */
  verdictsAfter?: Verdict[] | undefined;
  precision?: PrecisionGoal;
  /** Zoos to start from in place of new ones. Targets are about new zoos, so they are still judged on those. */
  live?: { zoos: NonNullable<Trial["live"]>; skipped: number };
  /** Each zoo first plays this many days on the old tables. Targets are still judged on new zoos. */
  fromDay?: number;
  /** Columns, as `species.*.price`, whose cells were moved together and are tried together, however they were rounded. */
  columns?: string[];
  /** Judges the players on the days asked for: no longer games, and no expert. */
  brief?: boolean;
  /** As `brief`, with no part tried alone and no runs for a target. */
  draft?: boolean;
}

export interface CompareOutcome {
  study: Comparison;
  /** A sample for each player. */
  before: Sample[];
  after: Sample[];
}

const samplesIn = (evidence: Evidence): Sample[] => evidence.map(({ sample }) => sample);

/** Fresh samples that grow together, until the intervals are tight enough. */
async function playToPrecision(lab: Lab, sides: Tables[], trial: Trial, goal: PrecisionGoal, mostRuns: number) {
  const needs = needsFor(trial);
  const samples = sides.map(() => needs.map(() => new Sample()));
  const growTo = async (runs: number): Promise<void> => {
    const batches = sides.flatMap((tables, side) =>
      needs.map((need, player) => {
        const sample = itemAt(itemAt(samples, side), player);
        return {
          ...batchOf(
            tables,
            { ...need, runs: runs - sample.runs },
            { seed: trial.seed + sample.runs, start: trial.start, past: trial.past },
          ),
          sample,
        };
      }),
    );
    await lab.grow(batches);
  };
  await growTo(trial.runs);
  const pairs = itemAt(samples, 1).map((sample, player) => ({ sample, baseline: itemAt(itemAt(samples, 0), player) }));
  return { samples, precision: await refine(goal, pairs, mostRuns, growTo) };
}

function verdictOf(before: Variant, after: Variant, identical: boolean, standings: Standing[]): Comparison["verdict"] {
  const broken = after.targets.some(
    ({ status }, index) => status === "missed" && before.targets[index]?.status === "met",
  );
  if (broken) return "breaks_targets";
  if (identical) return "identical";
  const signs = standings.flatMap(({ progress, safety }) => [progress, safety]);
  if (signs.includes(-1)) return signs.includes(1) ? "mixed" : "worse";
  if (signs.includes(1)) return "better";
  const differences = after.players.flatMap(({ metrics }) =>
    Object.values(metrics).map(({ difference }) => difference),
  );
  return differences.some((difference) => difference?.clear || difference?.reachClear)
    ? "different"
    : "no_clear_effect";
}

function lossesOf({ player, progress, safety }: Standing, { metrics }: PlayerResult, own: OwnMetric[]) {
  if (progress >= 0 && safety >= 0) return [];
  const isLoss = (metric: MetricId): boolean =>
    metric === "progress" ? progress < 0 : signOf(metric, metrics[metric].difference, own) < 0;
  return metricsIn(metrics)
    .filter(isLoss)
    .map((metric) => ({ player, metric }));
}

/** A zoo that has played may hold any row, and stand anywhere on the map. */
function pastOf({ before, after, fromDay }: CompareRequest): Past | undefined {
  if (!fromDay) return undefined;
  const unfit = diffTables(before, after).find(
    ({ kind, address }) =>
      /^map\b|^buildings\..*\.kind$/.test(address) ||
      (kind === "removed" && !/^(targets|players|metrics|events|names)\./.test(address)),
  );
  if (!unfit) return { balance: before.balance, players: before.players, days: fromDay };
  throw new InputError(
    `--from-day: the patch removes or reshapes ${unfit.address}, on which a zoo that has played may rest. Leave that change out, or compare new zoos.`,
  );
}

/** Each part's effect alone, and what the whole patch does beyond their sum, run by run. */
function attribute(
  trial: Trial,
  before: Sample[],
  after: Sample[],
  parts: (Part & { samples: Sample[]; targets?: Verdict[] })[],
) {
  const comparisons = new Comparisons();
  const effectsOf = (columnOf: (player: number, metric: MetricId) => number[]): Effects =>
    recordOf(
      trial.players.map(({ id }) => id),
      (_, player) =>
        recordOf(metricsIn(itemAt(before, player).columns), (metric) =>
          comparisons.add(itemAt(before, player).columns[metric], columnOf(player, metric)),
        ),
    );
  const attributions = parts.map(({ label, addresses, samples, targets }) => ({
    label,
    addresses,
    ...(targets && { targets }),
    effects: effectsOf((player, metric) => itemAt(samples, player).columns[metric]),
  }));
  const lessTheParts = (player: number, metric: MetricId): number[] => {
    const at = (samples: Sample[], run: number): number => itemAt(itemAt(samples, player).columns[metric], run);
    return itemAt(after, player).columns[metric].map((whole, run) => {
      const rest = parts.reduce((left, { samples }) => left - (at(samples, run) - at(before, run)), whole);
      // Sums of decimals leave a residue that would read as an effect.
      return Math.abs(rest - at(before, run)) < 1e-9 * (1 + Math.abs(whole)) ? at(before, run) : rest;
    });
  };
  const interaction = parts.length > 1 ? effectsOf(lessTheParts) : null;
  // A milestone that one part misses leaves a gap in the sum, which says nothing about who reaches it.
  comparisons.correct();
  for (const effects of Object.values(interaction ?? {})) {
    for (const difference of Object.values(effects)) difference.reachClear = false;
  }
  return { attributions, interaction };
}

function liveCounts(before: Sample, after: Sample, skipped: number): Comparison["live"] {
  const changes = after.columns.coins_earned.map((coins, zoo) => coins - itemAt(before.columns.coins_earned, zoo));
  const count = (sign: number): number => changes.filter((change) => Math.sign(change) === sign).length;
  return { zoos: changes.length, skipped, earnLess: count(-1), earnMore: count(1) };
}

/** Plays two sets of tables on the same seeds, and each part of the patch between them alone. */
export async function runComparison(lab: Lab, request: CompareRequest): Promise<CompareOutcome> {
  const { goals, verdictsAfter, live, draft, brief = draft } = request;
  const [before, after] = measuredAlike(request.before, request.after);
  const sides = [before, after];
  for (const { id } of request.players) for (const tables of sides) playerNamed(tables, id);
  const changes = diffTables(before, after).map(({ address, before, after, note }) => ({
    address,
    before,
    after,
    note,
  }));
  const changed = changes.map(({ address }) => address);
  const parts = draft ? [] : partsOf(before, after, changed, request.columns);
  const past = pastOf(request);
  let trial: Trial = { ...request, past, live: live?.zoos, runs: live?.zoos.length ?? request.runs };

  // A target for a player or branch that the old tables lack is not run on them.
  const targetOrder = (tables: Tables, judged: Goal[]) => {
    const known = goalsWithin(draft ? [] : judged, after, request.scope).filter(({ player }) =>
      tables.players.some(({ id }) => id === player),
    );
    return { tables, needs: needsOf(known, tables, request.runs, live || past ? [] : needsFor(trial)) };
  };
  const targetOrders = [
    targetOrder(before, request.goalsBefore ?? goals),
    targetOrder(after, verdictsAfter ? [] : goals),
  ];
  const ordersFor = (list: Tables[]) => list.map((tables) => ({ tables, needs: needsFor(trial) }));
  const partTables = parts.map(({ tables }) => tables);
  // Asking for everything at once gives one limit and one estimate of the time left; the lab keeps the samples.
  const knownAhead = live || past || request.precision ? [] : ordersFor(partTables);
  const [beforeEvidence = [], afterEvidence = []] = await gather(lab, [...targetOrders, ...knownAhead], {
    seed: request.seed,
    start: request.start,
  });

  let precision: Precision | null = null;
  let samples: Sample[][];
  if (request.precision) {
    const room = (lab.maxRuns - lab.totals.runs) / (trial.players.length * (sides.length + parts.length));
    ({ samples, precision } = await playToPrecision(lab, sides, trial, request.precision, Math.floor(room)));
    trial = { ...trial, runs: itemAt(itemAt(samples, 0), 0).runs };
    const only = parts.length === 1 ? [itemAt(samples, 1)] : null;
    samples.push(...(only ?? (await gather(lab, ordersFor(partTables), trial)).map(samplesIn)));
  } else {
    samples = (await gather(lab, ordersFor([...sides, ...partTables]), trial)).map(samplesIn);
  }
  const [old, patched] = [itemAt(samples, 0), itemAt(samples, 1)];

  const comparisons = new Comparisons();
  const variantOf = (id: string, own: Sample[], targets: Verdict[]): Variant => ({
    id,
    cells: {},
    players: trial.players.map((player, index) =>
      playerResult(
        player.id,
        itemAt(own, index),
        id === BASELINE ? undefined : { baseline: itemAt(old, index), comparisons },
      ),
    ),
    targets,
    population:
      live || past
        ? undefined
        : populationOf(
            (id === BASELINE ? before : after).players,
            trial.players.map(({ id: player }, index) => ({ player, sample: itemAt(own, index) })),
          ),
  });
  const first = variantOf(BASELINE, old, judgeAll(goals, beforeEvidence, beforeEvidence));
  const second = variantOf("after", patched, verdictsAfter ?? judgeAll(goals, afterEvidence, beforeEvidence));
  comparisons.correct();

  const broken = goals.filter(
    (_, at) => first.targets[at]?.status === "met" && second.targets[at]?.status === "missed",
  );
  const partOrders = partTables.map((tables) => targetOrder(tables, broken));
  const alone = await judgeParts(lab, partOrders, broken, beforeEvidence, request);
  const tried = parts.map((part, index) => ({
    ...part,
    samples: itemAt(samples, sides.length + index),
    targets: alone[index],
  }));
  const unused: Unused[] = [];
  const acting: string[] = [];
  const [firsts = [], patchedFirsts = []] = [old, patched].map((side) => side.flatMap((sample) => sample.firsts));
  for (const { label, addresses, samples } of tried) {
    if (addresses.every(isAssumption)) continue;
    const rows = rowsBehind(addresses, sides);
    // A part may do nothing alone, and yet be put to use by the rest of the patch.
    const awoken = firstTaken(rows, firsts) === null && firstTaken(rows, patchedFirsts) !== null;
    if (sameRuns(old, samples) && !awoken)
      unused.push(await whyUnused(lab, trial, { label, addresses, tables: sides, firsts }));
    else acting.push(...addresses);
  }
  const leanings = leaningsOf(before, after, acting);
  const standings = await standingsOf(lab, sides, trial, second.players, leanings, brief);
  await traceLateLosses(lab, before, parts, trial, standings, second.players);
  const habitsOnly = acting.every((address) => address.startsWith("players."));

  const setup = setupOf(before, trial, [after.balance]);
  const study: Comparison = {
    kind: "comparison",
    ...setup,
    unused,
    warnings: warningsAbout([before, after]),
    afterTables: tablesUsed(after),
    afterBalance: after.balance,
    verdict: onlyAssumptions(changed) ? "different" : verdictOf(first, second, sameRuns(old, patched), standings),
    changes,
    columnEdits: columnEdits(before, after, changed),
    unasked: request.unasked,
    before: first,
    after: second,
    ...attribute(trial, old, patched, tried),
    standings,
    expert: habitsOnly || brief ? null : await secondOpinion(lab, sides, trial, standings, leanings, acting),
    fromDay: past?.days ?? 0,
    worseOff: standings.flatMap((one, index) => lossesOf(one, itemAt(second.players, index), setup.ownMetrics)),
    caps: capsBindingFor(second.players),
    precision,
    live: live ? liveCounts(itemAt(old, 0), itemAt(patched, 0), live.skipped) : null,
  };
  return { study, before: old, after: patched };
}
