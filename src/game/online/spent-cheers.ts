import { createHash } from "node:crypto";
import { z } from "zod";
import type { Reader, Store, Transaction } from "../../store/index.js";
import { dayOf } from "./calendar.js";
import type { Profile } from "./profile.js";
import type { Caller } from "./types.js";

type Cheers = Profile["cheers"];

const SPENT = "cheers:";
const marksSchema = z.array(z.string()).catch([]);

const keyOf = (user: string, day: number): string =>
  `${SPENT}${day}:${createHash("sha256").update(`${day} ${user}`).digest("base64url").slice(0, 16)}`;

/** A digest, so that erasing the owner leaves their id in nobody else's profile. */
export const cheerMark = (day: number, user: string, owner: string): string =>
  createHash("sha256").update(`${day} ${user} ${owner}`).digest("base64url").slice(0, 8);

/** The caller's cheers of the day, which may date from before they erased their data. */
export async function cheersToday(reader: Reader, { cheers }: Profile, { user, now }: Caller): Promise<Cheers> {
  // An interaction from just before midnight can arrive after one from just after.
  const day = Math.max(dayOf(now), cheers.day);
  return cheers.day === day ? cheers : { day, zoos: marksSchema.parse(await reader.get(keyOf(user, day))) };
}

export const hasCheered = ({ day, zoos }: Cheers, user: string, owner: string): boolean =>
  zoos.includes(cheerMark(day, user, owner));

/** Keeps a day's cheers, under a digest, as their profile is erased. */
export async function keepSpentCheers({ keyv }: Transaction, user: string, { day, zoos }: Cheers): Promise<void> {
  if (zoos.length > 0) await keyv.set(keyOf(user, day), zoos);
}

/** Erases those of the days that are over. */
export async function forgetSpentCheers(store: Store, now: number): Promise<void> {
  for await (const [key] of store.scan(SPENT)) {
    if (Number.parseInt(key.slice(SPENT.length), 10) >= dayOf(now)) return;
    await store.transact(({ keyv }) => keyv.delete(key));
  }
}
