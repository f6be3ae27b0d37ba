import { expect, it } from "vitest";
import { DESCRIPTIONS, SETTINGS } from "../../../src/tables/descriptions/index.js";
import { cellName, cellValue, choiceName } from "../../../src/text/cells.js";
import { CELL_TEXT, SETTING_NAMES } from "../../../src/text/index.js";
import { openingOf } from "../../../src/text/phrases.js";
import { QUANTITIES } from "../../../src/text/quantities.js";

const plain = (text) => text.replaceAll("\u00a0", " ");

it("has a name in both languages for every setting, and for nothing else", () => {
  expect(Object.keys(SETTING_NAMES.en).sort()).toEqual([...SETTINGS.keys()].sort());
});

it("has a French name for every column, and for every word that a cell may hold", () => {
  const columns = Object.entries(DESCRIPTIONS).flatMap(([table, { columns }]) => (table === "targets" ? [] : columns));
  const words = [...columns, ...SETTINGS.values()].flatMap((one) => (one.type ?? one).choices ?? []);
  expect(words).toContain("scale");
  expect(words.filter((word) => !choiceName(word, "fr"))).toEqual([]);
  expect(columns.filter(({ name }) => !CELL_TEXT.fr.columns[name] && !/^(id|name_)/.test(name))).toEqual([]);
});

it.each([
  ["settings.offline_cap", undefined, "the offline cap", "Plafond d'absence"],
  ["species.panda.price", "Panda", "the Panda price", "Prix (Panda)"],
  ["artists.*.hire_cost", undefined, "the artists' hire cost", "Coût d'embauche des artistes"],
  ["nursery.2.cost", undefined, "the nursery's cost (level 2)", "Coût de la nurserie (niveau 2)"],
])("puts %s in words", (address, row, english, french) => {
  expect([cellName(address, row, "en").phrase, cellName(address, row, "fr").label]).toEqual([english, french]);
});

it.each([
  ["*0.8", "×0,8"],
  ["2.5%", "2,5 %"],
  ["30s", "30 s"],
  ["1d12h", "1 j 12 h"],
  ["rate", "débit"],
  ["100 * 1.15 ^ level", "100 * 1.15 ^ level"],
])("writes the cell %s in French as %s", (text, written) => {
  expect(plain(cellValue(text, "fr"))).toBe(written);
});

it.each([
  ["hours", 0.25, "15 min", "15 min"],
  ["hours", 5.234, "5.2 h", "5,2 h"],
  ["hours", 100, "4.2 days", "4,2 jours"],
  ["park_days", 1.5, "1.5 park days", "1,5 jour de parc"],
  ["share", 0.0432, "4.3%", "4,3 %"],
  ["coins", 2_134_000, "2.13M", "2,13 M"],
])("rounds %s of %d for reading", (quantity, value, english, french) => {
  expect([QUANTITIES.en[quantity](value), QUANTITIES.fr[quantity](value)].map(plain)).toEqual([english, french]);
});

it("gives a range's unit once, only when both ends share it", () => {
  const { hours, coins } = QUANTITIES.fr;
  expect(plain(openingOf(hours(3), hours(7)))).toBe("3");
  expect(plain(openingOf(hours(20), hours(72)))).toBe("20 h");
  for (const end of [80_000, 3e6]) expect(plain(openingOf(coins(20_000), coins(end)))).toBe("20 k");
});
