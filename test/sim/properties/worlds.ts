import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { shippedTables } from "../../../src/tables/index.js";
import { FROZEN, frozenWith } from "../../support/zoo.js";
import { EVENTFUL } from "./cells.js";
import { randomPlay, variedBalance } from "./random-play.js";

/** Another value plays other games under other tables. */
const ROUND = Number(process.env.RANDOM_PLAY_ROUND ?? 0);

const HARSH = frozenWith({
  sickness_per_hour: "10%",
  breeding_chance: "50%",
  hunger_per_hour: 30,
  incident_chance: "10%",
  "surfaces.*.capacity": 3,
  "seasons.*.biome_shift": "*1.5",
  "artists.*.wage": 8000,
  season_days: 1,
  dna: "floor(earnings / 500)",
  tree_reset_price: "resets",
});

/** Poor, rich and nearly overflowing zoos, under the shipped, the frozen, harsh, random and eventful tables. */
export function playInEveryWorld(stream, { strict = false } = {}) {
  const first = (ROUND * 2 + stream) * 100;
  const varied = [0, 1, 2, 3, 4, 5].map((index) => ({
    balance: variedBalance(first + index),
    visits: 40,
    ...(index > 0 && { coins: 1e7, earnings: 1e8 }),
  }));
  return [
    { balance: shippedTables().balance, visits: 100 },
    { balance: FROZEN.balance, visits: 80, coins: 0 },
    { balance: FROZEN.balance, visits: 250, coins: 1e7, earnings: 1e8 },
    { balance: HARSH, visits: 200, coins: 20_000 },
    { balance: frozenWith({ ticket_price: 1e10, "species.*.price": 1e11 }), visits: 80, coins: 9e12 - 1000 },
    ...varied,
    { balance: EVENTFUL.balance, visits: 100, coins: 1e5 },
    // A new mechanic is off in the frozen tables.
    { balance: shippedTables().balance, visits: 60, coins: 1e7, earnings: 1e8 },
  ].map((world, index) => randomPlay({ ...world, seed: first + index, strict }));
}

/** As `toStrictEqual`, but quick enough for every step, and naming the step that fails. */
export function expectSame(actual, expected, { place, kind, action }) {
  if (!isDeepStrictEqual(actual, expected)) {
    expect(actual, `${place}: ${JSON.stringify(action ?? kind)}`).toStrictEqual(expected);
  }
}

/** About so many steps, spread evenly. */
export const sample = (steps, count) => steps.filter((_, index) => index % Math.ceil(steps.length / count) === 0);
