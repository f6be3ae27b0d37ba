import { randomUUID } from "node:crypto";
import type { Pair, Snapshot } from "../backend.js";
import type { Send } from "./connection.js";
import { KEYS, PRESENT } from "./keys.js";

/** What an abandoned snapshot costs the writers ends after this long. */
const SNAPSHOT_LIFE_MS = "120000";

type Texts = (string | null)[];

/** The present values of the keys from `first` to before `end`. */
export function livePage(send: Send, first: string, end: string, limit: number): Promise<Pair[]> {
  return firstPairs(
    first,
    (from) => keysBetween(send, KEYS.all, from, end, limit),
    (keys) => valuesOf(send, keys),
  );
}

/** Redis cannot read the past, so while a snapshot is open each commit sets aside the values that it replaces. */
export async function openSnapshot(send: Send): Promise<Snapshot> {
  const id = randomUUID();
  const [earlier, deleted] = [KEYS.earlier + id, KEYS.deleted + id];
  const begin = `redis.call("HSET", KEYS[1], "", ""); redis.call("PEXPIRE", KEYS[1], ARGV[1])
    return redis.call("SADD", KEYS[2], ARGV[2])`;
  await send("EVAL", begin, "2", earlier, KEYS.snapshots, SNAPSHOT_LIFE_MS, id);

  // Both functions ask for the present first, so a write between their two questions is seen by the second.
  const keysFrom = async (from: string, end: string, limit: number) => {
    const present = await keysBetween(send, KEYS.all, from, end, limit);
    const gone = await keysBetween(send, deleted, from, end, limit);
    return [...new Set([...present, ...gone])].sort().slice(0, limit);
  };
  const earlierValuesOf = async (keys: string[]) => {
    const present = await valuesOf(send, keys);
    const replaced = await send<Texts>("HMGET", earlier, ...keys);
    return replaced.map((marked, at) => {
      if (marked === null) return present[at] ?? null;
      return marked === "" ? null : marked.slice(PRESENT.length);
    });
  };

  return {
    async page(first, end, limit) {
      const pairs = await firstPairs(first, (from) => keysFrom(from, end, limit), earlierValuesOf);
      if (!(await send<number>("PEXPIRE", earlier, SNAPSHOT_LIFE_MS))) throw new Error("the snapshot has lapsed");
      await send("PEXPIRE", deleted, SNAPSHOT_LIFE_MS);
      return pairs;
    },
    async release() {
      await send("SREM", KEYS.snapshots, id);
      await send("UNLINK", earlier, deleted);
    },
  };
}

/** An empty page means the end, so this goes on past keys that turn out to hold nothing. */
async function firstPairs(
  first: string,
  keysFrom: (bound: string) => Promise<string[]>,
  textsOf: (keys: string[]) => Promise<Texts>,
): Promise<Pair[]> {
  for (let keys = await keysFrom(`[${first}`); keys.length > 0; keys = await keysFrom(`(${keys.at(-1)}`)) {
    const texts = await textsOf(keys);
    const pairs = keys.flatMap((key, at): Pair[] => (typeof texts[at] === "string" ? [[key, texts[at]]] : []));
    if (pairs.length > 0) return pairs;
  }
  return [];
}

function keysBetween(send: Send, set: string, bound: string, end: string, limit: number): Promise<string[]> {
  return send("ZRANGEBYLEX", set, bound, `(${end}`, "LIMIT", "0", String(limit));
}

function valuesOf(send: Send, keys: string[]): Promise<Texts> {
  return send("MGET", ...keys.map((key) => KEYS.value + key));
}
