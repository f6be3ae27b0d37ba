import { once } from "node:events";
import { setupOf } from "../../analysis/report/findings.js";
import type { Study } from "../../analysis/results.js";
import type { Executor } from "../../analysis/runs/job.js";
import { Kept } from "../../analysis/runs/kept.js";
import { Lab } from "../../analysis/runs/lab.js";
import { InputError } from "../../sim/kit/errors.js";
import { forgetShippedTables, type Override, type Tables, withOverrides } from "../../tables/index.js";
import { WATCH_TEXT } from "../../text/index.js";
import type { RunOptions } from "../run-options.js";
import { spokenError } from "../speech.js";
import { type BatchFlags, closeOnSignal, conduct, executorFor, type Question } from "../studies/session.js";
import type { TableFlags } from "../table-options.js";
import { Board, type Shown } from "./board.js";
import { savesOf } from "./saves.js";
import { serve } from "./server.js";

type Flags = BatchFlags & TableFlags & Pick<RunOptions, "port">;

/** An answer, as the page is given it. `set` holds `--set` and the values that the page is trying. */
export type Update<Kind extends Study> = Shown<Kind> & { set: string[]; status: string; headline: string };

/** A command that is run again at each save. */
export interface Subject<Outcome extends { study: Study }> {
  /** The folders and files that it reads, besides `--targets`. */
  paths: string[];
  read(): Promise<Tables>;
  ask(tables: Tables, set: string[]): Question<Outcome> | Promise<Question<Outcome>>;
  onStart?(url: string): void;
  onUpdate?(update: Update<Outcome["study"]>): void;
  onProblems?(problems: string[]): void;
}

/** Fewer runs seldom make a difference clear. */
const FIRST_RUNS = 4;
/** Each draft builds on the runs of the last, and not many more than these are kept. */
const MOST_RUNS_IN_A_DRAFT = 1000;
/** A draft on all the runs is shown only if the final answer has more to play. */
const FINAL_WITHIN_MS = 300;

/** The same threads, for work that ends with `signal`. A queue cannot stop a job, so nothing waits for one. */
function until(signal: AbortSignal, executor: Executor): Executor {
  const cancelled = once(signal, "abort").then(() => Promise.reject(signal.reason));
  cancelled.catch(() => {});
  return {
    capacity: executor.capacity,
    run: (job) => Promise.race([cancelled, executor.run(job, signal)]),
    close: async () => {},
  };
}

/** Answers one question at a time, on threads and runs that outlast it, and drops it for a newer one. */
class Watcher<Outcome extends { study: Study }> {
  readonly #kept = new Kept();
  #saved: Promise<Tables> | null = null;
  #current = new AbortController();
  #turn = Promise.resolve();

  constructor(
    private readonly flags: Flags,
    private readonly subject: Subject<Outcome>,
    private readonly executor: Executor,
    private readonly board: Board,
  ) {}

  onSave(): void {
    this.#saved = null;
    this.#restart();
  }

  onTry(tried: Override[]): void {
    if (this.board.try(tried)) this.#restart();
  }

  cancel(): void {
    this.#current.abort();
  }

  #restart(): void {
    this.cancel();
    this.#current = new AbortController();
    const { signal } = this.#current;
    this.board.begin();
    this.#turn = this.#turn.then(async () => {
      try {
        await this.#answer(signal);
      } catch (error) {
        if (signal.aborted) return;
        if (!(error instanceof InputError)) throw error;
        const problems = spokenError(error).split("\n");
        console.error(problems.join("\n"));
        this.board.fail(problems);
        this.subject.onProblems?.(problems);
      }
      console.error(`\n${WATCH_TEXT[this.flags.lang].watching(this.subject.paths)}`);
    });
  }

  #read(): Promise<Tables> {
    if (this.subject.paths.includes("shipped")) forgetShippedTables();
    return this.subject.read();
  }

  async #answer(signal: AbortSignal): Promise<void> {
    const { flags, subject, board } = this;
    signal.throwIfAborted();
    this.#saved ??= this.#read();
    board.saved = await this.#saved;
    const tried = board.overrides;
    const set = [...(flags.set ?? []), ...tried];
    const question = await subject.ask(withOverrides(board.saved, tried), set);
    const show = (study: Outcome["study"], runs: number, final: boolean): void => {
      if (signal.aborted) return;
      const shown = { study, runs, planned: question.runs, final };
      const words = board.show(shown);
      subject.onUpdate?.({ ...shown, ...words, set });
    };

    const warm = { executor: until(signal, this.executor), kept: this.#kept, signal };
    let lastDraft: NodeJS.Timeout | undefined;
    for (let runs = 0, played = 0; runs < question.runs && played < MOST_RUNS_IN_A_DRAFT; ) {
      runs = Math.min(question.runs, 2 * runs || FIRST_RUNS);
      const lab = new Lab({ ...warm, workers: flags.workers, maxRuns: flags.maxRuns, language: flags.lang });
      const { study } = await question.study(lab, runs);
      played += lab.totals.runs;
      // A draft that played nothing is followed at once by a better one.
      if (runs === question.runs) lastDraft = setTimeout(show, FINAL_WITHIN_MS, study, runs, false);
      else if (lab.totals.runs > 0) show(study, runs, false);
    }
    await conduct(
      { ...flags, warm },
      (lab) => question.study(lab),
      async (outcome, totals) => {
        clearTimeout(lastDraft);
        signal.throwIfAborted();
        show(outcome.study, setupOf(outcome.study).runs, true);
        // The folder is about the tables, so a value that is only being tried stays out of it.
        if (tried.length === 0) await question.deliver(outcome, totals);
      },
    ).finally(() => clearTimeout(lastDraft));
  }
}

/** Serves a page with the answer to the tables as last saved, rough at first, until the process is stopped. */
export async function watch<Outcome extends { study: Study }>(flags: Flags, subject: Subject<Outcome>): Promise<void> {
  const board = new Board(flags.lang, flags.set ?? []);
  const executor = await executorFor(flags, { offThread: true });
  const watcher = new Watcher(flags, subject, executor, board);
  const url = await serve(flags.port ?? 0, board, (tried) => watcher.onTry(tried)).catch(async (error) => {
    await executor.close();
    throw error;
  });
  closeOnSignal(executor, () => watcher.cancel());
  subject.onStart?.(url);
  console.error(WATCH_TEXT[flags.lang].open(url));
  for await (const _ of savesOf([...subject.paths, ...(flags.targets ? [flags.targets] : [])], true)) watcher.onSave();
}
