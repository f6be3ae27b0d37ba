import { type Ideas, idea } from "./idea.js";
import type { Owner } from "./owner.js";
import { rowTakenBy, waysToTake } from "./rows.js";

/** Each row that a study forces, once in each zoo, as soon as the rules accept it. The tree sees to its own. */
export function* insistedIdeas({ park, habits, forcedIn }: Owner): Ideas {
  const { zoo, balance } = park;
  for (const row of habits.insists ?? []) {
    if (row.startsWith("tree.") || forcedIn.get(row) === zoo.time.opened) continue;
    const action = waysToTake(row.split(".")[0] as string, zoo, balance).find((way) => rowTakenBy(way, park) === row);
    if (action && (yield idea(action, { why: "collect" }))) forcedIn.set(row, zoo.time.opened);
  }
}
