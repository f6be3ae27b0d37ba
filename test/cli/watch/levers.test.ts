import { expect, it } from "vitest";
import { findLevers, leverAt } from "../../../src/cli/watch/levers.js";
import { cellsAt, withOverrides } from "../../../src/tables/index.js";
import { tablesWith } from "../../support/tables.js";

const tables = tablesWith({ "settings.tip_chance": "5%", "settings.lab_fee": 0, "settings.offline_cap_mode": "total" });
const first = (words, language = "en") => findLevers(tables, words, language)[0]?.address;
const valuesAt = (address) => leverAt(tables, address, "en").stops.map(({ value }) => value);

it("finds a cell by its name or its address, whatever the case and accents, and a column before its rows", () => {
  expect([first("Tip CHANCE"), first("settings.tip_chance"), first("species price")]).toEqual([
    "settings.tip_chance",
    "settings.tip_chance",
    "species.*.price",
  ]);
  expect(first("especes prix", "fr")).toBe(first("espèces prix", "fr"));
  expect([first(" "), first("zzz")]).toEqual([undefined, undefined]);
});

it("slides through tidy values on both sides of the saved one", () => {
  const values = valuesAt("settings.tip_chance");
  expect([values[0], values.includes(""), values.includes("10%"), values.at(-1)]).toEqual(["1.3%", true, true, "20%"]);
  expect(valuesAt("settings.lab_fee")).toEqual(expect.arrayContaining(["", "20"]));
  expect(valuesAt("settings.offline_cap_mode")).toEqual(expect.arrayContaining(["", "rate", "scale"]));
  expect(valuesAt("settings.tip_cap")).toEqual(valuesAt("species.*.price"));
  expect(cellsAt(withOverrides(tables, [`settings.tip_chance=${values[0]}`]), "settings.tip_chance")[0].value).toBe(
    0.013,
  );
});

it("has a slider that passes through the saved value for every setting that is a figure", () => {
  const figures = tables.data.settings.rows.filter(({ values }) => typeof values.value === "number");
  const without = figures.filter(
    ({ id }) => !valuesAt(`settings.${id}`).includes("") || valuesAt(`settings.${id}`).length < 2,
  );
  expect(without.map(({ id }) => id)).toEqual([]);
});
