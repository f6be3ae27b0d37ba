import { createHash } from "node:crypto";
import { type AwayReport, advance, type Balance, offerFor, type Refusal } from "../../sim/index.js";
import type { Transaction } from "../../store/index.js";
import { cleanName } from "../names.js";
import { createSave } from "../save.js";
import { clearReport, type Turn, takeListTurn, takeTurn } from "../turn.js";
import { deedsOf, noteDeeds } from "./deeds.js";
import { readInbox } from "./inbox.js";
import { endingWith, noteCaller, noteSave, type Profile, predatesReceipts } from "./profile.js";
import { type Context, keyOf, nullIfUnreadable, type Player, readPlayer, readProfile } from "./records.js";
import { payGoals } from "./servers/goal.js";
import { stirServer } from "./servers/stir.js";
import { cheersToday, hasCheered } from "./spent-cheers.js";
import type { Caller, LookResult, Played, Seen, StartResult, TurnRequest, TurnResult } from "./types.js";
import { writeNoted } from "./write.js";

/** Stands in until the player's own name has passed the rules. */
const WORKING_NAME = "Zoo";

export function seen({ profile, save }: Player, balance: Balance): Seen {
  return { zoo: save.zoo, save, balance, preferences: profile.preferences };
}

/** A zoo's luck comes from who opened it and when, so the same interactions always give the same zoo. */
const seedOf = ({ user, now }: Caller): number => createHash("sha256").update(`${user} ${now}`).digest().readUInt32BE();

/** A player with a new zoo, under the first of these names that the rules accept. */
function newcomer(balance: Balance, caller: Caller, profile: Profile, typedNames: string[]): Player | Refusal {
  const { user, now } = caller;
  const save = createSave(balance, { seed: seedOf(caller), now, name: WORKING_NAME });
  const [name = "", ...others] = typedNames.map(cleanName);
  const { refusal } = offerFor(save.zoo, balance, { type: "renameZoo", name });
  if (refusal) return others.length > 0 ? newcomer(balance, caller, profile, others) : refusal;
  save.zoo.name = name;
  noteSave(profile, save, now);
  return { user, profile, save, deeds: deedsOf(save.zoo, balance) };
}

export async function start(context: Context, caller: Caller, ...typedNames: string[]): Promise<StartResult> {
  const { store, balance } = context;
  const result = await store.transact(async (transaction): Promise<StartResult> => {
    const profile = await readProfile(transaction.keyv, caller.user);
    if (profile.receipts.includes(caller.id)) return { status: "repeated" };
    if (await readPlayer(transaction.keyv, caller.user, balance)) return { status: "exists" };
    const player = newcomer(balance, caller, profile, typedNames);
    if ("ok" in player) return { status: "refused", refusal: player };
    return finishTurn(context, transaction, player, caller, {
      ...takeTurn(player.save, balance, caller.now),
      stale: false,
    });
  });
  if (result.status === "played") await stirServer(store, caller);
  return result;
}

export function turn(
  context: Context,
  caller: Caller,
  { action, list, expectedActions }: TurnRequest,
): Promise<TurnResult> {
  return ownersTurn(context, caller, expectedActions, async ({ save }) => {
    if (list) return takeListTurn(save, context.balance, caller.now, list);
    let refusal: Refusal | null = null;
    const played = takeTurn(save, context.balance, caller.now, (zoo, balance) => {
      const chosen = typeof action === "function" ? action(zoo, balance) : (action ?? null);
      if (!chosen || !("ok" in chosen)) return chosen;
      refusal = chosen;
      return null;
    });
    return { ...played, refusal: refusal ?? played.refusal };
  });
}

/**
 * Runs `play` and stores what it did, at most once for an interaction and never for a button that is out of date.
 * `play` gives null when it finds the button out of date itself. With `zooNames`, someone who has no zoo gets one first.
 */
export async function ownersTurn(
  context: Context,
  caller: Caller,
  expectedActions: number | undefined,
  play: (player: Player, transaction: Transaction) => Promise<Turn | null>,
  zooNames?: string[],
): Promise<TurnResult> {
  const { store, balance } = context;
  const result = await store.transact(async (transaction): Promise<TurnResult> => {
    const player =
      (await readPlayer(transaction.keyv, caller.user, balance)) ??
      (zooNames && newcomer(balance, caller, await readProfile(transaction.keyv, caller.user), zooNames));
    if (!player || "ok" in player) return { status: "noZoo" };
    if (player.profile.receipts.includes(caller.id)) return { status: "repeated" };
    const current = expectedActions === undefined || expectedActions === player.save.zoo.legacy.actions;
    const played = current ? await play(player, transaction) : null;
    const turn = played ?? takeTurn(player.save, balance, caller.now);
    return finishTurn(context, transaction, player, caller, { ...turn, stale: played === null });
  });
  if (result.status === "played") await stirServer(store, caller);
  return result;
}

async function finishTurn(
  { store, balance }: Context,
  transaction: Transaction,
  player: Player,
  caller: Caller,
  played: Turn & { stale: boolean },
): Promise<Played> {
  const { profile } = player;
  const surelyNew = !predatesReceipts(profile, caller.id);
  noteCaller(profile, caller);
  profile.reminders = { pending: [], toldUntil: caller.now };
  // First, since this turn's star may be the one that earns a goal's prize.
  noteDeeds(player, balance);
  profile.week.servers = endingWith(profile.week.servers, caller.server);
  const meanwhile = [...played.meanwhile, ...(await payGoals(store, player, caller.server, balance))];
  const cheers = profile.inbox.length > 0 ? await cheersToday(transaction.keyv, profile, caller) : profile.cheers;
  const notes = readInbox(profile, balance, caller.now).map((note) => ({
    ...note,
    cheered: note.from === null || hasCheered(cheers, caller.user, note.from),
  }));
  await writeNoted(transaction, player, balance);
  const result: Played = { status: "played", ...seen(player, balance), ...played, meanwhile, notes };
  await caller.beforeStoring?.(result, surelyNew);
  return result;
}

export function reportShown({ store, balance }: Context, user: string, report: AwayReport): Promise<void> {
  return store.transact(async ({ keyv }) => {
    const player = await readPlayer(keyv, user, balance);
    if (player && clearReport(player.save, balance, report)) await keyv.set(keyOf(user, "save"), player.save);
  });
}

export async function look({ store, balance }: Context, caller: Caller, owner: string): Promise<LookResult> {
  const player = await readPlayer(store, owner, balance);
  if (!player) return { status: "noZoo" };
  if (owner !== caller.user && player.profile.preferences.private) return { status: "private" };
  advance(player.save.zoo, balance, caller.now);
  const visitor = owner === caller.user ? null : await readProfile(store, caller.user).catch(nullIfUnreadable);
  const cheered = visitor !== null && hasCheered(await cheersToday(store, visitor, caller), caller.user, owner);
  return { status: "seen", ...seen(player, balance), cheered };
}
