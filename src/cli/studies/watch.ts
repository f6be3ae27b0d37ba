import { existsSync } from "node:fs";
import { findings } from "../../analysis/report/findings.js";
import type { Comparison } from "../../analysis/results.js";
import { type Tables, withAdvice } from "../../tables/index.js";
import type { WatchFlags } from "../flags.js";
import { tablesFrom } from "../table-options.js";
import { type Update, watch } from "../watch/watch.js";
import { checkStarts, compareQuestion, comparisonJson, storedZoos } from "./compare.js";
import { bullets, plain } from "./layout.js";

function printLine({ study, runs, final, set }: Update<Comparison>, { lang }: WatchFlags): void {
  const { verdict, changes } = study;
  const details = final ? comparisonJson(study) : { verdict, changes };
  console.log(
    JSON.stringify({ runs, final, changedCells: changes.length, set, findings: findings(study, lang), ...details }),
  );
}

function printWords({ study, final, status, headline }: Update<Comparison>, { lang }: WatchFlags): void {
  if (study.changes.length === 0) {
    if (final) console.log(plain(headline));
  } else console.log(final ? `${plain(status)}\n${bullets(findings(study, lang))}` : plain(`${status} ${headline}`));
}

/** Compares the tables, at each save, with `--against` or else with the first that could be read. */
export async function runWatchCommand(flags: WatchFlags): Promise<void> {
  const { balance = "shipped", against, targets, json, allTargets, only, days } = flags;
  checkStarts(flags);
  // Broken tables are waited out, but a mistyped path fails here.
  if (balance !== "shipped" && !existsSync(balance)) await tablesFrom({ balance });
  let before = against === undefined ? undefined : await tablesFrom({ balance: against, targets });
  let stored: Awaited<ReturnType<typeof storedZoos>>;
  let changedCells = 0;
  await watch(flags, {
    paths: [balance],
    async read() {
      const saved = await tablesFrom({ ...flags, out: undefined });
      before ??= flags.set ? await tablesFrom({ balance, targets }) : saved;
      stored ??= await storedZoos(flags, before);
      return saved;
    },
    ask(after, set) {
      const scope = (players: string[]) => (allTargets || only ? {} : { days, players });
      const advised = after.changes.length > 0 ? withAdvice(after) : after;
      return compareQuestion(before as Tables, advised, { ...flags, set, silent: true }, scope, stored);
    },
    onStart: (url) => json && console.log(JSON.stringify({ url })),
    onUpdate(update) {
      changedCells = update.study.changes.length;
      (json ? printLine : printWords)(update, flags);
    },
    onProblems: (problems) => json && console.log(JSON.stringify({ runs: 0, final: false, changedCells, problems })),
  });
}
