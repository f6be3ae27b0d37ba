import { expect, it } from "vitest";
import { findings } from "../../../src/analysis/report/findings.js";
import { Lab } from "../../../src/analysis/runs/lab.js";
import { runTuning } from "../../../src/analysis/studies/tune.js";
import { formulaExecutor, goalWith, planOf, trialOn } from "../../support/analysis.js";
import { tablesWith } from "../../support/tables.js";

const tables = tablesWith({
  "settings.ticket_price": 10,
  "settings.lab_fee": 50,
  "settings.keeper_cost": 200,
  "settings.tip_max": 5,
});
const PLAN = ["cell,min,max", "settings.ticket_price,5,15", "settings.lab_fee,30,70", "settings.keeper_cost,100,300"];

async function tune(formula, goals, lines = PLAN) {
  const executor = formulaExecutor(formula);
  const { study } = await runTuning(new Lab({ executor, workers: 1 }), {
    tables,
    plan: await planOf(tables, ...lines),
    goals,
    ...trialOn(tables, { days: 1 }),
  });
  return {
    ...study,
    jobs: executor.jobs,
    changes: Object.fromEntries(study.comparison.changes.map(({ address, after }) => [address, after])),
  };
}

const atLeast = (metric, min) => goalWith({ metric, min, days: 1 });
const atMost = (metric, max) => goalWith({ metric, max, days: 1 });

it("changes nothing when the targets are met", async () => {
  expect(await tune(() => ({ dna: 5 }), [atLeast("dna", 5)])).toMatchObject({
    status: "already_met",
    changes: {},
    tried: 1,
  });
});

it("moves the one cell that needs the least, and no further than it must", async () => {
  const { status, changes } = await tune(
    ({ settings }) => ({ dna: 10 * settings.ticketPrice + 0.3 * settings.keeperCost }),
    [atLeast("dna", 179)],
  );
  expect([status, changes]).toEqual(["tuned", { "settings.ticket_price": "12" }]);
});

it("makes up with a second cell for a target that the first would break", async () => {
  const formula = ({ settings }) => ({
    dna: settings.ticketPrice,
    hours_to_first_prestige: settings.labFee / settings.ticketPrice,
  });
  const goals = [atLeast("dna", 12), goalWith({ metric: "hours_to_first_prestige", minFactor: 0.97, days: 1 })];
  expect((await tune(formula, goals)).changes).toEqual({ "settings.ticket_price": "12", "settings.lab_fee": "59" });
});

it("finds a corner that no single step leads to", async () => {
  const formula = ({ settings }) => ({
    hours_to_first_prestige: settings.ticketPrice >= 12 && settings.labFee <= 42 ? 5 : null,
  });
  expect((await tune(formula, [atMost("hours_to_first_prestige", 6)])).changes).toEqual({
    "settings.ticket_price": "12",
    "settings.lab_fee": "42",
  });
});

it("leaves room for luck, and reports on seeds that the search never saw", async () => {
  const { status, changes, comparison } = await tune(
    ({ settings, luck }) => ({ dna: settings.labFee + 4 * luck() }),
    [atLeast("dna", 60)],
  );
  expect(status).toBe("tuned");
  expect(Number(changes["settings.lab_fee"])).toBeGreaterThan(60);
  expect(Number(changes["settings.lab_fee"])).toBeLessThan(67);
  expect(comparison.seed).toBeGreaterThan(1_000_000);
  expect(comparison.after.targets[0].status).toBe("met");
});

it("drops a clear miss after four runs, and plays a dear target only to confirm the result", async () => {
  const dear = goalWith({ metric: "animals", player: "devoted", min: 1, days: 30 });
  const { changes, jobs, comparison } = await tune(
    ({ settings, luck }) => ({ dna: settings.ticketPrice + luck() / 100, animals: 5 }),
    [atLeast("dna", 11.9), dear],
  );
  const runsOf = (isCounted) => jobs.filter(isCounted).flatMap(({ starts }) => starts).length;
  expect(changes).toEqual({ "settings.ticket_price": "12" });
  expect(runsOf(({ balance }) => balance.settings.ticketPrice === 5)).toBe(4);
  expect(runsOf(({ player }) => player.id === "devoted")).toBe(16);
  expect(comparison.after.targets).toMatchObject([dear, dear].map(() => ({ status: "met", runs: 16 })));
});

it("plays no dear target on a value that misses a cheap one, once another meets both", async () => {
  const dear = goalWith({ metric: "animals", player: "devoted", min: 1, days: 30 });
  const { changes, jobs } = await tune(
    ({ settings }) => ({ dna: settings.ticketPrice, animals: settings.ticketPrice === 12 ? 0 : 5 }),
    [atLeast("dna", 12), dear],
  );
  const played = jobs.filter(({ player }) => player.id === "devoted").map(({ balance }) => balance.settings);
  expect(changes).toEqual({ "settings.ticket_price": "13" });
  expect(new Set(played.map(({ ticketPrice, labFee }) => `${ticketPrice} ${labFee}`))).toEqual(
    new Set(["10 50", "12 50", "13 50", "15 50"]),
  );
});

it.each([
  ["the first five agree", () => 5, 5],
  ["one of those is outside", ({ seed }) => (seed % 10 === 2 ? 0 : 5), 8],
])("confirms a median of eight runs on as few as decide it, when %s", async (_, animals, runs) => {
  const long = goalWith({ metric: "animals", statistic: "median", player: "devoted", min: 1, days: 60 });
  const { status, jobs, comparison } = await tune((run) => ({ animals: animals(run) }), [long]);
  expect([status, comparison.after.targets[0].runs]).toEqual(["already_met", runs]);
  expect(jobs.filter(({ days }) => days === 60).flatMap(({ starts }) => starts)).toHaveLength(runs);
});

it("reports a column of the plan as one part, and plays no longer games for the loss that it brings", async () => {
  const { growthStep } = tables.balance.rarities[0];
  const formula = ({ balance }) => {
    const slowness = balance.rarities[0].growthStep / growthStep;
    return { dna: slowness, progress: 100 / slowness };
  };
  const plan = ["cell,min,max", "rarities.*.growth_step,*0.5,*2"];
  const { status, comparison, jobs } = await tune(formula, [atLeast("dna", 1.3)], plan);
  expect([status, comparison.verdict, comparison.columnEdits]).toEqual(["tuned", "worse", []]);
  expect(comparison.attributions.map(({ label }) => label)).toEqual(["rarities.*.growth_step"]);
  expect(new Set(jobs.map(({ days }) => days))).toEqual(new Set([1]));
});

it("gives more runs to a target that is missed by chance, and moves no cell for it", async () => {
  const unlucky = (seed) => seed > 1000 && seed % 1000 <= 16 && seed % 3 > 0;
  const study = await tune(
    ({ settings, seed }) => ({ dna: settings.ticketPrice, animals: settings.labFee - (unlucky(seed) ? 2 : 0) }),
    [atLeast("dna", 12), goalWith({ id: "close", metric: "animals", statistic: "median", min: 50, days: 2 })],
  );
  expect(study.changes).toEqual({ "settings.ticket_price": "12" });
  expect(study.comparison.after.targets[1]).toMatchObject({ status: "met", runs: 32 });
  expect(findings(study, "en")[1]).toMatch(/^It took more games to confirm: .* on 32 games/);
});

it("judges a relative target that took more runs on as many of the old tables", async () => {
  const formula = ({ settings, seed }) => ({
    dna: settings.ticketPrice + (settings.ticketPrice > 10 && seed > 1000 && seed % 1000 <= 4 ? -2 : 0),
  });
  const { comparison } = await tune(formula, [
    goalWith({ metric: "dna", statistic: "mean", minFactor: 1.15, days: 1 }),
  ]);
  expect([comparison.before, comparison.after].map(({ targets }) => targets[0].runs)).toEqual([32, 32]);
});

it("mends a target that more runs still show to be only just missed", async () => {
  const formula = ({ settings, seed }) => ({ animals: settings.labFee - (seed % 16 < 9 ? 1 : 0) });
  const { status, changes } = await tune(formula, [
    goalWith({ metric: "animals", statistic: "median", min: 50, days: 1 }),
  ]);
  expect([status, changes]).toEqual(["tuned", { "settings.lab_fee": "51" }]);
});

it("does not call tuned what only the search's own seeds meet", async () => {
  const formula = ({ settings, seed }) => ({ dna: seed < 1000 ? settings.labFee : 0 });
  expect((await tune(formula, [atLeast("dna", 60)])).status).toBe("unconfirmed");
});

it("names the two targets that conflict, and not a third that can be met", async () => {
  const formula = ({ settings }) => ({
    dna: settings.ticketPrice,
    deaths: settings.ticketPrice,
    animals: settings.labFee,
  });
  const study = await tune(formula, [atLeast("dna", 13), atLeast("animals", 60), atMost("deaths", 11)]);
  expect(study).toMatchObject({ status: "impossible", conflict: ["dna", "deaths"] });
});

it("names alone a target that is out of the plan's reach", async () => {
  const formula = ({ settings }) => ({ dna: settings.ticketPrice, animals: settings.labFee });
  expect((await tune(formula, [atLeast("dna", 13), atLeast("animals", 71)])).conflict).toEqual(["animals"]);
});

it("says which other target the closest try misses", async () => {
  const formula = ({ settings }) => ({ dna: settings.ticketPrice, deaths: settings.ticketPrice });
  const study = await tune(formula, [atLeast("dna", 16), atMost("deaths", 11)]);
  expect(study).toMatchObject({ status: "impossible", conflict: ["dna"] });
  expect(findings(study, "en")[0]).toMatch(
    /DNA earned \(Regular\): 15 DNA .* That one also misses: Deaths \(Regular\)\.$/,
  );
});

it("steps around values that the tables refuse, and can choose a word", async () => {
  const formula = ({ settings }) => ({
    dna: settings.offlineCapMode === "scale" ? 10 * settings.tipMin : settings.tipMin,
  });
  const lines = ["cell,values,min,max", "settings.tip_min,,1,9", "settings.offline_cap_mode,total | rate | scale,,"];
  expect((await tune(formula, [atLeast("dna", 40)], lines)).changes).toEqual({
    "settings.tip_min": "4",
    "settings.offline_cap_mode": "scale",
  });
});
