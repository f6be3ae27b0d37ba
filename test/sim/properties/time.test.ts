import { describe, expect, it } from "vitest";
import { forecast } from "../../../src/sim/engine/forecast.js";
import {
  act,
  addBooks,
  advance,
  copyZoo,
  earningsIn,
  emptyBooks,
  netOf,
  parkOf,
  TICK_MS,
} from "../../../src/sim/index.js";
import { sourcesIn } from "../../../src/sim/model/books.js";
import { sleepTicks } from "../../../src/sim/rules/economy/offline.js";
import { eventsOf, hours } from "../../support/zoo.js";
import { dice } from "./random-play.js";
import { expectSame, playInEveryWorld, sample } from "./worlds.js";

const worlds = playInEveryWorld(0, { strict: true });
const steps = worlds.flat();
const waits = steps.filter(({ kind }) => kind === "wait");
const justActed = steps.filter(({ kind, result, after }) => kind === "act" && result.ok && after.over === null);

function left({ after, balance }, ticks) {
  const zoo = copyZoo(after);
  return { zoo, outcome: advance(zoo, balance, (zoo.time.tick + ticks) * TICK_MS) };
}

describe("in random play, time", () => {
  it("gives the same zoo, events and books however it is sliced, traced or set back", () => {
    const { below, pick, chance } = dice(1);
    for (const step of waits) {
      const zoo = copyZoo(step.before);
      const sliced = { events: [], books: emptyBooks() };
      const longest = pick([2, 20, 20, 200]) * TICK_MS;
      const last = Math.min(step.now, (zoo.time.tick + sleepTicks(step.balance) + 2) * TICK_MS);
      for (let now = zoo.time.tick * TICK_MS; now < step.now; ) {
        now = now > last ? step.now : Math.min(step.now, now + below(longest) - (chance(0.1) ? longest : 0));
        const { events, books } = advance(zoo, step.balance, now, { trace: chance(0.5) });
        sliced.events.push(...events);
        addBooks(sliced.books, books);
      }
      expectSame({ zoo, ...sliced }, { zoo: step.after, events: step.result.events, books: step.result.books }, step);
    }
  });

  it("and every action give the same bytes with the engine's reuse off", () => {
    let compared = 0;
    for (const step of steps.filter(({ kind }) => kind === "wait" || kind === "act")) {
      const zoo = copyZoo(step.before);
      parkOf(zoo, step.balance).reuse = false;
      const result = step.kind === "wait" ? advance(zoo, step.balance, step.now) : act(zoo, step.balance, step.action);
      expectSame(JSON.stringify([zoo, result]), JSON.stringify([step.after, step.result]), step);
      compared += result.counts?.ticks ?? 0;
    }
    expect(compared).toBeGreaterThan(50_000);
  });

  it("changes nothing when the clock is set back", () => {
    const setBack = waits.filter(({ now, before }) => now < (before.time.tick + 1) * TICK_MS);
    for (const step of setBack) expectSame([step.after, step.result.books], [step.before, emptyBooks()], step);
    expect(setBack.length).toBeGreaterThan(200);
  });

  it("never pays a span twice, across prestiges and new zoos too", () => {
    for (const step of steps) {
      const passed = step.after.time.tick - step.before.time.tick;
      const { ticks = 0, paidTicks = 0 } = step.result.counts ?? {};
      expectSame(
        [step.kind === "wait" ? passed >= 0 : passed === 0, ticks <= passed, paidTicks <= ticks],
        [true, true, true],
        step,
      );
    }
  });

  it("leaves the same zoo after an hour or a month of sleep as at the moment of falling asleep", () => {
    for (const step of sample(justActed, 100)) {
      const [asleep, ...later] = [0, hours(1), hours(24 * 30)].map((more) =>
        left(step, sleepTicks(step.balance) + more),
      );
      for (const { zoo, outcome } of later) {
        expectSame({ zoo: { ...zoo, time: { ...zoo.time, tick: asleep.zoo.time.tick } }, outcome }, asleep, step);
      }
    }
  });

  it("never pays less time, or earns less, for a longer absence", () => {
    const { below } = dice(2);
    for (const step of sample(justActed, 200)) {
      const ticks = below(sleepTicks(step.balance));
      const [short, long] = [ticks, ticks + 1 + below(100)].map((away) => left(step, away).outcome);
      expect(long.counts.paidTicks, step.place).toBeGreaterThanOrEqual(short.counts.paidTicks);
      expect(earningsIn(long.books), step.place).toBeGreaterThanOrEqual(earningsIn(short.books));
    }
  });
});

describe("in random play, a zoo", () => {
  it("survives a JSON round trip, and carries on identically", () => {
    for (const step of steps.filter(({ kind }) => kind === "act")) {
      const copy = copyZoo(step.before);
      expectSame(copy, step.before, step);
      expectSame([act(copy, step.balance, step.action), copy], [step.result, step.after], step);
    }
  });

  it("reports exactly the change in its purse over the absences that have not been shown", () => {
    let reports = 0;
    for (const history of worlds.flatMap((world) => [0, 1].map((who) => world.filter(({ owner }) => owner === who)))) {
      let [sinceAction, unshown, lastAction] = [0, null, 0];
      for (const step of history.filter(({ result }) => result.ok)) {
        const { kind, before, after, balance } = step;
        if (kind !== "act" && kind !== "purchase") {
          sinceAction += after.purse - before.purse;
          continue;
        }
        if (step.action?.type === "readReport") unshown = null;
        if ((after.time.tick - lastAction) * 30 > balance.settings.reportAfter) {
          // A report cannot hold more than a purse can, and then starts afresh.
          const afresh = unshown !== null && sourcesIn(before.report.books) + sourcesIn(before.absence.books) > 9e15;
          unshown = (afresh ? 0 : unshown) + sinceAction;
        }
        expectSame(after.report && netOf(after.report.books), unshown, step);
        [sinceAction, lastAction] = [0, after.time.tick];
        if (unshown) reports++;
      }
    }
    expect(reports).toBeGreaterThan(1000);
  });

  it("comes to just the harm that was forecast, when nobody falls sick", () => {
    let [warned, died] = [0, 0];
    const healthy = new Map(
      worlds.map(([{ balance }]) => [
        balance,
        { ...balance, settings: { ...balance.settings, sicknessPerHour: 0, stressSicknessPerHour: 0 } },
      ]),
    );
    for (const step of sample(justActed, 120)) {
      const [zoo, balance] = [copyZoo(step.after), healthy.get(step.balance)];
      const fates = zoo.animals.map((animal) => ({ animal, start: animal.health, lowest: animal.health, dies: null }));
      for (let ticks = 1; ticks <= sleepTicks(balance); ticks++) {
        const deaths = eventsOf(advance(zoo, balance, (zoo.time.tick + 1) * TICK_MS), "ANIMAL_DIED");
        for (const fate of fates) {
          fate.lowest = Math.min(fate.lowest, fate.animal.health);
          if (deaths.some(({ animal }) => animal.id === fate.animal.id)) fate.dies = ticks;
        }
      }
      const harm = fates.filter(({ start, lowest, dies }) => dies || start - lowest >= 1);
      const warnings = forecast(step.after, step.balance).filter(({ animal }) => animal.id < step.after.legacy.nextId);
      expectSame(
        new Map(warnings.map(({ animal, lowestHealth, diesInTicks }) => [animal.id, [lowestHealth, diesInTicks]])),
        new Map(harm.map(({ animal, lowest, dies }) => [animal.id, [lowest, dies]])),
        step,
      );
      warned += harm.length;
      died += harm.filter(({ dies }) => dies).length;
    }
    expect([warned > 30, died > 3]).toEqual([true, true]);
  });
});
