import { choosePlayers } from "../../analysis/choices.js";
import { DEFAULTS } from "../../analysis/defaults.js";
import { recipeOf } from "../../analysis/output/manifest.js";
import { cellColumns, runsSheet, summarySheet, targetsSheet } from "../../analysis/output/rows.js";
import { runSweep, type SweepOutcome } from "../../analysis/studies/sweep.js";
import type { Design } from "../../analysis/studies/variants.js";
import type { Scope } from "../../analysis/targets/goals.js";
import { InputError } from "../../sim/kit/errors.js";
import type { Tables } from "../../tables/index.js";
import { RESULT_TEXT } from "../../text/index.js";
import type { SweepFlags } from "../flags.js";
import { commandLine } from "../shell.js";
import { tablesFrom } from "../table-options.js";
import { leftOut, publish } from "./publish.js";
import { sweepTable } from "./result-tables.js";
import { conduct, planFrom, precisionFrom, type Question, startFlag } from "./session.js";

function designFrom({ design = "grid", samples }: SweepFlags): Design {
  if (design !== "grid") return { name: design, samples: samples ?? DEFAULTS.samples };
  if (samples === undefined) return { name: design };
  throw new InputError("A grid has no --samples: it runs every combination. Add --design lhs or --design sobol.");
}

function publishSweep(flags: SweepFlags, tables: Tables, { study, variants, totals }: SweepOutcome): Promise<void> {
  const cells = cellColumns(study, tables);
  const plan = study.plan === null ? null : { source: study.plan, cells: cells.addresses, design: study.design };
  const replay = commandLine(
    "simulate",
    "--from",
    flags.out,
    "--variant",
    variants.at(-1)?.id ?? "",
    "--seed",
    String(study.seed),
    ...startFlag(study.start, tables),
  );
  return publish(flags, {
    study,
    provenance: { tables: recipeOf(tables, flags.set), plan, variants, totals },
    sheets: [
      summarySheet(study, study.variants, cells),
      runsSheet(
        study,
        study.variants,
        variants.map(({ samples }) => samples),
        cells,
      ),
      targetsSheet(study.variants),
    ],
    json: () => ({
      cells: study.cells,
      precision: study.precision,
      targets: study.variants[0]?.targets,
      unused: study.unused,
      summary: [...summarySheet(study, study.variants, cells).rows],
    }),
    blocks: () => [sweepTable(study, flags.lang)],
    closing: [
      ...(plan ? [] : leftOut(study.variants[0]?.targets ?? [], flags.lang)),
      RESULT_TEXT[flags.lang].replay(replay),
    ],
  });
}

async function sweepQuestion(
  planPath: string | null,
  tables: Tables,
  flags: SweepFlags,
  scope?: Scope,
): Promise<Question<SweepOutcome>> {
  const { days, runs, seed, start, allTargets } = flags;
  const design = designFrom(flags);
  const precision = precisionFrom(flags, tables);
  const plan = planPath === null ? null : await planFrom(planPath, tables);
  const asked = { tables, plan, design, players: choosePlayers(tables, flags.player), days, seed, start, scope };
  return {
    runs,
    study: (lab, draft) =>
      runSweep(lab, draft ? { ...asked, runs: draft, draft: true } : { ...asked, runs, precision, allTargets }),
    deliver: (outcome) => publishSweep(flags, tables, outcome),
  };
}

/** Runs a plan, or with none the tables as they stand; writes the folder; and prints what was found. */
export async function runSweepCommand(planPath: string | null, flags: SweepFlags, scope?: Scope): Promise<void> {
  // A mistake in the flags is not one that a save could mend.
  designFrom(flags);
  const [read, ask] = [() => tablesFrom(flags), (tables: Tables) => sweepQuestion(planPath, tables, flags, scope)];
  if (flags.watch) {
    const { watch } = await import("../watch/watch.js");
    return watch(flags, { paths: [flags.balance ?? "shipped", ...(planPath === null ? [] : [planPath])], read, ask });
  }
  if (flags.port !== undefined) throw new InputError("--port is where --watch serves its page. Add --watch.");
  const { study, deliver } = await ask(await read());
  await conduct(flags, (lab) => study(lab), deliver);
}
