import fc from "fast-check";
import { expect, it } from "vitest";
import {
  act,
  advance,
  checkZoo,
  createZoo,
  draw,
  InputError,
  offers,
  randomState,
  TICK_MS,
} from "../../src/sim/index.js";
import { DESCRIPTIONS, nameOf, SETTINGS, TABLE_KEYS } from "../../src/tables/descriptions/index.js";
import { formatValue, isNumeric } from "../../src/tables/index.js";
import { tablesWith } from "../support/tables.js";

const CELLS = [
  ...[...SETTINGS].map(([id, { type }]) => [`settings.${id}`, type]),
  ...TABLE_KEYS.filter((table) => !["settings", "players", "targets"].includes(table)).flatMap((table) =>
    DESCRIPTIONS[table].columns.map(({ name, type }) => [`${nameOf(table)}.*.${name}`, type]),
  ),
];
const endsOf = (type) =>
  isNumeric(type) ? [type.min, type.max].map((end) => formatValue(end, type)) : type.domain ? ["0", "1e300"] : [];
const EXTREMES = CELLS.flatMap(([address, type]) => endsOf(type).map((value) => [address, value]));

/** False if the tables are refused. */
function playsSoundly(cells, seed) {
  let balance;
  try {
    ({ balance } = tablesWith({ "settings.start_coins": 1e6, ...cells }));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
  const [zoo, random] = [createZoo(balance, { seed, now: 0 }), randomState(seed, 0)];
  for (let turn = 1; turn <= 12; turn++) {
    advance(zoo, balance, turn * 15 * TICK_MS);
    const open = offers(zoo, balance).filter(({ refusal }) => !refusal);
    if (open.length > 0) act(zoo, balance, open[Math.floor(draw(random) * open.length)].action);
  }
  const unsound = [];
  JSON.stringify(zoo, (key, value) =>
    typeof value === "number" && !Number.isFinite(value) ? unsound.push(key) : value,
  );
  expect(unsound).toEqual([]);
  checkZoo(zoo, balance);
  return true;
}

it("keeps a zoo finite and consistent with any one cell at either end of its range", () => {
  const failures = EXTREMES.flatMap(([address, value], seed) => {
    try {
      playsSoundly({ [address]: value }, seed);
      return [];
    } catch (error) {
      return `${address}=${value}: ${error.message}`;
    }
  });
  expect(failures).toEqual([]);
});

it("keeps it so with several at once", () => {
  const cells = fc
    .array(fc.constantFrom(...EXTREMES), { minLength: 4, maxLength: 10, size: "max" })
    .map(Object.fromEntries);
  fc.assert(
    fc.property(cells, fc.nat(), (chosen, seed) => fc.pre(playsSoundly(chosen, seed))),
    { seed: 6, numRuns: 100 },
  );
});
