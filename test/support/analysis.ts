import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DEFAULTS } from "../../src/analysis/defaults.js";
import { metricIds, SERIES } from "../../src/analysis/metrics.js";
import { recordOf } from "../../src/analysis/records.js";
import { Lab } from "../../src/analysis/runs/lab.js";
import { Sample } from "../../src/analysis/runs/sample.js";
import { seededDraws } from "../../src/analysis/statistics/random.js";
import { emptyBooks } from "../../src/sim/index.js";
import { loadPlan } from "../../src/tables/index.js";

/** Standard normal draws. */
export function normalDraws(seed) {
  const draw = seededDraws(seed);
  return () => Math.sqrt(-2 * Math.log(1 - draw())) * Math.cos(2 * Math.PI * draw());
}

export function runWith(metrics, days = 1, own = []) {
  const daily = (value) => new Array(days).fill(value);
  return {
    metrics: recordOf(metricIds(own), (metric) => ({ progress: metrics.coins_earned, ...metrics })[metric] ?? null),
    series: recordOf(SERIES, () => daily(metrics.coins_earned ?? 0)),
    books: emptyBooks(),
    firsts: metrics.firsts ?? {},
    limits: {},
    pacing: {
      ...{ news: {}, loops: [], openLoop: days, idleCoins: daily(0), idleDna: daily(0) },
      stay: { playing: daily(1), made: daily(0), spent: daily(0) },
    },
    ticks: 10,
    animalTicks: 30,
    ...(metrics.trail && { trail: metrics.trail }),
  };
}

export function sampleOf(metric, values) {
  const sample = new Sample();
  for (const value of values) sample.add(runWith({ [metric]: value }));
  return sample;
}

/** Runs a formula in place of the game, so that a test knows the true answer. `jobs` lists what it was given. */
export function formulaExecutor(formula) {
  const jobs = [];
  return {
    jobs,
    capacity: 4,
    close: async () => {},
    async run(job) {
      jobs.push(job);
      const runs = job.starts.map(({ seed }) =>
        runWith(
          formula({ ...job, settings: job.balance.settings, seed, luck: normalDraws(seed) }),
          job.days,
          job.formulas,
        ),
      );
      return { runs };
    },
  };
}

export const formulaLab = (formula, options = {}) =>
  new Lab({ executor: formulaExecutor(formula), workers: 1, ...options });

export async function planOf(tables, ...lines) {
  const folder = mkdtempSync(join(tmpdir(), "menagerie-plan-"));
  try {
    writeFileSync(join(folder, "plan.csv"), lines.join("\n"));
    return await loadPlan(join(folder, "plan.csv"), tables);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const goalWith = (fields) => ({
  ...{ id: fields.metric, player: "regular", statistic: "median", days: 10, note: "" },
  ...{ min: null, max: null, minFactor: null, maxFactor: null },
  ...fields,
});

/** The regular player alone, for ten days. */
export const trialOn = (tables, fields = {}) => ({
  players: tables.players.filter(({ id }) => id === "regular"),
  days: 10,
  runs: 16,
  seed: 1,
  start: DEFAULTS.start,
  ...fields,
});
