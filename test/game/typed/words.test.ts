import { expect, it } from "vitest";
import { isSameName } from "../../../src/game/typed/words.js";

it.each([
  ["RATIONS", "Ration"],
  ["ostriches", "Ostrich"],
  ["ponies", "Pony"],
  ["wolves", "Wolf"],
  ["chameaux", "Chameau"],
  ["chevaux", "Cheval"],
  ["flamants roses", "Flamant rose"],
  ["orang outan", "Orang-outan"],
  ["T-Rex", "T. rex"],
  ["oeufs d’elephants", "Œuf d'éléphant"],
])("takes %s for %s", (typed, name) => {
  expect(isSameName(typed, name)).toBe(true);
});

it.each([
  ["rats", "Ration"],
  ["zebra", "Zebra egg"],
  ["as", "A"],
])("does not take %s for %s", (typed, name) => {
  expect(isSameName(typed, name)).toBe(false);
});
