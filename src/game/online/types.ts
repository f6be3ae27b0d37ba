import type { Action, Refusal } from "../../sim/index.js";
import type { Balance } from "../../sim/model/balance.js";
import type { AnimalTag } from "../../sim/model/events.js";
import type { Animal, AwayReport, Zoo } from "../../sim/model/zoo.js";
import type { Language } from "../../text/language.js";
import type { ShownList } from "../lists.js";
import type { Save } from "../save.js";
import type { Turn } from "../turn.js";
import type { WeeklyBoard } from "./indexes.js";
import type { Note, Preferences } from "./profile.js";
import type { Post, PostKind, Server } from "./servers/record.js";

/** Who asks, and when. */
export interface Caller {
  user: string;
  /** The interaction's id. A change is applied once for each. */
  id: string;
  /** Milliseconds since 1970. */
  now: number;
  /** Where they play, for that server's leaderboard; null in a direct message, or a server without the bot. */
  server: string | null;
  /** The language of their client, remembered for reminders. */
  language: Language;
  /**
   * Awaited once their turn is worked out and before it is stored, perhaps more than once. If it throws, nothing is.
   * `surelyNew` is false when the interaction is so old that the store would have forgotten applying it.
   */
  beforeStoring?(turn: Played, surelyNew: boolean): Promise<void>;
}

/** A zoo at the caller's time, with the tables it was advanced under. */
export interface Seen {
  zoo: Zoo;
  save: Save;
  balance: Balance;
  preferences: Preferences;
}

export interface TurnRequest {
  /** None is a look. A function sees the zoo once advanced, and may run more than once. */
  action?: Action | null | ((zoo: Zoo, balance: Balance) => Action | Refusal | null);
  /** In place of an action. One that the zoo no longer gives makes the turn a look, marked `stale`. */
  list?: ShownList;
  /** The `legacy.actions` that a button was drawn with. Any other count makes the turn a look, marked `stale`. */
  expectedActions?: number;
}

/** A turn that has been stored. Its `report` comes back with every turn until `reportShown` is called. */
export interface Played extends Seen, Turn {
  status: "played";
  stale: boolean;
  /** Their inbox, in which `told` is false for what is new. `cheered` is false if its sender can be cheered today. */
  notes: (Note & { cheered: boolean })[];
}

/** `repeated`: this interaction has been applied already, and whoever applied it replies. */
export type TurnResult = Played | { status: "noZoo" | "repeated" };
export type StartResult = Played | { status: "exists" | "repeated" } | { status: "refused"; refusal: Refusal };
export type LookResult = (Seen & { status: "seen"; cheered: boolean }) | { status: "noZoo" | "private" };

export type CheerResult =
  | (Seen & { status: "cheered" })
  | { status: "alreadyCheered" | "tooManyCheers"; nextAt: number }
  | { status: "noZoo" | "private" | "ownZoo" | "over" };

export interface Listing {
  /** Short, of digits, letters and dashes. A listing's price never changes. */
  id: string;
  seller: string;
  /** Null for a private zoo. */
  zooName: string | null;
  /** As it is now. */
  animal: Animal;
  /** The asking price and the dealer's, in thousandths of a coin. */
  price: number;
  value: number;
  /** What the caller would pay with delivery, and why they cannot. Null when they have no zoo. */
  offer: { price: number; refusal: Refusal | null } | null;
}

export interface MarketQuery {
  species?: string;
  /** From 0. */
  page?: number;
  pageSize?: number;
}

/** Cheapest first. */
export interface MarketPage {
  listings: Listing[];
  page: number;
  hasMore: boolean;
}

export interface LeaderboardQuery {
  period: "lifetime" | "week";
  /** In place of earnings, and always of this week. */
  board?: WeeklyBoard | undefined;
  /** Null is overall. */
  server: string | null;
  size?: number;
}

export interface Standing {
  /** From 1. Null when too far down to count. */
  rank: number | null;
  user: string;
  zooName: string;
  /** Earnings, in thousandths of a coin, or else the board's count. */
  score: number;
}

export interface Leaderboard {
  top: Standing[];
  /** Null when the caller is not on this board. */
  own: Standing | null;
  /** Weeks run from Monday 00:00 UTC. */
  weekEndsAt: number;
}

export type Notice = { kind: "grown" | "critical" | "died"; animal: AnimalTag } | { kind: "asleep" | "over" };

/** One direct message. It has been claimed, and is handed out again only if it is put off. */
export interface Reminder {
  user: string;
  claimedAt: number;
  /** The conversation that their last reminder went to. */
  channel: string | null;
  language: Language;
  zooName: string;
  notices: Notice[];
}

/** One player's `animal` for another's. */
export interface Swap {
  animal: number;
  inReturn: number;
}

/** With both zoos as they are now. */
export type SwapOffer = Swap & { giver: Zoo; taker: Zoo; balance: Balance; lapsesAt: number };

export type ServerSettings = Pick<Server, "channel" | "language" | "posts" | "trouble"> & { postsLeft: number };

/** What is left out stays as it is. A null channel stops all posts. */
export interface ServerChanges {
  channel?: string | null;
  language?: Language;
  posts?: Partial<Record<PostKind, boolean>>;
}

/** A post on its way. It is handed out again, with the same nonce, unless its receipt comes. */
export interface Letter {
  server: string;
  language: Language;
  channel: string;
  /** The message that it replaces. */
  message: string | null;
  nonce: string;
  post: Post;
}

/** A null trouble is a refusal of that post alone. */
export type Receipt = { message: string } | { trouble: Server["trouble"] };

/** `isNew` when the press has opened their zoo. */
export type HelpResult = ({ result: TurnResult; isNew: boolean } | { turnedAway: "over" | "helpedAlready" }) & {
  closesAt: number;
};

/** A server's week. `own` is the caller's stars. */
export interface Goal {
  stars: number;
  needed: number;
  members: number;
  endsAt: number;
  own: number;
}

/** Saves that open under the current tables and would not under new ones. */
export interface TablesMisfit {
  zoos: number;
  /** The first few distinct reasons. */
  problems: string[];
}

/**
 * The game for many players on one store. Any method may throw StoreError (tell the player to try again) or
 * UnreadableSaveError (the save is kept as it is). A method returns only once its change is stored.
 */
export interface OnlineGame {
  readonly balance: Balance;
  /** The store's full path, or its URL with no password. */
  readonly location: string;
  /** What the host should know, such as a Redis that does not persist. More may arise while it runs. */
  warnings(): Promise<string[]>;
  /** Erases what is kept for a day only. */
  forgetExpired(now: number): Promise<void>;
  countZoos(): Promise<number>;
  /** Switches to new tables, unless they drop something that a save uses. Null means switched. */
  useTables(balance: Balance): Promise<TablesMisfit | null>;
  close(): Promise<void>;

  /** Under the first of the names that the rules accept. */
  start(caller: Caller, ...names: string[]): Promise<StartResult>;
  turn(caller: Caller, request?: TurnRequest): Promise<TurnResult>;
  /** Clears the away report. Call it once the reply that shows it has been delivered. */
  reportShown(user: string, report: AwayReport): Promise<void>;
  /** Advances a copy of `owner`'s zoo (the caller's by default) and stores nothing. */
  look(caller: Caller, owner?: string): Promise<LookResult>;
  /** Once a UTC day for each zoo. */
  cheer(caller: Caller, owner: string): Promise<CheerResult>;

  /** Listing and cancelling are turns, with the actions `list` and `unlist`. */
  browse(caller: Caller, query?: MarketQuery): Promise<MarketPage>;
  listing(caller: Caller, id: string): Promise<Listing | null>;
  /** A turn of the buyer's. Any text that names no live listing is refused with LISTING_GONE. */
  buy(caller: Caller, listing: string, expectedActions?: number): Promise<TurnResult>;
  leaderboard(caller: Caller, query: LeaderboardQuery): Promise<Leaderboard>;

  /** A copy as it is now, or why the caller cannot deal with it. */
  friendsZoo(caller: Caller, friend: string): Promise<Zoo | Refusal>;
  give(
    caller: Caller,
    to: string,
    gift: { egg: string } | { animal: number },
    expectedActions?: number,
  ): Promise<TurnResult>;
  offerSwap(caller: Caller, to: string, swap: Swap): Promise<Refusal | null>;
  swapOffer(now: number, from: string, to: string): Promise<SwapOffer | null>;
  awaitedFriends(caller: Caller): Promise<{ user: string; zooName: string }[]>;
  acceptSwap(caller: Caller, from: string, swap: Swap): Promise<TurnResult>;
  dropSwap(caller: Caller, from: string, to: string): Promise<boolean>;

  /** Whether the caller may manage the server is for the bot to check. */
  serverSettings(server: string, caller: Caller): Promise<ServerSettings>;
  setUpServer(server: string, caller: Caller, changes: ServerChanges): Promise<void>;
  forgetServer(server: string): Promise<void>;
  serverIds(): Promise<string[]>;
  dueServer(now: number): Promise<string | null>;
  tendServer(server: string, now: number): Promise<Letter | null>;
  noteReceipt(letter: Letter, receipt: Receipt): Promise<void>;
  /** A rescue goes by when it opened. A helper with no zoo gets one, under the first name that the rules accept. */
  help(caller: Caller, rescue: number, zooNames: string[]): Promise<HelpResult>;
  goal(caller: Caller): Promise<Goal | null>;

  /** These two work with no zoo, and with an unreadable one. */
  preferences(user: string): Promise<Preferences>;
  setPreferences(user: string, changes: Partial<Preferences>): Promise<Preferences>;
  claimReminders(now: number, limit?: number): Promise<Reminder[]>;
  /** For one that surely did not go: it falls due again at `retryAt`, unless its owner has come back by then. */
  putOffReminder(reminder: Reminder, retryAt: number): Promise<void>;
  /** Keeps the conversation that a player's reminders go to, for as long as they are on. */
  keepChannel(user: string, channel: string): Promise<void>;
  /** Paces what Discord rations across processes: 0 for one caller in each `gapMs`, and for others the time to wait. */
  claimSlot(name: string, now: number, gapMs: number): Promise<number>;

  /** All that is stored about a player as JSON text, with their `coins`; null when there is nothing. */
  exportData(user: string): Promise<string | null>;
  /** `askedAt` is when the confirmation was drawn: a zoo started since then is kept, as `stale`. */
  deleteData(user: string, askedAt?: number): Promise<"deleted" | "nothing" | "stale">;
}
