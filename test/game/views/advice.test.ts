import { describe, expect, it } from "vitest";
import { nextIdea, Owner } from "../../../src/advisor/index.js";
import { createSave } from "../../../src/game/save.js";
import { takeTurn } from "../../../src/game/turn.js";
import { choiceFor, nextStep, nextSteps, warnings } from "../../../src/game/views/index.js";
import {
  act,
  addAnimal,
  artistStats,
  COIN,
  freeSpots,
  listingBand,
  parkOf,
  speciesOf,
} from "../../../src/sim/index.js";
import { balanceWith } from "../../support/tables.js";
import { setPurse } from "../../support/zoo.js";

const balance = balanceWith({
  "settings.start_coins": 150,
  "settings.hunger_per_hour": 12,
  "settings.hunger_hardening": "1",
  "settings.starving_from": 80,
  "settings.starving_damage": 10,
  "settings.enclosure_room": "5",
  "settings.start_reputation": 30,
  "settings.death_reputation": 15,
  "settings.baby_death_reputation": "x2",
  "settings.critical_below": 25,
});
const STAKES = "A death costs 15 reputation. You have 30, and at 0 the game is over.";
const plain = (text) => text.replaceAll("\u00a0", " ");

function start(tables = balance) {
  const save = createSave(tables, { seed: 1, now: 0, name: "Test" });
  return { save, zoo: save.zoo, viewer: { zoo: save.zoo, balance: tables, language: "en" } };
}

function herd(gauges, size) {
  const game = start();
  const [{ species, plot }] = game.zoo.animals;
  while (game.zoo.animals.length < size) addAnimal(game.zoo, balance, { species, plot, growth: 100 });
  for (const [index, animal] of game.zoo.animals.entries()) Object.assign(animal, gauges, { name: "ABCDE"[index] });
  return game;
}

describe("warnings", () => {
  it.each([
    ["a keeper", true, ["Heal all"]],
    ["no keeper", false, ["Buy 4 potions", "Heal all"]],
  ])("cure four sick animals together, with %s", (_, hasKeeper, presses) => {
    const { zoo, viewer } = herd({ sick: true, health: 40 }, 4);
    setPurse(zoo, 10_000);
    if (hasKeeper) act(zoo, balance, { type: "hire", job: "keeper" });
    const pressed = presses.map(() => {
      const { action, label } = nextStep(viewer).choice;
      act(zoo, balance, action);
      return plain(label);
    });
    expect([pressed, zoo.animals.filter(({ sick }) => sick)]).toEqual([presses, []]);
  });

  it("are silent in a new zoo", () => {
    expect(warnings(start().viewer)).toEqual([]);
  });

  it("say who and when, once for all whom one action would help, and that action ends them", () => {
    const { save, viewer } = herd({ hunger: 68 }, 4);
    const [warning, ...others] = warnings(viewer);
    expect(others).toEqual([]);
    expect(plain(warning.text)).toBe("Hunger will start to harm A, B and 2 others in 1 h.");
    expect(nextStep(viewer)).toEqual(warning);
    takeTurn(save, balance, 0, warning.choice.action);
    expect(warnings(viewer)).toEqual([]);
  });

  it("say when an animal would die", () => {
    const [{ text, tone }] = warnings(herd({ hunger: 90, health: 5 }, 1).viewer);
    expect([plain(text), tone]).toEqual([
      `Hunger is harming A. Without help, A will die in 30 min! ${STAKES}`,
      "danger",
    ]);
  });

  it("say what a death costs once an animal is due to be critical, and not sooner", () => {
    const textAt = (health) => warnings(herd({ hunger: 90, health }, 1).viewer)[0].text;
    expect([textAt(40), textAt(50)]).toEqual([`Hunger is harming A. ${STAKES}`, "Hunger is harming A."]);
  });

  it("speak of a baby yet to hatch by its species, in both languages", () => {
    const { viewer, zoo } = start(balanceWith({ "settings.start_hunger": 100, "settings.start_health": 10 }));
    Object.assign(zoo, { animals: [], eggs: [{ species: "zebra", hatchesIn: 10 }] });
    expect(warnings(viewer)[0].text).toMatch(
      /^Hunger will start to harm the coming baby zebra .* will die .*Look in once/,
    );
    expect(warnings({ ...viewer, language: "fr" })[0].text).toContain("le futur bébé zèbre mourra");
  });

  it("say that a baby on show costs double", () => {
    const [{ text }] = warnings(herd({ hunger: 90, health: 60, growth: 35 }, 1).viewer);
    expect(text).toContain(`${STAKES} A baby's death on show costs 2 times as much.`);
  });

  it.each([
    ["one adult", 1, {}, null],
    ["two adults", 2, {}, "reputation"],
    ["one baby in sight", 1, { growth: 35, health: 1 }, "reputation"],
  ])("foretell a game over exactly when the death of %s brings one", (_, size, gauges, over) => {
    const { save, viewer, zoo } = herd({ hunger: 90, health: 5, ...gauges }, size);
    expect(warnings(viewer)[0].text.includes("the zoo will close: game over!")).toBe(over !== null);
    takeTurn(save, balance, 3 * 3_600_000, null);
    expect(zoo.over).toBe(over);
  });
});

describe("an action that would end the game", () => {
  it("says so when it is the sale of the last animal, unless an egg can then be bought", () => {
    const { viewer, zoo } = herd({ health: 40 }, 1);
    zoo.eggs = [];
    const question = () => choiceFor(viewer, { type: "sell", animal: zoo.animals[0].id }).question;
    expect(question()).toMatch(/^Sell A/);
    setPurse(zoo, 0);
    expect(question()).toMatch(/game over! Sell A/);
  });

  it("asks before the last animal is listed, or the coins for its successor are spent", () => {
    const { viewer, zoo } = herd({ health: 40 }, 2);
    zoo.eggs = [];
    const list = (animal) => ({ type: "list", animal: animal.id, coins: listingBand(animal, balance).min / COIN });
    const question = (action) => choiceFor(viewer, action).question;
    const [first, last] = zoo.animals;
    setPurse(zoo, 0);
    expect(question(list(first))).toBeNull();
    act(zoo, balance, list(first));
    first.listing.price = COIN;
    expect(question(list(last))).toMatch(/^If what you list is bought, .* game over!/);

    setPurse(zoo, 150);
    expect(question(list(last))).toBeNull();
    act(zoo, balance, list(last));
    expect(question({ type: "buyItem", item: "ration", quantity: 29 })).toContain("If what you list is bought");
    expect(question({ type: "buyItem", item: "ration", quantity: 1 })).toBeNull();
  });

  it("asks first when it spends the coins that an empty zoo needs for an egg", () => {
    const { viewer, zoo } = start();
    Object.assign(zoo, { animals: [], eggs: [] });
    const question = (action) => choiceFor(viewer, action).question;
    expect(question({ type: "buyItem", item: "ration", quantity: 25 })).toContain("game over!");
    expect(question({ type: "buyItem", item: "ration", quantity: 1 })).toBeNull();
    expect(question({ type: "buyEgg", species: "zebra", quantity: 1 })).toBeNull();
  });
});

describe("the next step", () => {
  it("is a new zoo after a game over", () => {
    const { viewer, zoo } = start();
    zoo.over = "reputation";
    expect(nextStep(viewer).choice.action).toEqual({ type: "reopen" });
  });

  it("is an egg that will have a home, however rich the zoo, when no animal is left", () => {
    const { viewer, zoo } = start(balanceWith({ "settings.start_coins": 1_000_000 }));
    Object.assign(zoo, { animals: [], eggs: [] });
    expect(nextStep(viewer).choice.action).toEqual({ type: "buyEgg", species: "zebra", quantity: 1 });
  });

  it("is a tour, with something to save for, when the purse is empty", () => {
    const { text, choice } = nextStep(start(balanceWith({ "settings.start_coins": 0 })).viewer);
    expect([choice.action.type, text]).toEqual(["tour", expect.stringContaining("to go until your next goal")]);
  });

  it.each([
    [0, 9, "tour"],
    [0, 10, "prestige"],
    [10, 19, "tour"],
    [10, 20, "prestige"],
  ])("with %i DNA earned and %i to gain, by the guided player's habits, is a %s", (dnaEarned, dna, type) => {
    const cells = {
      "settings.start_coins": 0,
      "settings.dna": "floor(earnings / 1000)",
      "settings.dna_production": "20%",
      "players.guided.prestige_min": 10,
      "players.guided.prestige_gain": "200%",
    };
    const { viewer, zoo } = start(balanceWith(cells));
    Object.assign(zoo.legacy, { dnaEarned, earnings: (dnaEarned + dna) * 1000 * COIN });
    expect(nextStep(viewer).choice.action.type).toBe(type);
  });

  it("comes with another, for a player who would rather not prestige, and never calls its own advice early", () => {
    const { viewer, zoo } = start(balanceWith({ "settings.start_coins": 1000, "settings.dna": "50" }));
    const [step, other] = nextSteps(viewer, []);
    expect([step.choice.action.type, other.choice.question]).toEqual(["prestige", null]);
    expect(step.choice.question).not.toContain("still small");
    expect(other.text).toMatch(/^If you would rather not: (To earn|One press)/);
    act(zoo, viewer.balance, step.choice.action);
    expect(nextSteps(viewer, [])).toHaveLength(1);
  });

  it("moves an artist from a quiet path to the largest audience, once", () => {
    const { viewer, zoo } = start();
    setPurse(zoo, 1e6);
    act(zoo, balance, { type: "build", building: "stage" });
    act(zoo, balance, { type: "hire", job: balance.artists[0].id });
    const [artist] = zoo.artists;
    const spots = freeSpots(parkOf(zoo, balance), artistStats(artist, balance).radius, artist);
    const [best, quietest] = [spots[0].id, spots.at(-1).id];
    act(zoo, balance, { type: "assign", employee: artist.id, spot: quietest });
    const { action } = nextStep(viewer).choice;
    expect(action).toEqual({ type: "assign", employee: artist.id, spot: best });
    act(zoo, balance, action);
    expect(nextStep(viewer).choice.action.type).not.toBe("assign");
  });

  it("builds a second enclosure of a biome for a waiting adult, but no third while another biome has none", () => {
    const tables = balanceWith({ "settings.start_coins": 1_000_000, "settings.enclosure_room": "1" });
    const { zoo } = start(tables);
    const waiting = () => addAnimal(zoo, tables, { species: "zebra", plot: null, growth: 100 });
    waiting();
    const idea = () => nextIdea(new Owner(zoo, tables, tables.guide), []);
    const { action, motive } = idea();
    expect([motive.why, action.biome]).toEqual(["home", "savanna"]);
    act(zoo, tables, action);
    waiting();
    expect(idea().motive.why).not.toBe("home");
  });

  it("is to save up, and not to spend, while a life depends on a mend that costs too much", () => {
    const tables = balanceWith({
      "settings.start_coins": 150,
      "fittings.heater.cost": 400,
      "species.zebra.min_temperature": 33,
      "species.zebra.max_temperature": 50,
    });
    const { viewer, zoo } = start(tables);
    zoo.animals[0].health = 10;
    const { text, choice } = nextStep(viewer);
    expect([choice.action.type, plain(text)]).toEqual([
      "tour",
      "Keep your coins to save a life: 250 coins to go, then add a heater to plot N.",
    ]);
  });

  it("is never refused, grows a zoo with no death, and sells an animal only for a better species", () => {
    const tables = balanceWith({ "settings.start_coins": 20_000, "settings.dna": "0" });
    const { save, viewer, zoo } = start(tables);
    for (let turn = 0; turn < 360; turn++) {
      const now = Math.floor(turn / 24) * 4 * 3_600_000 + Math.floor((turn % 24) / 3) * 30_000;
      const { refusal } = takeTurn(save, tables, now, () => {
        const action = nextStep(viewer).choice?.action ?? null;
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

it("says that an advised egg is new to the album, unless one is found or on its way", () => {
  const { viewer, zoo } = start();
  const [waiting] = zoo.eggs;
  const advice = () => plain(nextStep(viewer).text);
  expect(advice()).toMatch(/buy a zebra egg\.$/);
  zoo.eggs = [];
  expect(advice()).toMatch(/ egg\. Its first hatchling goes in your album/);
  zoo.eggs = [waiting];
  for (const { id } of balance.species) zoo.legacy.album[id] = { hatched: 1, raised: 1 };
  expect(advice()).not.toContain("album");
});
