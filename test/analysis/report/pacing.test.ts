import { describe, expect, it } from "vitest";
import { composeReport } from "../../../src/analysis/report/compose.js";
import { figuresOf } from "../../../src/analysis/report/document.js";
import { wallOf } from "../../../src/analysis/report/findings/pacing.js";
import { findings } from "../../../src/analysis/report/findings.js";
import { pacingOf } from "../../../src/analysis/runs/pacing.js";
import { runSweep } from "../../../src/analysis/studies/sweep.js";
import { formulaLab, trialOn } from "../../support/analysis.js";
import { FROZEN } from "../../support/zoo.js";
import { sweep, target, variant } from "./studies.js";

/** A run that meets a species on each of these days, and never meets Thrift. */
function runMeeting(times, days, rest = {}) {
  const news = Object.fromEntries(times.map((time, index) => [`species.${FROZEN.balance.species[index].id}`, time]));
  const idle = new Array(days).fill(0);
  const pacing = { news: { ...news, "tree.thrift": null }, loops: [], openLoop: days, idleCoins: idle, idleDna: idle };
  return { firsts: {}, pacing: { ...pacing, ...rest } };
}

function studyOf(run, targets = []) {
  const baseline = variant("baseline", {}, {}, targets);
  baseline.players[1].pacing = pacingOf([run]);
  return sweep([baseline]);
}

const told = (study, words, language = "en") => findings(study, language).find((finding) => finding.includes(words));
const WEEKLY = [1, 8, 15, 22, 29, 37.5];

describe("the wall", () => {
  it.each([
    ["follows the last new thing", WEEKLY, 120, { after: 38, things: 0, days: 82 }],
    ["is not hidden by one straggler", [...WEEKLY, 100], 120, { after: 38, things: 1, days: 82 }],
    ["is no gap that a rush of new things ends", [1, 40, 41, 42, 43, 44, 50], 60, null],
    ["needs a fortnight", WEEKLY, 51, null],
    ["shows after a fortnight", WEEKLY, 52, { after: 38, things: 0, days: 14 }],
  ])("%s", (_, times, days, wall) => {
    expect(wallOf(pacingOf([runMeeting(times, days)]))).toEqual(wall);
  });

  it("is that of the typical game", () => {
    const runs = [
      [1, 5],
      [1, 12],
      [1, 55],
    ].map((times) => runMeeting(times, 60));
    expect(wallOf(pacingOf(runs))).toMatchObject({ after: 12 });
  });

  it("is named straight after the targets, with what was never reached", () => {
    const study = studyOf(runMeeting([...WEEKLY, 100], 120), [target("met", 96)]);
    expect(findings(study, "en")[1]).toBe(
      "Regular players hit a wall: after day 38, one new thing in 82 days. They never reach Thrift. " +
        "A new thing is a species, a node, a park or a cosmetic. Median figures, from 1 game of 120 days.",
    );
    expect(findings(study, "fr")[1]).toContain("un mur après le jour 38, une seule nouveauté en 82 jours");
  });

  it("is not ruled out by short runs, only by long ones", () => {
    expect(told(studyOf(runMeeting([1, 8], 10)), "wall")).toMatch(/may lie beyond.* 2 of the 3 new .*--days 120/);
    const steady = Array.from({ length: 12 }, (_, index) => 10 * index + 5);
    expect(told(studyOf(runMeeting(steady, 120)), "wall")).toMatch(/^No wall shows in the 120 days played/);
  });
});

it("keeps the prestige loops that most runs finish", () => {
  const runs = [[2, 4, 9], [3, 6], [4]].map((loops) => runMeeting([], 20, { loops }));
  expect(pacingOf(runs).loops.map(({ p50, reached }) => [p50, reached])).toEqual([
    [3, 3],
    [5, 2],
  ]);
});

it("dates a species from its coming, and any other row from its purchase", () => {
  const [{ id }] = FROZEN.balance.species;
  const { firsts } = pacingOf([{ ...runMeeting([2], 5), firsts: { [`species.${id}`]: 24, "artists.clown": 12 } }]);
  expect([firsts[`species.${id}`].p50, firsts["artists.clown"].p50]).toEqual([2, 0.5]);
});

it("tells of loops that stall, and of DNA that nothing is left to spend on", () => {
  const study = studyOf(runMeeting([1], 60, { loops: [3, 12], openLoop: 45, idleDna: new Array(60).fill(5000) }));
  expect(told(study, "loop")).toBe(
    "The first prestige loop takes 3 days, and the latest 12 days. " +
      "Regular players prestige 2 times in 60 days, and not once in the last 45 days.",
  );
  expect(told(study, "unspent")).toContain("By day 60, Regular players leave 5,000 DNA unspent.");
  expect(told(studyOf(runMeeting([1], 60)), "unspent")).toBeUndefined();
});

it("does not measure a full purse by the income that it stops", () => {
  const study = studyOf(runMeeting([1], 60, { idleCoins: new Array(60).fill(9e12) }));
  expect(told(study, "of their income")).toBeDefined();
  study.variants[0].players[1].limits = [{ limit: "purse", runs: 1, hours: 100, share: 0.5 }];
  expect(told(study, "of their income")).toBeUndefined();
});

it("draws firsts of one moment as one dot, and shades the wall", () => {
  const figures = figuresOf(composeReport(studyOf(runMeeting([1, 1.1, 10], 120)), "en").sections);
  const { plot } = figures.map(({ views }) => views[0].chart).find(({ name }) => name === "firsts");
  expect(plot.data.values.map(({ x }) => x)).toEqual([1, 10]);
  expect(plot.layer[0].data.values).toMatchObject([{ x: 10, to: 120 }]);
});

it("says how far the targets look for each player, by the days that were played", () => {
  const targets = [
    target("met", 96),
    target("met", 96, { id: "long", days: 30 }),
    target("met", 96, { id: "early", player: "casual", days: 21, daysPlayed: 7 }),
    target("not_run", null, { id: "later", days: 180 }),
  ];
  const study = sweep([variant("baseline", {}, {}, targets)]);
  const words = "The targets look no further than day 7 for Casual players, and day 30 for Regular players.";
  expect(findings(study, "en")[0]).toContain(words);
  expect(composeReport(study, "en").scorecard.note).toContain(words);
});

it.each([
  ["looks 120 days ahead on a few runs", {}, { days: 120, runs: 5 }],
  ["keeps to the days that it was given", { days: 10 }, undefined],
])("a report %s", async (_, scope, expected) => {
  const request = { ...trialOn(FROZEN, { runs: 6 }), tables: { ...FROZEN, targets: [] }, plan: null };
  const lab = formulaLab(() => ({ coins_earned: 1 }));
  const { study } = await runSweep(lab, { ...request, design: { name: "grid" }, allTargets: true, scope });
  const pacing = study.horizon?.players[0].pacing;
  expect(pacing && { days: pacing.days, runs: pacing.runs }).toEqual(expected);
});
