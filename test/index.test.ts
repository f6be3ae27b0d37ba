import { expect, it } from "vitest";
import * as menagerie from "../src/index.js";

it("exports the released API, which may grow but never shrink", () => {
  expect(Object.keys(menagerie).sort()).toEqual([
    "COIN",
    "InconsistentZooError",
    "InputError",
    "act",
    "advance",
    "createZoo",
    "loadTables",
    "offers",
    "sweep",
    "trade",
  ]);
});

it("loads tables, plays a zoo and sweeps through that API alone", async () => {
  const tables = await menagerie.loadTables({ set: ["settings.click_coins=7", "settings.start_coins=100"] });
  const zoo = menagerie.createZoo(tables.balance, { seed: 1, now: 0 });
  const tour = menagerie.offers(zoo, tables.balance).find(({ action }) => action.type === "tour");
  expect(menagerie.act(zoo, tables.balance, tour.action).ok).toBe(true);
  expect(zoo.purse).toBe(107 * menagerie.COIN);
  expect(menagerie.advance(zoo, tables.balance, 600_000).counts.ticks).toBe(20);
  const { variants } = await menagerie.sweep(tables, { players: ["casual"], days: 1, runs: 2 });
  expect(variants.map(({ id }) => id)).toEqual(["baseline"]);
});
