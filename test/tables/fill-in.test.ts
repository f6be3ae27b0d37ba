import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { advance, checkZoo, createZoo } from "../../src/sim/index.js";
import { shippedTables } from "../../src/tables/index.js";
import { FROZEN } from "../support/zoo.js";
import { load } from "./support.js";

const V1 = new URL("../fixtures/tables-v1/", import.meta.url);
const released = (file) => readFileSync(new URL(file, V1), "utf8");
const shipped = (file) => readFileSync(new URL(`../../balance/${file}`, import.meta.url), "utf8");
const sizes = ({ balance }) =>
  ["events", "parks", "twists", "quests", "expeditions"].map((table) => balance[table].length);

describe("tables of the first release", () => {
  it("have none of the tables added since, and no warning", () => {
    expect([sizes(FROZEN), FROZEN.warnings]).toEqual([[0, 0, 0, 0, 0], []]);
  });

  it.each(readdirSync(V1))("open and play with %s alone beside the shipped ones", async (file) => {
    const { balance } = await load({ [file]: released(file) });
    const zoo = createZoo(balance, { seed: 1, now: 0 });
    expect(advance(zoo, balance, 600_000).books.tickets).toBeGreaterThan(0);
    checkZoo(zoo, balance);
  });

  it("lose the parks whose first species they lack, with those parks' maps and twists, and are told", async () => {
    const { balance, warnings } = await load({ "species.csv": released("species.csv").replace(/^goat,.*\n/m, "") });
    expect(balance.parks.map(({ id }) => id)).toEqual(
      shippedTables().balance.parks.flatMap(({ id }) => (id === "peaks" ? [] : id)),
    );
    expect([...balance.map, ...balance.twists].filter(({ park }) => park === "peaks")).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining("one of its rows is left out, as your tables have no goat")]);
  });
});

describe("today's tables", () => {
  it.each([
    ["whole", shipped("settings.csv")],
    ["of one row", "id,value\ntip_chance,6%\n"],
  ])("keep every mechanic beside a settings.csv that is %s", async (_, settings) => {
    const tables = await load({ "settings.csv": settings });
    expect([sizes(tables), tables.balance.settings.questsPerDay]).toEqual([sizes(shippedTables()), 3]);
  });

  it.each([
    [
      "parks.csv",
      (text) => `${text}moon,Moon,Lune,🌙,5,0,desert,#CCCCCC,zebra,n,\n`,
      "no row of the park moon has the kind gate",
    ],
    ["parks.csv", (text) => text.replace("coast_n", "n"), '"n" is not a plot of that park'],
    ["species.csv", (text) => text.replace(",coast,", ",,"), "only a native is found by expeditions"],
    [
      "map.csv",
      (text) => text.replace("coast_n,", "coast_start,"),
      /^[^\n]*start_plot: "coast_n" is not an id of map.csv[^\n]*$/,
    ],
    ["species.csv", (text) => text.replace(/^goat,.*\n/m, ""), 'start_species: "goat" is not an id of species.csv'],
    ["artists.csv", (text) => text.replace(",stalls,", ",,"), "Write the stat that talent_bonus adds to"],
    ["twists.csv", (text) => text.replace(",coast,", ",cost,"), '"cost" is not an id of'],
  ])("name what is wrong in %s", async (file, spoil, message) => {
    await expect(load({ [file]: spoil(shipped(file)) })).rejects.toThrow(message);
  });
});
