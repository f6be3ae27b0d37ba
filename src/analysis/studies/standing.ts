import type { PlayerProfile, Tables } from "../../tables/index.js";
import { expertOf, playerNamed } from "../choices.js";
import { type MetricId, metricOf, type OwnMetric } from "../metrics.js";
import { itemAt } from "../records.js";
import type { Comparison, Difference, PlayerResult, Recheck, Sign, Standing } from "../results.js";
import type { Lab } from "../runs/lab.js";
import { Comparisons } from "../statistics/paired.js";
import type { Part } from "./attribution.js";
import { scenarioOf, type Trial } from "./summaries.js";

/** A clear change in progress that is smaller than this share makes no winner or loser. */
const LEAST_PROGRESS = 0.01;
/** The same for what can go wrong: deaths in a game, and the share of games lost. */
const LEAST_HARM: [MetricId, number][] = [
  ["deaths", 0.1],
  ["game_over", 0.02],
];
/** Totals that may rise or fall only because of the day on which the run stops. */
const TOTALS: MetricId[] = ["coins_earned", "dna_worth"];
/** Long enough for the dearest research to return, and for several prestiges. */
const DAYS_PLAYED_ON = 28;
/** An expert's run is dear. */
const EXPERT_RUNS = 8;
/** So are longer runs of each part, which have only to show where most of a loss comes from. */
const PART_RUNS = 8;

/** Whether a player clearly gains by the change in a metric, loses, or neither. */
export function signOf(metric: MetricId, difference: Difference | null, own?: OwnMetric[]): Sign {
  const { better, milestone } = metricOf(metric, own);
  if (!difference || !better) return 0;
  // Those who still get there may be the fastest, so the share who do speaks first.
  if (milestone && difference.reachClear) return difference.reachedAfter > difference.reachedBefore ? 1 : -1;
  if (!difference.clear) return 0;
  return (difference.mean ?? 0) > 0 === (better === "more") ? 1 : -1;
}

const signFrom = (metric: MetricId, difference: Difference | null, least: number): Sign =>
  Math.abs(difference?.mean ?? 0) >= least ? signOf(metric, difference) : 0;

const growthSign = (metric: MetricId, difference: Difference | null): Sign =>
  signFrom(metric, difference, LEAST_PROGRESS * (difference?.before ?? 0));

const worstOf = (signs: Sign[]): Sign => (signs.includes(-1) ? -1 : signs.includes(1) ? 1 : 0);

/**
 * Plays for `more` days, on fresh seeds, so that a fluke is not met twice. For each player, it compares each side after the
 * first with the first. Empty if --max-runs leaves no room.
 */
async function recheck(
  lab: Lab,
  sides: Tables[],
  trial: Trial,
  players: ((tables: Tables) => PlayerProfile)[],
  mostRuns: number,
  more = DAYS_PLAYED_ON,
): Promise<Recheck[]> {
  const runs = Math.min(mostRuns, trial.runs, Math.floor(lab.room / (sides.length * players.length)));
  if (runs < 2) return [];
  const longer = { ...trial, days: trial.days + more, seed: trial.seed + trial.runs, runs };
  const samples = await lab.samples(
    players.flatMap((playerIn) => sides.map((tables) => scenarioOf(tables, playerIn(tables), longer))),
  );
  const comparisons = new Comparisons();
  const differences = samples.flatMap(({ columns }, index) => {
    const side = index % sides.length;
    return side === 0 ? [] : comparisons.add(itemAt(samples, index - side).columns.progress, columns.progress);
  });
  comparisons.correct();
  return differences.map((progress) => ({ days: longer.days, progress, sign: growthSign("progress", progress) }));
}

/** A gain is a surprise when all that can be told of a patch looks harmful, and a loss when nothing does. */
const surprises = (sign: Sign, leanings: Sign[]): boolean =>
  sign > 0 ? leanings.includes(-1) && !leanings.includes(1) : sign < 0 && !leanings.includes(-1);

/**
 * Who gains by a patch and who loses. Only a plain gain is taken as it stands: whatever else moves may be a purchase
 * that has yet to return, or a saving that has yet to be paid for, and is judged on longer runs,
 * unless it is to be `brief`.
 */
export async function standingsOf(
  lab: Lab,
  sides: Tables[],
  trial: Trial,
  results: PlayerResult[],
  leanings: Sign[],
  brief = false,
): Promise<Standing[]> {
  const standings = results.map(
    ({ player, metrics }): Standing => ({
      player,
      progress: growthSign("progress", metrics.progress.difference),
      safety: worstOf(LEAST_HARM.map(([metric, least]) => signFrom(metric, metrics[metric].difference, least))),
      playedOn: null,
    }),
  );
  if (brief) return standings;
  const doubtful = standings.flatMap((standing, index) => {
    const { metrics } = itemAt(results, index);
    // A loss that the correction for chance threw out gets a second hearing, on its own.
    const suspect = (metrics.progress.difference?.high ?? 0) < -LEAST_PROGRESS * (metrics.progress.mean ?? 0);
    const seemed = worstOf([
      suspect ? -1 : standing.progress,
      ...TOTALS.map((total) => growthSign(total, metrics[total].difference)),
    ]);
    const plain = seemed === 0 || (seemed > 0 && standing.progress > 0 && !surprises(seemed, leanings));
    return plain ? [] : [{ standing, seemed }];
  });
  const players = doubtful.map(
    ({ standing }) =>
      (tables: Tables) =>
        playerNamed(tables, standing.player),
  );
  for (const [index, longer] of (await recheck(lab, sides, trial, players, trial.runs)).entries()) {
    const { standing, seemed } = itemAt(doubtful, index);
    standing.progress = longer.sign;
    standing.playedOn = { ...longer, seemed };
  }
  return standings;
}

/** A loss that only the longer runs show has its cause in them too, so there each part is tried alone. */
export async function traceLateLosses(
  lab: Lab,
  before: Tables,
  parts: Part[],
  trial: Trial,
  standings: Standing[],
  results: PlayerResult[],
): Promise<void> {
  if (parts.length < 2) return;
  const sides = [before, ...parts.map(({ tables }) => tables)];
  for (const [index, { player, playedOn }] of standings.entries()) {
    const atFirst = growthSign("progress", itemAt(results, index).metrics.progress.difference);
    if (playedOn?.sign !== -1 || atFirst < 0) continue;
    const alone = await recheck(lab, sides, trial, [(tables) => playerNamed(tables, player)], PART_RUNS);
    playedOn.parts = alone.map(({ progress }, at) => ({ label: itemAt(parts, at).label, progress }));
  }
}

/** Whether a player favours a branch over that of a changed node, and so may come to it too late to feel it. */
function leansAway(tables: Tables, player: string, changed: string[]): boolean {
  const { branch } = playerNamed(tables, player);
  const nodes = tables.balance.tree.filter(({ id }) => changed.some((cell) => cell.startsWith(`tree.${id}.`)));
  return branch !== null && nodes.some((node) => node.branch !== branch);
}

/**
 * What a player who looks ahead makes of a patch whose sign is a surprise, for the players in `doubted`. Where nobody
 * feels a changed node, those who lean away from it are doubted, on the same days.
 */
export async function secondOpinion(
  lab: Lab,
  sides: Tables[],
  trial: Trial,
  standings: Standing[],
  leanings: Sign[],
  changed: string[],
): Promise<Comparison["expert"]> {
  const player = expertOf(itemAt(sides, 0));
  const unfelt = standings.every(({ progress }) => progress === 0);
  const doubted = standings.filter(
    (one) =>
      one.player !== player.id &&
      (unfelt ? leansAway(itemAt(sides, 1), one.player, changed) : surprises(one.progress, leanings)),
  );
  if (doubted.length === 0) return null;
  const [opinion] = await recheck(lab, sides, trial, [expertOf], EXPERT_RUNS, unfelt ? 0 : DAYS_PLAYED_ON);
  return opinion ? { ...opinion, player, doubted: doubted.map((one) => one.player) } : null;
}
