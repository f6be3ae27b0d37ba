import type { Command } from "commander";
import { InputError } from "../../sim/kit/errors.js";
import { addRunOptions, type RunOptions, reword } from "../run-options.js";

const HELP = `
Start one on each machine, then add the same --queue to a study, such as sweep, compare or audit:
  menagerie worker --queue redis://localhost:6379
  menagerie sweep plan.csv --queue redis://localhost:6379

The tables travel with the runs. A worker must be of the same version as the command.`;

/** `menagerie worker`. */
export function declareWorker(program: Command): void {
  const command = program.command("worker").description("Take runs from a queue, for commands on other machines");
  addRunOptions(command, ["queue", "workers"]).addHelpText("after", HELP);
  reword(command, "--queue", "the Redis to take runs from");
  command.action(async ({ queue, workers }: Pick<RunOptions, "queue" | "workers">) => {
    if (!queue)
      throw new InputError("A worker needs a queue, such as: menagerie worker --queue redis://localhost:6379");
    const { serveQueue } = await import("../../analysis/queue/index.js");
    const stopping = new AbortController();
    // Once only, so that a second Ctrl-C does not wait for the runs in hand.
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopping.abort());
    const runs = await serveQueue(queue, { threads: workers, stop: stopping.signal, tell: console.error });
    process.stdout.write(`Stopped. Runs done: ${runs}.\n`, () => process.exit());
  });
}
