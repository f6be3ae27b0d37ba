import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import {
  act,
  addAnimal,
  addBooks,
  advance,
  COIN,
  createZoo,
  emptyBooks,
  parkOf,
  TICK_MS,
  TICK_SECONDS,
} from "../../src/sim/index.js";
import { loadTables, withOverrides } from "../../src/tables/index.js";

/** The tables of version 1. They never change, so retuning the shipped game breaks no test that starts from them. */
export const FROZEN = await loadTables({ balance: fileURLToPath(new URL("../fixtures/tables-v1", import.meta.url)) });

/** Those of version 2, which add the parks, the album's bonuses and all that comes day after day. */
export const FROZEN_2 = await loadTables({ balance: fileURLToPath(new URL("../fixtures/tables-v2", import.meta.url)) });

/** The frozen tables with some cells changed: `{ tip_chance: "10%", "species.*.price": 100 }`. A bare id is a setting. */
export function frozenWith(cells = {}, tables = FROZEN) {
  const overrides = Object.entries(cells).map(([address, value]) => ({
    address: address.includes(".") ? address : `settings.${address}`,
    value: String(value ?? ""),
  }));
  return withOverrides(tables, overrides).balance;
}

export const NO_LUCK = { sickness_per_hour: 0, stress_sickness_per_hour: 0, breeding_chance: 0, incident_chance: 0 };

/** Nobody comes, and one visitor in 10,000 leaves in a tick, so a crowd stays as a test sets it. */
export const STILL_CROWD = { arrivals: 0, stay_minutes: 100_000 };

/** Plots are five tiles apart, out of sight of each other. */
const STREET = ["  a    b    c    d    e", "G......................", "  f    g    h    i    j"];
const GROUND = { G: "gate", ".": "paved", "~": "mud", "=": "bridge" };

/** G is the gate; . is paved, ~ mud and = a bridge; a small letter is a plot. */
function mapOf(drawing) {
  return drawing.flatMap((row, y) =>
    [...row].flatMap((sign, x) => {
      const kind = GROUND[sign] ?? "plot";
      return sign === " " ? [] : { id: kind === "plot" ? sign : `${kind}_${x}_${y}`, kind, x, y, width: 1, height: 1 };
    }),
  );
}

/** Puts the zebra, which bears 17 to 34 degrees, so far out of its range all year round. */
function climate({ degreesTooCold, degreesTooHot }) {
  if (degreesTooCold === undefined && degreesTooHot === undefined) return {};
  return {
    "biomes.savanna.temperature": degreesTooCold === undefined ? 34 + degreesTooHot : 17 - degreesTooCold,
    "seasons.*.biome_shift": 0,
    night_shift: 0,
    nursery_shelter: 0,
  };
}

const balances = new WeakMap();

/** A zoo exactly as a player gets it, that the helpers below can drive. */
export function newZoo(balance = FROZEN.balance, seed = 1) {
  const zoo = createZoo(balance, { seed, now: 0 });
  balances.set(zoo, balance);
  return zoo;
}

export function setPurse(zoo, coins) {
  zoo.purse = Math.round(coins * COIN);
  zoo.books = { ...emptyBooks(), opening: zoo.purse };
}

/** A zebra of average charm and no hardiness, unless the traits say otherwise. */
export function putAnimal(zoo, { species = "zebra", growth = 100, plot = "a", genes = {}, ...traits } = {}) {
  const average = { charm: 50, hardiness: 0, coat: "natural", ...genes };
  return Object.assign(addAnimal(zoo, balances.get(zoo), { species, growth, plot, genes: average }), traits);
}

function putBuilding(zoo, { kind = "enclosure", plot, biome = "savanna", ...state }) {
  const action = { type: "build", building: kind, plot, biome };
  if (!zoo.buildings.some((building) => building.plot === plot)) does(zoo, action);
  Object.assign(
    zoo.buildings.find((building) => building.plot === plot),
    kind === "enclosure" ? { biome, ...state } : state,
  );
}

function putArtist(zoo, { kind = "painter", spot = "2,1", ...state }) {
  does(zoo, { type: "hire", job: kind, spot: spot ?? undefined });
  Object.assign(zoo.artists.at(-1), state);
}

/**
 * A zoo with only what the set-up names: by default an empty savanna enclosure on plot `a`, 10,000 coins, no visitor
 * and no luck, at 10:00 on the first day of spring. An adult lives on plot `a` and a baby in the nursery.
 */
export function zooWith(setUp = {}) {
  const { cells, map = STREET, seed, coins = 10_000, visitors = 0, hour = 10, day = 0, nurseryLevel = 1 } = setUp;
  const balance = {
    ...frozenWith({ ...NO_LUCK, start_plot: "a", ...climate(setUp), ...cells }, setUp.tables),
    map: mapOf(map),
  };
  const zoo = newZoo(balance, seed);
  parkOf(zoo, balance).strict = true;
  Object.assign(zoo, { animals: [], eggs: [], inventory: { ...setUp.stock }, nurseryLevel });
  zoo.buildings[0].appeal = 0;
  zoo.clock = { day, tick: (hour - 8) * 6 };
  setPurse(zoo, 1e9);
  for (const building of setUp.buildings ?? []) putBuilding(zoo, building);
  for (const artist of [setUp.artist ?? [], setUp.artists ?? []].flat()) putArtist(zoo, artist);
  if (setUp.keeper) does(zoo, { type: "hire", job: "keeper", ...setUp.keeper });
  const adult = setUp.adult && putAnimal(zoo, setUp.adult);
  const baby = setUp.baby && putAnimal(zoo, { growth: 0, plot: null, ...setUp.baby });
  const animals = (setUp.animals ?? []).map((traits) => putAnimal(zoo, traits));
  zoo.crowd.visitors = visitors;
  zoo.crowdWithoutArtists.visitors = visitors;
  Object.assign(zoo.legacy, setUp.legacy);
  setPurse(zoo, coins);
  return { zoo, balance, adult, baby, animals, artist: zoo.artists[0], keeper: zoo.keepers[0] };
}

/** Real time, in ticks. */
export const minutes = (count) => (count * 60) / TICK_SECONDS;
export const hours = (count) => minutes(count * 60);

/** The first day of the season. */
export const [SUMMER, WINTER] = [6, 18];

export const inCoins = (thousandths) => thousandths / COIN;

/** Does something that must be accepted, and returns its outcome. */
export function does(zoo, action) {
  const outcome = act(zoo, balances.get(zoo), action);
  if (!outcome.ok) throw new Error(`${JSON.stringify(action)} was refused: ${JSON.stringify(outcome)}`);
  return outcome;
}

/** Does something, and returns the coins that it took from the purse. */
export function paysFor(zoo, action) {
  const before = zoo.purse;
  does(zoo, action);
  return inCoins(before - zoo.purse);
}

/** Tries something that must be refused and change nothing, and returns the refusal. */
export function refused(zoo, action) {
  const before = structuredClone(zoo);
  const refusal = act(zoo, balances.get(zoo), action);
  expect(refusal.ok, `${JSON.stringify(action)} was accepted`).toBe(false);
  expect(zoo).toEqual(before);
  return refusal;
}

/** The owner stays away for so many ticks. */
export const leave = (zoo, ticks) =>
  advance(zoo, balances.get(zoo), (zoo.time.tick + ticks) * TICK_MS, { trace: true });

/** So many ticks pass with the owner watching, so the zoo never sleeps and all is paid in full. */
export function pass(zoo, ticks) {
  const total = { events: [], trace: [], books: emptyBooks(), visitors: 0 };
  for (let done = 0; done < ticks; done++) {
    const { events, trace, books, counts } = leave(zoo, 1);
    total.events.push(...events);
    total.trace.push(...trace);
    total.visitors += counts.visitors;
    addBooks(total.books, books);
    does(zoo, { type: "visit" });
  }
  return total;
}

/** Passes time until something holds, and returns the ticks that it took. */
export function ticksUntil(zoo, holds, limit = 20_000) {
  for (let ticks = 0; ticks <= limit; ticks++) {
    if (holds()) return ticks;
    pass(zoo, 1);
  }
  throw new Error(`It did not happen in ${limit} ticks.`);
}

/** The events, or the traces, of one type. */
export const eventsOf = ({ events, trace = [] }, type) => [...events, ...trace].filter((event) => event.type === type);
