import { Command } from "commander";
import { VERSION } from "../analysis/version.js";
import { declareAudit } from "./commands/audit.js";
import { declareBot } from "./commands/bot.js";
import { declareCheck } from "./commands/check.js";
import { declareCompare } from "./commands/compare.js";
import { declareCurve } from "./commands/curve.js";
import { declareInit } from "./commands/init.js";
import { declarePlay } from "./commands/play.js";
import { declareReport } from "./commands/report.js";
import { declareSensitivity } from "./commands/sensitivity.js";
import { declareSimulate } from "./commands/simulate.js";
import { declareStore } from "./commands/store.js";
import { declareSweep } from "./commands/sweep.js";
import { declareTune } from "./commands/tune.js";
import { declareVerify } from "./commands/verify.js";
import { declareWatch } from "./commands/watch.js";
import { declareWorker } from "./commands/worker.js";
import { declareQuickStart } from "./quick-start.js";
import { speakIn } from "./speech.js";

/** Each file in commands/ declares its flags, and imports its heavy parts only when it runs. */
const COMMANDS: ((program: Command) => void)[] = [
  declareQuickStart,
  declareInit,
  declareCheck,
  declareSweep,
  declareCompare,
  declareWatch,
  declareTune,
  declareAudit,
  declareVerify,
  declareSensitivity,
  declareReport,
  declareCurve,
  declareSimulate,
  declareWorker,
  declarePlay,
  declareBot,
  declareStore,
];

export function createProgram(): Command {
  const program = new Command("menagerie")
    .description("An idle zoo game, and the balance tool that tunes it.")
    .version(VERSION)
    .showSuggestionAfterError()
    .hook("preAction", (_, command) => speakIn(command.opts().lang))
    .exitOverride();
  for (const declare of COMMANDS) declare(program);
  return program;
}
