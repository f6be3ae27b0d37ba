import { join } from "node:path";
import { choosePlayers } from "../../analysis/choices.js";
import type { Provenance } from "../../analysis/output/manifest.js";
import { recipeOf } from "../../analysis/output/manifest.js";
import { BASELINE } from "../../analysis/results.js";
import { inEachLanguage } from "../../analysis/studies/summaries.js";
import { runTuning, type TuneOutcome } from "../../analysis/studies/tune.js";
import { goalsOf } from "../../analysis/targets/goals.js";
import { checkOutput, type OutputOptions, Problems, tableFiles, writeOutput } from "../../tables/index.js";
import { RESULT_TEXT, RUN_TEXT } from "../../text/index.js";
import { EXIT } from "../exit-codes.js";
import type { TuneFlags } from "../flags.js";
import { commandLine } from "../shell.js";
import { printWarnings } from "../speech.js";
import { tablesFrom } from "../table-options.js";
import { comparisonJson, comparisonSheets } from "./compare.js";
import { publish } from "./publish.js";
import { comparisonTables, verdictTable } from "./result-tables.js";
import { conduct, planFrom, startFlag } from "./session.js";

/** The tables have a folder of their own: `--balance` can name it, and a later report in `--out` leaves it alone. */
const TABLES_FOLDER = "balance";
const TABLES_OUTPUT: OutputOptions = { protectEdits: true, kind: "tune" };

async function publishTuning(
  flags: TuneFlags,
  outcome: TuneOutcome,
  provenance: Omit<Provenance, "variants">,
): Promise<void> {
  const { study, tuned, ...samples } = outcome;
  const { status, conflict, tried, comparison } = study;
  const text = RESULT_TEXT[flags.lang];
  const folder = status === "impossible" ? null : join(flags.out, TABLES_FOLDER);
  const written = new Problems();
  if (folder !== null) writeOutput(folder, await tableFiles(tuned, written), TABLES_OUTPUT);
  printWarnings(written.warnings);
  comparison.warnings.push(...written.warnings.map(inEachLanguage));
  const overrides = comparison.changes.map(({ address, after }) => ({ address, value: after ?? "" }));
  const { before, after } = comparison;
  const atStake = after.targets.filter(
    (target, index) => target.ratio || target.status !== "met" || before.targets[index]?.status === "missed",
  );
  const check = [
    ...(flags.targets ? ["--targets", flags.targets] : []),
    ...(flags.balance && after.targets.some(({ ratio }) => ratio) ? ["--baseline", flags.balance] : []),
    ...(flags.only ?? []).flatMap((id) => ["--only", id]),
    ...startFlag(flags.start, tuned),
  ];
  await publish(flags, {
    study,
    provenance: {
      ...provenance,
      variants: [
        { id: BASELINE, overrides: [] },
        { id: after.id, overrides },
      ],
    },
    sheets: comparisonSheets(comparison, samples),
    json: () => ({ status, conflict, tried, balance: folder, ...comparisonJson(comparison) }),
    blocks: () => [
      ...comparisonTables(comparison, flags.lang).slice(0, 2),
      atStake.length > 0 ? verdictTable(atStake, tuned, flags.lang) : "",
    ],
    closing:
      folder === null ? [] : [text.tuned(folder), text.next(commandLine("verify", "--balance", folder, ...check))],
  });
  if (status === "impossible" || status === "unconfirmed") process.exitCode = EXIT.missedTarget;
}

/** Looks for values that meet the targets, and writes them as new tables. It exits 1 if none are confirmed. */
export async function runTuneCommand(planPath: string, flags: TuneFlags): Promise<void> {
  const { days, runs, seed, start } = flags;
  const text = RUN_TEXT[flags.lang];
  const tables = await tablesFrom(flags);
  const plan = await planFrom(planPath, tables);
  const goals = goalsOf(tables, flags.only);
  const request = {
    tables,
    plan,
    goals,
    unasked: tables.targets.length - goals.length,
    players: choosePlayers(tables, flags.player),
    days,
    runs,
    seed,
    start,
  };
  const paths = (await tableFiles(tables)).map(({ path }) => path);
  checkOutput(join(flags.out, TABLES_FOLDER), paths, TABLES_OUTPUT);
  await conduct(
    { ...flags, openEnded: true },
    (lab, say) =>
      runTuning(lab, {
        ...request,
        onStage: (stage, targets) => say(stage === "searching" ? text.searching(targets) : text[stage]),
      }),
    (outcome, totals) =>
      publishTuning(flags, outcome, {
        tables: recipeOf(tables, flags.set),
        plan: { source: plan.source, cells: plan.cells },
        totals,
      }),
  );
}
