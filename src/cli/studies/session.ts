import { basename, dirname, join, resolve } from "node:path";
import { metricNamed } from "../../analysis/choices.js";
import { DEFAULTS } from "../../analysis/defaults.js";
import { idleFindings } from "../../analysis/report/findings/idle-events.js";
import { paragraphOf } from "../../analysis/report/findings.js";
import { localExecutor, poolExecutor } from "../../analysis/runs/executors.js";
import type { Executor } from "../../analysis/runs/job.js";
import { Journal } from "../../analysis/runs/journal.js";
import type { Kept } from "../../analysis/runs/kept.js";
import { Lab } from "../../analysis/runs/lab.js";
import { idleEventsIn } from "../../analysis/studies/idle-events.js";
import { PRECISION_METRICS, type PrecisionGoal } from "../../analysis/studies/precision.js";
import { eventsOf } from "../../sim/index.js";
import { DiskFullError, InputError, isDiskFull } from "../../sim/kit/errors.js";
import { checkOutput, loadPlan, loadTables, type Plan, type Tables, writeInstant } from "../../tables/index.js";
import { RUN_TEXT } from "../../text/index.js";
import type { Language } from "../../text/language.js";
import { say } from "../../text/message.js";
import { withLock } from "../lock.js";
import type { BATCH_FLAGS, RunOptions } from "../run-options.js";
import { printWarnings } from "../speech.js";
import { plain } from "./layout.js";
import { ProgressLine } from "./progress.js";

export interface BatchFlags
  extends Pick<RunOptions, (typeof BATCH_FLAGS)[number]>,
    Partial<Pick<RunOptions, "out" | "resume">> {
  /** The work is decided step by step, so the time left is known only for the step in hand. */
  openEnded?: boolean;
  /** The threads and runs of a command that is watching. Once `signal` is aborted, this work is no longer wanted. */
  warm?: { executor: Executor; kept: Kept; signal: AbortSignal };
}

type Work<Outcome> = (lab: Lab, say: (line: string) => void) => Promise<Outcome>;
type Delivery<Outcome> = (outcome: Outcome, totals: Lab["totals"]) => void | Promise<void>;

/** A study that is ready to be played. */
export interface Question<Outcome> {
  /** For each variant and player. */
  runs: number;
  /** A `draft` is on that many runs, and leaves out whatever would take others. */
  study(lab: Lab, draft?: number): Promise<Outcome>;
  deliver: Delivery<Outcome>;
}

/** What a shell expects after each signal. */
const SIGNAL_EXITS = { SIGINT: 130, SIGTERM: 143 } as const;
const CLOSING_MS = 2000;
const ALWAYS_WRITTEN = ["index.html", "summary.md", "manifest.json", "results.json"];

/** `init` puts plans beside tables, and it is easy to name the plan alone and run the shipped tables unawares. */
async function editedTablesBeside(plan: string): Promise<string | null> {
  if (basename(dirname(resolve(plan))) !== "plans") return null;
  const folder = join(dirname(plan), "..");
  try {
    return (await loadTables({ balance: folder })).changes.length > 0 ? folder : null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

export async function planFrom(path: string, tables: Tables): Promise<Plan> {
  const plan = await loadPlan(path, tables);
  const unused = tables.source === "shipped" ? await editedTablesBeside(path) : null;
  if (unused) plan.warnings.push(say.editsNotRun(unused));
  printWarnings(plan.warnings);
  return plan;
}

/** For a printed command that must begin when this one did, wherever the date can matter. */
export const startFlag = (start: number, { balance }: Tables): string[] =>
  start === DEFAULTS.start && eventsOf(balance).length === 0 ? [] : ["--start", writeInstant(start)];

/** For a command with no report: says which events its runs never meet. */
export function warnOfIdleEvents(
  { balance }: Tables,
  period: { start: number; days: number },
  language: Language,
): void {
  for (const finding of idleFindings(idleEventsIn([balance], period), language))
    console.error(plain(paragraphOf(finding)));
}

export function precisionFrom(
  { precision, metric, days }: Pick<RunOptions, "precision" | "metric" | "days">,
  tables: Tables,
): PrecisionGoal | undefined {
  if (precision !== undefined)
    return { share: precision, metrics: metric?.map((name) => metricNamed(tables, name, days)) ?? PRECISION_METRICS };
  if (metric) throw new InputError("--metric says what --precision is about. Add --precision, or leave --metric out.");
}

/** `offThread` keeps even a single worker off the calling thread. */
export async function executorFor({ queue, workers }: BatchFlags, { offThread = false } = {}): Promise<Executor> {
  if (queue === undefined) return offThread ? poolExecutor(workers) : localExecutor(workers);
  const { queueExecutor } = await import("../../analysis/queue/index.js");
  return queueExecutor(queue);
}

/** Ends the process at Ctrl-C or SIGTERM, with any code that it has already earned. Returns the way to undo that. */
export function closeOnSignal(executor: Executor, onStop = (): void => {}): () => void {
  const stop = (signal: keyof typeof SIGNAL_EXITS): void => {
    onStop();
    const exit = (): never => process.exit(process.exitCode || SIGNAL_EXITS[signal]);
    // Closing withdraws the jobs that a queue still holds.
    executor.close().then(exit, exit);
    setTimeout(exit, CLOSING_MS);
  };
  process.once("SIGINT", stop).once("SIGTERM", stop);
  return () => process.off("SIGINT", stop).off("SIGTERM", stop);
}

/** The file sits beside the folder, so that an earlier report stays whole until the new one replaces it. */
function openJournal({ out, resume = false, lang }: BatchFlags): Journal | null {
  if (out === undefined) return null;
  const path = `${resolve(out)}.resume`;
  try {
    const journal = new Journal(path, resume);
    if (journal.hadRuns && !resume) console.error(RUN_TEXT[lang].couldResume);
    return journal;
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (isDiskFull(error)) throw new DiskFullError(path);
    console.error(RUN_TEXT[lang].noJournal(path));
    return null;
  }
}

/**
 * Makes a command's runs where its flags say, with progress, and hands what `study` gives to `deliver`. The finished
 * runs are kept for `--resume` until `deliver` has written its files.
 */
export async function conduct<Outcome>(
  flags: BatchFlags,
  study: Work<Outcome>,
  deliver: Delivery<Outcome>,
): Promise<void> {
  const { out, lang } = flags;
  if (out === undefined) return runAndDeliver(flags, study, deliver);
  checkOutput(out, ALWAYS_WRITTEN);
  try {
    await withLock({ folder: out }, lang, () => runAndDeliver(flags, study, deliver));
  } catch (error) {
    throw error instanceof DiskFullError ? new InputError(`${error.message}\n${RUN_TEXT[lang].interrupted}`) : error;
  }
}

async function runAndDeliver<Outcome>(
  flags: BatchFlags,
  study: Work<Outcome>,
  deliver: Delivery<Outcome>,
): Promise<void> {
  const { workers, maxRuns, lang: language, warm } = flags;
  const text = RUN_TEXT[language];
  const progress = new ProgressLine(language, flags.openEnded);
  const executor = warm?.executor ?? (await executorFor(flags));
  // This thread would otherwise only wait for the runs, and then load the chart libraries while the others wait for it.
  if (flags.out !== undefined) void import("../../analysis/report/index.js");
  let journal: Journal | null = null;
  let [stopping, finished] = [false, false];

  const stop = (): void => {
    stopping = true;
    progress.clear();
    if (journal) console.error(text.interrupted);
  };
  const forgetSignals = warm ? undefined : closeOnSignal(executor, stop);
  try {
    let outcome: Outcome;
    let lab: Lab;
    try {
      journal = openJournal(flags);
      const onProgress = progress.update.bind(progress);
      lab = new Lab({
        executor: journal?.around(executor) ?? executor,
        kept: warm?.kept,
        workers,
        maxRuns,
        language,
        onProgress,
      });
      outcome = await study(lab, (line) => progress.say(line));
    } finally {
      // After a signal the jobs fail because they were withdrawn, and the process is about to exit.
      if (stopping) await new Promise(() => {});
      progress.clear();
      await executor.close();
    }
    if (!warm) progress.finish();
    if (flags.resume) progress.say(text.resumed(journal?.reused ?? 0));
    await deliver(outcome, lab.totals);
    finished = true;
  } finally {
    forgetSignals?.();
    journal?.close({ finished: finished || warm?.signal.aborted === true });
  }
}
