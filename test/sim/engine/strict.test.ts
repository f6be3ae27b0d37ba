import { afterEach, describe, expect, it } from "vitest";
import { runTicks } from "../../../src/sim/engine/advance.js";
import { BONUSES } from "../../../src/sim/engine/order.js";
import { ALWAYS, SEASON } from "../../../src/sim/engine/watch.js";
import { Step } from "../../../src/sim/rules/step.js";
import { leave, zooWith } from "../../support/zoo.js";

/** One tick with a rule of the test's own, which runs when the hungry animal is harmed. */
function tickWith(rule) {
  const { zoo, balance } = zooWith({ adult: { hunger: 100 }, buildings: [{ plot: "a", heater: 1 }] });
  const step = new Step(zoo, balance, true);
  step.onHarm = () => rule(step);
  runTicks(step, 1);
}

describe("a strict park", () => {
  it.each([
    ["BUILDINGS", ({ zoo }) => zoo.buildings[0].heater--],
    ["LEVELS", ({ zoo }) => zoo.buildings[0].level++],
    ["ANIMALS", ({ zoo }) => zoo.animals[0].genes.charm++],
  ])("names %s when a rule changes them in silence, and accepts it once the rule turns heads", (part, rule) => {
    expect(() => tickWith(rule)).toThrow(`changed the zoo's ${part} in a tick. It must call step.emit`);
    expect(() => tickWith((step) => [rule(step), step.turnHeads()])).not.toThrow();
  });

  it("does so in a zoo with no animal too", () => {
    const { zoo, balance } = zooWith({ buildings: [{ plot: "a", heater: 1 }], artist: {}, visitors: 10 });
    const step = new Step(zoo, balance, true);
    step.trace = () => zoo.buildings[0].heater--;
    step.tracing = true;
    expect(() => runTicks(step, 1)).toThrow("changed the zoo's BUILDINGS");
  });

  const last = BONUSES.at(-2);
  afterEach(() => void BONUSES.splice(-2, 1, last));
  const playWith = (of, restsOn) => () => {
    BONUSES.splice(-2, 1, { of, restsOn });
    leave(zooWith({ adult: {} }).zoo, 2);
  };
  const onTips = (factor) => [{ stat: "tips", factor, source: { setting: "tipChance" } }];

  it("names a bonus that rests on too little", () => {
    const pity = ({ zoo }) => onTips(1 + (zoo.animals[0]?.hunger ?? 0));
    expect(playWith(pity, SEASON)).toThrow("pity has changed, but nothing that it rests on has.");
  });

  it("refuses a bonus that reads the stats", () => {
    expect(playWith(({ stats }) => onTips(stats.arrivals), ALWAYS)).toThrow("may not read the stats");
  });
});
