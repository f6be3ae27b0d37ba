import type { Command } from "commander";
import { DEFAULTS } from "../../analysis/defaults.js";
import { InputError } from "../../sim/kit/errors.js";
import type { AuditFlags } from "../flags.js";
import { addExamples, addRunOptions, BATCH_FLAGS } from "../run-options.js";
import { addFormatOption, addTableOptions } from "../table-options.js";

/** `menagerie audit`: what is wrong that nobody asked about. */
export function declareAudit(program: Command): void {
  const command = program
    .command("audit")
    .description("Try every row that can be bought, and name traps, twins, and ignored or dominant rows")
    .option("--fail-on-miss", "exit 1 if a row is a trap, a twin, ignored or dominant, or if a new zoo can be pumped");
  addRunOptions(addFormatOption(addTableOptions(command)), ["player", "days", "out", "resume", ...BATCH_FLAGS], {
    days: DEFAULTS.horizon,
    runs: DEFAULTS.auditRuns,
  });
  addExamples(command, "audit --balance my-zoo", "audit --player regular --days 30 --fail-on-miss");
  command.allowExcessArguments().action(async (flags: AuditFlags) => {
    const [stray] = command.args;
    if (stray) throw new InputError(`audit takes only flags. To audit those tables, write --balance ${stray}.`);
    const { runAuditCommand } = await import("../studies/audit.js");
    await runAuditCommand(flags);
  });
}
