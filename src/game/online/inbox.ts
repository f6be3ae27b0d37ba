import type { Balance } from "../../sim/index.js";
import type { Reader, Store, Transaction } from "../../store/index.js";
import { DAY_MS } from "./calendar.js";
import { namedIndex } from "./indexes.js";
import type { Note, Profile } from "./profile.js";
import { nullIfUnreadable, readProfile, writeProfile } from "./records.js";

/** Keeps a profile small. */
const NOTES_KEPT = 20;
const TOLD_KEPT_MS = 2 * DAY_MS;

export type SwapNote = Extract<Note, { kind: "swap" }>;
type Signature = Pick<Note, "from" | "zooName" | "at" | "told">;

/** A private player is not named, and their id is not kept. */
export function signedBy(user: string, { preferences, zoo }: Profile, at: number): Signature {
  const named = zoo !== null && !preferences.private;
  return { from: named ? user : null, zooName: named ? zoo.name : null, at, told: false };
}

export const lapsesAt = ({ at }: SwapNote, { settings }: Balance): number => at + (settings.offerTime ?? 0) * 1000;

const stillHeld = ({ inbox }: Profile, balance: Balance, now: number): Note[] =>
  inbox.filter((note) =>
    note.kind === "swap" ? now < lapsesAt(note, balance) : !note.told || now < note.at + TOLD_KEPT_MS,
  );

/** When the inbox is full of notes that still hold, the oldest goes, and offers that wait for an answer go last. */
export function leaveNote(profile: Profile, note: Note, balance: Balance): void {
  const inbox = [...stillHeld(profile, balance, note.at), note];
  const spare = inbox.findIndex(({ kind }) => kind !== "swap");
  profile.inbox = inbox.length > NOTES_KEPT ? inbox.toSpliced(Math.max(0, spare), 1) : inbox;
}

/** The notes that still hold, as they were. They count as told from now on. */
export function readInbox(profile: Profile, balance: Balance, now: number): Note[] {
  const notes = stillHeld(profile, balance, now);
  profile.inbox = notes.map((note) => ({ ...note, told: true }));
  return notes;
}

/** The players whose inboxes name one, with their profiles. */
export async function namedIn(store: Store, reader: Reader, user: string): Promise<[string, Profile][]> {
  const holders: [string, Profile][] = [];
  for (const { member } of await store.all(namedIndex(user))) {
    const profile = await readProfile(reader, member).catch(nullIfUnreadable);
    if (profile) holders.push([member, profile]);
  }
  return holders;
}

/** Takes a player's id and names out of everyone's inbox. */
export async function withdrawNotes(store: Store, transaction: Transaction, user: string): Promise<void> {
  for (const [holder, profile] of await namedIn(store, transaction.keyv, user)) {
    profile.inbox = profile.inbox.filter(({ from }) => from !== user);
    await writeProfile(transaction, holder, profile);
  }
}
