import { describe, expect, it } from "vitest";
import { optionsIn } from "../../../src/analysis/audit/anatomy.js";
import { auditSheet } from "../../../src/analysis/output/audit-sheet.js";
import { composeReport } from "../../../src/analysis/report/compose.js";
import { findings } from "../../../src/analysis/report/findings.js";
import { summaryOf } from "../../../src/analysis/report/markdown.js";
import { pageOf } from "../../../src/analysis/report/page/page.js";
import { shippedTables, withOverrides } from "../../../src/tables/index.js";
import { auditToy } from "./toy.js";

const { audit, row, jobs } = await auditToy({
  set: [
    "tree.busy_stalls.value=0",
    "tree.long_breath.value=*0.01",
    "species.duck.price=2000",
    "species.duck.name_en=<b>Duck</b> | *x*",
    "artist_levels.3.cost=1",
    ...["charisma_bonus=5", "tips_bonus=0"].map((cell) => `artist_levels.3.${cell}`),
  ],
  worth: {
    "species.duck": -0.2,
    "species.goat": 0,
    "items.toy": -0.02,
    "species.seal": -0.2,
    "tree.full_bloom": 0,
    "tree.grand_bazaar": 0,
    "items.potion": 0.15,
    "fittings.roof": -0.2,
    "artist_levels.3": 0,
  },
  delayed: ["tree.nest_egg"],
  avoided: ["species.goat", "items.potion", "fittings.roof"],
  beyond: ["rarities.epic"],
  at: { "species.giraffe": 96, "species.seal": 20 * 24, "tree.full_bloom": 20 * 24, "buildings.lab": 60 },
  onSeeds: { "species.camel": (seed) => seed % 2 === 1 },
  script: { lead: Math.log(3), prestige: 40, at: { "buildings.lab": 2 } },
});

describe("verdicts", () => {
  it.each([
    ["species.zebra", "fine", "pays"],
    ["species.duck", "trap", "hurts"],
    ["fittings.roof", "trap", "hurts"],
    ["species.goat", "ignored", "passedOver"],
    ["tree.busy_stalls", "ignored", "empty"],
    ["artist_levels.3", "ignored", "empty"],
    ["tree.long_breath", "ignored", "feeble"],
    ["artists.painter", "twin", "copy"],
    ["artists.clown", "twin", "lookalike"],
    ["rarities.epic", "unreached", "outOfReach"],
    ["species.elephant", "unreached", "locked"],
    ["items.potion", "fine", "missed"],
    ["tree.tour_trains", "fine", "secondChoice"],
    ["species.seal", "trap", "hurts"],
    ["tree.full_bloom", "unreached", "tooLate"],
    ["fittings.heater", "fine", "pays"],
  ])("calls %s %s (%s)", (address, verdict, reason) => {
    expect(row(address)).toMatchObject({ verdict, reason });
  });

  it("gives no worth to a row that came too late to have one", () => {
    expect(row("tree.full_bloom")).toMatchObject({ worth: null, firstHours: expect.any(Number) });
  });

  it("does not call a small loss a trap, however sure it is", () => {
    expect(row("items.toy").worth).toMatchObject({ clear: true, value: expect.closeTo(-0.02, 1) });
    expect(row("items.toy").verdict).toBe("fine");
  });

  it("points at the price that holds a row back, or at the cell in which twins differ", () => {
    expect(row("species.elephant").cell).toBe("rarities.epic.research_cost");
    expect(row("artists.clown")).toMatchObject({ cell: "artists.clown.animal_effect", others: ["artists.painter"] });
  });

  it("takes a native's wait for what holds it back, unless its price was edited", () => {
    const options = optionsIn(withOverrides(shippedTables(), ["species.dragon.price=*2"]));
    const hurdleOf = (id) => options.find(({ address }) => address === `species.${id}`).hurdle.column;
    expect(["eagle", "dragon", "zebra"].map(hurdleOf)).toEqual(["found_after", "price", "price"]);
  });

  it("points at the cell that stands out among a row's peers", () => {
    expect(row("species.duck").cell).toBe("species.duck.price");
  });

  it("does not take an effect at its ceiling for a feeble one, and names the rival that a trap displaces", async () => {
    const capped = { "tree.hibernation": { gain: 0.2, price: 0.2 }, "tree.deep_roots": { gain: 0.001, price: 0 } };
    const rules = { capped, worth: { "tree.star_guides": 0.3 } };
    const { row } = await auditToy(rules, { leads: false, days: 14, runs: 3 });
    expect([row("tree.hibernation").verdict, row("tree.deep_roots").reason]).toEqual(["fine", "feeble"]);
    expect(row("tree.tour_trains")).toMatchObject({ verdict: "trap", others: ["tree.star_guides"] });
  });

  it("does not call a node a trap when it repays its price by bringing the next prestige nearer", async () => {
    const rules = { worth: { "tree.nest_egg": -0.2, "tree.rich_waters": -0.2 }, hastens: { "tree.nest_egg": 0.4 } };
    const { row } = await auditToy(rules, { leads: false, days: 14 });
    expect([row("tree.nest_egg").reason, row("tree.rich_waters").reason]).toEqual(["pays", "hurts"]);
  });

  it("does not call a row ignored that is on offer only just before a prestige, or the end", async () => {
    const offered = { "species.goat": [6, 7, 13], "species.duck": [5] };
    const rules = { offered, avoided: Object.keys(offered), worth: { "species.goat": 0, "species.duck": 0 } };
    const { row } = await auditToy(rules, { leads: false, days: 14 });
    expect([row("species.goat").verdict, row("species.duck").verdict]).toEqual(["unreached", "ignored"]);
  });

  it("does not call a lookalike a twin when its difference is worth something", async () => {
    const { row } = await auditToy({ worth: { "artists.clown": 0.16 } }, { leads: false, days: 7, runs: 3 });
    expect(["musician", "clown"].map((id) => row(`artists.${id}`).verdict)).toEqual(["twin", "fine"]);
  });

  it("calls a row ignored that pays whatever its effect, but not one whose effect is at its ceiling", async () => {
    const rules = {
      set: ["artists.juggler.charisma=*0.01"],
      besides: { "artists.juggler": 0.1 },
      capped: { "species.goat": { gain: 0.04, price: 0 } },
    };
    const { row } = await auditToy(rules, { leads: false, days: 7, runs: 3 });
    expect(row("artists.juggler")).toMatchObject({ reason: "feeble", cell: "artists.juggler.charisma" });
    expect(row("species.goat").reason).toBe("pays");
  });

  it("plays on until it can tell a worthless row from luck", async () => {
    const ids = ["zebra", "goat", "camel", "deer"];
    const set = ids.map((id, index) => `species.${id}.appeal=*0.00${index + 5}`);
    const { row } = await auditToy({ set, luck: 0.06 }, { leads: false, days: 7, runs: 6, seed: 100 });
    const worthless = ids.map((id) => row(`species.${id}`));
    expect(worthless.map(({ verdict }) => verdict)).toEqual(["ignored", "ignored", "ignored", "ignored"]);
    expect(Math.max(...worthless.map(({ against }) => against.pairs))).toBeGreaterThan(18);
  });

  it("does not call a row fine that only a rare player could take, unless they usually do", async () => {
    const onlyFor = { "species.goat": "devoted", "species.duck": "devoted" };
    const players = shippedTables().players.filter(({ id }) => ["regular", "devoted"].includes(id));
    const rules = { onlyFor, avoided: ["species.goat"], offered: { "tree.tour_trains": [] } };
    const { row } = await auditToy(rules, { players, leads: false, days: 14, runs: 3 });
    expect(row("species.goat")).toMatchObject({ reason: "seldomReached", cell: "species.goat.price", worth: null });
    expect(["species.duck", "tree.tour_trains"].map((address) => row(address).verdict)).toEqual(["fine", "fine"]);
  });

  it("names a runaway, and judges the rows that it drowns without it", async () => {
    const rules = { worth: { "species.zebra": 1 }, drowns: { "species.zebra": ["species.camel"] } };
    const { row } = await auditToy(rules, { leads: false, days: 7, runs: 3 });
    expect(row("species.zebra")).toMatchObject({ verdict: "dominant", cell: "species.zebra.appeal" });
    expect(row("species.camel")).toMatchObject({ verdict: "fine", boughtShare: 0, setAside: ["species.zebra"] });
  });

  it("calls a stall ignored that, at ten times, still adds less than any other as it is", async () => {
    const worth = { "buildings.drinks": 0.4, "buildings.souvenirs": 0.3, "buildings.snacks": 0.01 };
    const { row } = await auditToy({ worth }, { leads: false, days: 7, runs: 3 });
    expect(row("buildings.snacks")).toMatchObject({ reason: "feeble", against: { value: expect.closeTo(0.09, 1) } });
  });

  it("does not call a row dominant that leads only because its alternatives come later", async () => {
    const set = ["clown", "painter", "juggler"].map((id) => `artists.${id}.troupe_level=2`);
    const leading = async (rules) =>
      (
        await auditToy({ set: [...set, "artists.musician.charisma=17"], ...rules }, { leads: false, days: 7, runs: 3 })
      ).row("artists.musician");
    expect((await leading({ troupe: 0.8 })).verdict).toBe("fine");
    expect((await leading({ worth: { "artists.musician": 0.8 } })).verdict).toBe("dominant");
  });

  it("gives a species that is long in the nursery its days from when it may go on show", async () => {
    const { row } = await auditToy({}, { leads: false, days: 14, runs: 2 });
    expect(["zebra", "panda"].map((id) => row(`species.${id}`).worth.days)).toEqual([5, 8]);
  });

  it("names a runaway that is slow to show, over twice the days", async () => {
    const { row } = await auditToy({ slow: { "species.zebra": 0.8 } }, { leads: false, days: 7, runs: 3 });
    expect(row("species.zebra")).toMatchObject({ verdict: "dominant", worth: { days: 10 } });
  });

  it("calls a row untested that only a runaway brings within reach", async () => {
    const rules = { worth: { "species.zebra": 1 }, paidBy: { "species.camel": "species.zebra" } };
    const { row } = await auditToy(rules, { leads: false, days: 7, runs: 3 });
    expect(row("species.camel")).toMatchObject({ verdict: "unreached", boughtShare: 1 });
  });
});

describe("worth", () => {
  it("is counted from when the row was taken", () => {
    expect(row("species.giraffe").firstHours).toBe(96);
    expect(row("species.giraffe").worth.value).toBeCloseTo(Math.expm1(0.08), 1.7);
  });

  it("gives a node no credit for those that it opens", () => {
    expect(row("tree.keen_guides").worth.value).toBeCloseTo(Math.expm1(0.08), 1.7);
  });

  it("does not play again a run that never took the row", () => {
    const without = jobs.filter(({ player }) => player.shuns?.includes("species.camel"));
    expect(without.flatMap(({ starts }) => starts.map(({ seed }) => seed))).toEqual([1, 3]);
    expect(row("species.camel")).toMatchObject({ boughtShare: 0.5, worth: { pairs: 2 } });
  });

  it("tries a row from the day on which it is taken, with no prestige after it", () => {
    const trials = jobs.filter(({ player }) => player.shuns?.includes("species.seal"));
    expect(trials.length).toBeGreaterThan(0);
    for (const { fork } of trials) expect(fork).toEqual({ zoo: { time: { tick: 20 * 2880 } }, prestiges: [] });
  });

  it("follows a node that shows nothing at first into the next zoo", () => {
    expect(row("tree.nest_egg")).toMatchObject({ reason: "pays", worth: { days: 18 } });
    expect(row("tree.keen_guides").worth.days).toBe(5);
  });

  it("confirms a trap over twice the days", () => {
    expect(row("species.duck").worth.days).toBe(2 * row("species.zebra").worth.days);
  });
});

describe("the report", () => {
  it("says how far the expert gets ahead, and by which choices", () => {
    const [{ earnings, choices }] = audit.leads;
    expect(earnings.value).toBeCloseTo(3.1, 0.7);
    expect(choices).toEqual([
      { address: "prestige", hours: 40, usualHours: 80 },
      { address: "buildings.lab", hours: 2, usualHours: 60 },
    ]);
    expect(findings(audit, "en").join("\n")).toMatch(
      /looks ahead earns ×3\.\d .*First prestige after 40 h, not 3\.3 days/,
    );
  });

  it("owns up when the players misjudge a row", () => {
    expect(findings(audit, "en")).toContainEqual(
      expect.stringMatching(/takes Potion\. The simulated players misjudge/),
    );
  });

  it("says when the players fill the purse", () => {
    const limits = [{ limit: "purse", runs: 3, hours: 100, share: 0.5 }];
    const full = { ...audit, survey: audit.survey.map((result) => ({ ...result, limits })) };
    expect(findings(full, "en").join()).toContain("the purse is full from day 5");
  });

  it("opens with the count of faults, and tells twins as one family", () => {
    const [headline, ...rest] = findings(audit, "en");
    expect(headline).toMatch(/^\d+ of 62 rows need a look: 3 traps, 4 twins and \d ignored\./);
    expect(rest.filter((line) => line.includes("same choice"))).toEqual([
      expect.stringMatching(/^Musician, Clown, Painter and Juggler .* Painter and Juggler are exact copies/),
    ]);
  });

  it.each(["en", "fr"])("gives every row a sentence and a cell in %s", (language) => {
    const { rows } = auditSheet(audit, language);
    expect(rows).toHaveLength(62);
    for (const { evidence, cell } of rows) {
      expect(evidence).toMatch(/^\p{Lu}.{15,}\.$/u);
      expect(cell).toMatch(/^\w+\.\w+\.\w+$/);
    }
    expect(summaryOf(composeReport(audit, language))).not.toMatch(/undefined|NaN|Infinity/);
  });

  it("warns of few runs, and names first the untested row that was edited", async () => {
    const rules = { set: ["buildings.snacks.cost=1e9"], beyond: ["species.rabbit", "buildings.snacks"] };
    const found = findings((await auditToy(rules, { leads: false, days: 7, runs: 3 })).audit, "en");
    expect(found[1]).toMatch(/^With 3 runs for each row.* --runs 6/);
    expect(found.find((finding) => finding.includes("untested:"))).toMatch(/^Snack stall, /);
  });

  it("keeps a row's name as text", () => {
    const report = composeReport(audit, "en");
    expect(pageOf(report, new Map())).toContain("&lt;b&gt;Duck&lt;/b&gt;");
    expect(summaryOf(report)).toContain("\\<b\\>Duck\\</b\\> \\| \\*x\\*");
  });
});
