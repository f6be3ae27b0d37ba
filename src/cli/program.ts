import { Command } from "commander";
import { declareCheck } from "./commands/check.js";
import { declareInit } from "./commands/init.js";
import { declareStore } from "./commands/store.js";
import { declareWorker } from "./commands/worker.js";

/** Each file in commands/ declares its flags, and imports its heavy parts only when it runs. */
const COMMANDS: ((program: Command) => void)[] = [declareInit, declareCheck, declareWorker, declareStore];

export function createProgram(): Command {
  const program = new Command("menagerie")
    .description("An idle zoo game, and the balance tool that tunes it.")
    .showSuggestionAfterError()
    .exitOverride();
  for (const declare of COMMANDS) declare(program);
  return program;
}
