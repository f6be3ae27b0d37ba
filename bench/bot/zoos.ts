import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { play, schedule } from "../../src/analysis/players/index.js";
import { recordSample, recordVisit } from "../../src/game/history.js";
import { newProfile, noteSave } from "../../src/game/online/profile.js";
import { keyOf, writeProfile } from "../../src/game/online/records.js";
import { createSave } from "../../src/game/save.js";
import { takeTurn } from "../../src/game/turn.js";
import { COIN } from "../../src/sim/index.js";
import { openStore } from "../../src/store/index.js";
import { shippedTables } from "../../src/tables/index.js";
import { guildOnShard } from "../../test/support/discord/index.js";

const DAY = 86_400_000;
const ZOOS_A_TRANSACTION = 500;
/** Enough for every purchase that a benchmark makes. */
const POCKET_MONEY = 100_000 * COIN;

export const userOf = (number) => String(100_000_000_000_000_000n + BigInt(number));

/** The save of a simulated player who never prestiges, after `days` of play that end now. */
export function playedSave(playerId, days, seed = 1) {
  const { balance, players } = shippedTables();
  const profile = { ...players.find(({ id }) => id === playerId), prestigeMin: Infinity };
  const now = Date.now();
  const opened = now - days * DAY;
  const save = createSave(balance, { seed, now: opened, name: "Benchmark Gardens" });
  const visits = schedule(profile, days, seed).map(({ at, ticks }) => ({ at: opened + at, ticks }));
  const visitEnded = () => {
    recordSample(save.history, save.zoo);
    recordVisit(save.visits, save.zoo);
  };
  play(save.zoo, balance, profile, visits, now, { outcome() {}, visitEnded });
  takeTurn(save, balance, now);
  save.zoo.purse += POCKET_MONEY;
  save.zoo.books.opening += POCKET_MONEY;
  return save;
}

/** Runs `work` on a new folder that holds `count` copies of the saves in turn, each with earnings of its own. */
export async function withZoos(count, saves, work) {
  const folder = mkdtempSync(join(tmpdir(), "menagerie-bench-"));
  const store = await openStore(folder);
  try {
    for (let first = 0; first < count; first += ZOOS_A_TRANSACTION) {
      await store.transact(async (transaction) => {
        for (let number = first; number < Math.min(count, first + ZOOS_A_TRANSACTION); number++) {
          const save = saves[number % saves.length];
          const earnings = save.zoo.legacy.earnings + number * COIN;
          const own = { ...save, zoo: { ...save.zoo, legacy: { ...save.zoo.legacy, earnings } } };
          const profile = { ...newProfile(), servers: [guildOnShard(0)] };
          noteSave(profile, own);
          await transaction.keyv.set(keyOf(userOf(number), "save"), own);
          await writeProfile(transaction, userOf(number), profile);
        }
      });
    }
    return await work(store);
  } finally {
    await store.close();
    rmSync(folder, { recursive: true });
  }
}
