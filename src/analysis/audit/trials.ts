import type { Balance } from "../../sim/index.js";
import type { Firsts } from "../measure/firsts.js";
import { itemAt } from "../records.js";
import type { Batch, Lab, Seeds } from "../runs/lab.js";
import { type Interval, meanInterval } from "../statistics/intervals.js";
import type { Outset } from "./outsets.js";

/** Seeds enough to show a lead that is very large. */
export const GLANCE = 2;
/** A suspect gets this many times the seeds before it is accused. */
export const CONFIRMING = 3;

/** One side of a trial. A run counts only if it takes the row `takes` in its first half. */
export interface Side {
  balance: Balance;
  shuns: string[];
  insists: string[];
  takes?: string;
}

/** One player's runs with a row against runs without it, on the same seeds. `play` fills in what they show. */
export class Trial {
  /** The seeds tried so far. */
  runs = 0;
  /** For each pair that counts, the logarithm of the lead in progress that the row gives, from when it was taken. */
  leads: number[] = [];
  /** The same in all that was earned, where the last days count most. */
  earningsLeads: number[] = [];
  /** What was taken on the side without it. */
  readonly instead = new Set<string>();

  constructor(
    readonly outset: Outset,
    readonly taking: Side & { takes: string },
    readonly without: Side,
  ) {}

  get forced(): boolean {
    return this.taking.insists.includes(this.taking.takes);
  }

  /** As a logarithm, and NaN when no pair counts. */
  get lead(): Interval {
    return meanInterval(this.leads);
  }
}

interface Run {
  firsts: Firsts;
  progress: number;
  earned: number;
}

/** One seed of a trial. `run` is from 0, for the audit's first seed. */
interface Pair {
  trial: Trial;
  run: number;
}

/** Where an audit's runs are made. The lab plays a run once, however many trials have it as a side. */
export class Bench {
  constructor(
    private readonly lab: Lab,
    private readonly seeds: Pick<Seeds, "seed" | "start">,
  ) {}

  /** Brings each trial up to this many seeds. A run that never takes the row would be the same without it. */
  async play(trials: Trial[], runs: number): Promise<void> {
    const seeds = trials.flatMap((trial) =>
      Array.from({ length: Math.max(0, runs - trial.runs) }, (_, index) => ({ trial, run: trial.runs + index })),
    );
    const taken = (await this.#runs(seeds, "taking")).flatMap(({ firsts, ...run }, index) => {
      const seed = itemAt(seeds, index);
      const hours = firsts[seed.trial.taking.takes];
      // What is taken late has had no time to repay its price.
      return hours === undefined || hours > 12 * seed.trial.outset.days ? [] : { ...seed, hours, taking: run };
    });
    for (const [index, without] of (await this.#runs(taken, "without")).entries()) {
      const { trial, hours, taking } = itemAt(taken, index);
      if (trial.without.takes && without.firsts[trial.without.takes] === undefined) continue;
      const timeLeft = 1 - hours / 24 / trial.outset.days;
      trial.leads.push((Math.log1p(taking.progress) - Math.log1p(without.progress)) / timeLeft);
      trial.earningsLeads.push(Math.log1p(taking.earned) - Math.log1p(without.earned));
      for (const row of Object.keys(without.firsts)) trial.instead.add(row);
    }
    for (const trial of trials) trial.runs = Math.max(trial.runs, runs);
  }

  async #runs(pairs: Pair[], side: "taking" | "without"): Promise<Run[]> {
    const { seed, start } = this.seeds;
    const batches = pairs.map(({ trial, run }): Batch => {
      const [{ player, forks, days, free }, { balance, shuns, insists }] = [trial.outset, trial[side]];
      const habits = { ...player, shuns: shuns.toSorted(), insists: insists.toSorted() };
      const fork = itemAt(forks, run % forks.length);
      return { balance, player: habits, fork: free ? { zoo: fork.zoo } : fork, days, start, seed: seed + run, runs: 1 };
    });
    return (await this.lab.samples(batches)).map(({ firsts, columns }) => ({
      firsts: itemAt(firsts, 0),
      progress: itemAt(columns.progress, 0),
      earned: itemAt(columns.coins_earned, 0),
    }));
  }
}
