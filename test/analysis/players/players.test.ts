import { describe, expect, it } from "vitest";
import { play, schedule } from "../../../src/analysis/players/index.js";
import { checkZoo, createZoo, TICK_MS } from "../../../src/sim/index.js";
import { FROZEN, frozenWith } from "../../support/zoo.js";

const DAY = 86_400_000;
const profileOf = (id) => FROZEN.players.find((player) => player.id === id);

function played(id, days, cells = {}, habits = {}) {
  const balance = frozenWith(cells);
  const profile = { ...profileOf(id), ...habits };
  const zoo = createZoo(balance, { seed: 1, now: 0 });
  const actions = [];
  const outcome = (_, action) => action && actions.push(action);
  play(zoo, balance, profile, schedule(profile, days, 1), days * DAY, {
    outcome,
    visitEnded: () => checkZoo(zoo, balance),
  });
  const count = (wanted) =>
    actions.filter((action) => Object.entries(wanted).every(([key, value]) => action[key] === value)).length;
  return { zoo, actions, count };
}

describe("a schedule", () => {
  it("gives a regular player five visits of five minutes a day, the first at once and none overlapping", () => {
    const visits = schedule(profileOf("regular"), 10, 3);
    expect(visits[0]).toEqual({ at: 0, ticks: 10 });
    // The eleventh day's first visit is not part of it, even when it would come early.
    expect(visits).toHaveLength(50);
    expect(visits.slice(1).every(({ at }, index) => at > visits[index].at + 10 * TICK_MS)).toBe(true);
  });

  it("jitters by the seed, and starts the same for any number of days", () => {
    const regular = profileOf("regular");
    expect(schedule(regular, 3, 1)).not.toEqual(schedule(regular, 3, 2));
    expect(schedule(regular, 9, 1).slice(0, 15)).toEqual(schedule(regular, 3, 1));
  });
});

describe("a simulated player", () => {
  it("hires no artist once the hire cannot pay for itself", () => {
    const artists = (cells) => played("regular", 2, cells).zoo.artists.length;
    expect(artists({})).toBeGreaterThan(0);
    expect(artists({ "artists.*.wage": 5000 })).toBe(0);
  });

  it("turns from a species that has become dear to one that has become cheap", () => {
    const bought = (cells, species) => played("regular", 2, cells).count({ species });
    expect(bought({ "species.duck.price": 10, "species.duck.appeal": 30 }, "duck")).toBeGreaterThan(bought({}, "duck"));
    expect(bought({}, "zebra")).toBeGreaterThan(0);
    expect(bought({ "species.zebra.price": 1_000_000 }, "zebra")).toBe(0);
  });

  it("uses every mechanic that one zoo can use alone", () => {
    const quick = {
      "tree.*.cost": 1,
      "rarities.*.research_time": "1h",
      "species.*.price": "*0.05",
      "rarities.*.research_cost": "*0.001",
      energy_per_hour: 20,
    };
    const used = new Set(played("collector", 5, quick).actions.map(({ type }) => type));
    const mechanics = `tour feed play heal move sell analyse buyItem buyEgg buyAdult build upgrade fit upgradeNursery
      research hire assign show promote prestige buyNode resetTree equip rest`;
    expect(mechanics.split(/\s+/).filter((type) => !used.has(type))).toEqual([]);
  });

  it("never feeds or hires a keeper when neglectful, and loses the zoo", () => {
    const { zoo, count } = played("neglectful", 30);
    expect([count({ type: "feed" }), count({ job: "keeper" })]).toEqual([0, 0]);
    expect(zoo.over).toBe("reputation");
  });

  it.each(["spawn", "marsh", "adaptation"])("takes the %s branch first when it favours it", (branch) => {
    const { nodes } = played("regular", 8, {}, { branch }).zoo.legacy;
    expect(FROZEN.balance.tree.find(({ id }) => id === nodes[0].id).branch).toBe(branch);
  });

  it("finishes its visits when everything is free", () => {
    const free = {
      "species.*.price": 0,
      "buildings.*.cost": 0,
      "artists.*.hire_cost": 0,
      "items.*.price": 0,
      truck_fee: 0,
    };
    expect(played("casual", 2, free).zoo.animals.length).toBeGreaterThan(20);
  });
});
