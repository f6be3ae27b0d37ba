import { availableParallelism } from "node:os";
import { InputError } from "../../sim/kit/errors.js";
import { DEFAULT_LANGUAGE } from "../../text/default-language.js";
import { RUN_TEXT } from "../../text/index.js";
import type { Language } from "../../text/language.js";
import { DEFAULTS } from "../defaults.js";
import type { Scenario } from "../measure/run.js";
import { digest } from "./digest.js";
import { ENGINE } from "./engine.js";
import { inlineExecutor, inOrder } from "./executors.js";
import type { Executor, Job, RunResult, Start } from "./job.js";
import { Sample } from "./sample.js";
import { TimeLeft } from "./time-left.js";

/** Runs on the seeds `seed`, `seed + 1` and so on, or on live zoos, each with its own luck. */
export interface Seeds {
  seed: number;
  runs: number;
  /** As in a `Scenario`. */
  start: number;
  live?: NonNullable<Start["live"]>[];
  past?: Scenario["past"];
}

export type Batch = Scenario & Seeds;

/** Work is counted in visits. */
export interface Progress {
  runs: number;
  work: number;
  plannedRuns: number;
  plannedWork: number;
  /** Null until there is enough to go by. */
  secondsLeft: number | null;
}

export interface LabOptions {
  executor: Executor;
  /** Threads, for the time that a refusal quotes. */
  workers: number;
  maxRuns?: number;
  language?: Language;
  onProgress?: (progress: Progress) => void;
}

/** Small enough to share out evenly, large enough that sending the tables costs little. */
const VISITS_IN_A_JOB = 400;
const MOST_RUNS_IN_A_JOB = 32;
/** The rules reach their full speed only after a few seconds, but a refusal must not keep its reader waiting. */
const TRIAL = { cpuSeconds: 5, cpuSecondsARun: 0.3, mostRounds: 40 };

const clock = (): number => performance.now() / 1000;
const cpuClock = (): number => process.cpuUsage().user / 1e6;

const visitsIn = ({ player, days, past }: Scenario): number => Math.max(1, player.visits) * (days + (past?.days ?? 0));

function jobOf(
  { balance, player, days, start, until, formulas, past, fork, leavesTrail, seed, live }: Batch,
  from: number,
  count: number,
): Job {
  const starts = Array.from({ length: count }, (_, index): Start => {
    const luck = { seed: seed + from + index };
    return live ? { ...luck, live: live[from + index] } : luck;
  });
  return {
    engine: ENGINE,
    balance,
    player,
    days,
    start,
    ...(until && { until }),
    formulas,
    past,
    fork,
    leavesTrail,
    starts,
  };
}

/** Jobs are cut the same way for any number of workers, so that an interrupted command can use them again. */
function* jobsOf<Item extends Batch>(batches: Iterable<Item>): Generator<{ batch: Item; job: Job; last: boolean }> {
  for (const batch of batches) {
    const size = Math.max(1, Math.min(MOST_RUNS_IN_A_JOB, Math.floor(VISITS_IN_A_JOB / visitsIn(batch))));
    for (let from = 0; from < batch.runs; from += size) {
      yield { batch, job: jobOf(batch, from, Math.min(size, batch.runs - from)), last: from + size >= batch.runs };
    }
  }
}

/** Tries each player in turn, on runs that double in length while they are quick, since an older zoo costs more. */
async function secondsPerVisit(batches: Batch[]): Promise<Map<string, number>> {
  const trials = new Map(batches.toReversed().map((batch) => [batch.player.id, { batch, days: 1, fastest: Infinity }]));
  const paces = new Map<string, number>();
  const [here, until] = [inlineExecutor(), cpuClock() + TRIAL.cpuSeconds];
  // The first round only compiles the rules.
  for (let round = 0; round < 2 || (round < TRIAL.mostRounds && cpuClock() < until); round++) {
    for (const [player, trial] of trials) {
      const [short, started, cpuAtStart] = [{ ...trial.batch, days: trial.days }, clock(), cpuClock()];
      await here.run(jobOf(short, 0, 1));
      trial.fastest = Math.min(trial.fastest, (clock() - started) / visitsIn(short));
      paces.set(player, trial.fastest);
      if (cpuClock() - cpuAtStart < TRIAL.cpuSecondsARun && trial.days < trial.batch.days)
        Object.assign(trial, { days: Math.min(trial.batch.days, 2 * trial.days), fastest: Infinity });
    }
  }
  return paces;
}

/** Where a command's runs are made, counted and limited. */
export class Lab {
  /** `seconds` is the wall time spent waiting for runs. */
  readonly totals = { runs: 0, ticks: 0, animalTicks: 0, seconds: 0 };
  readonly maxRuns: number;
  readonly #progress: Progress = { runs: 0, work: 0, plannedRuns: 0, plannedWork: 0, secondsLeft: null };
  readonly #timeLeft = new TimeLeft();
  readonly #known = new Map<string, Sample>();

  constructor(private readonly options: LabOptions) {
    this.maxRuns = options.maxRuns ?? DEFAULTS.maxRuns;
  }

  /** How many more runs may be announced. */
  get room(): number {
    return this.maxRuns - this.#progress.plannedRuns;
  }

  /** Announces work: these batches, `times` over. Past the limit it is refused, with how long it would take. */
  async expect(batches: Batch[], times = 1): Promise<void> {
    const progress = this.#progress;
    for (const batch of batches) {
      progress.plannedRuns += batch.runs * times;
      progress.plannedWork += batch.runs * times * visitsIn(batch);
      this.#timeLeft.plan(batch.player.id, batch.runs * times * visitsIn(batch), clock());
    }
    progress.secondsLeft = this.#timeLeft.seconds;
    if (batches.length === 0 || progress.plannedRuns <= this.maxRuns) return this.options.onProgress?.(progress);
    const { language = DEFAULT_LANGUAGE, workers } = this.options;
    const paces = await secondsPerVisit(batches);
    const onOneCore = this.#timeLeft.visits.reduce(
      (sum, [player, visits]) => sum + visits * (paces.get(player) ?? 0),
      0,
    );
    const seconds = onOneCore / Math.min(workers, availableParallelism());
    throw new InputError(RUN_TEXT[language].tooManyRuns(progress.plannedRuns, this.maxRuns, seconds, workers));
  }

  /** Yields the runs of announced batches in order, a few at a time, and says which are a batch's last. */
  async *stream<Item extends Batch>(batches: Iterable<Item>): AsyncGenerator<[Item, RunResult[], boolean]> {
    let since = performance.now();
    const results = inOrder(this.options.executor, jobsOf(batches), ({ job }) => this.#showProgress(job));
    for await (const [{ batch, last }, { runs }] of results) {
      const now = performance.now();
      this.totals.seconds += (now - since) / 1000;
      since = now;
      this.#count(runs);
      yield [batch, runs, last];
    }
  }

  /** A sample for each batch. What this lab has sampled before is not run again. */
  async samples(batches: Batch[]): Promise<Sample[]> {
    const fresh: (Batch & { sample: Sample })[] = [];
    const samples = batches.map((batch) => {
      const key = digest([
        batch.balance,
        batch.player,
        batch.days,
        batch.start,
        batch.until,
        batch.formulas,
        batch.past,
        batch.fork,
        batch.leavesTrail,
        batch.seed,
        batch.runs,
        Boolean(batch.live),
      ]);
      const sample = this.#known.get(key) ?? new Sample();
      if (!this.#known.has(key)) fresh.push({ ...batch, sample });
      this.#known.set(key, sample);
      return sample;
    });
    await this.expect(fresh);
    await this.fill(fresh);
    return samples;
  }

  /** Adds each announced batch's runs to its sample. */
  async fill(batches: Iterable<Batch & { sample: Sample }>): Promise<void> {
    for await (const [{ sample }, runs, last] of this.stream(batches)) {
      for (const run of runs) sample.add(run);
      if (last) sample.bands();
    }
  }

  #count(runs: RunResult[]): void {
    for (const { ticks, animalTicks } of runs) {
      this.totals.ticks += ticks;
      this.totals.animalTicks += animalTicks;
    }
    this.totals.runs += runs.length;
  }

  #showProgress(job: Job): void {
    this.#progress.runs += job.starts.length;
    this.#progress.work += job.starts.length * visitsIn(job);
    this.#timeLeft.finish(job.player.id, job.starts.length * visitsIn(job), clock());
    this.#progress.secondsLeft = this.#timeLeft.seconds;
    this.options.onProgress?.(this.#progress);
  }
}
