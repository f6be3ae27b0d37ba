import type { Command } from "commander";
import type { WatchFlags } from "../flags.js";
import { addExamples, addRunOptions } from "../run-options.js";
import { addCompareOptions } from "./compare.js";

/** Short enough to answer while the spreadsheet is still in front of the designer. */
const DAYS = 7;

/** `menagerie watch`: what each save does, as it is made. */
export function declareWatch(program: Command): void {
  const command = program
    .command("watch")
    .description("Serve a page that compares the tables, each time they are saved, with how they began")
    .option("--against <path>", "the tables to compare with (default: those of --balance, as they are now)");
  addCompareOptions(addRunOptions(command, ["port"]), { days: DAYS, out: undefined });
  addExamples(command, "watch --balance my-zoo", "watch --balance my-zoo --against shipped --player regular");
  command.action(async (flags: WatchFlags) => {
    const { runWatchCommand } = await import("../studies/watch.js");
    await runWatchCommand(flags);
  });
}
