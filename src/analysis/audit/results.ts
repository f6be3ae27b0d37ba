/** In the order that a report gives them. */
export const ROW_VERDICTS = ["dominant", "trap", "twin", "ignored", "unreached", "fine"] as const;
export type RowVerdict = (typeof ROW_VERDICTS)[number];

/** An untested row is no fault: it may be meant for later. */
export const isFault = (verdict: RowVerdict): boolean => verdict !== "fine" && verdict !== "unreached";

/** The verdict that each reason leads to. */
export const VERDICT_OF = {
  outclasses: "dominant",
  hurts: "trap",
  copy: "twin",
  lookalike: "twin",
  empty: "ignored",
  feeble: "ignored",
  passedOver: "ignored",
  outOfReach: "unreached",
  locked: "unreached",
  tooLate: "unreached",
  seldomReached: "unreached",
  pays: "fine",
  rushed: "fine",
  taken: "fine",
  missed: "fine",
  secondChoice: "fine",
} as const satisfies Record<string, RowVerdict>;
export type Reason = keyof typeof VERDICT_OF;

/** The lead in `progress` of runs with a row over runs without, from when it was taken. 0.1 is 10% ahead. */
export interface Worth {
  value: number;
  low: number | null;
  high: number | null;
  clear: boolean;
  player: string;
  days: number;
  pairs: number;
  /** The player was made to take it, since none does so in most runs. */
  forced: boolean;
}

export interface Taker {
  player: string;
  /** Of that player's runs. */
  share: number;
  /** The median, over the runs that took it. */
  firstHours: number;
}

export interface AuditedRow {
  /** As `table.row`. */
  address: string;
  verdict: RowVerdict;
  reason: Reason;
  /** The cell to look at, and what it holds. */
  cell: string;
  cellText: string;
  /** Some figure of it differs from the shipped tables. */
  edited?: boolean;
  /** Over the runs of all the players. */
  boughtShare: number;
  firstHours: number | null;
  takers: Taker[];
  worth: Worth | null;
  /** The rows that the reason names: its twins, the alternative it outclasses or displaces, or the row that it waits for. */
  others: string[];
  /** The second figure that the reason rests on: that of the alternative, of the lookalike, or at ten times the effect. */
  against: Worth | null;
  /** The columns in which lookalikes differ. */
  differsIn: string[];
  /** It was judged with these dominant rows set aside, which would drown it. */
  setAside: string[];
}

export const PRESTIGE = "prestige";

/** A choice that two players make differently. Hours are medians, and null when most runs never make it. */
export interface Choice {
  /** A row, or `PRESTIGE` for the first one. */
  address: string;
  hours: number | null;
  usualHours: number | null;
}
