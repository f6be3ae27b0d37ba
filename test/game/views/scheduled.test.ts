import { expect, it } from "vitest";
import { zooView } from "../../../src/game/views/index.js";
import { advance, createZoo, isAsleep } from "../../../src/sim/index.js";
import { CARNIVAL, tablesWithEvents } from "../../support/events.js";

const NINE_PM = Date.parse("2027-03-07T21:00Z");

async function linesAt(now, rows, viewer = {}) {
  const { balance } = await tablesWithEvents(...rows);
  const zoo = createZoo(balance, { seed: 1, now: Date.parse("2027-03-01") });
  advance(zoo, balance, now);
  expect(isAsleep(zoo, balance)).toBe(true);
  const { lines } = zooView({ zoo, balance, language: "en", ...viewer });
  return lines.slice(2).map((line) => line.replaceAll("\u00a0", " "));
}

it("names a running event with its effect and its end, which sleep does not put off", async () => {
  expect(await linesAt(NINE_PM, [CARNIVAL])).toEqual(["🎉 Carnival: tickets ×2, ends in 3 h"]);
  expect(await linesAt(NINE_PM, [CARNIVAL], { language: "fr" })).toEqual([
    "🎉 Carnaval : entrées ×2, se termine dans 3 h",
  ]);
  expect(await linesAt(NINE_PM, [CARNIVAL], { moment: (at) => new Date(at).toISOString() })).toEqual([
    "🎉 Carnival: tickets ×2, ends 2027-03-08T00:00:00.000Z",
  ]);
});

it("says nothing before it or after it", async () => {
  expect(await linesAt(Date.parse("2027-03-05T23:59:59Z"), [CARNIVAL])).toEqual([]);
  expect(await linesAt(Date.parse("2027-03-08"), [CARNIVAL])).toEqual([]);
});

it("tells rows of one name and one date as one event", async () => {
  const eggs = "eggs,Carnival,Carnaval,egg_price,75%,2027-03-06,2027-03-07,,";
  expect(await linesAt(NINE_PM, [CARNIVAL, eggs])).toEqual([
    "🎉 Carnival: tickets ×2 and egg prices ×0.75, ends in 3 h",
  ]);
});

it("keeps to four lines, the soonest to end first", async () => {
  const rows = Array.from({ length: 20 }, (_, day) => `e${day},E${day},E,tips,2,2027-03-01,2027-03-${29 - day},,`);
  expect(await linesAt(NINE_PM, rows)).toEqual([
    "🎉 E19: tips ×2, ends in 3 d 3 h",
    "🎉 E18: tips ×2, ends in 4 d 3 h",
    "🎉 E17: tips ×2, ends in 5 d 3 h",
    "🎉 Also on: E16, E15, E14, E13, E12 and 12 more",
  ]);
});
