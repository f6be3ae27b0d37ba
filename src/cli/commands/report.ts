import type { Command } from "commander";
import type { ReportFlags } from "../flags.js";
import { addExamples, scopeOf } from "../run-options.js";
import { addSweepOptions } from "./sweep.js";

/** `menagerie report`: the report on the tables as they stand, or a saved one drawn again. */
export function declareReport(program: Command): void {
  const command = program
    .command("report")
    .description("Report on the tables as they stand, or draw a saved report again")
    .argument("[dir]", "the --out folder of an earlier sweep, compare, audit, sensitivity or tune")
    .option("--watch", "run again whenever a table is saved, and serve a live page");
  addSweepOptions(command);
  addExamples(
    command,
    "report --balance my-zoo",
    "report --balance my-zoo --runs 8 --watch",
    "report reports/artists --lang fr",
  );
  command.action(async (folder: string | undefined, flags: ReportFlags) => {
    if (folder !== undefined) {
      const { redraw } = await import("../studies/redraw.js");
      const given = command.options.filter((option) => command.getOptionValueSource(option.attributeName()) === "cli");
      return redraw(
        folder,
        flags,
        given.flatMap(({ long }) => long ?? []),
      );
    }
    const { runSweepCommand } = await import("../studies/sweep.js");
    await runSweepCommand(null, { ...flags, allTargets: true }, scopeOf(command));
  });
}
