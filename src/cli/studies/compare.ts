import { choosePlayers, typicalPlayer, withChangedPlayers } from "../../analysis/choices.js";
import { recipeOf } from "../../analysis/output/manifest.js";
import {
  effectsSheet,
  NO_CELLS,
  runsSheet,
  type Sheet,
  summarySheet,
  targetsSheet,
} from "../../analysis/output/rows.js";
import { checkOwnMetrics } from "../../analysis/own-metrics/index.js";
import { BASELINE, type Comparison } from "../../analysis/results.js";
import type { Sample } from "../../analysis/runs/sample.js";
import { type CompareOutcome, type CompareRequest, runComparison } from "../../analysis/studies/compare.js";
import { goalsOf, type Scope } from "../../analysis/targets/goals.js";
import { checkZoo } from "../../sim/index.js";
import { InconsistentZooError, InputError } from "../../sim/kit/errors.js";
import type { Tables } from "../../tables/index.js";
import { EXIT } from "../exit-codes.js";
import type { CompareFlags, WatchFlags } from "../flags.js";
import { tablesFrom } from "../table-options.js";
import { leftOut, publish } from "./publish.js";
import { comparisonTables } from "./result-tables.js";
import { conduct, precisionFrom, type Question } from "./session.js";

export function comparisonSheets(study: Comparison, samples: { before: Sample[]; after: Sample[] }): Sheet[] {
  const variants = [study.before, study.after];
  return [
    summarySheet(study, variants, NO_CELLS),
    runsSheet(study, variants, [samples.before, samples.after], NO_CELLS),
    targetsSheet(variants),
    effectsSheet(study),
  ];
}

export const comparisonJson = (study: Comparison): object => ({
  verdict: study.verdict,
  changes: study.changes,
  worse_off: study.worseOff,
  standings: study.standings,
  expert: study.expert && { ...study.expert, player: study.expert.player.id },
  unused: study.unused,
  limits: study.after.players.flatMap(({ player, limits = [] }) => limits.map((limit) => ({ player, ...limit }))),
  from_day: study.fromDay,
  targets: { before: study.before.targets, after: study.after.targets },
  precision: study.precision,
  live: study.live,
  summary: [...summarySheet(study, [study.before, study.after], NO_CELLS).rows],
  effects: [...effectsSheet(study).rows],
});

type StoredZoos = NonNullable<CompareRequest["live"]>;

/** The zoos of `--from-store` that the old tables can run. */
export async function storedZoos({ fromStore, zoos }: WatchFlags, before: Tables): Promise<StoredZoos | undefined> {
  if (!fromStore) return undefined;
  const { readLiveZoos } = await import("../../game/online/live-zoos.js");
  const { storeLocation } = await import("../../bot/config.js");
  return readLiveZoos(typeof fromStore === "string" ? fromStore : storeLocation(), before.balance, zoos);
}

/** Those that the new tables can run too. */
function liveZoos(stored: StoredZoos, after: Tables): StoredZoos {
  const zoos = stored.zoos.filter(({ zoo, visits }) => {
    if (zoo.over !== null || visits.length === 0) return false;
    try {
      checkZoo(zoo, after.balance);
      return true;
    } catch (error) {
      if (error instanceof InconsistentZooError) return false;
      throw error;
    }
  });
  const skipped = stored.skipped + stored.zoos.length - zoos.length;
  if (zoos.length > 0) return { zoos, skipped };
  const why =
    skipped > 0
      ? `Of those it holds, ${skipped} are over, have no visits, or do not fit these tables.`
      : "It is empty.";
  throw new InputError(
    `The store has no zoo to play. ${why} Name the bot's store after --from-store, or in MENAGERIE_STORE.`,
  );
}

function refuse(message: string): never {
  throw new InputError(message);
}

export function checkStarts({ fromStore, fromDay, precision, player = [] }: WatchFlags): void {
  if (fromStore && fromDay) refuse("--from-store and --from-day both say which zoos to start from. Give one of them.");
  if (fromStore && precision)
    refuse("--precision cannot add runs to live zoos, which run once each. Raise --zoos instead.");
  if (fromStore && player.length > 1)
    refuse("With --from-store, one --player makes the choices for every zoo. Give only one.");
}

/** `flags.set` is already in `after`. `scopeFor` is given the ids of those who play. */
export function compareQuestion(
  before: Tables,
  after: Tables,
  flags: WatchFlags & { silent?: boolean },
  scopeFor: (players: string[]) => Scope,
  stored?: StoredZoos,
): Question<CompareOutcome> {
  const { days, runs, seed, start, set, out, fromStore, fromDay } = flags;
  checkOwnMetrics(before);
  const goals = goalsOf(after, flags.only);
  const precision = precisionFrom(flags, after);
  const usual = fromStore ? [typicalPlayer(before)] : undefined;
  const players = flags.player ? choosePlayers(before, flags.player) : withChangedPlayers(before, after, usual);
  const live = stored && liveZoos(stored, after);
  const unasked = after.targets.length - goals.length;
  const asked = { goals, unasked, scope: scopeFor(players.map(({ id }) => id)), players, days, seed, start, fromDay };
  return {
    runs: live?.zoos.length ?? runs,
    study(lab, draft) {
      if (!draft) return runComparison(lab, { ...asked, before, after, runs, precision, live });
      const few = live && { ...live, zoos: live.zoos.slice(0, draft) };
      return runComparison(lab, { ...asked, before, after, runs: draft, live: few, draft: true });
    },
    async deliver({ study, ...samples }, totals) {
      if (out !== undefined) {
        await publish(
          { ...flags, out },
          {
            study,
            provenance: {
              tables: recipeOf(before),
              plan: null,
              variants: [
                { id: BASELINE, overrides: [] },
                { id: study.after.id, overrides: [], tables: recipeOf(after, set) },
              ],
              totals,
              live: Boolean(live),
              fromDay,
            },
            sheets: comparisonSheets(study, samples),
            json: () => comparisonJson(study),
            blocks: () => comparisonTables(study, flags.lang),
            closing: leftOut(study.after.targets, flags.lang),
          },
        );
      }
      process.exitCode = flags.failOnMiss && study.verdict === "breaks_targets" ? EXIT.missedTarget : EXIT.success;
    },
  };
}

/** Compares the tables `first` with `second`, to which `--set` applies. */
export async function runCompareCommand(
  first: string,
  second: string | undefined,
  flags: CompareFlags,
  scope: Scope,
): Promise<void> {
  const { balance, set, targets, out } = flags;
  if (second !== undefined && balance !== undefined)
    refuse("B and --balance both name the new tables. Give one of them.");
  if (second === undefined && balance === undefined && !set) {
    refuse("There is nothing to compare with. Name two sets of tables (compare shipped my-tables), or add --set.");
  }
  checkStarts(flags);
  const before = await tablesFrom({ balance: first, out });
  const after = await tablesFrom({ balance: second ?? balance ?? first, set, targets, out });
  const { study, deliver } = compareQuestion(before, after, flags, () => scope, await storedZoos(flags, before));
  await conduct(flags, (lab) => study(lab), deliver);
}
