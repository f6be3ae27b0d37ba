import { describe, expect, it } from "vitest";
import { advise, alertsOf, follow, isTimeToPrestige, nextIdea, Owner, treeIdeas } from "../../src/advisor/index.js";
import { play, schedule } from "../../src/analysis/players/index.js";
import { act, COIN, copyZoo, createZoo, vacantPlots } from "../../src/sim/index.js";
import { FROZEN, frozenWith, setPurse } from "../support/zoo.js";

const REGULAR = { ...FROZEN.players.find(({ id }) => id === "regular"), branch: null, prestigeGain: 0 };
const DAY = 86_400_000;

function played(balance, days, habits = {}) {
  const zoo = createZoo(balance, { seed: 1, now: 0 });
  const profile = { ...REGULAR, ...habits };
  const rows = new Set();
  const outcome = (_outcome, _action, row) => rows.add(row);
  play(zoo, balance, profile, schedule(profile, days, 1), days * DAY, { outcome, visitEnded() {} });
  return { zoo, rows };
}

/** What a zoo that has just prestiged spends its DNA on. */
function chosen(cells, dna, habits = {}, held = []) {
  const balance = frozenWith({ "tree.*.cost": 11, ...cells });
  const zoo = createZoo(balance, { seed: 1, now: 0 });
  Object.assign(zoo.legacy, { dna, dnaEarned: dna, prestiges: 1 });
  for (const node of held) expect(act(zoo, balance, { type: "buyNode", node }).ok).toBe(true);
  zoo.record.lastAction = "prestige";
  follow(treeIdeas(new Owner(zoo, balance, { ...REGULAR, ...habits })), (action) => act(zoo, balance, action).ok);
  return zoo.legacy.nodes.map(({ id }) => id);
}

describe("nodes", () => {
  const TO_THE_PAIR = ["rich_waters", "busy_stalls", "deep_roots"];
  const onlyOne = (node, value) => ({ "tree.*.value": 0, [`tree.${node}.value`]: value });

  it.each([
    ["keen_guides", 5],
    ["rich_waters", 0.5],
    ["nest_egg", 5000],
    ["long_breath", 0.1],
    ["rich_genes", 1],
    ["thrift", 0.5],
    ["lucky_tours", 0.5],
    ["tour_trains", 0.5],
  ])("are bought up to %s, and no further, when it alone has a value", (node, value) => {
    const parentOf = (id) => FROZEN.balance.tree.find((row) => row.id === id).parent;
    const pathTo = (id) => (id ? [...pathTo(parentOf(id)), id] : []);
    expect(chosen(onlyOne(node, value), 500)).toEqual(pathTo(node));
  });

  it("of a pair go by worth, even where the other is cheaper", () => {
    expect(chosen({ "tree.grand_bazaar.value": 100 }, 44)).toEqual([...TO_THE_PAIR, "grand_bazaar"]);
    expect(chosen({ "tree.grand_bazaar.value": 0.1, "tree.grand_bazaar.cost": 1 }, 500)).toContain("full_bloom");
  });

  it("are not the best bargain, nor the strongest path, when two others bring more for the same DNA", () => {
    const nodes = { keen_guides: [4, 0.25], lucky_tours: [16, 0.2], rich_waters: [10, 0.45], nest_egg: [10, 0.45] };
    const cells = Object.entries(nodes).map(([id, [cost, value]]) => ({
      [`tree.${id}.effect`]: "production",
      [`tree.${id}.cost`]: cost,
      [`tree.${id}.value`]: value,
    }));
    expect(chosen(Object.assign({ "tree.*.value": 0 }, ...cells), 20).sort()).toEqual(["nest_egg", "rich_waters"]);
  });

  it("are chosen again after a free reset, but not when it costs more than it brings", () => {
    const held = [...TO_THE_PAIR, "full_bloom"];
    const cells = { "tree.grand_bazaar.value": 100 };
    expect(chosen(cells, 44, {}, held)).toEqual([...TO_THE_PAIR, "grand_bazaar"]);
    expect(chosen({ ...cells, tree_reset_price: "10 + resets" }, 44, {}, held)).toEqual(held);
    expect(chosen(cells, 44, { branch: "marsh" }, held)).toEqual(held);
  });

  it("follow a study's orders before their worth", () => {
    const cells = { "tree.grand_bazaar.value": 100 };
    expect(chosen(cells, 44, { insists: ["tree.full_bloom"] })).toEqual([...TO_THE_PAIR, "full_bloom"]);
    expect(chosen(cells, 500, { shuns: ["tree.deep_roots"] })).not.toContain("grand_bazaar");
  });
});

describe("a prestige", () => {
  const { zoo } = played(FROZEN.balance, 3, { prestigeMin: 1e9 });
  const isTime = (cells, habits = {}) =>
    isTimeToPrestige(new Owner(copyZoo(zoo), frozenWith(cells), { ...REGULAR, prestigeMin: 1, ...habits }));

  it("is advised when the DNA would speed the next zoo up, and not when it is worthless", () => {
    expect(isTime({ "tree.*.value": 0, dna_production: "50%" })).toBe(true);
    expect(isTime({ "tree.*.value": 0, dna_production: 0, "tree.rich_waters.value": 2 })).toBe(true);
    expect(isTime({ "tree.*.value": 0, dna_production: 0 })).toBe(false);
  });

  it("waits for the least DNA that the player would bother with", () => {
    expect(isTime({ dna_production: "50%" }, { prestigeMin: 50 })).toBe(false);
  });
});

describe("research", () => {
  const studied = (cells) => played(frozenWith(cells), 2).rows.has("rarities.uncommon");
  const dull = { "species.*.appeal": 10 };

  it("is paid for only when it leads to species that draw more, in this rarity or a later one", () => {
    expect(studied({})).toBe(true);
    expect(studied(dull)).toBe(false);
    expect(studied({ ...dull, "species.giraffe.appeal": 5000, "rarities.rare.research_cost": 100 })).toBe(true);
  });

  it("leaves a centre that is pulled down once it is done, if an enclosure needs the plot", () => {
    const balance = frozenWith({
      "buildings.enclosure.max_count": 20,
      "buildings.enclosure.cost": 400,
      "buildings.*.max_level": 1,
      enclosure_room: "1 + 0 * level",
    });
    const zoo = createZoo(balance, { seed: 1, now: 0 });
    setPurse(zoo, 1e9);
    act(zoo, balance, { type: "build", building: "research" });
    zoo.legacy.researched = balance.rarities.slice(1).map(({ id }) => id);
    const done = [];
    follow(advise(new Owner(zoo, balance, { ...REGULAR, patience: 1e12 })), (action) => {
      if (action.type === "demolish") expect(vacantPlots(zoo, balance)).toEqual([]);
      return act(zoo, balance, action).ok && done.push(action.type) > 0;
    });
    expect(done.join()).toContain("demolish,build,buyAdult");
    expect(zoo.buildings.map(({ kind }) => kind)).not.toContain("research");
  });
});

describe("artists", () => {
  const kinds = (zoo) => zoo.artists.map(({ kind }) => kind);

  it("of another kind are hired when one kind is too dear, or shunned", () => {
    const usual = played(FROZEN.balance, 2).zoo;
    for (const { zoo } of [
      played(frozenWith({ "artists.clown.wage": 5000 }), 2),
      played(FROZEN.balance, 2, { shuns: ["artists.clown"] }),
    ]) {
      expect([kinds(usual).includes("clown"), kinds(zoo).includes("clown")]).toEqual([true, false]);
      expect(zoo.artists).toHaveLength(usual.artists.length);
    }
  });

  /** The troupe once the green button has nothing more to say, in a grown zoo whose tables have changed. */
  function troupeUnder(cells) {
    const balance = frozenWith({ employee_cap: 3, ...cells });
    const { zoo } = played(frozenWith({ employee_cap: 3, "artist_levels.*.cost": 1e9 }), 2);
    for (const artist of zoo.artists) artist.showMinutes = 0;
    expect(zoo.artists.length).toBeGreaterThan(1);
    setPurse(zoo, 20_000);
    for (let presses = 0; ; presses++) {
      expect(presses).toBeLessThan(100);
      const { action } = nextIdea(new Owner(zoo, balance, REGULAR), alertsOf(zoo, balance));
      if (!action || action.type === "show") return kinds(zoo);
      act(zoo, balance, action);
    }
  }

  it("make way for a far better kind, and are let go when they cost more than they bring", () => {
    expect(
      troupeUnder({ "artists.*.charisma": 1, "artists.juggler.charisma": 100, "artists.juggler.hire_cost": 900 }),
    ).toContain("juggler");
    expect(troupeUnder({ "artists.*.wage": 50_000 })).toEqual([]);
  });
});

it("takes a row that a study insists on once in a zoo, though it is worthless", () => {
  const balance = frozenWith({ "species.duck.appeal": 0 });
  expect(played(balance, 1).rows.has("species.duck")).toBe(false);
  const { zoo, rows } = played(balance, 1, { insists: ["species.duck"] });
  expect(rows.has("species.duck")).toBe(true);
  expect(zoo.legacy.album.duck?.hatched ?? 0).toBeLessThanOrEqual(1);
  expect(zoo.legacy.earnings).toBeGreaterThan(100 * COIN);
});

it("buys more eggs and fewer adults where babies draw a larger crowd", () => {
  const eggShare = (babyAppeal) => {
    const balance = frozenWith({ baby_appeal: babyAppeal, "rarities.*.growth_step": "10min" });
    const bought = { buyEgg: 0, buyAdult: 0 };
    const outcome = (_outcome, action) => action?.type in bought && bought[action.type]++;
    const zoo = createZoo(balance, { seed: 1, now: 0 });
    play(zoo, balance, REGULAR, schedule(REGULAR, 2, 1), 2 * DAY, { outcome, visitEnded() {} });
    return bought.buyEgg / (bought.buyEgg + bought.buyAdult);
  };
  expect(eggShare("x5")).toBeGreaterThan(2 * eggShare("x1"));
});
