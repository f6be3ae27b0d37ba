import { isDeepStrictEqual } from "node:util";
import { describe, expect, it } from "vitest";
import { appraise } from "../../src/advisor/appraise.js";
import { Owner } from "../../src/advisor/index.js";
import { investmentIdeas } from "../../src/advisor/investing.js";
import { play, schedule } from "../../src/analysis/players/index.js";
import { act, advance, COIN, copyZoo, createZoo, earningsIn, TICK_MS } from "../../src/sim/index.js";
import { freeSlots } from "../../src/sim/rules/animals/housing.js";
import { FROZEN, FROZEN_2, frozenWith, NO_LUCK, newZoo, putAnimal, setPurse, zooWith } from "../support/zoo.js";

const balance = frozenWith(NO_LUCK);

const appraisalOf = (zoo, tables = balance) =>
  appraise(new Owner(zoo, tables, { ...tables.guide, patience: Infinity }));
const investments = (zoo, tables) => appraisalOf(zoo, tables).worthwhile;

function zooAfter(days) {
  const zoo = createZoo(balance, { seed: 1, now: 0 });
  const profile = { ...FROZEN.players.find(({ id }) => id === "regular"), prestigeMin: 1e9 };
  play(zoo, balance, profile, schedule(profile, days, 1), days * 86_400_000, { outcome() {}, visitEnded() {} });
  setPurse(zoo, 1e9);
  return zoo;
}

/** Earnings in a tick, over a park year with the owner present and the animals kept calm. */
function measuredIncome(zoo) {
  const ticks = 24 * 80;
  let earned = 0;
  for (let tick = 0; tick < ticks; tick++) {
    for (const animal of zoo.animals)
      Object.assign(animal, { hunger: 0, fun: 50, energy: 100, stress: 0, health: 100 });
    act(zoo, balance, { type: "visit" });
    earned += earningsIn(advance(zoo, balance, (zoo.time.tick + 1) * TICK_MS).books);
  }
  return earned / ticks;
}

function grownUp(zoo) {
  zoo.eggs = [];
  zoo.animals = zoo.animals.filter(({ plot }) => plot !== null);
  for (const animal of zoo.animals) animal.growth = 100;
  return zoo;
}

describe("investments", () => {
  it.each([1, 3])("can all be carried out, at the price they state, after %i days", (days) => {
    const zoo = zooAfter(days);
    const found = investments(zoo, balance);
    expect(found.length).toBeGreaterThan(5);
    for (const { actions, price } of found) {
      const copy = copyZoo(zoo);
      expect(actions.map((action) => act(copy, balance, action).ok)).not.toContain(false);
      expect(Math.max(0, zoo.purse - copy.purse)).toBe(price);
    }
  });

  it("are taken in order of payback", () => {
    const zoo = zooAfter(2);
    const found = investments(zoo, balance);
    const ideas = investmentIdeas(new Owner(zoo, balance, balance.guide));
    let { value } = ideas.next(false);
    while (value.motive.why !== "invest") ({ value } = ideas.next(false));
    const [quickest] = found.toSorted((a, b) => a.payback - b.payback);
    const taken = found.find(({ actions }) => isDeepStrictEqual(actions, value.motive.plan));
    expect(taken.subject).toBe(quickest.subject);
  });

  it("follow every bonus of the rules, the seasons' on tips among them", () => {
    const hireGain = (cells) => {
      const tables = frozenWith({ ...cells, tip_cap: "1000" });
      const { gain } = investments(newZoo(tables), tables).find(({ actions }) => actions[0].type === "hire");
      // Its wage is the same in both, and the zoo has no stall.
      return gain + (45 * COIN) / 80;
    };
    expect(hireGain({ "seasons.*.tips": "*3" }) / hireGain({})).toBeCloseTo(3, 1);
  });

  it("leave the zoo as it was", () => {
    const zoo = zooAfter(1);
    const before = copyZoo(zoo);
    expect(investments(zoo, balance).some(({ subject }) => subject === "trial")).toBe(true);
    expect(zoo).toEqual(before);
  });

  it("rest on an income within 20% of what running the rules gives", () => {
    const zoo = grownUp(zooAfter(2));
    expect(Math.abs(appraisalOf(zoo).income / measuredIncome(zoo) - 1)).toBeLessThan(0.2);
  });

  it("promise for each upgrade within 30% of what it then brings", () => {
    const zoo = grownUp(zooAfter(2));
    const before = measuredIncome(copyZoo(zoo));
    const stalls = zoo.buildings
      .filter(({ kind }) => kind === "drinks" || kind === "enclosure")
      .map(({ plot }) => plot);
    const upgrades = investments(zoo, balance).filter(
      ({ actions: [first] }) => first.type === "upgrade" && stalls.includes(first.plot),
    );
    expect(upgrades.length).toBeGreaterThan(1);
    for (const { actions, gain } of upgrades) {
      const copy = copyZoo(zoo);
      act(copy, balance, actions[0]);
      expect(Math.abs(gain / (measuredIncome(copy) - before) - 1)).toBeLessThan(0.3);
    }
  });

  it("include an enclosure for later hatchlings, when the nursery is full and the shop has no adult", () => {
    const { zoo, balance } = zooWith({ tables: FROZEN_2, cells: { bought_limit: 1 }, adult: {}, coins: 1e6 });
    while (freeSlots(zoo, balance) > 0) putAnimal(zoo, { growth: 0, plot: null });
    expect(investments(zoo, balance).map(({ actions }) => actions)).toContainEqual([
      expect.objectContaining({ type: "build", building: "enclosure" }),
    ]);
  });

  it("include a species that the album lacks, for what its entry then adds", () => {
    const { zoo, balance } = zooWith({ tables: FROZEN_2, cells: { "coats.natural.album_bonus": "10%" }, adult: {} });
    const forAlbum = () => investments(zoo, balance).filter(({ subject }) => subject === "album");
    const [{ actions, gain }] = forAlbum();
    expect(gain / appraisalOf(zoo, balance).income).toBeCloseTo(0.1);
    act(zoo, balance, actions[0]);
    expect(forAlbum().map(({ actions }) => actions)).not.toContainEqual(actions);
  });

  it("never swap an animal for another of its own species", () => {
    const zoo = zooAfter(3);
    zoo.legacy.researched = balance.rarities.slice(1).map(({ id }) => id);
    const swaps = investments(zoo, balance).filter(({ actions }) => actions[0].type === "sell");
    expect(swaps.length).toBeGreaterThan(0);
    for (const { actions } of swaps) {
      expect(actions[1].species).not.toBe(zoo.animals.find(({ id }) => id === actions[0].animal).species);
    }
  });
});
