import { describe, expect, it } from "vitest";
import { createSave } from "../../../src/game/save.js";
import { takeTurn } from "../../../src/game/turn.js";
import { nextStep, warnings } from "../../../src/game/views/index.js";
import { addAnimal, speciesOf } from "../../../src/sim/index.js";
import { balanceWith } from "../../support/tables.js";

const balance = balanceWith({
  "settings.start_coins": 150,
  "settings.hunger_per_hour": 12,
  "settings.hunger_hardening": "1",
  "settings.starving_from": 80,
  "settings.starving_damage": 10,
  "settings.enclosure_room": "5",
});
const plain = (text) => text.replaceAll("\u00a0", " ");

function start(tables = balance) {
  const save = createSave(tables, { seed: 1, now: 0, name: "Test" });
  return { save, zoo: save.zoo, scene: { zoo: save.zoo, balance: tables, language: "en" } };
}

function herd(gauges, size) {
  const game = start();
  const [{ species, plot }] = game.zoo.animals;
  while (game.zoo.animals.length < size) addAnimal(game.zoo, balance, { species, plot, growth: 100 });
  for (const [index, animal] of game.zoo.animals.entries()) Object.assign(animal, gauges, { name: "ABCDE"[index] });
  return game;
}

describe("warnings", () => {
  it("are silent in a new zoo", () => {
    expect(warnings(start().scene)).toEqual([]);
  });

  it("say who and when, once for all whom one action would help, and that action ends them", () => {
    const { save, scene } = herd({ hunger: 68 }, 4);
    const [warning, ...others] = warnings(scene);
    expect(others).toEqual([]);
    expect(plain(warning.text)).toBe("Hunger will start to harm A, B and 2 others in 1 h.");
    expect(nextStep(scene)).toEqual(warning);
    takeTurn(save, balance, 0, warning.choice.action);
    expect(warnings(scene)).toEqual([]);
  });

  it("say when an animal would die", () => {
    const [{ text, tone }] = warnings(herd({ hunger: 90, health: 5 }, 1).scene);
    expect([plain(text), tone]).toEqual(["Hunger is harming A. Without help, A will die in 30 min!", "danger"]);
  });
});

describe("the next step", () => {
  it("is a new zoo after a game over", () => {
    const { scene, zoo } = start();
    zoo.over = "reputation";
    expect(nextStep(scene).choice.action).toEqual({ type: "reopen" });
  });

  it("is an egg that will have a home, however rich the zoo, when no animal is left", () => {
    const { scene, zoo } = start(balanceWith({ "settings.start_coins": 1_000_000 }));
    Object.assign(zoo, { animals: [], eggs: [] });
    expect(nextStep(scene).choice.action).toEqual({ type: "buyEgg", species: "zebra", quantity: 1 });
  });

  it("is a tour, with something to save for, when the purse is empty", () => {
    const { text, choice } = nextStep(start(balanceWith({ "settings.start_coins": 0 })).scene);
    expect([choice.action.type, text]).toEqual(["tour", expect.stringContaining("to go until your next goal")]);
  });

  it("is never refused, grows a zoo with no death, and sells an animal only for a better species", () => {
    const tables = balanceWith({ "settings.start_coins": 20_000, "settings.dna": "0" });
    const { save, scene, zoo } = start(tables);
    for (let turn = 0; turn < 360; turn++) {
      const now = Math.floor(turn / 24) * 4 * 3_600_000 + Math.floor((turn % 24) / 3) * 30_000;
      const { refusal } = takeTurn(save, tables, now, () => {
        const action = nextStep(scene).choice?.action ?? null;
        const sold = action?.type === "sell" && zoo.animals.find(({ id }) => id === action.animal);
        if (sold && speciesOf(sold, tables).rarity === "common") expect(zoo.legacy.researched).not.toEqual([]);
        return action;
      });
      expect(refusal).toBeNull();
    }
    expect(zoo.animals.length).toBeGreaterThanOrEqual(8);
    expect(zoo.record.deaths).toBe(0);
  });
});
