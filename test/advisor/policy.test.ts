import { describe, expect, it } from "vitest";
import { alertsOf, nextIdea, nextPress, Owner } from "../../src/advisor/index.js";
import { runOnce } from "../../src/analysis/measure/run.js";
import { play, schedule } from "../../src/analysis/players/index.js";
import { act, copyZoo, createZoo, parkOf } from "../../src/sim/index.js";
import { shippedTables } from "../../src/tables/index.js";
import { playInEveryWorld, sample } from "../sim/properties/worlds.js";
import { FROZEN, zooWith } from "../support/zoo.js";

/** Presses the green button until it has nothing to offer, or `most` times, and returns what was pressed. */
function pressAll(zoo, balance, most) {
  const pressed = [];
  while (pressed.length < most) {
    const { action } = nextIdea(new Owner(zoo, balance, balance.guide), alertsOf(zoo, balance));
    if (!action) break;
    expect(act(zoo, balance, action).ok, JSON.stringify(action)).toBe(true);
    pressed.push(action);
  }
  return pressed;
}

/** Who is sent anywhere twice to the same place, which takes an undoing in between. */
function repeatedMoves(pressed) {
  const moves = pressed.filter(({ type }) => type === "move" || type === "assign").map((move) => JSON.stringify(move));
  return moves.filter((move, index) => moves.indexOf(move) !== index);
}

describe("the green button", () => {
  it("is never refused, comes to an end and sends nobody back and forth, from zoos of random play", () => {
    const steps = playInEveryWorld(1)
      .flat()
      .filter(({ kind, after }) => kind === "act" && after.purse < 2e7);
    let presses = 0;
    for (const { after, balance, place } of sample(steps, 40)) {
      const pressed = pressAll(copyZoo(after), balance, 150);
      expect([pressed.length < 150, repeatedMoves(pressed)], place).toEqual([true, []]);
      presses += pressed.length;
    }
    expect(presses).toBeGreaterThan(150);
  });

  it("leaves in the nursery a baby whom the nights would harm on show", () => {
    const cells = {
      night_shift: -6,
      nursery_shelter: 10,
      "fittings.heater.max_count": 1,
      "fittings.heater.degrees": 1,
    };
    const { zoo, balance, baby } = zooWith({
      adult: { genes: { hardiness: 100 } },
      baby: { growth: 31 },
      degreesTooCold: 0,
      cells: { ...cells, healing_per_hour: 0 },
      buildings: [{ plot: "a", heater: 1 }],
      coins: 0,
    });
    expect(repeatedMoves(pressAll(zoo, balance, 20))).toEqual([]);
    expect(baby.plot).toBeNull();
  });

  it("fills each place that it frees with a better animal, at once, and sells no baby that it put on show", () => {
    const { balance, players } = FROZEN;
    const guided = { ...players.find(({ id }) => id === "regular"), greenButton: true };
    const zoo = createZoo(balance, { seed: 2, now: 0 });
    const appeal = (id) => balance.species.find((species) => species.id === id).appeal;
    let [freed, swaps, before] = [null, 0, []];
    play(zoo, balance, guided, schedule(guided, 3, 2), 3 * 86_400_000, {
      outcome({ events }, action) {
        if (freed) {
          expect(["buyAdult", "move", "fit"]).toContain(action.type);
          if (action.type === "buyAdult") expect(appeal(action.species)).toBeGreaterThan(appeal(freed.species));
          swaps++;
        }
        const sold = action?.type === "sell" && before.find(({ id }) => id === action.animal);
        // An adult that waited in the nursery takes the place by itself.
        freed = sold?.plot && !events.some(({ type }) => type === "ANIMAL_MOVED") ? sold : null;
        if (sold?.plot) expect(sold.growth).toBe(100);
        before = structuredClone(zoo.animals);
      },
      visitEnded() {},
    });
    expect(swaps).toBeGreaterThan(5);
  });

  it("advises a prestige before it spends anything, and never after", () => {
    const { balance, players } = shippedTables();
    const regular = players.find(({ id }) => id === "regular");
    const zoo = createZoo(balance, { seed: 1, now: 0 });
    const arrivals = [];
    let arrival = null;
    play(zoo, balance, regular, schedule(regular, 26, 1), 26 * 86_400_000, {
      outcome(_, action) {
        if (action?.type === "readReport") arrival = copyZoo(zoo);
        if (action?.type === "prestige") arrivals.push(arrival);
      },
      visitEnded() {},
    });
    const places = arrivals.map((copy) => pressAll(copy, balance, 60).findIndex(({ type }) => type === "prestige"));
    expect(places.length).toBeGreaterThan(3);
    expect(places).toEqual(places.map(() => 0));
  });

  it("has the habits of the guided row, or the shipped ones where the tables have none", () => {
    const guided = shippedTables().players.find(({ id }) => id === "guided");
    expect(guided).toMatchObject(shippedTables().balance.guide);
    expect(FROZEN.balance.guide).toEqual(shippedTables().balance.guide);
  });
});

describe("the guided player", () => {
  const { balance } = FROZEN;
  const regular = FROZEN.players.find(({ id }) => id === "regular");
  const guided = { ...regular, greenButton: true };

  it("looks, and otherwise does exactly what the green button offers", () => {
    const zoo = createZoo(balance, { seed: 3, now: 0 });
    let [offered, presses] = [[], 0];
    play(zoo, balance, guided, schedule(guided, 1, 3), 86_400_000, {
      outcome(_, action) {
        if (action && action.type !== "visit" && action.type !== "readReport") {
          expect(action).toEqual(offered.shift());
          presses++;
        } else offered = [];
        if (offered.length > 0 && action) return;
        const { action: next, list } = nextPress(parkOf(copyZoo(zoo), balance), guided, alertsOf(zoo, balance));
        offered = list?.map((step) => step.action) ?? [next];
      },
      visitEnded() {},
    });
    expect(presses).toBeGreaterThan(30);
  });

  it("reaches a first prestige within a day of a regular player", () => {
    const hours = (player) =>
      runOnce({ balance, player, days: 5, start: 0, until: ["hours_to_first_prestige"] }, { seed: 1 }).result.metrics
        .hours_to_first_prestige;
    const [own, usual] = [hours(guided), hours(regular)];
    expect(Math.min(own, usual)).toBeGreaterThan(24);
    expect(Math.abs(own - usual)).toBeLessThan(24);
  });
});
