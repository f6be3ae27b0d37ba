import { playerNamed } from "../../analysis/choices.js";
import { coverageOf } from "../../analysis/report/targets.js";
import type { Verdict } from "../../analysis/results.js";
import { tablesUsed } from "../../analysis/studies/summaries.js";
import { verify } from "../../analysis/studies/verify.js";
import { goalsOf, isRelative, longestOf } from "../../analysis/targets/goals.js";
import { InputError } from "../../sim/kit/errors.js";
import { loadTables, type Tables } from "../../tables/index.js";
import { RESULT_TEXT } from "../../text/index.js";
import { EXIT } from "../exit-codes.js";
import type { VerifyFlags } from "../flags.js";
import { commandLine } from "../shell.js";
import { printWarnings, spoken } from "../speech.js";
import { tablesFrom } from "../table-options.js";
import { bullets, plain, printBlocks, printJson } from "./layout.js";
import { verdictTable } from "./result-tables.js";
import { conduct, startFlag, warnOfIdleEvents } from "./session.js";

function printVerdicts(flags: VerifyFlags, tables: Tables, verdicts: Verdict[], missed: Verdict[]): void {
  const text = RESULT_TEXT[flags.lang];
  const same = [
    ...(flags.balance ? ["--balance", flags.balance] : []),
    ...(flags.set ?? []).flatMap((cell) => ["--set", cell]),
    ...(flags.targets ? ["--targets", flags.targets] : []),
    ...startFlag(flags.start, tables),
  ];
  printBlocks(
    verdictTable(verdicts, tables, flags.lang),
    verdicts.some(isRelative) && text.relativeTo(flags.baseline),
    missed.length === 0
      ? `${text.allMet(verdicts.length)}\n${plain(coverageOf(verdicts, (player) => player, flags.lang))}`
      : [
          plain(text.someMissed(missed.length, verdicts.length)),
          bullets(missed.map(({ id, note }) => (note ? `${id}: ${note}` : id))),
          text.next(commandLine("tune", "PLAN", ...same)),
        ].join("\n"),
  );
}

/** Judges the targets, and exits 1 if any is missed. */
export async function runVerifyCommand(flags: VerifyFlags): Promise<void> {
  const { runs, seed, start, player = [] } = flags;
  const tables = await tablesFrom(flags);
  for (const id of player) playerNamed(tables, id);
  const goals = goalsOf(tables, flags.only).filter((goal) => player.length === 0 || player.includes(goal.player));
  if (goals.length === 0)
    throw new InputError("There is no target to verify. Add rows to targets.csv, or pass --targets.");
  const baseline = await loadTables({ balance: flags.baseline });
  const ofBaseline = baseline.cautions.filter((warning) => !tables.warnings.includes(String(warning)));
  printWarnings(ofBaseline);
  warnOfIdleEvents(tables, { start, days: longestOf(goals) }, flags.lang);
  await conduct(
    { ...flags, openEnded: flags.quick },
    (lab) => verify(lab, goals, tables, baseline, { runs, seed, start }, flags.quick),
    (verdicts) => {
      const missed = verdicts.filter(({ status }) => status !== "met");
      if (missed.length > 0) process.exitCode = EXIT.missedTarget;
      if (flags.json)
        printJson({
          command: "verify",
          tables: tablesUsed(tables),
          runs,
          seed,
          start: new Date(start).toISOString(),
          ok: missed.length === 0,
          targets: verdicts,
          warnings: [...tables.cautions, ...ofBaseline].map(spoken),
        });
      else printVerdicts(flags, tables, verdicts, missed);
    },
  );
}
