import type { Balance } from "../../sim/index.js";
import { InputError } from "../../sim/kit/errors.js";
import type { Plan, PlayerProfile, Tables } from "../../tables/index.js";
import { typicalPlayer } from "../choices.js";
import { DEFAULTS } from "../defaults.js";
import { itemAt, recordOf } from "../records.js";
import {
  BASELINE,
  type BranchResult,
  type Precision,
  type Sweep,
  type SweptCell,
  type Unused,
  type Variant,
} from "../results.js";
import type { Batch, Lab } from "../runs/lab.js";
import { isAssumption, populationOf } from "../runs/population.js";
import { Sample } from "../runs/sample.js";
import { Comparisons } from "../statistics/paired.js";
import { batchOf, type Evidence, gather, type Need, needsOf } from "../targets/evidence.js";
import { type Goal, goalsOf, goalsWithin, type Scope } from "../targets/goals.js";
import { judgeAll } from "../targets/judge.js";
import { isInert, type Played } from "./inert.js";
import { type PrecisionGoal, refine } from "./precision.js";
import { probe } from "./probe.js";
import { capsBearingOn, capsBindingFor, needsFor, playerResult, setupOf, type Trial } from "./summaries.js";
import { firstTaken, rowsBehind, whyUnused } from "./unused.js";
import { applyEdit, cellValue, countVariants, type Design, type Edit, isScaled, listVariants } from "./variants.js";

export interface SweepRequest extends Trial {
  tables: Tables;
  /** Null runs the tables as they stand. */
  plan: Plan | null;
  design: Design;
  precision?: PrecisionGoal;
  /** Also play, on the baseline, what the other targets and the comparison of branches need. */
  allTargets?: boolean;
  /** Narrows `allTargets`. */
  scope?: Scope;
  /** Leaves out the further runs that tell why a cell changes nothing. */
  draft?: boolean;
}

export interface SweepOutcome {
  study: Sweep;
  /** In the order of the study's variants. */
  variants: (Edit & Played)[];
  /** Of the runs in `variants` alone. */
  totals: Lab["totals"];
}

/** A variant with the little that is kept of its tables. */
type Prepared = Edit & Played & Pick<Balance, "events"> & { profiles: PlayerProfile[] };

/** Past this, the results no longer fit in a file that a report can be drawn from. */
const MOST_RESULTS = 10_000;
const HORIZON_RUNS = 5;

/** Adds runs to every variant until each has this many. Tables are made as they are needed, and not kept. */
function* batchesUpTo(
  runs: number,
  variants: (Edit & Played)[],
  request: SweepRequest,
): Generator<Batch & { sample: Sample }> {
  for (const { overrides, samples } of variants) {
    const tables = applyEdit(request.tables, overrides);
    for (const [index, need] of needsFor(request).entries()) {
      const sample = itemAt(samples, index);
      yield {
        ...batchOf(
          tables,
          { ...need, runs: runs - sample.runs },
          { seed: request.seed + sample.runs, start: request.start },
        ),
        sample,
      };
    }
  }
}

const expectRuns = (lab: Lab, request: SweepRequest, runs: number, variants: number): Promise<void> =>
  lab.expect(
    needsFor(request).map((need) => batchOf(request.tables, { ...need, runs }, request)),
    variants,
  );

/** Every variant is checked here, so that a bad one stops the sweep before it starts. */
function prepareVariants({ tables, plan, design, seed, players }: SweepRequest): Prepared[] {
  const edits = listVariants(plan, design, seed);
  const cells = plan?.cells ?? [];
  const scaled = cells.map((cell) => isScaled(edits, cell));
  return edits.map((edit) => {
    const edited = applyEdit(tables, edit.overrides);
    return {
      ...edit,
      events: edited.balance.events,
      profiles: edited.players,
      cells: recordOf(cells, (cell, index) => cellValue(edit, edited, cell, itemAt(scaled, index))),
      samples: players.map(() => new Sample()),
    };
  });
}

function extraNeeds(goals: Goal[], request: SweepRequest): Need[] {
  const { tables, runs, days } = request;
  const own = needsFor(request);
  const needs = needsOf(goalsWithin(goals, tables, request.scope), tables, runs, own).slice(own.length);
  if (needs.some(({ branch, until }) => branch !== null && !until)) return needs;
  const player = typicalPlayer(tables).id;
  if (request.scope?.players?.includes(player) === false) return needs;
  return [...needs, ...tables.balance.branches.map(({ id }) => ({ player, branch: id, days, runs }))];
}

/** Pacing differs little from seed to seed, so a few runs can afford to look far. A user's own `--days` is respected. */
function horizonNeeds(request: SweepRequest): Need[] {
  const { plan, scope, days, runs } = request;
  if (plan || scope?.days !== undefined || days >= DEFAULTS.horizon) return [];
  return needsFor({ ...request, days: DEFAULTS.horizon, runs: Math.min(runs, HORIZON_RUNS) });
}

const horizonOf = (evidence: Evidence, { players }: Tables): Variant => ({
  id: BASELINE,
  cells: {},
  players: evidence.map(({ player, sample }) => playerResult(player, sample)),
  targets: [],
  population: populationOf(players, evidence),
});

function branchesIn(evidence: Evidence): BranchResult[] {
  const branched = evidence.flatMap(({ branch, ...need }) =>
    branch === null || need.until ? [] : { ...need, branch },
  );
  return branched
    .filter(({ player, days }) => player === branched[0]?.player && days === branched[0].days)
    .map(({ player, sample, branch, days }) => ({ ...playerResult(player, sample), branch, days }));
}

function summariseVariants(played: Prepared[], request: SweepRequest, goals: Goal[], extra: Evidence): Variant[] {
  const comparisons = new Comparisons();
  const needs = needsFor(request);
  const evidenceOf = ({ samples }: Played): Evidence =>
    needs.map((need, index) => ({ ...need, sample: itemAt(samples, index) }));
  const first = itemAt(played, 0);
  const base = [...evidenceOf(first), ...extra];
  const variants = played.map((variant) => ({
    id: variant.id,
    cells: variant.cells,
    players: evidenceOf(variant).map(({ player, sample }, index) =>
      variant === first
        ? playerResult(player, sample)
        : {
            ...playerResult(player, sample, { baseline: itemAt(first.samples, index), comparisons }),
            pacing: undefined,
          },
    ),
    targets: variant === first ? judgeAll(goals, base, base) : judgeAll(goals, evidenceOf(variant), evidenceOf(first)),
    population: populationOf(variant.profiles, evidenceOf(variant)),
  }));
  comparisons.correct();
  return variants;
}

/** Plays every variant of a plan, and the baseline, on the same seeds. */
export async function runSweep(lab: Lab, request: SweepRequest): Promise<SweepOutcome> {
  const { tables, plan, design, players } = request;
  const goals = goalsOf(tables);
  const count = countVariants(plan, design) + 1;
  await expectRuns(lab, request, request.runs, count);
  if (count * players.length > MOST_RESULTS) {
    throw new InputError(
      `${count} variants for ${players.length} players are more than the ${MOST_RESULTS} results that a report can ` +
        "hold. Use fewer steps or players, or sample the ranges with --design sobol --samples 500.",
    );
  }
  const played = prepareVariants(request);
  const baseline = itemAt(played, 0).samples;
  await lab.fill(batchesUpTo(request.runs, played, request));

  let { runs } = request;
  let precision: Precision | null = null;
  if (request.precision) {
    const pairs = played.flatMap(({ samples }) =>
      samples.map((sample, index) => ({ sample, baseline: itemAt(baseline, index) })),
    );
    precision = await refine(request.precision, pairs, Math.floor(lab.maxRuns / pairs.length), async (more) => {
      await expectRuns(lab, request, more - runs, count);
      await lab.fill(batchesUpTo(more, played, request));
      runs = more;
    });
  }
  const totals = { ...lab.totals };

  const further = request.allTargets ? [extraNeeds(goals, request), horizonNeeds(request)] : [];
  const [extra = [], long = []] = await gather(
    lab,
    further.map((needs) => ({ tables, needs })),
    request,
  );
  const variants = summariseVariants(played, request, goals, extra);
  const caps = capsBindingFor(itemAt(variants, 0).players);
  const firsts = played.flatMap(({ samples }) => samples.flatMap((sample) => sample.firsts));
  const unused: Unused[] = [];
  const cells: SweptCell[] = [];
  for (const address of plan?.cells ?? []) {
    const factor = plan?.kind === "ranges" ? plan.factors.find(({ cell }) => cell === address) : undefined;
    const inert = isAssumption(address)
      ? false
      : (isInert(address, played) ?? (factor && !request.draft ? await probe(lab, request, factor, played) : null));
    cells.push({ address, relative: isScaled(played, address), inert, caps: capsBearingOn(address, caps) });
    const ends = [...new Set([played[0], played[1], played.at(-1)])].flatMap((variant) => variant ?? []);
    const rows = rowsBehind([address], [tables]);
    if (!request.draft && (inert ?? (rows.length > 0 && firstTaken(rows, firsts) === null))) {
      const sides = ends.map(({ overrides }) => applyEdit(tables, overrides)).reverse();
      unused.push(await whyUnused(lab, request, { label: address, addresses: [address], tables: sides, firsts }));
    }
  }
  const study: Sweep = {
    kind: "sweep",
    ...setupOf(tables, { ...request, runs }, played),
    plan: plan?.source ?? null,
    design: plan?.kind === "variants" ? "variants" : design.name,
    cells,
    variants,
    caps,
    unused,
    branches: branchesIn(extra),
    ...(long.length > 0 && { horizon: horizonOf(long, tables) }),
    precision,
  };
  return { study, variants: played, totals };
}
