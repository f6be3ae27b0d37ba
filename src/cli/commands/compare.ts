import type { Command } from "commander";
import type { CompareFlags } from "../flags.js";
import {
  addExamples,
  addRunOptions,
  BATCH_FLAGS,
  LIMITS,
  type RunOptions,
  scopeOf,
  wholeNumber,
} from "../run-options.js";
import { addFormatOption, addTableOptions } from "../table-options.js";

const ZOOS = 200;

/** The flags that `watch` takes too. */
export function addCompareOptions(command: Command, defaults: Partial<RunOptions> = {}): void {
  command
    .option("--from-store [store]", "play the bot's live zoos on their owners' visit times (default: MENAGERIE_STORE)")
    .option("--zoos <n>", "the most live zoos to play", wholeNumber(1, LIMITS.runs), ZOOS)
    .option(
      "--from-day <n>",
      "apply the patch to zoos that played this many days without it",
      wholeNumber(0, LIMITS.days),
    )
    .option("--fail-on-miss", "exit 1 when the patch breaks a target");
  addFormatOption(addTableOptions(command));
  addRunOptions(
    command,
    ["player", "days", "out", "targets", "only", "allTargets", "precision", "metric", "resume", ...BATCH_FLAGS],
    defaults,
  );
}

/** `menagerie compare`: what a patch does. */
export function declareCompare(program: Command): void {
  const command = program
    .command("compare")
    .description("Report what a patch does, and which changed cell does it")
    .argument("[A]", "the tables before: a folder, a workbook or shipped", "shipped")
    .argument("[B]", "the tables after; --set changes these (default: --balance, or else A)");
  addCompareOptions(command);
  addExamples(
    command,
    "compare shipped my-zoo",
    "compare my-zoo --set settings.tip_chance=10%",
    "compare shipped my-zoo --from-day 14 --days 7",
    "compare live patched --from-store --days 7",
  );
  command.action(async (first: string, second: string | undefined, flags: CompareFlags) => {
    const { runCompareCommand } = await import("../studies/compare.js");
    await runCompareCommand(first, second, flags, scopeOf(command));
  });
}
