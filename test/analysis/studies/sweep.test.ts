import { describe, expect, it } from "vitest";
import { runSweep } from "../../../src/analysis/studies/sweep.js";
import { formulaLab, planOf, trialOn } from "../../support/analysis.js";
import { tablesWith } from "../../support/tables.js";

const tables = {
  ...tablesWith({
    "settings.tip_chance": "5%",
    "settings.ticket_price": 3,
    "settings.offline_cap": "25%",
    "settings.tip_max": 5,
  }),
  targets: [],
};

const game = ({ settings, luck }) => ({
  coins_earned: 1000 * settings.ticketPrice + 10_000 * settings.tipChance + 300 * luck(),
  tips_capped_share: 0.4,
  offline_capped_share: 0,
});

async function sweep(lines, { formula = game, lab = formulaLab(formula), ...request } = {}) {
  const plan = lines && (await planOf(tables, ...lines));
  return (await runSweep(lab, { tables, plan, design: { name: "grid" }, ...trialOn(tables), ...request })).study;
}

const RANGES = "cell,values,min,max,steps";
const coins = (variant) => variant.players[0].metrics.coins_earned;

describe("a grid", () => {
  const plan = [RANGES, "settings.tip_chance,5% | 10%,,,", "settings.ticket_price,,*1,*2,2"];

  it("runs the baseline and every combination on the same seeds", async () => {
    const { variants, cells } = await sweep(plan);
    expect(variants.map(({ id, cells }) => [id, ...Object.values(cells).map(({ text }) => text)])).toEqual([
      ["baseline", "5%", "*1"],
      ["v1", "5%", "*1"],
      ["v2", "5%", "*2"],
      ["v3", "10%", "*1"],
      ["v4", "10%", "*2"],
    ]);
    expect(variants.map((variant) => coins(variant).difference?.mean)).toEqual([undefined, 0, 3000, 500, 3500]);
    expect(variants.map((variant) => coins(variant).difference?.clear)).toEqual([undefined, false, true, true, true]);
    expect(cells.map(({ relative, inert }) => [relative, inert])).toEqual([
      [false, false],
      [true, false],
    ]);
  });

  it("says which cell changes nothing, and names the cap that binds it", async () => {
    const { cells, caps } = await sweep([RANGES, "settings.ticket_price,2 | 4,,,", "settings.tip_max,5 | 9,,,"]);
    const tipCap = { cap: "tips", address: "settings.tip_cap", share: 0.4 };
    expect(cells).toMatchObject([
      { inert: false, caps: [] },
      { inert: true, caps: [tipCap] },
    ]);
    expect(caps).toEqual([tipCap]);
  });

  it("plays a swept player's own habits", async () => {
    const { variants } = await sweep([RANGES, "players.regular.tours,1 | 3,,,"], {
      formula: ({ player }) => ({ coins_earned: player.tours }),
    });
    expect(variants.slice(1).map((variant) => coins(variant).mean)).toEqual([1, 3]);
  });

  it("gives each day a median and a 10-90% band", async () => {
    const { variants } = await sweep(null, { formula: ({ seed }) => ({ coins_earned: seed }), runs: 11, days: 2 });
    expect(variants[0].players[0].series.coins_earned).toEqual({ p10: [2, 2], p50: [6, 6], p90: [10, 10] });
  });
});

it("runs named variants, where an empty cell keeps today's value", async () => {
  const study = await sweep(["variant,settings.tip_chance,settings.ticket_price", "generous,10%,", "dear,,5"]);
  expect(study.design).toBe("variants");
  expect(
    study.variants.map((variant) => [
      variant.id,
      variant.cells["settings.ticket_price"].number,
      coins(variant).difference?.mean,
    ]),
  ).toEqual([
    ["baseline", 3, undefined],
    ["generous", 3, 500],
    ["dear", 5, 2000],
  ]);
});

describe("a sampled design", () => {
  const plan = [RANGES, "settings.ticket_price,,2,10,", "settings.offline_cap_mode,total | rate,,,"];

  it("follows the Sobol sequence through ranges and lists alike", async () => {
    const { variants } = await sweep(plan, { design: { name: "sobol", samples: 4 } });
    expect(variants.slice(1).map(({ cells }) => Object.values(cells).map(({ text }) => text))).toEqual([
      ["2", "total"],
      ["6", "rate"],
      ["8", "total"],
      ["4", "rate"],
    ]);
  });

  it("tries each cell alone to tell whether it changes anything", async () => {
    const { variants, cells } = await sweep(plan, { design: { name: "lhs", samples: 8 } });
    expect(new Set(variants.slice(1).map(({ cells }) => Math.floor(cells["settings.ticket_price"].number))).size).toBe(
      8,
    );
    expect(cells.map(({ inert }) => inert)).toEqual([false, true]);
  });

  it("does not call a cell inert that comes into play only in richer variants", async () => {
    const formula = ({ settings }) => ({
      coins_earned: settings.ticketPrice * (settings.ticketPrice > 6 ? 1 + settings.tipChance : 1),
    });
    const lines = [RANGES, "settings.ticket_price,,2,10,", "settings.tip_chance,,1%,9%,"];
    const { cells } = await sweep(lines, { formula, design: { name: "lhs", samples: 8 } });
    expect(cells.map(({ inert }) => inert)).toEqual([false, false]);
  });

  it("is refused for named variants", async () => {
    await expect(
      sweep(["variant,settings.tip_chance", "a,1%"], { design: { name: "lhs", samples: 8 } }),
    ).rejects.toThrow("Leave out --design");
  });
});

describe("a precision", () => {
  const plan = [RANGES, "settings.ticket_price,4,,,"];
  const precision = { share: 0.01, metrics: ["coins_earned"] };

  it("adds runs until the interval is that tight, and gives what that many runs give", async () => {
    const study = await sweep(plan, { precision });
    const { mean, high } = coins(study.variants[0]);
    // A spread of 300 on a mean of 3,500 needs about 282 runs.
    expect(study.runs).toBeGreaterThan(220);
    expect(study.runs).toBeLessThan(420);
    expect((high - mean) / mean).toBeLessThanOrEqual(0.01);
    expect(study.precision.reached).toBeCloseTo((high - mean) / mean, 8);
    expect(coins(study.variants[1])).toEqual(coins((await sweep(plan, { runs: study.runs })).variants[1]));
  });

  it("stops at the limit on runs, and says how far it got", async () => {
    const study = await sweep(plan, { precision, lab: formulaLab(game, { maxRuns: 100 }) });
    expect(study.runs).toBe(50);
    expect(study.precision.reached).toBeGreaterThan(0.01);
  });
});

it("refuses a bad variant before any run, and names its values", async () => {
  const lab = formulaLab(game);
  await expect(sweep([RANGES, "settings.tip_min,1 | 9,,,"], { lab })).rejects.toThrow("with settings.tip_min=9");
  expect(lab.totals.runs).toBe(0);
});

it("judges each variant on the targets that its runs cover, and the baseline on all when asked", async () => {
  const target = (id, player) => ({
    id,
    player,
    metric: "coins_earned",
    statistic: "mean",
    days: 10,
    min: { type: "absolute", value: 3000 },
    max: null,
  });
  const request = { tables: { ...tables, targets: [target("own", "regular"), target("other", "casual")] } };
  const statuses = ({ variants }) => variants.map(({ targets }) => targets.map(({ status }) => status));
  const plan = [RANGES, "settings.ticket_price,1,,,"];
  expect(statuses(await sweep(plan, request))).toEqual([
    ["met", "not_run"],
    ["missed", "not_run"],
  ]);
  const all = await sweep(plan, { ...request, allTargets: true });
  expect(statuses(all)).toEqual([
    ["met", "met"],
    ["missed", "not_run"],
  ]);
  expect(all.branches.map(({ branch }) => branch)).toEqual(["spawn", "marsh", "adaptation"]);
});
