import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { timeOf } from "../../src/game/history.js";
import {
  BrokenSaveError,
  createSave,
  exportSave,
  MismatchedSaveError,
  migrate,
  NewerSaveError,
  parseSave,
  readSave,
  SAVE_VERSION,
} from "../../src/game/save.js";
import { takeTurn } from "../../src/game/turn.js";
import { balanceWith } from "../support/tables.js";

const HOUR = 3_600_000;
const balance = balanceWith({});

function playedSave() {
  const save = createSave(balance, { seed: 3, now: 0, name: "Test" });
  takeTurn(save, balance, 3 * HOUR, { type: "feed" });
  return save;
}

describe("a save", () => {
  it("is exported with its version and coins first, and carries on identically once read back", () => {
    const save = playedSave();
    const text = exportSave(save);
    expect(Object.entries(JSON.parse(text)).slice(0, 2)).toEqual([
      ["version", SAVE_VERSION],
      ["coins", save.zoo.purse / 1000],
    ]);
    const copy = parseSave(`\ufeff${text}`, balance);
    for (const game of [save, copy]) takeTurn(game, balance, 9 * HOUR, { type: "tour" });
    expect(copy).toEqual(save);
  });

  it.each(["", "{", "null", "[]", "{}", '{"version":"1"}', '{"version":0}', '{"version":1}'])(
    "is broken when it is %j",
    (text) => {
      expect(() => parseSave(text, balance)).toThrow(BrokenSaveError);
    },
  );

  it.each([
    [BrokenSaveError, "zoo.animals[0].health", (save) => Object.assign(save.zoo.animals[0], { health: 101 })],
    [BrokenSaveError, "zoo.purse", (save) => Object.assign(save.zoo, { purse: null })],
    [BrokenSaveError, "zoo.books.tips", (save) => delete save.zoo.books.tips],
    [BrokenSaveError, "wings", (save) => Object.assign(save.zoo.animals[0], { wings: 2 })],
    [MismatchedSaveError, "unicorn", (save) => Object.assign(save.zoo.animals[0], { species: "unicorn" })],
    [MismatchedSaveError, "purse", (save) => Object.assign(save.zoo, { purse: save.zoo.purse + 1 })],
    [NewerSaveError, "version 99", (save) => Object.assign(save, { version: 99, zoo: "anything" })],
  ])("is refused, untouched, with an error that names the fault (%#)", (kind, mention, damage) => {
    const save = playedSave();
    damage(save);
    const before = structuredClone(save);
    expect(() => readSave(save, balance)).toThrow(kind);
    expect(() => readSave(save, balance)).toThrow(mention);
    expect(save).toEqual(before);
  });
});

describe("the frozen save of version 1", () => {
  it("still opens on the shipped tables, loses nothing, and plays on", () => {
    const text = readFileSync(new URL("../fixtures/save-v1.json", import.meta.url), "utf8");
    const { zoo: stored, coins } = JSON.parse(text);
    const save = parseSave(text, balance);
    expect(save.zoo).toMatchObject({
      name: "Parc des Étoiles 熊猫 🐸",
      purse: Math.round(coins * 1000),
      animals: stored.animals,
      artists: [{ kind: "musician", level: 2 }, { kind: "juggler" }],
      legacy: { prestiges: 1, dna: stored.legacy.dna, equipped: { tail: "ribbon" } },
    });
    const turn = takeTurn(save, balance, timeOf(save.zoo) + HOUR, { type: "tour" });
    expect([turn.refusal, turn.report.awayTicks]).toEqual([null, stored.report.awayTicks + 120]);
    expect(parseSave(exportSave(save), balance)).toEqual(save);
  });
});

describe("migration", () => {
  const steps = [
    (save) => Object.assign(save, { trail: ["1 to 2"] }),
    (save) => ({ trail: [...save.trail, "2 to 3"] }),
  ];

  it("runs each step from the save's version on, and leaves the original alone", () => {
    const original = { version: 1 };
    expect(migrate(original, steps)).toEqual({ version: 3, trail: ["1 to 2", "2 to 3"] });
    expect(original).toEqual({ version: 1 });
    expect(migrate({ version: 2, trail: [] }, steps)).toEqual({ version: 3, trail: ["2 to 3"] });
  });

  it("calls an old save that a step cannot read broken", () => {
    expect(() => migrate({ version: 2 }, steps)).toThrow(BrokenSaveError);
  });
});
