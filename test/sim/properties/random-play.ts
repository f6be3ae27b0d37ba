import {
  act,
  advance,
  cheer,
  draw,
  offerFor,
  offers,
  parkMap,
  parkOf,
  randomState,
  TICK_MS,
  trade,
  tradeOffer,
} from "../../../src/sim/index.js";
import { sleepTicks } from "../../../src/sim/rules/economy/offline.js";
import { cellsAt } from "../../../src/tables/index.js";
import { newZoo, setPurse } from "../../support/zoo.js";
import { ADDRESSES, changed, EVENTFUL, otherValues } from "./cells.js";

export function dice(seed) {
  const state = randomState(seed, 99);
  const below = (limit) => Math.floor(draw(state) * limit);
  return { below, chance: (share) => draw(state) < share, pick: (list) => list[below(list.length)] };
}

/** Valid tables with some forty cells changed, many of them to the ends of their ranges. */
export function variedBalance(seed) {
  const { pick } = dice(seed);
  let tables = EVENTFUL;
  for (let tries = 0; tries < 60; tries++) {
    const cell = pick(cellsAt(tables, pick(ADDRESSES)));
    const other = changed(tables, cell.address, pick(otherValues(tables, cell)) ?? cell.text);
    // A zoo that stays awake for days would only make the test slow.
    if (other && other.balance.settings.sleepAfter <= 4 * 3600) tables = other;
  }
  return tables.balance;
}

const JUNK = [
  -1,
  0,
  1.5,
  2 ** 53 - 1,
  Number.NaN,
  Number.POSITIVE_INFINITY,
  "",
  "1",
  "unknown",
  "constructor",
  "__proto__",
  null,
  undefined,
];

/** What `offers` leaves to the player's choice. */
function freeAction(zoo, balance, { pick, below }) {
  const { plots, tiles } = parkMap(zoo, balance);
  const animal = pick(zoo.animals)?.id;
  const plot = pick(plots).id;
  return pick([
    { type: "buyItem", item: pick(balance.items).id, quantity: 1 + below(30) },
    { type: "buyEgg", species: pick(balance.species).id, quantity: 1 + below(4) },
    { type: "build", building: pick(balance.buildings).id, biome: pick(balance.biomes).id, plot },
    { type: "move", animal, plot },
    { type: "assign", employee: pick(zoo.artists)?.id, spot: pick([plot, pick(tiles).id]) },
    { type: "hire", job: "keeper", spot: "nursery" },
    { type: "renameAnimal", animal, name: "Zoé" },
    { type: "renameZoo", name: "Les Marais" },
    { type: "readReport" },
    { type: "readReport" },
  ]);
}

/** Taken as often as the rest, these would keep every zoo small. */
const RARE = { prestige: 0.03, demolish: 0.15, dismiss: 0.15, sell: 0.3, unlist: 0.3, resetTree: 0.2 };

function chooseAction(zoo, balance, offered, random) {
  const { pick, chance } = random;
  if (chance(0.15)) return freeAction(zoo, balance, random);
  const pool = chance(0.85) ? offered.filter(({ refusal }) => refusal === null) : offered;
  const type = pick([...new Set(pool.map(({ action }) => action.type))].filter((type) => chance(RARE[type] ?? 1)));
  const { action } = pick(pool.filter(({ action }) => action.type === type));
  return type === "prestige" || type === "reopen" ? { ...action, keep: pick(zoo.animals)?.id } : action;
}

function chooseWait(balance, { pick, below }) {
  const sleep = sleepTicks(balance) * TICK_MS;
  return pick([-below(sleep), below(3 * TICK_MS), below(20 * TICK_MS), below(sleep / 2), below(3 * sleep)]);
}

/**
 * Two owners play at random, with malformed actions too, and buy from each other. Returns every step, each with
 * copies of the zoo before and after it. `coins` is what a zoo is given whenever it opens.
 */
export function randomPlay({ balance, seed, visits, coins, earnings = 0, strict = false }) {
  const random = dice(seed);
  const zoos = [0, 1].map((owner) => newZoo(balance, seed * 2 + owner));
  for (const zoo of zoos) parkOf(zoo, balance).strict = strict;
  const latest = [];
  const steps = [];
  const listings = [[], []];
  let now = 0;

  function record(owner, step) {
    const [before, after] = [latest[owner], structuredClone(zoos[owner])];
    latest[owner] = after;
    steps.push({ balance, owner, before, after, place: `seed ${seed}, step ${steps.length}`, ...step });
    return steps.at(-1);
  }

  function endow(owner) {
    if (coins !== undefined) setPurse(zoos[owner], coins);
    zoos[owner].legacy.earnings = Math.max(zoos[owner].legacy.earnings, earnings * 1000);
    latest[owner] = structuredClone(zoos[owner]);
  }

  function perform(owner, action) {
    const zoo = zoos[owner];
    const offer = offerFor(zoo, balance, action);
    const { result } = record(owner, { kind: "act", action, offer, result: act(zoo, balance, action) });
    if (!result.ok) return;
    if (action.type === "list") listings[owner].push(zoo.legacy.nextId - 1);
    if (action.type === "prestige" || action.type === "reopen") endow(owner);
  }

  function buy(buyer, seller) {
    const listing = random.pick([...listings[seller].slice(-4), random.pick(listings[seller]), random.pick(JUNK)]);
    const offer = tradeOffer(zoos[seller], zoos[buyer], balance, listing);
    const deal = trade(zoos[seller], zoos[buyer], balance, listing);
    const sale = record(seller, { kind: "sale", listing, result: deal.ok ? deal.seller : deal });
    record(buyer, { kind: "purchase", sale, offer, result: deal.ok ? deal.buyer : deal });
  }

  for (const owner of [0, 1]) endow(owner);
  for (let visit = 0; visit < visits; visit++) {
    now += chooseWait(balance, random);
    for (const [owner, zoo] of zoos.entries()) record(owner, { kind: "wait", now, result: advance(zoo, balance, now) });
    const owner = random.below(2);
    const zoo = zoos[owner];
    if (random.chance(0.4)) buy(owner, 1 - owner);
    if (random.chance(0.1)) record(1 - owner, { kind: "cheer", result: cheer(zoos[1 - owner], balance) });
    const offered = offers(zoo, balance);
    for (let left = 1 + random.below(10); left > 0; left--) {
      const action = chooseAction(zoo, balance, offered, random);
      const spoilt = random.chance(0.1) ? { [random.pick(Object.keys(action))]: random.pick(JUNK) } : {};
      perform(owner, { ...action, ...spoilt });
    }
  }
  return steps;
}
