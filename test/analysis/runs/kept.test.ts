import { expect, it } from "vitest";
import { playerNamed } from "../../../src/analysis/choices.js";
import { DEFAULTS } from "../../../src/analysis/defaults.js";
import { runOnce } from "../../../src/analysis/measure/run.js";
import { inlineExecutor } from "../../../src/analysis/runs/executors.js";
import { Kept } from "../../../src/analysis/runs/kept.js";
import { Lab } from "../../../src/analysis/runs/lab.js";
import { Sample } from "../../../src/analysis/runs/sample.js";
import { formulaLab } from "../../support/analysis.js";
import { balanceWith, tablesWith } from "../../support/tables.js";

const tables = tablesWith();
const batch = {
  balance: tables.balance,
  player: playerNamed(tables, "casual"),
  days: 1,
  seed: 7,
  start: DEFAULTS.start,
};
const bySeed = ({ seed }) => ({ coins_earned: seed });

it("plays only the runs that a larger batch adds", async () => {
  const lab = formulaLab(bySeed, { maxRuns: 5 });
  await lab.samples([{ ...batch, runs: 2 }]);
  const [sample] = await lab.samples([{ ...batch, runs: 5 }]);
  expect([sample.columns.coins_earned, lab.totals.runs]).toEqual([[7, 8, 9, 10, 11], 5]);
});

it("hands its runs to a later lab, but never for other tables", async () => {
  const kept = new Kept();
  await formulaLab(bySeed, { kept }).samples([{ ...batch, runs: 3 }]);
  const later = formulaLab(bySeed, { kept });
  const sample = new Sample();
  await later.fill([{ ...structuredClone(batch), runs: 3, sample }]);
  expect([sample.columns.coins_earned, later.totals.runs]).toEqual([[7, 8, 9], 0]);
  await later.samples([{ ...batch, balance: balanceWith({ "settings.lab_fee": "*2" }), runs: 3 }]);
  expect(later.totals.runs).toBe(3);
});

it("forgets the runs that have gone unused the longest", () => {
  const { runs } = new Kept();
  for (let seed = 0; seed < 10_000; seed++) {
    runs.set("key", { seed }, { seed });
    runs.get("key", { seed: 0 });
  }
  expect([0, 1, 9999].map((seed) => runs.get("key", { seed }))).toEqual([{ seed: 0 }, undefined, { seed: 9999 }]);
});

it("plays a past once for all the variants that share it, to the very same runs", async () => {
  const past = { balance: tables.balance, players: tables.players, days: 1 };
  const batches = ["*1", "*2", "*3"].map((price) => ({
    ...batch,
    past,
    runs: 2,
    balance: balanceWith({ "settings.ticket_price": price }),
  }));
  const [inline, starts] = [inlineExecutor(), []];
  const run = (job) => {
    starts.push(...job.starts);
    return inline.run(JSON.parse(JSON.stringify(job)));
  };
  const samples = await new Lab({ executor: { ...inline, run }, workers: 1 }).samples(batches);
  expect(starts.map(({ aged }) => Boolean(aged))).toEqual([false, false, true, true, true, true]);
  for (const [index, sample] of samples.entries()) {
    const alone = new Sample();
    for (const seed of [7, 8]) alone.add(runOnce(batches[index], { seed }).result);
    expect(sample.columns).toEqual(alone.columns);
  }
});
