import { advance, cheer as cheerZoo } from "../../sim/index.js";
import { endOfDay } from "./calendar.js";
import { leaveNote, signedBy } from "./inbox.js";
import { type Context, readPlayer, readProfile, writeProfile } from "./records.js";
import { cheerMark, cheersToday, hasCheered } from "./spent-cheers.js";
import { seen } from "./turns.js";
import type { Caller, CheerResult } from "./types.js";
import { writePlayer } from "./write.js";

/** Keeps a profile small. */
const CHEERS_A_DAY = 50;

export async function cheer({ store, balance }: Context, caller: Caller, owner: string): Promise<CheerResult> {
  const { user, now } = caller;
  if (owner === user) return { status: "ownZoo" };
  return store.transact(async (transaction): Promise<CheerResult> => {
    const cheered = await readPlayer(transaction.keyv, owner, balance);
    if (!cheered) return { status: "noZoo" };
    if (cheered.profile.preferences.private) return { status: "private" };

    const visitor = await readProfile(transaction.keyv, user);
    const today = await cheersToday(transaction.keyv, visitor, caller);
    if (hasCheered(today, user, owner)) return { status: "alreadyCheered", nextAt: endOfDay(now) };
    if (today.zoos.length >= CHEERS_A_DAY) return { status: "tooManyCheers", nextAt: endOfDay(now) };

    const { zoo } = cheered.save;
    advance(zoo, balance, now);
    if (zoo.over) return { status: "over" };
    cheerZoo(zoo, balance);
    leaveNote(cheered.profile, { ...signedBy(user, visitor, now), kind: "cheer" }, balance);
    visitor.cheers = { ...today, zoos: [...today.zoos, cheerMark(today.day, user, owner)] };
    await writeProfile(transaction, user, visitor);
    await writePlayer(transaction, cheered, balance);
    return { status: "cheered", ...seen(cheered, balance) };
  });
}
