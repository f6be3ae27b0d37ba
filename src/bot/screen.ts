import type { Caller, OnlineGame, Played, Preferences, TurnResult } from "../game/online/index.js";
import type { Viewer } from "../game/views/index.js";
import type { Language } from "../text/language.js";
import type { Text } from "./discord/markdown.js";
import type { Intent, Place } from "./intent.js";
import type { Sketch } from "./painter.js";

export interface Button {
  emoji: string;
  label: string;
  intent: Intent;
  /** `go` is the next step, `main` what the screen is for, `danger` what is urgent or cannot be undone. */
  style?: "plain" | "main" | "go" | "danger";
}

export interface MenuOption {
  emoji: string;
  label: string;
  description?: string;
  intent: Intent;
}

export interface Menu {
  placeholder: string;
  options: MenuOption[];
}

/** An empty row is left out. */
export type Row = Button[] | Menu;

/** One message, before it is escaped and cut to Discord's limits. */
export interface Screen {
  title: string;
  colour: number;
  /** The few figures above the picture. */
  headline?: Text[];
  picture?: Sketch;
  /** What the picture alone would have told, for when it is left out. */
  insteadOfPicture?: Text[];
  /** An embed of its own, between the picture and the lines. */
  panel?: { title: string; lines: Text[] };
  lines: Text[];
  footer?: string;
  rows: Row[];
  file?: { name: string; text: string };
  /** `private` is for the player's eyes only. An `aside` is too, and never replaces the message that was pressed. */
  audience?: "private" | "aside";
  /** Whose its controls are, if not the player's who asked for it. */
  addressee?: string;
}

/** Where an interaction happens, and whether the player may manage that server. */
export interface Venue {
  channel: string | null;
  manages: boolean;
}

/** One interaction, as every screen sees it. */
export interface Context {
  game: OnlineGame;
  caller: Caller;
  /** To be awaited by a command that stores something other than a turn. It throws if Discord has given up. */
  acknowledgeInPrivate(): Promise<void>;
  /** The player's choice, or else their client's. */
  language: Language;
  preferences: Preferences;
  venue: Venue;
  /** Sends the posts that a server has waiting. */
  postNow(server: string): Promise<void>;
  /** Lets an idle bot encode a screen's picture while its words are worked out. */
  beginPicture(sketch: Sketch): Promise<void>;
  /** What Discord calls the player. */
  playerName: string;
  /** The zoo's action count when the pressed control was drawn. */
  expectedActions: number | undefined;
  /** A command as a link, from its name: "zoo start". */
  mention(command: string): Text;
}

/** The player's own zoo, just after their turn. */
export interface Stage extends Context, Viewer {
  played: Played;
}

/** A screen of one's own zoo, given its place's details. */
export type ZooScreen = (stage: Stage, ...details: string[]) => Screen | Promise<Screen>;

/** A turn that a page took, and the screen of the zoo that should follow it. */
export interface TurnTaken {
  result: TurnResult;
  place: Place;
  /** Said first, unless the turn was refused or stale. */
  note?: Text;
}

/** A screen that needs no zoo, given its place's details. */
export type Page = (context: Context, ...details: string[]) => Screen | Promise<Screen | TurnTaken>;
