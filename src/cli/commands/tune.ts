import type { Command } from "commander";
import type { TuneFlags } from "../flags.js";
import { addExamples, addRunOptions, BATCH_FLAGS } from "../run-options.js";
import { addFormatOption, addTableOptions } from "../table-options.js";

/** `menagerie tune`: the smallest change that meets the targets. */
export function declareTune(program: Command): void {
  const command = program
    .command("tune")
    .description("Find the smallest change that meets the targets, and write it as new tables")
    .argument("<plan>", "the cells that may change, with their ranges or values");
  addFormatOption(addTableOptions(command));
  addRunOptions(command, ["targets", "only", "out", "player", "days", "resume", ...BATCH_FLAGS], {
    out: "reports/tuned",
  });
  addExamples(command, "tune levers.csv --balance my-zoo --targets wishes.csv --out reports/tuned");
  command.action(async (plan: string, flags: TuneFlags) => {
    const { runTuneCommand } = await import("../studies/tune.js");
    await runTuneCommand(plan, flags);
  });
}
