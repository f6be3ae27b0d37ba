import type { Command } from "commander";
import { DEFAULTS } from "../../analysis/defaults.js";
import type { SimulateFlags } from "../flags.js";
import { addExamples, addRunOptions, LIMITS, reword, startOption, wholeNumber } from "../run-options.js";
import { addTableOptions } from "../table-options.js";

/** A sweep's later rows have seeds past the highest first seed. */
const HIGHEST_SEED = 2 * LIMITS.seed;

/** `menagerie simulate`: what happens in one run. */
export function declareSimulate(program: Command): void {
  const command = program
    .command("simulate")
    .description("Play one run, and print its timeline and metrics")
    .option("--days <n>", `real days in the run (default: ${DEFAULTS.days})`, wholeNumber(1, LIMITS.days))
    .option("--seed <n>", `the run's luck, as in runs.csv (default: ${DEFAULTS.seed})`, wholeNumber(0, HIGHEST_SEED))
    .addOption(startOption("when the run begins"))
    .option("--from <dir>", "take the tables, the days and the start from a saved sweep")
    .option("--variant <id>", "with --from: that variant's cells too")
    .option("--picture <file>", "draw the final zoo, as .png or .jpg")
    .option("--verbose", "list every event, and not only the firsts");
  addRunOptions(addTableOptions(command), ["player", "lang", "json"]);
  reword(command, "--player", "a row of players.csv");
  addExamples(
    command,
    "simulate --player casual --days 14 --picture zoo.png",
    "simulate --from reports/latest --variant v3 --player regular --seed 7",
  );
  command.action(async (flags: SimulateFlags) => {
    const { runSimulateCommand } = await import("../studies/simulate.js");
    await runSimulateCommand({
      ...flags,
      start: command.getOptionValueSource("start") === "cli" ? flags.start : undefined,
    });
  });
}
