import { isDeepStrictEqual } from "node:util";
import { describe, expect, it } from "vitest";
import { choosePlayers } from "../../../src/analysis/choices.js";
import { play, schedule } from "../../../src/analysis/players/index.js";
import { Voice } from "../../../src/analysis/report/voice.js";
import { inlineExecutor } from "../../../src/analysis/runs/executors.js";
import { Lab } from "../../../src/analysis/runs/lab.js";
import { verify } from "../../../src/analysis/studies/verify.js";
import { sweep } from "../../../src/analysis/sweep.js";
import { goalsOf } from "../../../src/analysis/targets/goals.js";
import * as views from "../../../src/game/views/index.js";
import { drawAnimal, drawTree, drawZoo } from "../../../src/pictures/index.js";
import { withOverrides } from "../../../src/tables/index.js";
import { does, FROZEN, newZoo, putAnimal, setPurse } from "../../support/zoo.js";
import { ADDRESSES, changesTo } from "./cells.js";
import { LIVELY, recordedSteps, STAGED } from "./probes.js";

/** A probe reads something off a set of tables. A column is alive when some change to it changes some reading. */
function aliveUnder(probes, { tables = LIVELY, tries = 200 } = {}) {
  const readings = new Map();
  return async (address) => {
    let tried = 0;
    for (const other of changesTo(tables, address)) {
      if (++tried > tries) break;
      for (const probe of probes) {
        if (!readings.has(probe)) readings.set(probe, await probe(tables));
        const reading = await probe(other);
        if (reading !== undefined && !isDeepStrictEqual(reading, readings.get(probe))) return true;
      }
    }
    return false;
  };
}

/** A zoo that has one of everything that has a name. */
function showcase(balance) {
  const zoo = newZoo(balance);
  setPurse(zoo, 1e6);
  zoo.legacy.earnings = 1e13;
  for (const job of ["musician", "keeper"]) does(zoo, { type: "hire", job });
  putAnimal(zoo, { growth: 40, plot: null, genes: { coat: "golden" } });
  return zoo;
}

/** Those that ask the advisor come last, since it thinks afresh for each set of tables. */
const everyView = [
  (viewer) => views.animalView(viewer, viewer.zoo.animals[1].id),
  (viewer) => views.buildingView(viewer, viewer.zoo.buildings[0].plot),
  views.shopView,
  views.staffView,
  views.constructionView,
  views.researchView,
  views.mascotView,
  views.achievementsView,
  views.todayView,
  views.treeView,
  views.zooView,
  views.parkEntries,
].map(
  (view) =>
    ({ balance }) =>
      ["en", "fr"].map((language) => view({ zoo: showcase(balance), balance, language })),
);

const pictures = [
  ({ balance }) => drawTree(showcase(balance), balance, "en"),
  ({ balance }, zoo = showcase(balance)) => drawAnimal(zoo, balance, "en", zoo.animals[1].id),
  ({ balance }, zoo = showcase(balance)) => {
    does(zoo, { type: "prestige", park: balance.parks[0].id });
    return drawZoo(zoo, balance, "en");
  },
];

const playedFor =
  (days) =>
  ({ balance, players }) => {
    const profile = players.find(({ id }) => id === "regular");
    const zoo = newZoo(balance);
    play(zoo, balance, profile, schedule(profile, days, 1), days * 86_400_000, { outcome() {}, visitEnded() {} });
    return zoo;
  };

async function playersNames(tables) {
  const study = await sweep(tables, { days: 1, runs: 1, players: ["casual"] });
  return ["en", "fr"].map((language) => new Voice(study, language).player("casual"));
}

async function playersLeft(tables) {
  const study = await sweep(tables, { days: 1, runs: 1, players: ["casual"] });
  const { population } = study.variants[0];
  return population && [population.written, population.kinds.map(({ playing }) => playing)];
}

const reportedPlayers = (tables) =>
  tables.players.some(({ reported }) => reported) ? choosePlayers(tables).map(({ id }) => id) : undefined;

const ofTable = (table) => (address) => address.startsWith(`${table}.`);
const isOnlyShown = (address) => /\.(name_en|name_fr|emoji|branch)$/.test(address);
const isOnlyDrawn = (address) => /\.(colour|tint|scenery)$/.test(address);
// The columns of metrics.csv are tested in test/analysis/own-metrics.
// `offer_time` and `news_gap` act in src/game/online, and no simulated run has swaps or news.
const ofTheGame = ADDRESSES.filter(
  (address) => !/^(players|targets|metrics)\.|^settings\.(offer_time|news_gap)$/.test(address),
);

async function deadAmong(addresses, isAlive) {
  const dead = [];
  for (const address of addresses) if (!(await isAlive(address))) dead.push(address);
  expect(addresses.length).toBeGreaterThan(0);
  return dead;
}

describe("no setting or column is dead", () => {
  const [whenStaged, inPlay] = [aliveUnder(STAGED, { tries: 8 }), aliveUnder(recordedSteps())];
  const changesPlay = async (address) => (await whenStaged(address)) || inPlay(address);
  const rules = ofTheGame.filter((address) => !isOnlyShown(address) && !isOnlyDrawn(address));
  it.each(rules)("%s changes a zoo, a price or a refusal", async (address) => {
    expect(await changesPlay(address)).toBe(true);
  });

  it("the probes do not call everything alive", async () => {
    expect(await changesPlay("branches.*.colour")).toBe(false);
  });

  it("each name and emoji, and a node's branch, changes a view", async () => {
    expect(await deadAmong(ofTheGame.filter(isOnlyShown), aliveUnder(everyView))).toEqual([]);
  });

  it("each colour and scenery changes a picture", async () => {
    expect(await deadAmong(ofTheGame.filter(isOnlyDrawn), aliveUnder(pictures))).toEqual([]);
  });

  const sociable = withOverrides(FROZEN, ["players.casual.share=5%", "players.casual.quits_after=2h"]);
  const briefly = aliveUnder([reportedPlayers, playersNames, playersLeft, playedFor(1)], {
    tables: sociable,
    tries: 6,
  });
  const atLength = aliveUnder([playedFor(12)], { tables: sociable });
  // The first release's tables give a server nothing to do.
  const SERVER_SIZE = "players.*.server_size";
  it(`${SERVER_SIZE} changes a game`, async () => {
    expect(await aliveUnder([playedFor(1)])(SERVER_SIZE)).toBe(true);
  });

  it.each(ADDRESSES.filter(ofTable("players")).filter((address) => address !== SERVER_SIZE))(
    "%s changes who plays, how, for how long, or under what name",
    async (address) => {
      expect((await briefly(address)) || (await atLength(address.replace("*", "regular")))).toBe(true);
    },
  );

  it("each column of targets.csv changes a verdict", async () => {
    const lab = new Lab({ executor: inlineExecutor(), workers: 1 });
    const target = { player: "casual", metric: "coins_earned", statistic: "median", days: 1, min: 1, max: 1e15 };
    const verdict = async (change) => {
      const cells = Object.entries({ ...target, ...change }).map(
        ([column, value]) => `targets.first_report.${column}=${value}`,
      );
      const tables = withOverrides(FROZEN, cells);
      const [{ status, measured }] = await verify(lab, goalsOf(tables, ["first_report"]), tables, tables, {
        seed: 1,
        runs: 4,
      });
      return { status, measured };
    };
    const others = { player: "regular", metric: "deaths", statistic: "mean", days: 2, min: 1e14, max: 2 };
    const race = (against) => verdict({ statistic: "player_lead", min: "0%", max: "", against });
    const isAlive = async (address) => {
      const column = address.split(".")[2];
      if (column === "against") return !isDeepStrictEqual(await race("regular"), await race("devoted"));
      return !isDeepStrictEqual(await verdict({ [column]: others[column] }), await verdict({}));
    };
    expect(await deadAmong(ADDRESSES.filter(ofTable("targets")), isAlive)).toEqual([]);
  });
});
