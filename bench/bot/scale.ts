import { onlineGame } from "../../src/game/online/service.js";
import { shippedTables } from "../../src/tables/index.js";
import { guildOnShard } from "../../test/support/discord/index.js";
import { quantile } from "./running.js";
import { playedSave, userOf, withZoos } from "./zoos.js";

const ROUNDS = 500;
const LIMIT = 1.3;

const CALLS = {
  "A turn": (game, caller) => game.turn(caller, { action: { type: "tour" } }),
  "A leaderboard": (game, caller) => game.leaderboard(caller, { period: "lifetime", server: caller.server }),
};

/** A turn and a leaderboard with 100,000 zoos against 10,000. The two stores take turns, on players spread evenly. */
export default async function scale({ quick }) {
  const counts = quick ? [2000, 20_000] : [10_000, 100_000];
  const saves = [playedSave("regular", 2)];
  const now = Date.now() + 60_000;
  const measure = async (stores, name, call) => {
    const games = stores.map((store) => onlineGame(store, shippedTables().balance));
    const times = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      for (const [side, game] of games.entries()) {
        const user = userOf(Math.floor((round * counts[side]) / ROUNDS));
        const started = performance.now();
        await call(game, { user, id: String(round), now, server: guildOnShard(0), language: "en" });
        times[side].push(performance.now() - started);
      }
    }
    const [few, many] = times.map((side) => quantile(side, 0.5));
    return {
      name: `${name} with ${counts[1].toLocaleString("en")} zoos against ${counts[0].toLocaleString("en")}`,
      figure: `${(many / few).toFixed(2)}x (${many.toFixed(2)} ms against ${few.toFixed(2)} ms)`,
      target: `at most ${LIMIT}x`,
      met: many <= LIMIT * few,
    };
  };
  return withZoos(counts[0], saves, (small) =>
    withZoos(counts[1], saves, async (large) => {
      const figures = [];
      for (const [name, call] of Object.entries(CALLS)) figures.push(await measure([small, large], name, call));
      return figures;
    }),
  );
}
