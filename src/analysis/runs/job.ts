import type { Balance } from "../../sim/model/balance.js";
import type { Books } from "../../sim/model/books.js";
import type { Zoo } from "../../sim/model/zoo.js";
import type { PlayerProfile } from "../../tables/index.js";
import type { Firsts } from "../measure/firsts.js";
import type { Formulas } from "../measure/formulas.js";
import type { Limits } from "../measure/limits.js";
import type { RunPacing } from "../measure/pacing.js";
import type { Question } from "../measure/questions.js";
import type { MetricId, MetricValues, SeriesId } from "../metrics.js";
import type { Prestige } from "../players/index.js";

/** A stored zoo with nothing that names its owner, and that owner's recent visits (`at` in ms since 1970, rising). */
export interface LiveZoo {
  zoo: Zoo;
  visits: { at: number; ticks: number }[];
}

/** Days that a new zoo plays on other tables before its run begins. */
export interface Past {
  balance: Balance;
  players: PlayerProfile[];
  days: number;
}

/** What a run leaves for others to branch from: how each day found it, and when it started over. */
export interface Trail {
  days: { zoo: Zoo; rowsOnOffer: string[] }[];
  prestiges: Prestige[];
}

/** A zoo from a trail. It plays on with luck of its own, and prestiges only as listed, if there is a list. */
export interface Fork {
  zoo: Zoo;
  prestiges?: Prestige[];
}

/** A zoo at the end of its past, and the rows that it took on the way, as taken from the start. */
export interface Aged {
  zoo: Zoo;
  firsts: Firsts;
}

/** A run opens a new zoo from its seed, or carries on from a live one. */
export interface Start {
  seed: number;
  live?: LiveZoo;
  /** Spares the run its past, which another has played from the same seed. */
  aged?: Aged;
}

/** A few runs of one player on one set of tables. It is plain JSON, and running it twice gives the same runs. */
export interface Job {
  /** `ENGINE` of the process that made it. A worker with another must refuse it. */
  engine: string;
  balance: Balance;
  player: PlayerProfile;
  days: number;
  /** These are as in a `Scenario`. */
  start: number;
  until?: Question[];
  formulas?: Formulas;
  past?: Past;
  fork?: Fork;
  leavesTrail?: boolean;
  starts: Start[];
}

export interface RunResult {
  metrics: MetricValues<MetricId>;
  series: Record<SeriesId, number[]>;
  /** In coins, over all the run's zoos. */
  books: Books;
  firsts: Firsts;
  limits: Limits;
  pacing: RunPacing;
  ticks: number;
  animalTicks: number;
  trail?: Trail;
}

/** Plain JSON, with a run for each start, in order. */
export interface JobResult {
  runs: RunResult[];
  /** For each start, if the job had to play a past. */
  aged?: Aged[];
}

/** Somewhere to run jobs: this thread, a pool of threads, or a queue. `inOrder` feeds it and orders the results. */
export interface Executor {
  /** How many jobs to hand it at once. */
  readonly capacity: number;
  /** Where it can, it gives the job up once `signal` is aborted. */
  run(job: Job, signal?: AbortSignal): Promise<JobResult>;
  /** Abandons what is unfinished and frees every thread and connection. */
  close(): Promise<void>;
}
