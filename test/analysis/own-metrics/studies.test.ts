import { expect, it } from "vitest";
import { Change } from "../../../src/analysis/report/change.js";
import { composeReport } from "../../../src/analysis/report/compose.js";
import { findings } from "../../../src/analysis/report/findings.js";
import { Voice } from "../../../src/analysis/report/voice.js";
import { runComparison } from "../../../src/analysis/studies/compare.js";
import { runSensitivity } from "../../../src/analysis/studies/sensitivity.js";
import { runSweep } from "../../../src/analysis/studies/sweep.js";
import { verify } from "../../../src/analysis/studies/verify.js";
import { formulaLab, goalWith, planOf, trialOn } from "../../support/analysis.js";
import { tablesMeasuring } from "../../support/metrics.js";

/** A game in which each of a designer's metrics is the number that its formula holds. */
const constantsLab = () =>
  formulaLab(({ formulas }) => ({
    coins_earned: 100,
    ...Object.fromEntries(formulas.map(({ id, formula }) => [id, formula.value])),
  }));

it("measures both sides of a comparison by the metrics of both, and by the new formula", async () => {
  const [before, after] = [await tablesMeasuring({ both: 1, old: 2 }), await tablesMeasuring({ both: 3, young: 4 })];
  const { study } = await runComparison(constantsLab(), { ...trialOn(before), before, after, goals: [] });
  for (const { players } of [study.before, study.after]) {
    expect(players[0].metrics).toMatchObject({ both: { mean: 3 }, old: { mean: 2 }, young: { mean: 4 } });
  }
  expect(study).toMatchObject({ verdict: "identical", changes: [] });
  expect(findings(study, "en").at(-1)).toBe(
    "The two sets of tables define “The both” differently. So that any difference comes from the game, both are measured by 3, and not by 1.",
  );
  expect(findings(study, "fr").at(-1)).toMatch(/définissent la mesure «\sLe both\s» différemment/);
});

it("measures a target's baseline by the formula of the tables that it checks", async () => {
  const [baseline, tables] = [await tablesMeasuring({ other: 1 }), await tablesMeasuring({ mine: 3 })];
  const goal = goalWith({ metric: "mine", minFactor: 0.9 });
  const verdicts = await verify(constantsLab(), [goal], tables, baseline, trialOn(tables));
  expect(verdicts).toMatchObject([{ status: "met", ratio: { value: 1 } }]);
});

it.each([
  [8, "met"],
  [7, "missed"],
])("judges a target that has a value in %i runs of 16 as %s", async (reached, status) => {
  const tables = await tablesMeasuring({ mine: "hours_to_first_prestige" });
  const lab = formulaLab(({ seed }) => ({ mine: seed <= reached ? 5 : null }));
  const verdicts = await verify(lab, [goalWith({ metric: "mine", max: 10 })], tables, tables, trialOn(tables));
  expect(verdicts).toMatchObject([{ status, reached, runs: 16 }]);
});

it("tells a sweep's effect by the designer's name, and why a figure is missing", async () => {
  const formulas = { mine: "tips / wages", late: "during(tips, 8, 14)", rare: "dna / prestiges" };
  const tables = await tablesMeasuring(formulas, {}, { set: ["settings.tip_chance=5%"] });
  const plan = await planOf(tables, "cell,values", "settings.tip_chance,10%");
  const lab = formulaLab(({ settings, seed }) => ({
    coins_earned: 100,
    mine: settings.tipChance / 4,
    rare: seed <= 4 ? 1 : null,
  }));
  const { study } = await runSweep(lab, { ...trialOn(tables), tables, plan, design: { name: "grid" } });
  expect(findings(study, "en")[0]).toContain("Doubling the tip chance takes “The mine” from 0.0125 to 0.025.");
  const rows = composeReport(study, "en").sections.flatMap(({ blocks }) => blocks.flatMap((block) => block.rows ?? []));
  expect(rows.filter(([{ text }]) => text === "The late" || text === "The rare")).toMatchObject([
    [{ code: "during(tips, 8, 14)" }, { text: "needs a 14-day game" }],
    [{ code: "dna / prestiges" }, { text: "1", detail: "reached in 4 of 16" }],
  ]);
});

it.each([
  ["share", "less", { text: "+25\u00a0points", tone: "bad" }],
  ["coins", "more", { text: "+100%", tone: "good" }],
  ["", "", { text: "+0.25", tone: "effect" }],
])("writes a change in the unit %j, where %j is better", async (unit, better, { text, tone }) => {
  const tables = await tablesMeasuring(
    { mine: "tips" },
    {},
    { set: [`metrics.mine.unit=${unit}`, `metrics.mine.better=${better}`] },
  );
  const { study } = await runSweep(constantsLab(), {
    ...trialOn(tables),
    tables,
    plan: null,
    design: { name: "grid" },
  });
  const change = new Change(new Voice(study, "en"), "regular", "mine", { before: 0.25, mean: 0.25, clear: true });
  expect([change.short, change.tone]).toEqual([text, tone]);
});

it("does not take an empty value for 0 in a sensitivity study", async () => {
  const tables = await tablesMeasuring({ mine: "tips / wages" });
  const plan = await planOf(tables, "cell,min,max", "settings.tip_chance,1%,9%");
  const lab = formulaLab(({ settings }) => ({ mine: settings.tipChance < 0.03 ? null : 50 }));
  const { study } = await runSensitivity(lab, {
    ...trialOn(tables, { runs: 1 }),
    tables,
    plan,
    metric: "mine",
    samples: 8,
  });
  expect(study.results).toMatchObject([{ mean: 50, deviation: 0 }]);
  expect(findings(study, "en").join(" ")).toContain("They count as the mean of the others");
});
