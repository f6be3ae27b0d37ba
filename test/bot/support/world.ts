import { fork } from "node:child_process";
import { on, once } from "node:events";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { readPlayer } from "../../../src/game/online/records.js";
import { writePlayer } from "../../../src/game/online/write.js";
import { COIN } from "../../../src/sim/index.js";
import { openStore } from "../../../src/store/index.js";
import { scratch } from "../../support/cli.js";
import { startDiscord } from "../../support/discord/index.js";
import { balanceWith } from "../../support/tables.js";
import { Player } from "./player.js";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The cells that these tests count on. Nothing is left to luck. */
const CELLS = {
  "settings.start_coins": 150,
  "settings.start_rations": 10,
  "settings.start_species": "zebra",
  "settings.start_hatch": "1min",
  "settings.start_reputation": 50,
  "settings.hunger_per_hour": 12,
  "settings.feed_from": 10,
  "settings.starving_from": 80,
  "settings.sickness_per_hour": "0%",
  "settings.stress_sickness_per_hour": "0%",
  "settings.breeding_chance": "0%",
  "settings.stock_limit": 999,
  "items.ration.price": 5,
};

/** Sets the purse, and books the difference so that the zoo stays consistent. */
export function setCoins(zoo, coins) {
  const change = coins * COIN - zoo.purse;
  zoo.purse += change;
  zoo.books[change > 0 ? "opening" : "supplies"] += Math.abs(change);
}

const NORMAL = { storeDelay: 0, storeFails: false, drawDelay: 0, drawFails: false };

/**
 * A bot process on the stand-in for one test file, with Discord's clock stopped. Every test must end with no violation,
 * no warning and no fault in the log. `blank` spares the drawing, for tests that are not about pictures.
 */
export function useWorld({ cells = {}, blank = true, ...settings } = {}) {
  const allCells = { ...CELLS, ...cells };
  let players = 100_000_000_000_000_000n;

  const world = {
    balance: balanceWith(allCells),
    log: "",

    async launch() {
      const { discord, folder } = world;
      const set = Object.entries(allCells).map(([address, value]) => `${address}=${value}`);
      const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.api, MENAGERIE_STORE: folder };
      const options = {
        cwd: folder,
        env: { ...process.env, MENAGERIE_SHARDS: "", ...env },
        execArgv: [],
        silent: true,
      };
      const child = fork(new URL("./launcher.mjs", import.meta.url), [inject("build"), ...set], options);
      child.stderr.setEncoding("utf8").on("data", (text) => {
        world.log += text;
      });
      Object.assign(world, { child, exited: once(child, "close") });
      if (await Promise.race([discord.ready(), world.exited])) throw new Error(`The bot exited:\n${world.log}`);
      await world.set({ blank });
    },

    async stop() {
      world.child.kill("SIGTERM");
      const [code] = await world.exited;
      world.discord.abandon();
      return code;
    },

    /** Changes the launcher's conditions, and resolves once it has said each of `awaited` in turn. */
    async set(conditions, awaited = ["set"]) {
      const heard = on(world.child, "message");
      world.child.send(conditions);
      const left = [...awaited];
      for await (const [word] of heard) if (word === left[0] && left.shift() && left.length === 0) break;
    },

    /** Lets the bot send the reminders that are due on Discord's clock. */
    remind: () => world.set({ now: world.discord.now }, ["set", "polled"]),

    player: (context) => new Player(world.discord, String(++players), context),

    /** A new player who has opened a zoo, which `change` may alter, and is looking at it. */
    async owner(change, context) {
      const player = world.player(context);
      await player.run("zoo start");
      if (change) await world.edit(player, change);
      if (change) await player.run("zoo view");
      return player;
    },

    /** Alters a stored zoo behind the bot's back. */
    edit: ({ id }, change) =>
      world.store.transact(async (transaction) => {
        const player = await readPlayer(transaction.keyv, id, world.balance);
        change(player.save.zoo, world.balance);
        await writePlayer(transaction, player, world.balance);
      }),

    /** What the bot has logged since it was last asked. */
    takeLog() {
      const { log } = world;
      world.log = "";
      return log;
    },
  };

  beforeAll(async () => {
    world.discord = await startDiscord({ frozen: true, now: Date.UTC(2026, 0, 6, 9), quietMs: 10, ...settings });
    world.folder = scratch();
    await world.launch();
    world.store = await openStore(world.folder);
  });
  afterEach(async () => {
    await world.set(NORMAL);
    const { violations, warnings } = world.discord;
    expect([violations.splice(0), warnings.splice(0), world.takeLog()]).toEqual([[], [], ""]);
  });
  afterAll(async () => {
    await world.stop();
    await world.store?.close();
    await world.discord.stop();
  });
  return world;
}
