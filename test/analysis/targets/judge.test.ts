import { describe, expect, it } from "vitest";
import { needsOf } from "../../../src/analysis/targets/evidence.js";
import { judge } from "../../../src/analysis/targets/judge.js";
import { goalWith, sampleOf } from "../../support/analysis.js";
import { tablesWith } from "../../support/tables.js";

const PRESTIGE = "hours_to_first_prestige";
const runsOf = (metric, values, need = {}) => [
  { player: "regular", branch: null, days: 10, ...need, sample: sampleOf(metric, values) },
];
const verdictOn = (goal, values, need, baseline = []) =>
  judge(goalWith(goal), runsOf(goal.metric, values, need), runsOf(goal.metric, baseline, need));

describe("an absolute bound", () => {
  it.each([
    ["median", 3],
    ["mean", 4],
    ["p10", 1.4],
    ["p90", 7.6],
    ["min", 1],
    ["max", 10],
  ])("takes the %s as %f, and holds on the bound itself", (statistic, value) => {
    const verdictWith = (bounds) => verdictOn({ metric: "dna", statistic, ...bounds }, [10, 1, 2, 3, 4]);
    expect(verdictWith({ min: value, max: value })).toMatchObject({ status: "met", measured: { value } });
    expect(verdictWith({ min: value + 0.01 }).status).toBe("missed");
    expect(verdictWith({ max: value - 0.01 }).status).toBe("missed");
  });

  it("counts runs with any death, and not deaths, for a share", () => {
    expect(verdictOn({ metric: "deaths", statistic: "share", max: 0.2 }, [0, 7, 0, 0])).toMatchObject({
      status: "missed",
      measured: { value: 0.25 },
    });
  });

  it("puts runs that never got there last, so that a fast few cannot meet a deadline", () => {
    expect(verdictOn({ metric: PRESTIGE, max: 100 }, [5, 5, null, null, null])).toMatchObject({
      status: "missed",
      measured: null,
      reached: 2,
      runs: 5,
    });
    expect(verdictOn({ metric: PRESTIGE, max: 100 }, [5, 6, 70, null, null]).measured.value).toBe(70);
    expect(verdictOn({ metric: PRESTIGE, statistic: "mean", max: 100 }, [5, 5, null]).status).toBe("missed");
  });

  it("misses when there is nothing to measure", () => {
    expect(verdictOn({ metric: "tips_capped_share", max: 0.5 }, [null, null]).status).toBe("missed");
  });

  it("measures the best branch's median against the worst's", () => {
    const evidence = Object.entries({
      spawn: [90, 100, 500],
      marsh: [130, 130, 130],
      adaptation: [110, 110, 110],
    }).flatMap(([branch, values]) => runsOf("dna", values, { branch }));
    expect(judge(goalWith({ metric: "dna", statistic: "branch_lead", max: 0.25 }), evidence, [])).toMatchObject({
      status: "missed",
      measured: { value: 0.3 },
    });
  });
});

describe("runs of another length", () => {
  it("do not count a milestone that came after the target's days", () => {
    expect(verdictOn({ metric: PRESTIGE, statistic: "share", min: 0.9 }, [100, 241], { days: 30 }).measured.value).toBe(
      0.5,
    );
  });

  it("decide a milestone when shorter only if they reached it", () => {
    expect(verdictOn({ metric: PRESTIGE, max: 100 }, [20, 30, null], { days: 2 }).status).toBe("met");
    expect(verdictOn({ metric: PRESTIGE, max: 100 }, [20, null, null], { days: 2 }).status).toBe("not_run");
    expect(verdictOn({ metric: PRESTIGE, statistic: "share", min: 0.9 }, [20, null], { days: 2 }).status).toBe(
      "not_run",
    );
  });

  it.each([2, 30])("never decide a total, at %i days", (days) => {
    expect(verdictOn({ metric: "deaths", max: 0 }, [0, 0], { days }).status).toBe("not_run");
  });

  it("say nothing of a metric that they stopped before", () => {
    expect(verdictOn({ metric: PRESTIGE, max: 100 }, [null], { until: ["hours_to_first_adult"] }).status).toBe(
      "not_run",
    );
  });
});

describe("a relative bound", () => {
  const today = Array.from({ length: 16 }, (_, run) => 80 + 3 * run);
  const against = (values) => verdictOn({ metric: PRESTIGE, statistic: "mean", minFactor: 0.97 }, values, {}, today);

  it("holds for the same tables, however wide their luck", () => {
    expect(against(today)).toMatchObject({ status: "met", min: 99.425, ratio: { value: 1, low: 1, high: 1 } });
  });

  it("holds at 2% sooner and not at 4%", () => {
    expect(against(today.map((hours) => hours * 0.98)).status).toBe("met");
    expect(against(today.map((hours) => hours * 0.96)).status).toBe("missed");
  });

  it("is missed when the figure is inside but its interval is not", () => {
    const verdict = against(today.map((hours, run) => hours + (run % 2 ? 20 : -20)));
    expect(verdict).toMatchObject({ status: "missed", ratio: { value: 1 } });
    expect(verdict.ratio.low).toBeLessThan(0.97);
  });

  it("reads a smaller loss as more", () => {
    expect(verdictOn({ metric: "first_report_coins", minFactor: 1.2 }, [-5, -5], {}, [-10, -10])).toMatchObject({
      status: "met",
      min: -8,
    });
  });
});

describe("the runs that targets need", () => {
  const tables = tablesWith();

  it("are shared between a total and an earlier milestone", () => {
    const goals = [goalWith({ metric: PRESTIGE, days: 7 }), goalWith({ metric: "deaths", days: 30 })];
    expect(needsOf(goals, tables, 40)).toEqual([{ player: "regular", branch: null, days: 30, runs: 40 }]);
  });

  it("stop at the last milestone wanted, and are fewer over 180 days", () => {
    const metrics = ["days_to_all_species", "days_to_all_nodes"];
    expect(
      needsOf(
        metrics.map((metric) => goalWith({ metric, days: 180 })),
        tables,
        36,
      ),
    ).toMatchObject([{ days: 180, runs: 6, until: metrics }]);
  });

  it("stop at a first death only if no target counts the deaths", () => {
    const [any, mean] = ["share", "mean"].map((statistic) => goalWith({ metric: "deaths", statistic, max: 1 }));
    const [need] = needsOf([any], tables, 2);
    expect(need.until).toEqual([{ any: "deaths" }]);
    expect(judge(mean, runsOf("deaths", [1, 1], need), []).status).toBe("not_run");
    expect(needsOf([any, mean], tables, 2).map(({ until }) => until)).toEqual([undefined]);
  });

  it("play each branch for a lead", () => {
    const needs = needsOf([goalWith({ metric: "dna", statistic: "branch_lead" })], tables, 8);
    expect(needs.map(({ branch }) => branch)).toEqual(["spawn", "marsh", "adaptation"]);
  });
});

describe("a lead over another player", () => {
  const goal = goalWith({
    player: "macro",
    against: "devoted",
    metric: "coins_earned",
    statistic: "player_lead",
    max: 2,
  });
  const own = runsOf("coins_earned", [10, 30, 900], { player: "macro" });
  const rival = (coins) => runsOf("coins_earned", coins, { player: "devoted" });

  it("is that of the medians, and needs the runs of both", () => {
    expect(judge(goal, [...own, ...rival([1, 10, 11])], [])).toMatchObject({ status: "met", measured: { value: 2 } });
    expect(judge(goal, [...own, ...rival([1, 9, 11])], []).status).toBe("missed");
    expect(judge(goal, own, []).status).toBe("not_run");
    expect(needsOf([goal], tablesWith(), 4).map(({ player }) => player)).toEqual(["macro", "devoted"]);
  });
});
