import { describe, expect, it } from "vitest";
import { alertsOf, LISTS, nextPress, shoppingList } from "../../src/advisor/index.js";
import { act, copyZoo, isRareCoat, offers, parkOf } from "../../src/sim/index.js";
import { playInEveryWorld, sample } from "../sim/properties/worlds.js";
import { does, FROZEN_2, zooWith } from "../support/zoo.js";

const listOf = (kind, { zoo, balance }) => shoppingList(kind, zoo, balance, balance.guide).map(({ action }) => action);
const ZOOS = sample(
  playInEveryWorld(1)
    .flat()
    .filter(({ kind, after }) => kind === "act" && after.purse < 2e10 && after.over === null),
  30,
);

/** A full savanna of plain zebras but for the weakest, and a grown camel that waits for a place. */
const crowded = (weakest) =>
  zooWith({
    tables: FROZEN_2,
    coins: 0,
    animals: [
      { genes: { charm: 0, ...weakest.genes }, locked: weakest.locked ?? false },
      {},
      { genes: { charm: 90 } },
      { species: "camel", plot: null },
    ],
  });

describe("a list", () => {
  it.each([
    [0, 1],
    [3, 0],
  ])("beside an adult that gains %i stress an hour from a baby, shows a slow one %i times", (stress, times) => {
    const cells = { "species.zebra.baby_stress": stress, "rarities.common.growth_step": "20min", nursery_charm: 0 };
    const game = zooWith({ tables: FROZEN_2, coins: 0, cells, adult: {}, baby: { growth: 30 } });
    expect(listOf("advised", game).filter(({ type }) => type === "move")).toHaveLength(times);
  });

  it.each([
    [false, 1],
    [true, 0],
  ])("with a favourite in the pair (%s), pairs better animals %i times", (locked, times) => {
    const couple = (species) => [
      { species, sex: "female", locked: locked && species === "zebra" },
      { species, sex: "male" },
    ];
    const game = zooWith({ tables: FROZEN_2, coins: 0, animals: [...couple("zebra"), ...couple("camel")] });
    does(game.zoo, { type: "pair", animal: game.animals[0].id, mate: game.animals[1].id });
    expect(listOf("advised", game).filter(({ type }) => type === "pair")).toHaveLength(times);
  });

  it("changes nothing, then does exactly what it showed, and sells nothing rare", () => {
    let steps = 0;
    for (const { after, balance, place } of ZOOS) {
      for (const kind of LISTS) {
        const zoo = copyZoo(after);
        const list = shoppingList(kind, zoo, balance, balance.guide);
        expect(zoo, place).toEqual(copyZoo(after));
        for (const { action, outcome } of list) {
          const sold = action.type === "sell" && zoo.animals.find(({ id }) => id === action.animal);
          expect([sold && isRareCoat(sold.genes.coat, balance), act(zoo, balance, action)], place).toEqual([
            false,
            outcome,
          ]);
          steps++;
        }
      }
    }
    expect(steps).toBeGreaterThan(300);
  });

  it("replaces the weakest animal with a better one from the nursery", () => {
    const game = crowded({});
    expect(listOf("swap", game)).toEqual([{ type: "sell", animal: game.animals[0].id }]);
  });

  it("passes over a favourite", () => {
    const game = crowded({ locked: true });
    expect(listOf("swap", game)).toEqual([{ type: "sell", animal: game.animals[1].id }]);
  });

  it("leaves a rare coat to a press of its own", () => {
    const game = crowded({ genes: { coat: "dusk" } });
    expect(listOf("swap", game)).toEqual([]);
    const { zoo, balance } = game;
    for (const action of listOf("advised", game)) does(zoo, action);
    expect(nextPress(parkOf(zoo, balance), balance.guide, []).action).toEqual({
      type: "sell",
      animal: game.animals[0].id,
    });
  });

  it("upgrades until the purse can pay for no more", () => {
    const game = zooWith({ tables: FROZEN_2, adult: {}, buildings: [{ kind: "drinks", plot: "b" }], coins: 30_000 });
    const list = listOf("upgrades", game);
    for (const action of list) does(game.zoo, action);
    expect(new Set(list.map(({ plot }) => plot))).toEqual(new Set(["a", "b"]));
    expect(offers(game.zoo, game.balance, { type: "upgrade" }).map(({ refusal }) => refusal?.code)).toEqual(
      Array(2).fill("INSUFFICIENT_FUNDS"),
    );
  });
});

it("the green button offers no second show while the goodies of the first still sell", () => {
  const buildings = [{ kind: "souvenirs", plot: "b" }];
  const { zoo, balance } = zooWith({ tables: FROZEN_2, coins: 0, buildings, adult: {}, artist: { kind: "musician" } });
  const offered = () => nextPress(parkOf(zoo, balance), balance.guide, []).action.type;
  zoo.goodies = { item: "goodies", until: zoo.time.tick + 1 };
  expect(offered()).toBe("tour");
  zoo.goodies.until = zoo.time.tick;
  expect(offered()).toBe("show");
});

it("the green button, lists and all, comes to an end and never undoes itself, from zoos of random play", () => {
  for (const { after, balance, place } of ZOOS) {
    const zoo = copyZoo(after);
    const done = [];
    let presses = 0;
    for (; presses < 60; presses++) {
      const { action, list } = nextPress(parkOf(zoo, balance), balance.guide, alertsOf(zoo, balance));
      const actions = list?.map((step) => step.action) ?? (action ? [action] : []);
      if (actions.length === 0) break;
      for (const one of actions) expect(act(zoo, balance, one).ok, place).toBe(true);
      done.push(
        ...actions.filter(({ type }) => ["move", "assign", "pair"].includes(type)).map((one) => JSON.stringify(one)),
      );
    }
    expect([presses < 60, done.filter((one, index) => done.indexOf(one) !== index)], place).toEqual([true, []]);
  }
});
