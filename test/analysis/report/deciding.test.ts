import { describe, expect, it } from "vitest";
import { composeReport } from "../../../src/analysis/report/compose.js";
import { figuresOf } from "../../../src/analysis/report/document.js";
import { findings } from "../../../src/analysis/report/findings.js";
import {
  comparison,
  effectsOf,
  grid,
  moved,
  sensitivity,
  sweep,
  TIP_CHANCE,
  target,
  tipSweep,
  value,
  variant,
} from "./studies.js";

const plain = (text) => text.replaceAll("\u00a0", " ");
const tablesIn = (report, id) =>
  report.sections.find((section) => section.id === id).blocks.filter(({ type }) => type === "table");
const textOf = ({ rows }) => rows.map((row) => row.map(({ text }) => plain(text)));
const chartOf = (study, name) =>
  figuresOf(composeReport(study, "en").sections)
    .map(({ views }) => views[0].chart)
    .find((chart) => chart.name === name);

describe("a sweep against its targets", () => {
  const at = (id, chance, hours, status = hours >= 72 && hours <= 168 ? "met" : "missed", effects = {}) =>
    variant(
      id,
      { [TIP_CHANCE]: value(chance) },
      { hours_to_first_prestige: moved(hours - 96, hours - 98, hours - 94), ...effects },
      [target(status, hours)],
    );
  const today = at("baseline", "5%", 96);
  const opening = (...variants) =>
    composeReport(sweep(variants), "en").findings.map(({ tone, claim }) => `${tone}: ${plain(claim)}`);

  it("recommends the best that meets them, ahead of a larger gain that breaks one", () => {
    expect(opening(today, at("v1", "7%", 90), at("v2", "10%", 80), at("v3", "20%", 60)).slice(0, 2)).toEqual([
      "good: Recommended: v2 · Tip chance 10%.",
      "caution: Raising the tip chance to 20% brings the first prestige 36 h sooner, but breaks 1 target.",
    ]);
  });

  it("recommends none when none meets them", () => {
    expect(opening(today, at("v1", "20%", 60))[0]).toBe("bad: No variant meets every target, so none is recommended.");
  });

  it.each([
    ["leaves a target unsettled", at("v1", "10%", 80, "not_run")],
    ["kills animals", at("v1", "10%", 80, "met", { deaths: moved(1, 0.5, 1.5) })],
    ["only slows players", at("v1", "2%", 110)],
  ])("does not recommend one that %s", (_, doubtful) => {
    expect(opening(today, doubtful, at("v2", "20%", 60)).join()).not.toContain("Recommended");
  });

  it("recommends the nearest that mends a target missed today", () => {
    expect(opening(at("baseline", "5%", 96, "missed"), at("v1", "10%", 75), at("v2", "7%", 90))[0]).toBe(
      "good: Recommended: v2 · Tip chance 7%.",
    );
  });

  it("has a table of variants against the targets that any of them misses", () => {
    const [table] = tablesIn(composeReport(sweep([today, at("v1", "20%", 60), at("v2", "10%", 80)]), "en"), "sweep");
    expect(plain(table.columns[2])).toBe("First prestige (Regular), median; goal 3 to 7 days");
    expect(textOf(table)).toEqual([
      ["Today", "1 of 1 met", "4 days", "–"],
      ["v2 · Tip chance 10%", "1 of 1 met", "3.3 days", "−16 h"],
      ["v1 · Tip chance 20%", "0 of 1 met", "2.5 days", "−36 h"],
    ]);
  });

  it("ranks the soonest first, and one that never gets there last", () => {
    const never = { hours_to_first_prestige: moved(null, null, null, { pairs: 0, reachedAfter: 0, reachClear: true }) };
    const study = sweep([today, at("v1", "1%", 96, "missed", never), at("v2", "2%", 110), at("v3", "10%", 80)]);
    expect(chartOf(study, "ranking").values.rows.map(([name]) => name.split(" ")[0])).toEqual([
      "v3",
      "Today",
      "v2",
      "v1",
    ]);
  });
});

describe("the cause in a comparison", () => {
  const GROWTH = "rarities.*.growth_step";
  const part = (label, effects, status) => ({
    label,
    addresses: [label],
    effects: effectsOf(effects),
    targets: [target(status, 96)],
  });
  const loss = (coins, progress) => ({
    coins_earned: moved(coins, coins - 900, coins + 900),
    progress: moved(progress, progress - 0.01, progress + 0.01),
  });
  const growth = ["common", "rare"].map((row, at) => ({
    address: `rarities.${row}.growth_step`,
    before: `${at + 1}min`,
    after: `${3 * at + 3}min`,
    note: "",
  }));
  const patch = (statuses) =>
    comparison({
      verdict: "breaks_targets",
      afterTables: { source: "shipped", changedCells: 4 },
      changes: [...comparison().changes, ...growth],
      columnEdits: [{ address: GROWTH, value: "*3" }],
      after: variant("after", {}, loss(-20_000, -0.1), [target("missed", 200)]),
      worseOff: [{ player: "regular", metric: "coins_earned" }],
      // The cap speeds players up, so that the last day falls just after a prestige.
      attributions: [
        part("settings.offline_cap", loss(-18_000, 0.05), statuses[0]),
        part(GROWTH, loss(-6000, -0.15), statuses[1]),
      ],
    });

  it("of a loss is the edit that slows players, not the one that moves the last day", () => {
    expect(findings(patch(["met", "missed"]), "en").at(-1)).toBe(
      "Regular players are worse off. Regular players: it cuts earnings by 20%. That comes from the rarities' growth time, in spite of the offline cap.",
    );
  });

  it.each([
    [["met", "missed"], " The cause is the rarities' growth time, which breaks it alone."],
    [["missed", "missed"], " The causes are the offline cap and the rarities' growth time: each breaks it alone."],
    [["met", "met"], " No edit breaks it alone: it takes them together."],
    [["met", "not_run"], ""],
  ])("of a broken target follows from parts that alone are %j", (statuses, cause) => {
    expect(findings(patch(statuses), "en")[1].split("(goal: 3 to 7 days).")[1]).toBe(cause);
  });

  it("is one of three edits, however many cells they reach", () => {
    const report = composeReport(patch(["met", "missed"]), "en");
    expect(plain(report.subject)).toBe("Comparison: shipped tables, before and after 3 edits");
    expect(report.findings[0].evidence).toBe("Offline cap: 25% → 35%. Tip chance: 5% → 8%. Rarities' growth time: ×3.");
    expect(tablesIn(report, "changes").map(({ rows }) => rows.length)).toEqual([3, 4]);
  });
});

describe("a figure", () => {
  it("of a cap is the one in its player's row", () => {
    const baseline = variant("baseline");
    Object.assign(baseline.players[1].metrics.tips_capped_share, { mean: 0.62, p50: 0.7 });
    const study = sweep([baseline], { caps: [{ cap: "tips", address: "settings.tip_cap", share: 0.56 }] });
    expect(findings(study, "en").join()).toContain("cuts 62% of performances for Regular players, on average.");
    expect(tablesIn(composeReport(study, "en"), "economy").flatMap(textOf)).toContainEqual([
      "Performances at the tip cap",
      "50%",
      "62%",
    ]);
  });

  it.each([
    ["coins_earned", moved(-82_500, -148_000, -17_000), "entre 17 % et 100 % de moins"],
    ["coins_earned", moved(-95_000, -99_990, -90_000), "entre 90 % et 99,9 % de moins"],
    ["artist_income_share", moved(0.6, 0.1, 1.1), "entre 10 et 92 points de plus"],
    ["first_report_coins", moved(-0.41, -0.74, -0.085), "entre −148 % et −17 %"],
  ])("of %s has no impossible end", (metric, change, range) => {
    expect(findings(tipSweep("1%", { [metric]: change }), "fr")[0]).toContain(range);
  });

  it("is drawn only where a sample was run", () => {
    const study = grid(7, 7, { design: "lhs" });
    study.variants = study.variants.filter((_, index) => index % 3 === 0);
    const run = study.variants.slice(1).map(({ cells }) => Object.values(cells).map(({ number }) => number));
    expect(chartOf(study, "heat-map").plot.data.values.map(({ x, y }) => [x, y])).toEqual(run);
  });

  it("says why shares pass 100%, only when they do", () => {
    const told = (first) => findings(sensitivity({ [TIP_CHANCE]: first, "settings.lab_fee": 0.4 }), "en").join();
    expect(told(0.9)).toContain("The shares overlap, so with luck's they add up to 130%.");
    expect(told(0.6)).not.toContain("overlap");
  });
});
