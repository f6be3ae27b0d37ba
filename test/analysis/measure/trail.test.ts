import { expect, it } from "vitest";
import { runOnce } from "../../../src/analysis/measure/run.js";
import { loadTables } from "../../../src/tables/index.js";
import { FROZEN_TABLES } from "../../support/results.js";

const { balance, players } = await loadTables({ balance: FROZEN_TABLES });
const player = players.find(({ id }) => id === "regular");
const { trail, ...watched } = runOnce({ balance, player, days: 7, leavesTrail: true }, { seed: 1 }).result;
const [prestige] = trail.prestiges;
const { zoo: eve } = trail.days.findLast(({ zoo }) => zoo.time.tick * 30_000 <= prestige.at);
const forked = (prestiges, seed = 1) => runOnce({ balance, player, days: 2, fork: { zoo: eve, prestiges } }, { seed });

it("keeps each day's zoo and what it could buy, and changes nothing in the run", () => {
  expect(watched).toEqual(runOnce({ balance, player, days: 7 }, { seed: 1 }).result);
  expect(trail.days).toHaveLength(7 + 1);
  expect(trail.days[0].rowsOnOffer).toContain("species.rabbit");
  expect(trail.days[0].rowsOnOffer).not.toContain("species.elephant");
});

it("plays on from a day of a trail with the prestiges listed, and no other", () => {
  expect(forked([]).result.metrics.prestiges).toBe(0);
  const { result, zoo } = forked([prestige]);
  expect(result.metrics.prestiges).toBe(1);
  expect(zoo.legacy.nodes.length).toBeGreaterThan(0);
});

it("gives each seed its own luck, and leaves the trail's zoo as it was", () => {
  const before = JSON.stringify(eve);
  expect(forked([], 2).result.metrics.coins_earned).not.toBe(forked([], 3).result.metrics.coins_earned);
  expect(JSON.stringify(eve)).toBe(before);
});
