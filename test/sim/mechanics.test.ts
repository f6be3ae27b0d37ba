import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { hours, zooWith } from "../support/zoo.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** A copy of sim, with the examples of the manual added as it says. */
async function simWithExamples(folder) {
  const manual = readFileSync(join(root, "docs/architecture.md"), "utf8");
  cpSync(join(root, "src/sim"), folder, { recursive: true });
  let order = readFileSync(join(folder, "engine/order.ts"), "utf8");
  for (const [, line, place, path, code] of manual.matchAll(
    /Add `([^`]+)` to `(\w+)`.*\n\n```ts\n\/\/ (\S+)\n([^`]+)```/g,
  )) {
    writeFileSync(join(folder, path), code);
    const [, name] = /export function (\w+)/.exec(code);
    order = `import { ${name} } from "../${path}";\n${order.replace(new RegExp(`^export \\w+ ${place}\\b.*`, "m"), `$&\n${line}`)}`;
  }
  writeFileSync(join(folder, "engine/order.ts"), order);
  return import(join(folder, "index.ts"));
}

const folder = mkdtempSync(join(root, ".build-mechanics-"));
const { advance, copyZoo, explain, parkOf, TICK_MS } = await simWithExamples(folder).finally(() =>
  rmSync(folder, { recursive: true }),
);
const { zoo, balance: plain } = zooWith({ adult: {}, baby: {}, cells: { energy_per_hour: 6 } });
const withCells = (cells) => ({
  ...plain,
  settings: { ...plain.settings, limelightEnergy: 12, openingArrivals: 2, openingTime: 150, ...cells },
});
const balance = withCells({});

describe("the manual's example mechanics", () => {
  it("tire an animal on show by 12 more an hour", () => {
    const copy = copyZoo(zoo);
    advance(copy, balance, hours(0.5) * TICK_MS);
    expect(copy.animals[0].energy).toBeCloseTo(100 - 3 - 6, 8);
  });

  it("double arrivals for five ticks, and are named while they do", () => {
    const tables = [balance, withCells({ openingArrivals: 1 })];
    const copies = tables.map(() => copyZoo(zoo));
    const ticks = Array.from({ length: 7 }, (_, tick) => {
      const named = explain(copies[0], balance, "arrivals").some(({ source }) => source.setting === "openingArrivals");
      const [opening, usual] = copies.map(
        (copy, index) => advance(copy, tables[index], (tick + 1) * TICK_MS).counts.visitors,
      );
      return [opening / usual, named];
    });
    expect(ticks).toEqual([...Array(5).fill([2, true]), ...Array(2).fill([1, false])]);
  });

  it("give the same bytes in one go, tick by tick, and with no reuse", () => {
    const [whole, sliced, unkept] = [0, 1, 2].map(() => copyZoo(zoo));
    parkOf(unkept, balance).reuse = false;
    for (const copy of [whole, unkept]) advance(copy, balance, hours(2) * TICK_MS);
    for (let tick = 1; tick <= hours(2); tick++) advance(sliced, balance, tick * TICK_MS);
    expect([sliced, unkept].map((copy) => JSON.stringify(copy))).toEqual(Array(2).fill(JSON.stringify(whole)));
  });
});
