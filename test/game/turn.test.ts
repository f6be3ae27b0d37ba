import { describe, expect, it } from "vitest";
import { HISTORY_LIMIT, VISIT_LIMIT } from "../../src/game/history.js";
import { createSave } from "../../src/game/save.js";
import { clearReport, takeTurn } from "../../src/game/turn.js";
import { act, advance, cheer, createZoo, SINKS, SOURCES } from "../../src/sim/index.js";
import { balanceWith } from "../support/tables.js";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const balance = balanceWith({ "settings.start_hatch": "1min", "settings.start_coins": 150, "items.ration.price": 5 });
const start = { seed: 1, now: 0, name: "Test" };
const newSave = () => createSave(balance, start);

describe("a turn", () => {
  it("gives the zoo that the core alone gives", () => {
    const [save, zoo] = [newSave(), createZoo(balance, start)];
    const buy = { type: "buyItem", item: "ration", quantity: 2 };
    const turn = takeTurn(save, balance, 3 * HOUR, buy);
    advance(zoo, balance, 3 * HOUR);
    act(zoo, balance, { type: "visit" });
    act(zoo, balance, buy);
    expect(save.zoo).toEqual(zoo);
    expect(turn).toMatchObject({ action: buy, refusal: null, change: -10_000 });
  });

  it("counts the time and the look even when its action is refused", () => {
    const save = newSave();
    const turn = takeTurn(save, balance, 10 * MINUTE, { type: "sell", animal: 999 });
    expect(turn).toMatchObject({ refusal: { code: "UNKNOWN_ANIMAL" }, events: [], change: 0 });
    expect(save.zoo.time).toMatchObject({ tick: 20, lastAction: 20 });
  });

  it("picks its action from the zoo as it is after the time has passed, and cleans a typed name", () => {
    const save = newSave();
    takeTurn(save, balance, MINUTE, (zoo) => ({
      type: "renameAnimal",
      animal: zoo.animals[1].id,
      name: " Bo\u202eb ",
    }));
    expect(save.zoo.animals[1].name).toBe("Bob");
  });

  it("tells of what another player did since the last turn, however short ago", () => {
    const save = newSave();
    cheer(save.zoo, balance);
    expect(takeTurn(save, balance, 0).meanwhile).toMatchObject([{ type: "ZOO_CHEERED" }]);
    expect(takeTurn(save, balance, 0).meanwhile).toEqual([]);
  });

  it("tells an event once: as news after 60 s, in the report after longer", () => {
    const types = (events) => events.map(({ type }) => type);
    const short = takeTurn(newSave(), balance, MINUTE);
    expect(short.report).toBeNull();
    expect(types(short.meanwhile)).toContain("BABY_CREATED");
    const long = takeTurn(newSave(), balance, 5 * MINUTE);
    expect(types(long.report.events)).toContain("BABY_CREATED");
    expect(long.meanwhile).toEqual([]);
  });
});

describe("the away report", () => {
  it("adds up to the change in the purse", () => {
    const save = newSave();
    const { books } = takeTurn(save, balance, 8 * HOUR).report;
    const sum = (lines) => lines.reduce((total, line) => total + books[line], 0);
    expect(sum(SOURCES) - sum(SINKS)).toBe(save.zoo.purse - 150_000);
  });

  it("comes with every turn until it has been shown", () => {
    const save = newSave();
    const { report } = takeTurn(save, balance, HOUR);
    expect(takeTurn(save, balance, HOUR, { type: "tour" }).report).toEqual(report);
    expect(clearReport(save, balance, report)).toBe(true);
    expect(takeTurn(save, balance, HOUR).report).toBeNull();
    expect(clearReport(save, balance, report)).toBe(false);
  });

  it("is kept when it has grown since the copy that was shown", () => {
    const save = newSave();
    const shown = takeTurn(save, balance, HOUR).report;
    takeTurn(save, balance, 2 * HOUR);
    expect(clearReport(save, balance, shown)).toBe(false);
    expect(save.zoo.report.awayTicks).toBe(240);
  });
});

describe("what a save remembers", () => {
  it("joins close turns into one visit, and ignores a clock set back", () => {
    const save = newSave();
    for (const minutes of [1, 3, 60, 61, 20]) takeTurn(save, balance, minutes * MINUTE);
    expect(save.visits).toEqual([
      { at: 0, ticks: 7 },
      { at: HOUR, ticks: 3 },
    ]);
  });

  it("stays bounded, with a history from the first turn to the last that has no great hole", () => {
    const save = newSave();
    for (let turn = 1; turn <= 400; turn++) takeTurn(save, balance, turn * 10 * MINUTE, { type: "feed" });
    const times = save.history.map(({ at }) => at);
    expect(save.visits).toHaveLength(VISIT_LIMIT);
    expect(times).toHaveLength(HISTORY_LIMIT);
    expect([times[0], times.at(-1)]).toEqual([0, 4000 * MINUTE]);
    expect(Math.max(...times.slice(1).map((at, index) => at - times[index]))).toBeLessThanOrEqual(90 * MINUTE);
    expect(save.history.at(-1)).toMatchObject({ purse: save.zoo.purse, earnings: save.zoo.legacy.earnings });
  });
});
