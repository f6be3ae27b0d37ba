import { describe, expect, it } from "vitest";
import { Recorder } from "../../../src/analysis/measure/recorder.js";
import { nightsOf, repeatVisits } from "../../../src/analysis/measure/visits.js";
import { createZoo, emptyBooks } from "../../../src/sim/index.js";
import { freshArtist } from "../../../src/sim/rules/staff/employment.js";
import { balanceWith } from "../../support/tables.js";

const balance = balanceWith({ "settings.offline_cap_mode": "total", "settings.offline_cap": "25%" });
const [HOUR, HOUR_MS] = [120, 3_600_000];
const visitsAt = (...hours) => hours.map((hour) => ({ at: hour * HOUR_MS, ticks: 10 }));
const NO_COUNTS = Object.fromEntries(
  "ticks animalTicks paidTicks cappedTicks visitors tipTicks cappedTipTicks artistSpending artistWages awayEarnings questions"
    .split(" ")
    .map((name) => [name, 0]),
);

/** Tells a recorder a story. Money is in coins, and events happen at the end of their step unless they say when. */
function story({ days = 2, visits = visitsAt(0, 4, 24, 28), until } = {}) {
  const zoo = createZoo(balance, { seed: 1, now: 0, name: "Test" });
  const recorder = new Recorder(zoo, balance, visits, days, until);
  let index = 0;
  function tell(action, { coins = {}, counts = {}, events = [] } = {}) {
    const books = {
      ...emptyBooks(),
      ...Object.fromEntries(Object.entries(coins).map(([name, value]) => [name, value * 1000])),
    };
    recorder.outcome(
      {
        books,
        counts: { ...NO_COUNTS, ...counts },
        events: events.map((event) => ({ tick: zoo.time.tick, ...event })),
      },
      action,
    );
  }
  return {
    zoo,
    act: tell,
    passTo(hour, happenings) {
      zoo.time.tick = hour * HOUR;
      zoo.absence.awakeTicks = happenings?.counts?.ticks ?? 0;
      tell(null, happenings);
    },
    visit(couldBuySomethingUseful = false) {
      tell({ type: "visit" });
      return recorder.visitEnded({ index: index++, couldBuySomethingUseful });
    },
    finish: () => recorder.finish(),
  };
}

it("counts earnings and not sales, by the day on which an absence began", () => {
  const run = story();
  run.act({ type: "tour" }, { coins: { clicks: 10 } });
  run.act({ type: "sell" }, { coins: { sales: 500 } });
  run.visit(true);
  run.passTo(4, { coins: { tickets: 100, wages: 30 }, counts: { awayEarnings: 80_000 } });
  run.visit();
  run.passTo(24, { coins: { tips: 40 } });
  run.visit();
  run.passTo(28, { coins: { stalls: 30 } });
  run.visit();
  run.passTo(48, { coins: { stalls: 20 } });
  const { metrics, series, books } = run.finish();
  expect(metrics).toMatchObject({ coins_earned: 200, tips_earned: 40, offline_share: 0.4, useful_visit_share: 0.25 });
  expect(metrics).toMatchObject({ night_coins: 30, first_report_coins: 70 });
  expect(series).toMatchObject({ coins_earned: [150, 200], daily_coins: [150, 50] });
  expect(books).toMatchObject({ sales: 500, wages: 30 });
});

it("times a milestone by its own tick, and leaves the others empty", () => {
  const run = story();
  run.visit();
  run.passTo(4, { events: [{ type: "BABY_BECAME_ADULT", tick: 102 }] });
  run.visit();
  run.passTo(24, { events: [{ type: "BABY_BECAME_ADULT" }] });
  expect(run.finish().metrics).toMatchObject({
    hours_to_first_adult: 0.85,
    visits_to_first_adult: 2,
    hours_to_first_prestige: null,
    fourth_week_unlocks: null,
  });
});

it("tells deaths while away from deaths during a visit", () => {
  const run = story();
  run.act({ type: "visit" });
  run.passTo(0.05, { events: [{ type: "ANIMAL_DIED" }] });
  run.visit();
  run.passTo(4, { events: [{ type: "ANIMAL_DIED" }, { type: "ANIMAL_DIED" }] });
  expect(run.finish().metrics).toMatchObject({ deaths: 3, away_deaths: 2 });
});

it("measures how much each cap cuts", () => {
  const run = story();
  run.passTo(4, { counts: { paidTicks: 60, cappedTicks: 40, tipTicks: 50, cappedTipTicks: 5 } });
  expect(run.finish().metrics).toMatchObject({ offline_capped_share: 0.4, tips_capped_share: 0.1 });
});

it("counts the presses of the median visit: opening the zoo, each action but tours, and each confirmation", () => {
  const run = story();
  for (const sales of [0, 9, 2]) {
    for (const type of ["readReport", "tour", "feed"]) run.act({ type });
    for (let sold = 0; sold < sales; sold++) run.act({ type: "sell" }, { counts: { questions: 1 } });
    run.visit();
  }
  expect(run.finish().metrics.presses_per_visit).toBe(6);
});

describe("a first artist", () => {
  function hire() {
    const run = story();
    run.zoo.artists.push(freshArtist({ id: 9, name: "A" }, "clown"));
    run.act({ type: "hire", job: "clown" }, { coins: { hiring: 450 } });
    return run;
  }
  const absence = {
    coins: { tips: 300, stalls: 700 },
    counts: { ticks: 240, artistSpending: 100_000, artistWages: 100_000 },
  };

  it("repays 450 at 300 an absence after one absence and the 15 minutes that pay half of the next", () => {
    const run = hire();
    run.passTo(4, absence);
    run.passTo(24, absence);
    expect(run.finish().metrics.artist_payback_days).toBe((240 + 30) / 80);
  });

  it("is credited with half once there are two", () => {
    const run = hire();
    run.zoo.artists.push(freshArtist({ id: 10, name: "B" }, "clown"));
    run.passTo(4, absence);
    run.passTo(24, absence);
    expect(run.finish().metrics.artist_payback_days).toBeNull();
  });

  it("has a share of the earnings that is fixed at the first prestige", () => {
    const run = hire();
    run.passTo(4, absence);
    run.act({ type: "prestige" }, { events: [{ type: "PRESTIGE" }] });
    run.passTo(24, { coins: { tickets: 9000 } });
    expect(run.finish().metrics).toMatchObject({
      artist_income_share: 0.4,
      hours_to_first_prestige: 4,
      hours_to_first_artist: 0,
    });
  });
});

it("counts a node bought again after a reset once, and completes the tree with the last new one", () => {
  const run = story({ days: 30 });
  const [last, ...others] = balance.tree;
  run.passTo(24 * 20);
  for (const { id } of others) run.act({ type: "buyNode", node: id });
  run.passTo(24 * 22, { events: [{ type: "RESEARCH_DONE" }] });
  for (const { id } of [...others, last]) run.act({ type: "buyNode", node: id });
  run.passTo(24 * 29, { events: [{ type: "ACHIEVEMENT_UNLOCKED" }] });
  expect(run.finish().metrics).toMatchObject({
    days_to_all_nodes: 22,
    fourth_week_unlocks: 2,
    days_to_all_species: null,
  });
});

it("asks to stop once the metrics that it was made for are settled", () => {
  const run = story({ until: ["hours_to_first_adult"] });
  expect(run.visit()).toBe(false);
  run.passTo(4, { events: [{ type: "BABY_BECAME_ADULT" }] });
  expect(run.visit()).toBe(true);
});

it("asks to stop at the first death when only that is asked, and at the first prestige for the artists' share", () => {
  for (const [question, type] of [
    [{ any: "deaths" }, "ANIMAL_DIED"],
    ["artist_income_share", "PRESTIGE"],
  ]) {
    const run = story({ until: [question] });
    run.passTo(1, { coins: { tickets: 3, tips: 1 } });
    expect(run.visit()).toBe(false);
    run.passTo(4, { events: [{ type }] });
    expect(run.visit()).toBe(true);
  }
});

it("takes each day's longest absence for its night", () => {
  expect([...nightsOf(visitsAt(0, 7, 14, 23.8, 31, 38), 0, 2)]).toEqual([2, 5]);
});

it("repeats recorded visits whole days later, from the moment the zoo was saved", () => {
  const hours = repeatVisits(visitsAt(8, 20, 33), 34 * HOUR_MS, 3).map(({ at }) => at / HOUR_MS);
  expect(hours).toEqual([56, 68, 81, 104]);
});

it("counts the DNA that a prestige would give in dna_worth, and not in dna", () => {
  const tables = balanceWith({ "settings.dna": "earnings / 100" });
  const zoo = createZoo(tables, { seed: 1, now: 0 });
  const recorder = new Recorder(zoo, tables, [], 1);
  Object.assign(zoo.legacy, { earnings: 700_000, dnaEarned: 4 });
  expect(recorder.finish().metrics).toMatchObject({ dna: 4, dna_worth: 7 });
});
