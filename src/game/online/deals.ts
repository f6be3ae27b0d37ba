import { animalById, type Deal, dealProblem, exchange, type Refusal, type Zoo } from "../../sim/index.js";
import type { Reader, Transaction } from "../../store/index.js";
import { recordSample, timeOf } from "../history.js";
import { type Turn, takeTurn } from "../turn.js";
import { lapsesAt, leaveNote, namedIn, type SwapNote, signedBy } from "./inbox.js";
import type { Profile } from "./profile.js";
import { type Context, nullIfUnreadable, type Player, playerAt, readProfile, writeProfile } from "./records.js";
import { remindOf } from "./reminders.js";
import { noteEggGift, noteMove } from "./trades.js";
import { ownersTurn } from "./turns.js";
import type { Caller, Swap, SwapOffer, TurnResult } from "./types.js";
import { writePlayer } from "./write.js";

const refused = (code: "NOT_IN_THIS_GAME" | "OWN_ZOO" | "FRIEND_GONE" | "FRIEND_CANNOT" | "OFFER_GONE"): Refusal => ({
  ok: false,
  code,
});

/** The friend's zoo as it is now, or why these two cannot deal. A private zoo cannot, since a deal names both. */
async function friendOf({ balance }: Context, reader: Reader, caller: Caller, user: string): Promise<Player | Refusal> {
  if (!balance.settings.offerTime) return refused("NOT_IN_THIS_GAME");
  if (user === caller.user) return refused("OWN_ZOO");
  const friend = await playerAt(reader, user, balance, caller.now);
  return friend && !friend.profile.preferences.private ? friend : refused("FRIEND_GONE");
}

export async function friendsZoo(context: Context, caller: Caller, user: string): Promise<Zoo | Refusal> {
  const friend = await friendOf(context, context.store, caller, user);
  return "ok" in friend ? friend : friend.save.zoo;
}

/** Carries a deal out in `own`'s turn, and stores the other zoo. Only the other side's problem is kept vague. */
async function close(
  { balance }: Context,
  transaction: Transaction,
  { own, giver, taker }: Record<"own" | "giver" | "taker", Player>,
  deal: Deal,
  look: Turn,
): Promise<Turn> {
  const [mine, theirs] = own === giver ? (["giver", "taker"] as const) : (["taker", "giver"] as const);
  const other = own === giver ? taker : giver;
  const given = "animal" in deal ? animalById(giver.save.zoo, deal.animal) : undefined;
  const returned = "animal" in deal ? animalById(taker.save.zoo, deal.inReturn ?? -1) : undefined;
  const done = exchange(giver.save.zoo, taker.save.zoo, balance, deal);
  if ("refusal" in done) return { ...look, refusal: done.side === mine ? done.refusal : refused("FRIEND_CANNOT") };

  // As sales for nothing, so that restoring a backup duplicates none.
  if ("egg" in deal) await noteEggGift(transaction, giver, taker, deal.egg);
  if (given) await noteMove(transaction, giver, taker, { animal: given.id, price: 0, arrival: done.taker });
  if (returned) await noteMove(transaction, taker, giver, { animal: returned.id, price: 0, arrival: done.giver });
  const signature = signedBy(own.user, own.profile, timeOf(own.save.zoo));
  const species = "egg" in deal ? deal.egg : (given?.species ?? "");
  leaveNote(
    other.profile,
    returned ? { ...signature, kind: "swapped" } : { ...signature, kind: "gift", species, baby: given?.name ?? null },
    balance,
  );
  recordSample(own.save.history, own.save.zoo);
  remindOf(other.profile, done[theirs].events);
  await writePlayer(transaction, other, balance);
  return { ...look, events: done[mine].events };
}

/** Gives an egg or a baby. Both zoos change in one transaction, or neither does. */
export function give(
  context: Context,
  caller: Caller,
  to: string,
  gift: { egg: string } | { animal: number },
  expectedActions?: number,
): Promise<TurnResult> {
  return ownersTurn(context, caller, expectedActions, async (own, transaction) => {
    const look = takeTurn(own.save, context.balance, caller.now);
    const taker = await friendOf(context, transaction.keyv, caller, to);
    if ("ok" in taker) return { ...look, refusal: taker };
    return close(context, transaction, { own, giver: own, taker }, gift, look);
  });
}

const isOfferOf =
  (from: string) =>
  (note: Profile["inbox"][number]): note is SwapNote =>
    note.kind === "swap" && note.from === from;

/** Leaves an offer in a friend's inbox, in place of the caller's last. The friend may still have to make room. */
export function offerSwap(context: Context, caller: Caller, to: string, swap: Swap): Promise<Refusal | null> {
  const { store, balance } = context;
  const { user, now } = caller;
  return store.transact(async (transaction) => {
    const own = await playerAt(transaction.keyv, user, balance, now);
    if (!own || own.profile.preferences.private) return { ok: false, code: "PRIVATE_ZOO" };
    const friend = await friendOf(context, transaction.keyv, caller, to);
    if ("ok" in friend) return friend;
    const problem = dealProblem(own.save.zoo, friend.save.zoo, balance, swap);
    if (problem?.side === "giver") return problem.refusal;
    if (!animalById(friend.save.zoo, swap.inReturn)) return refused("FRIEND_CANNOT");
    const { profile } = friend;
    profile.inbox = profile.inbox.filter((note) => !isOfferOf(user)(note));
    leaveNote(profile, { ...signedBy(user, own.profile, now), kind: "swap", ...swap }, balance);
    await writeProfile(transaction, to, profile);
    return null;
  });
}

function openOffer({ balance }: Context, profile: Profile, from: string, now: number): SwapNote | undefined {
  return profile.inbox.filter(isOfferOf(from)).find((note) => now < lapsesAt(note, balance));
}

/** Neither animal can come back once it is gone, so the offer is over. */
const isVoid = (giver: Zoo, taker: Zoo, { animal, inReturn }: Swap): boolean =>
  !animalById(giver, animal) || !animalById(taker, inReturn);

/** One player's open offer to another. One that is found void is taken out of the inbox. */
export function swapOffer(context: Context, now: number, from: string, to: string): Promise<SwapOffer | null> {
  const { store, balance } = context;
  return store.transact(async (transaction) => {
    const profile = await readProfile(transaction.keyv, to);
    const note = openOffer(context, profile, from, now);
    if (!note) return null;
    const zooOf = async (user: string) => (await playerAt(transaction.keyv, user, balance, now))?.save.zoo;
    const [giver, taker] = [await zooOf(from), await zooOf(to)];
    if (giver && taker && !isVoid(giver, taker, note))
      return { giver, taker, balance, animal: note.animal, inReturn: note.inReturn, lapsesAt: lapsesAt(note, balance) };
    profile.inbox = profile.inbox.filter((kept) => kept !== note);
    await writeProfile(transaction, to, profile);
    return null;
  });
}

/** The friends who have yet to answer the caller's offers. */
export async function awaitedFriends(
  context: Context,
  { user, now }: Caller,
): Promise<{ user: string; zooName: string }[]> {
  return (await namedIn(context.store, context.store, user)).flatMap(([holder, profile]) =>
    profile.zoo && openOffer(context, profile, user, now) ? { user: holder, zooName: profile.zoo.name } : [],
  );
}

/** `swap` is what the caller was shown, so that an offer that has been replaced since is not accepted unseen. */
export function acceptSwap(context: Context, caller: Caller, from: string, swap: Swap): Promise<TurnResult> {
  return ownersTurn(context, caller, undefined, async (own, transaction) => {
    const look = takeTurn(own.save, context.balance, caller.now);
    const note = openOffer(context, own.profile, from, caller.now);
    if (note?.animal !== swap.animal || note.inReturn !== swap.inReturn)
      return { ...look, refusal: refused("OFFER_GONE") };
    const giver = await friendOf(context, transaction.keyv, caller, from);
    if ("ok" in giver) return { ...look, refusal: giver };
    const gone = isVoid(giver.save.zoo, own.save.zoo, swap);
    const turn = gone
      ? { ...look, refusal: refused("OFFER_GONE") }
      : await close(context, transaction, { own, giver, taker: own }, swap, look);
    if (gone || !turn.refusal) own.profile.inbox = own.profile.inbox.filter((kept) => kept !== note);
    return turn;
  });
}

/** Either side ends an offer. Whoever made it is told if they are turned down. False if there was none. */
export function dropSwap(context: Context, { user, now }: Caller, from: string, to: string): Promise<boolean> {
  return context.store.transact(async (transaction) => {
    const profile = await readProfile(transaction.keyv, to);
    const note = [from, to].includes(user) && openOffer(context, profile, from, now);
    if (!note) return false;
    profile.inbox = profile.inbox.filter((kept) => kept !== note);
    await writeProfile(transaction, to, profile);
    const maker = user === to ? await readProfile(transaction.keyv, from).catch(nullIfUnreadable) : null;
    if (maker?.zoo) {
      leaveNote(maker, { ...signedBy(to, profile, now), kind: "declined" }, context.balance);
      await writeProfile(transaction, from, maker);
    }
    return true;
  });
}
