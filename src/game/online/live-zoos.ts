import type { Balance } from "../../sim/index.js";
import { openStore } from "../../store/index.js";
import type { Save } from "../save.js";
import { ALL_ZOOS } from "./indexes.js";
import { nullIfUnreadable, readPlayer } from "./records.js";

const PAGE_SIZE = 100;
const NO_NAME = "anonymous";

/** A zoo and its owner's recent visits, with no id and no name. */
export type AnonymousZoo = Pick<Save, "zoo" | "visits">;

/**
 * A fair sample of up to `limit` stored zoos, the same each time. It only reads. `skipped` counts the saves met that
 * do not open under `balance`.
 */
export async function readLiveZoos(
  location: string | undefined,
  balance: Balance,
  limit: number,
): Promise<{ zoos: AnonymousZoo[]; skipped: number }> {
  const store = await openStore(location, "read");
  const zoos: AnonymousZoo[] = [];
  // A zoo that starts meanwhile shifts the pages by one.
  const met = new Set<string>();
  try {
    for (let offset = 0; zoos.length < limit; offset += PAGE_SIZE) {
      const entries = await store.range(ALL_ZOOS, { offset, limit: PAGE_SIZE });
      if (entries.length === 0) break;
      for (const { member } of entries) {
        if (zoos.length === limit || met.has(member)) continue;
        met.add(member);
        const player = await readPlayer(store, member, balance).catch(nullIfUnreadable);
        if (player) zoos.push(anonymous(player.save));
      }
    }
  } finally {
    await store.close();
  }
  return { zoos, skipped: met.size - zoos.length };
}

/** Names are in events too, so every field called `name` goes, however deep. */
function anonymous({ zoo, visits }: Save): AnonymousZoo {
  return JSON.parse(JSON.stringify({ zoo, visits }, (key, value) => (key === "name" ? NO_NAME : value)));
}
