import { expect, it } from "vitest";
import { partsOf } from "../../../src/analysis/studies/attribution.js";
import { columnEdits } from "../../../src/analysis/studies/column-edits.js";
import { runComparison } from "../../../src/analysis/studies/compare.js";
import { diffTables, withOverrides } from "../../../src/tables/index.js";
import { formulaLab, goalWith, normalDraws, trialOn } from "../../support/analysis.js";
import { tablesWith } from "../../support/tables.js";

const before = tablesWith({
  "settings.ticket_price": 3,
  "settings.start_visitors": 20,
  "settings.tip_min": 1,
  "settings.tip_max": 5,
  "settings.lab_fee": 50,
  "settings.vet_fee": 20,
});

const game = ({ settings, luck }) => ({
  coins_earned: settings.ticketPrice * settings.startVisitors + 5 * luck(),
  hours_to_first_prestige: settings.labFee > 500 ? null : 50 + settings.labFee + luck(),
  deaths: settings.vetFee / 20,
  offline_share: settings.tipMax / 100,
});

async function compare(set, { formula = game, ...request } = {}) {
  const after = withOverrides(before, set);
  return (await runComparison(formulaLab(formula), { before, after, goals: [], ...trialOn(before), ...request })).study;
}

it("finds nothing between tables and themselves", async () => {
  expect(await compare([])).toMatchObject({
    verdict: "identical",
    changes: [],
    attributions: [],
    interaction: null,
    worseOff: [],
  });
});

it.each([
  ["better", ["settings.ticket_price=4"]],
  ["better", ["settings.ticket_price=4", "settings.lab_fee=60"]],
  ["better", ["settings.ticket_price=4", "settings.vet_fee=21"]],
  ["worse", ["settings.ticket_price=2"]],
  ["worse", ["settings.vet_fee=40"]],
  ["mixed", ["settings.ticket_price=4", "settings.vet_fee=40"]],
  ["different", ["settings.ticket_price=2.99"]],
  ["different", ["settings.tip_max=6"]],
  ["identical", ["settings.tip_min=2"]],
])("calls a patch %s: %j", async (verdict, set) => {
  expect((await compare(set)).verdict).toBe(verdict);
});

it("finds no clear effect in a patch that only deals other luck", async () => {
  const formula = ({ seed, settings }) => ({ coins_earned: 100 + normalDraws(seed + 1000 * settings.labFee)() });
  expect((await compare(["settings.lab_fee=51"], { formula })).verdict).toBe("no_clear_effect");
});

it("gives each cell's effect alone, and leaves their product to the interaction", async () => {
  const { after, attributions, interaction } = await compare(["settings.ticket_price=5", "settings.start_visitors=30"]);
  const alone = Object.fromEntries(
    attributions.map(({ label, effects }) => [label, effects.regular.coins_earned.mean]),
  );
  expect(after.players[0].metrics.coins_earned.difference.mean).toBe(90);
  expect(alone).toEqual({ "settings.ticket_price": 40, "settings.start_visitors": 30 });
  expect(interaction.regular.coins_earned).toMatchObject({ mean: 20, clear: true });
  expect(interaction.regular.hours_to_first_prestige.identical).toBe(true);
});

it("lists all that a loser loses, and nothing against one who only waits longer for a milestone", async () => {
  const lost = async (...set) => (await compare(set)).worseOff.map(({ metric }) => metric);
  expect(await lost("settings.lab_fee=600", "settings.ticket_price=2")).toEqual([
    "coins_earned",
    "hours_to_first_prestige",
    "progress",
  ]);
  expect(await lost("settings.lab_fee=600")).toEqual([]);
});

it("puts a broken target before any gain, and judges it before and after", async () => {
  const goals = [goalWith({ metric: "hours_to_first_prestige", player: "casual", minFactor: 0.97 })];
  const study = await compare(["settings.lab_fee=40"], { goals });
  expect([study.verdict, study.before.targets[0].status, study.after.targets[0].status]).toEqual([
    "breaks_targets",
    "met",
    "missed",
  ]);
});

it("judges each part alone on the targets that the patch breaks, even one for a player who is not compared", async () => {
  const goals = [
    goalWith({ metric: "hours_to_first_prestige", player: "casual", min: 95 }),
    goalWith({ metric: "coins_earned", min: 1 }),
  ];
  const set = ["settings.lab_fee=40", "settings.ticket_price=4"];
  const { attributions } = await compare(set, { goals });
  const alone = attributions.map(({ label, targets }) => [label, targets.map(({ status }) => status)]);
  expect(Object.fromEntries(alone)).toEqual({ "settings.lab_fee": ["missed"], "settings.ticket_price": ["met"] });
});

it("adds runs for a precision, to each part too", async () => {
  const precision = { share: 0.01, metrics: ["coins_earned"] };
  const study = await compare(["settings.ticket_price=5", "settings.lab_fee=60"], { precision });
  expect(study.runs).toBeGreaterThan(200);
  expect(study.precision.reached).toBeLessThanOrEqual(0.01);
  expect(study.attributions.map(({ effects }) => effects.regular.coins_earned.pairs)).toEqual([study.runs, study.runs]);
});

const labelsOf = (set) => {
  const after = withOverrides(before, set);
  return partsOf(
    before,
    after,
    diffTables(before, after).map(({ address }) => address),
  ).map(({ label }) => label);
};

it("tries a whole column as one part, and wording as none", () => {
  expect(labelsOf(["species.*.appeal=*1.1", "settings.lab_fee=60", "species.zebra.name_fr=Cheval"]).sort()).toEqual([
    "settings.lab_fee",
    "species.*.appeal",
  ]);
});

it.each([
  [["rarities.*.growth_step=*3"], ["rarities.*.growth_step=*3"]],
  [["species.*.price=*1.15"], ["species.*.price=*1.15"]],
  [["buildings.*.cost=*0.5"], ["buildings.*.cost=*0.5"]],
  [["artists.*.wage=7"], ["artists.*.wage=7"]],
  [["rarities.common.growth_step=*3", "rarities.rare.growth_step=*3"], []],
  [["rarities.*.growth_step=*3", "rarities.rare.growth_step=*2"], []],
])("reads the cells that %j changes as the edits %j", (set, edits) => {
  const after = withOverrides(before, set);
  const changed = diffTables(before, after).map(({ address }) => address);
  expect(columnEdits(before, after, changed).map(({ address, value }) => `${address}=${value}`)).toEqual(edits);
  expect(labelsOf(set).length === 1).toBe(edits.length === 1);
});

it("keeps together the cells that are valid only together", () => {
  expect(labelsOf(["settings.tip_min=6", "settings.tip_max=9", "settings.lab_fee=60"]).sort()).toEqual([
    "settings.lab_fee",
    "settings.tip_max + settings.tip_min",
  ]);
});
