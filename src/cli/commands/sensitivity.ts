import type { Command } from "commander";
import type { SensitivityFlags } from "../flags.js";
import { addExamples, addRunOptions, BATCH_FLAGS, LIMITS, wholeNumber } from "../run-options.js";
import { addFormatOption, addTableOptions } from "../table-options.js";

const SAMPLES = 128;
/** With fewer, the intervals mean nothing. */
const FEWEST_SAMPLES = 4;

/** `menagerie sensitivity`: which cells matter. */
export function declareSensitivity(program: Command): void {
  const command = program
    .command("sensitivity")
    .description("Rank a plan's cells by how much they matter to one metric")
    .argument("<plan>", "the cells, each with a min and a max")
    .requiredOption("--metric <name>", "what to explain, such as coins_earned or hours_to_first_prestige")
    .option(
      "--samples <n>",
      "each costs three runs and one for every cell; a power of 2 is best",
      wholeNumber(FEWEST_SAMPLES, LIMITS.samples),
      SAMPLES,
    );
  addRunOptions(addFormatOption(addTableOptions(command)), ["player", "days", "out", "resume", ...BATCH_FLAGS], {
    runs: 1,
  });
  addExamples(command, "sensitivity my-zoo/plans/artists.csv --balance my-zoo --metric artist_income_share --days 10");
  command.action(async (plan: string, flags: SensitivityFlags) => {
    const { runSensitivityCommand } = await import("../studies/sensitivity.js");
    await runSensitivityCommand(plan, flags);
  });
}
