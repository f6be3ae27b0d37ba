import { describe, expect, it } from "vitest";
import { timeOf } from "../../src/game/history.js";
import { listIn } from "../../src/game/lists.js";
import { exportSave, parseSave } from "../../src/game/save.js";
import { takeListTurn } from "../../src/game/turn.js";
import { listAdvice, nextStep, turnLines } from "../../src/game/views/index.js";
import { act, addAnimal, COIN, sinksIn } from "../../src/sim/index.js";
import { roomIn } from "../../src/sim/rules/animals/housing.js";
import { FORMATS } from "../../src/text/index.js";
import { from, HOUR, openGame } from "../support/online.js";
import { scratch } from "../support/scratch.js";
import { setPurse } from "../support/zoo.js";
import { lateSave, said, steady } from "./late-save.js";

/** Its enclosure is full of dull zebras, and a charming one waits in the nursery. */
function crowded(coat = "natural") {
  const late = lateSave({ dnaToHave: false });
  const { zoo } = late;
  const zebra = (plot, genes) =>
    addAnimal(zoo, steady, { species: "zebra", growth: 100, plot, genes: { hardiness: 50, ...genes } });
  while (roomIn(zoo.buildings[0], zoo, steady) > 0) zebra(zoo.buildings[0].plot, { charm: 50, coat });
  late.bob.genes = { charm: 0, hardiness: 50, coat };
  zebra(null, { charm: 100, coat: "golden" });
  setPurse(zoo, 0);
  return late;
}

describe("a list", () => {
  it("is the next step when there is much to do, and one turn does it for the price shown, however much later", () => {
    const { save, zoo, viewer } = lateSave({ dnaToHave: false });
    const { choice, items } = nextStep(viewer);
    const steps = listIn("advised", zoo, steady);
    expect([choice.list.kind, choice.question, steps.length > 3]).toEqual(["advised", null, true]);

    const stored = parseSave(exportSave(save), steady);
    const turn = takeListTurn(stored, steady, timeOf(zoo) + 3 * HOUR, choice.list);
    expect(turn.list.map(({ action }) => action)).toEqual(steps.map(({ action }) => action));
    const spent = sinksIn(stored.zoo.books) - sinksIn(zoo.books) - sinksIn(turn.report.books);
    expect(choice.price).toBe(FORMATS.en.coins(spent));
    const [receipt] = turnLines({ ...viewer, zoo: stored.zoo }, turn);
    for (const { text } of items) expect(receipt).toContain(text);
  });

  it("counts every upgrade that it holds", () => {
    const { zoo, viewer, run } = lateSave({ dnaToHave: false });
    run({ type: "build", building: "drinks" });
    const { length } = listIn("upgrades", zoo, steady);
    const things = said(listAdvice(viewer, "upgrades").items[0].text).replace("Upgrade: ", "").split(", ");
    expect(length).toBeGreaterThan(1);
    expect(things.reduce((total, thing) => total + Number(thing.split("×")[1] ?? 1), 0)).toBe(length);
  });

  it("is not done, and nothing changes, once the zoo gives another", () => {
    const { save, zoo, viewer } = lateSave({ dnaToHave: false });
    const { list } = nextStep(viewer).choice;
    setPurse(zoo, 300);
    const before = structuredClone(save);
    expect(takeListTurn(save, steady, timeOf(zoo) + HOUR, list)).toBeNull();
    expect(save).toEqual(before);
  });

  it("names the plain animal that a swap sells", () => {
    const { save, zoo, viewer, bob } = crowded();
    const advice = listAdvice(viewer, "swap");
    expect(said(advice)).toContain("Sell: Bob (plain zebra)");
    takeListTurn(save, steady, timeOf(zoo), advice.choice.list);
    expect([zoo.animals.includes(bob), zoo.animals.some(({ plot }) => plot === null)]).toEqual([false, false]);
  });

  it.each(["advised", "swap"])("(%s) sells neither a rare coat nor a favourite", (kind) => {
    const [rare, loved] = [crowded("snow"), crowded()];
    for (const animal of loved.zoo.animals) animal.locked = true;
    for (const { zoo } of [rare, loved])
      expect(listIn(kind, zoo, steady).filter(({ action }) => action.type === "sell")).toEqual([]);
  });
});

describe("a list online", () => {
  async function shown() {
    const online = await openGame(scratch(), { "settings.start_coins": 5000 });
    const { zoo } = await online.game.start(from("1"), "Zoo");
    const { list } = listAdvice({ zoo, balance: online.balance, language: "en" }, "advised").choice;
    return { ...online, request: { list, expectedActions: zoo.legacy.actions } };
  }

  it("is applied once, for two presses at the same time and for a repeated event", async () => {
    const { game, request, stored } = await shown();
    const callers = [from("1"), from("1")];
    const turns = await Promise.all(callers.map((caller) => game.turn(caller, request)));
    expect(turns.map(({ stale }) => stale).sort()).toEqual([false, true]);
    expect(await game.turn(callers[0], request)).toEqual({ status: "repeated" });
    expect((await stored("1")).purse).toBe(5000 * COIN + turns.find(({ stale }) => !stale).change);
  });

  it("is a stale look when the zoo has changed with no action of its owner's", async () => {
    const { game, request, edit } = await shown();
    await edit("1", (zoo) => setPurse(zoo, 130));
    expect(await game.turn(from("1"), request)).toMatchObject({ stale: true, change: 0, events: [] });
  });
});

it("names the eggs of a list that are new to the album", () => {
  const { zoo, viewer } = lateSave();
  zoo.legacy.album = { zebra: { hatched: 1, raised: 1 } };
  const trial = structuredClone(zoo);
  const steps = ["zebra", "duck", "duck"]
    .map((species) => ({ type: "buyEgg", species, quantity: 1 }))
    .map((action) => ({ action, outcome: act(trial, steady, action) }));
  expect(said(listAdvice(viewer, "advised", steps).text)).toMatch(/ · new for your album: duck$/);
});
