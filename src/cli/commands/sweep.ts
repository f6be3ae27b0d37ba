import { type Command, Option } from "commander";
import { DEFAULTS } from "../../analysis/defaults.js";
import type { SweepFlags } from "../flags.js";
import { addExamples, addRunOptions, BATCH_FLAGS, LIMITS, wholeNumber } from "../run-options.js";
import { addFormatOption, addTableOptions } from "../table-options.js";

/** The flags of a sweep that need no plan. */
export function addSweepOptions(command: Command): Command {
  addFormatOption(addTableOptions(command));
  return addRunOptions(command, [
    "player",
    "days",
    "out",
    "targets",
    "allTargets",
    "precision",
    "metric",
    "resume",
    "port",
    ...BATCH_FLAGS,
  ]);
}

/** `menagerie sweep`: what changes across a plan's values. */
export function declareSweep(program: Command): void {
  const command = program
    .command("sweep")
    .description("Play every variant of a plan, and report what changes")
    .argument("<plan>", "a CSV or workbook of the cells to vary")
    .addOption(
      new Option("--design <design>", "every combination, or points spread over the ranges")
        .choices(["grid", "lhs", "sobol"])
        .default("grid"),
    )
    .option(
      "--samples <n>",
      `variants for lhs and sobol (default: ${DEFAULTS.samples})`,
      wholeNumber(1, LIMITS.samples),
    )
    .option("--watch", "run again whenever a table or the plan is saved, and serve a live page");
  addSweepOptions(command);
  addExamples(
    command,
    "sweep my-zoo/plans/artists.csv --balance my-zoo --out reports/artists",
    "sweep plan.csv --design sobol --samples 128 --player regular --days 10",
    "sweep plan.csv --precision 2%",
  );
  command.action(async (plan: string, flags: SweepFlags) => {
    const { runSweepCommand } = await import("../studies/sweep.js");
    await runSweepCommand(plan, flags);
  });
}
