import type { Command } from "commander";
import { InputError } from "../../sim/kit/errors.js";
import type { VerifyFlags } from "../flags.js";
import { addExamples, addRunOptions, BATCH_FLAGS } from "../run-options.js";
import { addTableOptions } from "../table-options.js";

/** Enough that "under 5% of runs" can allow one. */
const RUNS = 40;

/** `menagerie verify`: whether the targets hold. */
export function declareVerify(program: Command): void {
  const command = program
    .command("verify")
    .description("Check that the tables meet their targets; exit 1 if they do not")
    .option("--baseline <path>", "the tables that a bound such as *0.97 is measured against", "shipped")
    .option("--quick", "give a target no more runs once it is clearly met");
  addRunOptions(addTableOptions(command), ["targets", "only", "player", ...BATCH_FLAGS], { runs: RUNS });
  addExamples(command, "verify --balance my-zoo", "verify --only prestige_regular --set settings.ticket_price=4");
  command.allowExcessArguments().action(async (flags: VerifyFlags) => {
    const [stray] = command.args;
    if (stray) throw new InputError(`verify takes only flags. To verify those tables, write --balance ${stray}.`);
    const { runVerifyCommand } = await import("../studies/verify.js");
    await runVerifyCommand(flags);
  });
}
