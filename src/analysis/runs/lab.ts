import { availableParallelism } from "node:os";
import { InputError } from "../../sim/kit/errors.js";
import { DEFAULT_LANGUAGE } from "../../text/default-language.js";
import { RUN_TEXT } from "../../text/index.js";
import type { Language } from "../../text/language.js";
import { DEFAULTS } from "../defaults.js";
import type { Scenario } from "../measure/run.js";
import { itemAt } from "../records.js";
import { ENGINE } from "./engine.js";
import { inlineExecutor, inOrder } from "./executors.js";
import type { Executor, Job, JobResult, RunResult, Start } from "./job.js";
import { Kept, keyOf, pastKeyOf } from "./kept.js";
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

/** A batch, and the sample that its runs go to. */
type Order = Batch & { sample: Sample };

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
  /** What earlier labs have played. */
  kept?: Kept;
  onProgress?: (progress: Progress) => void;
}

/** Small enough to share out evenly, large enough that sending the tables costs little. */
const VISITS_IN_A_JOB = 400;
const MOST_RUNS_IN_A_JOB = 32;
/** Little work is cut finer, or one thread would end it alone. */
const FEWEST_JOBS = 32;
/** The rules reach their full speed only after a few seconds, but a refusal must not keep its reader waiting. */
const TRIAL = { cpuSeconds: 5, cpuSecondsARun: 0.3, mostRounds: 40 };

const clock = (): number => performance.now() / 1000;
const cpuClock = (): number => process.cpuUsage().user / 1e6;

const visitsIn = ({ player, days, past }: Scenario): number => Math.max(1, player.visits) * (days + (past?.days ?? 0));

const startOf = ({ seed, live }: Batch, index: number): Start => ({
  seed: seed + index,
  ...(live && { live: live[index] }),
});

function jobOf(batch: Batch, from: number, count: number, kept?: Kept): Job {
  const { balance, player, days, start, until, formulas, past, fork, leavesTrail } = batch;
  const starts = Array.from({ length: count }, (_, index): Start => {
    const own = startOf(batch, from + index);
    const aged = past && kept?.zoos.get(pastKeyOf(batch), own);
    return aged ? { ...own, aged } : own;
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
function* jobsOf<Item extends Batch>(
  batches: Iterable<Item>,
  runsInAll: number,
  kept?: Kept,
): Generator<{ batch: Item; job: Job; last: boolean }> {
  const most = Math.min(MOST_RUNS_IN_A_JOB, Math.ceil(runsInAll / FEWEST_JOBS));
  for (const batch of batches) {
    const size = Math.max(1, Math.min(most, Math.floor(VISITS_IN_A_JOB / visitsIn(batch))));
    for (let from = 0; from < batch.runs; from += size) {
      const job = jobOf(batch, from, Math.min(size, batch.runs - from), kept);
      yield { batch, job, last: from + size >= batch.runs };
    }
  }
}

/** Adds to each sample the first runs of its batch, as far as they were kept, and yields what is left to play. */
function* leftOf(orders: Iterable<Order>, kept: Kept): Generator<Order> {
  for (const order of orders) {
    const { seed, runs, live, sample } = order;
    const key = keyOf(order);
    let done = 0;
    for (; done < runs; done++) {
      const run = kept.runs.get(key, startOf(order, done));
      if (!run) break;
      sample.add(run);
    }
    if (done < runs) yield { ...order, seed: seed + done, runs: runs - done, live: live?.slice(done) };
    else sample.bands();
  }
}

function keep(kept: Kept, job: Job, { runs, aged }: JobResult): void {
  const key = keyOf(job);
  for (const [index, start] of job.starts.entries()) {
    kept.runs.set(key, start, itemAt(runs, index));
    if (aged) kept.zoos.set(pastKeyOf(job), start, itemAt(aged, index));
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
  readonly #kept: Kept;

  constructor(private readonly options: LabOptions) {
    this.maxRuns = options.maxRuns ?? DEFAULTS.maxRuns;
    this.#kept = options.kept ?? new Kept();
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
  async *stream<Item extends Batch>(
    batches: Iterable<Item>,
    kept?: Kept,
  ): AsyncGenerator<[Item, RunResult[], boolean]> {
    let since = performance.now();
    const jobs = jobsOf(batches, this.#progress.plannedRuns - this.totals.runs, kept);
    const results = inOrder(this.options.executor, jobs, ({ job }) => this.#showProgress(job));
    for await (const [{ batch, job, last }, result] of results) {
      const { runs } = result;
      if (kept) keep(kept, job, result);
      const now = performance.now();
      this.totals.seconds += (now - since) / 1000;
      since = now;
      this.#count(runs);
      yield [batch, runs, last];
    }
  }

  /** A sample for each batch. What this lab has sampled before is not run again, even as part of a larger batch. */
  async samples(batches: Batch[]): Promise<Sample[]> {
    const fresh: Order[] = [];
    const samples = batches.map((batch) => {
      const key = [keyOf(batch), batch.seed, batch.runs, Boolean(batch.live)].join();
      const sample = this.#known.get(key) ?? new Sample();
      if (!this.#known.has(key)) fresh.push({ ...batch, sample });
      this.#known.set(key, sample);
      return sample;
    });
    await this.grow(fresh);
    return samples;
  }

  /** Announces batches, and adds their runs to their samples. Of those with the same past, one plays it for all. */
  async grow(orders: Order[]): Promise<void> {
    const left = [...leftOf(orders, this.#kept)];
    await this.expect(left);
    const pasts = left.map((order) => order.past && `${pastKeyOf(order)} ${order.seed}`);
    const follows = (_: Order, index: number): boolean =>
      pasts[index] !== undefined && pasts.indexOf(pasts[index]) < index;
    await this.#play(
      left.filter((order, index) => !follows(order, index)),
      this.#kept,
    );
    await this.#play(left.filter(follows), this.#kept);
  }

  /** Adds each announced batch's runs to its sample. There may be very many, so they are kept only for later labs. */
  fill(orders: Iterable<Order>): Promise<void> {
    const { kept } = this.options;
    return this.#play(kept ? leftOf(orders, kept) : orders, kept);
  }

  async #play(orders: Iterable<Order>, kept?: Kept): Promise<void> {
    for await (const [{ sample }, runs, last] of this.stream(orders, kept)) {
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
