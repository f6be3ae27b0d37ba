import type { Balance, ScheduledEvent } from "../sim/model/balance.js";
import type { Books } from "../sim/model/books.js";
import type { PlayerProfile } from "../tables/index.js";
import type { Language } from "../text/language.js";
import type { AuditedRow, Choice } from "./audit/results.js";
import type { MetricId, OwnMetric, SeriesId, Statistic } from "./metrics.js";
import type { Band } from "./runs/band.js";
import type { Pacing } from "./runs/pacing.js";
import type { Population } from "./runs/population.js";

/** What a command found, as plain JSON. A report is drawn from this alone. Money is in coins; intervals are 95%. */
export type Study = Sweep | Comparison | Sensitivity | Tuning | Audit;

export const BASELINE = "baseline";

/** Which tables were run. */
export interface TablesUsed {
  /** The path as the user gave it, or "shipped". */
  source: string;
  /** Cells that differ from the shipped ones. */
  changedCells: number;
}

export interface Setup {
  /** Of the package. */
  version: string;
  tables: TablesUsed;
  /** About the tables and the plan, in each language, as a report can be drawn again in any. */
  warnings: Partial<Record<Language, string>>[];
  /** The baseline's rules, from which curves are measured. */
  balance: Balance;
  players: PlayerProfile[];
  /** Every row of players.csv, since a target may name a player who is not among `players`. */
  profiles: PlayerProfile[];
  /** The rows of metrics.csv that every run was measured by. */
  ownMetrics: OwnMetric[];
  days: number;
  /** For each variant and player, on the seeds `seed`, `seed + 1` and so on. */
  runs: number;
  seed: number;
  /** When each new zoo opened, in milliseconds since 1970. */
  start: number;
  idleEvents: IdleEvent[];
  /** The cells that were varied, and left every run as it was. */
  unused: Unused[];
}

export interface Unused {
  /** As an `Attribution`'s. */
  label: string;
  /**
   * Their row was `unreached`, within reach and `passed_over`, or `used` to no effect. It is `unknown` for a cell that is
   * not bought or chosen and never acted in a longer game either, and `not_run` for the habits of a player who did not play.
   */
  why: "unreached" | "passed_over" | "used" | "unknown" | "not_run";
  /** The soonest that the row was taken or, when it was passed over, could have been. */
  hours: number | null;
  /** Runs that take it, or in which it acts. */
  reach: { player: string; days: number } | null;
}

/** A scheduled event that no run met. Times are milliseconds since 1970. */
export interface IdleEvent {
  event: ScheduledEvent;
  /** False when the study also gave it other dates, on which it did run. */
  always: boolean;
  /** The length of the runs that missed it. */
  days: number;
  /** When it next starts, or else when it did. */
  at: number;
  /** A start from which runs of that length would meet it. */
  start: number;
}

export interface Estimate {
  value: number;
  /** Null when there are too few runs for an interval. */
  low: number | null;
  high: number | null;
}

/** A metric over the runs that have a value. Every figure is null when none has. */
export interface Summary {
  runs: number;
  reached: number;
  mean: number | null;
  low: number | null;
  high: number | null;
  p10: number | null;
  p50: number | null;
  p90: number | null;
  /** From the baseline; null for the baseline itself. */
  difference: Difference | null;
}

/** After less before, seed by seed. */
export interface Difference {
  /** Seeds with a value on both sides. With none the figures are null, and with one the interval is. */
  pairs: number;
  mean: number | null;
  low: number | null;
  high: number | null;
  /** The mean before, over those same pairs: `mean / before` is the relative change. */
  before: number | null;
  /** Runs with a value, on each side. */
  reachedBefore: number;
  reachedAfter: number;
  /** Every run gave the very same value. */
  identical: boolean;
  /** The difference stands after correcting for the number of comparisons. Only these are findings. */
  clear: boolean;
  /** The same, for the change in how many runs reach it. */
  reachClear: boolean;
}

/** One player's runs on one variant. Milestones are the metrics that `METRICS` marks as such. */
export interface PlayerResult {
  player: string;
  metrics: Record<MetricId, Summary> & Record<string, Summary>;
  series: Record<SeriesId, Band>;
  /** Mean coins of a run by source and by sink (`SOURCES`, `SINKS`), over all its zoos. */
  books: Books;
  /** Absent from folders that are older than it. */
  limits?: BindingLimit[];
  /** Of a sweep, only the baseline has it. Older folders do not. */
  pacing?: Pacing;
}

/** A limit that zoos ran into: a cell's address, or one of `OTHER_LIMITS`. */
export interface BindingLimit {
  limit: string;
  /** The runs that did, and their mean real hours until then. */
  runs: number;
  hours: number;
  /** The share of visits at which it held, over all runs. */
  share: number;
}

export interface CellValue {
  /** As a user would write it, and as `--set` takes it: "5%", "*1.2", "rate". */
  text: string;
  /** For an axis: the value, or the factor when the cell is `relative`. Null for a word, a date or a formula. */
  number: number | null;
}

export interface Variant {
  id: string;
  /** By address, for every swept cell; the baseline has today's values. */
  cells: Record<string, CellValue>;
  players: PlayerResult[];
  targets: Verdict[];
  /** Absent when no kind that ran has a share, and for zoos that were not new. */
  population?: Population;
}

/** A cap that held in the baseline's runs, and the share of paid time or of performances that it cut. */
export interface BindingCap {
  cap: "offline" | "tips";
  address: string;
  share: number;
}

export interface SweptCell {
  address: string;
  /** Its numbers are factors on today's values. */
  relative: boolean;
  /** Variants that differ only in this cell gave identical runs. Null when no two variants differ only in it. */
  inert: boolean | null;
  /** The caps that bind and bear on this cell. */
  caps: BindingCap[];
}

export interface Verdict {
  id: string;
  player: string;
  metric: MetricId;
  statistic: Statistic;
  /** For `player_lead`. */
  against?: string;
  days: number;
  note: string;
  /** In the metric's unit; a fraction for `share` and the leads. A relative bound has been multiplied out. */
  min: number | null;
  max: number | null;
  /** The factors on the baseline, for bounds that are relative. */
  minFactor: number | null;
  maxFactor: number | null;
  /** `not_run`: the command's runs did not cover this player or this many days. */
  status: "met" | "missed" | "not_run";
  /** Given when runs of fewer than `days` were enough to settle it. */
  daysPlayed?: number;
  /** Given when it gets this many times the usual runs, as those left it in doubt. */
  timesTheRuns?: number;
  /** Null when too few runs reached the milestone to give the statistic. */
  measured: Estimate | null;
  /** Measured over baseline, for a target with a relative bound. The whole interval must be within the factors. */
  ratio: Estimate | null;
  runs: number;
  reached: number;
}

/** One player who takes a given branch of the tree first, on the baseline. */
export interface BranchResult extends PlayerResult {
  branch: string;
  days: number;
}

export interface Sweep extends Setup {
  kind: "sweep";
  /** The plan's path; null for the tables as they stand. */
  plan: string | null;
  design: "grid" | "variants" | "lhs" | "sobol";
  cells: SweptCell[];
  /** The baseline comes first. */
  variants: Variant[];
  caps: BindingCap[];
  /** Empty unless every target was run. */
  branches: BranchResult[];
  /** A few longer runs of the baseline, from which pacing is read. Only a report with every target has them. */
  horizon?: Variant;
  precision: Precision | null;
}

/** `reached` is the widest half-interval as a share of the baseline; it is over `asked` when the run limit came first. */
export interface Precision {
  asked: number;
  reached: number | null;
}

export interface CellChange {
  /** A cell's address, or `table.row` for a row that was added (`before` is null) or removed (`after` is null). */
  address: string;
  before: string | null;
  after: string | null;
  note: string;
}

/** Changed cells that come to one edit of a whole column: `--set address=value` makes them. */
export interface ColumnEdit {
  address: string;
  value: string;
}

/** By player, then by metric. */
export type Effects = Record<string, Record<MetricId, Difference>>;

/** Changes that were tried alone on the old tables: one cell, or several that only make sense together. */
export interface Attribution {
  /** An address, with `*` or cut short when it stands for several. */
  label: string;
  addresses: string[];
  effects: Effects;
  /** Of the targets that the whole patch breaks, where it has several parts. */
  targets?: Verdict[];
}

/** A loss, neither, or a gain. */
export type Sign = -1 | 0 | 1;

/** What a patch does to `progress` in longer runs, on fresh seeds. */
export interface Recheck {
  days: number;
  progress: Difference;
  sign: Sign;
}

/** What a patch means for one kind of player. */
export interface Standing {
  player: string;
  /** By the longer runs, where there were any. */
  progress: Sign;
  /** By deaths and game overs. */
  safety: Sign;
  /** `seemed` is how things stood when the first runs stopped. A loss that they did not show has its `parts`, each alone. */
  playedOn: (Recheck & { seemed: Sign; parts?: { label: string; progress: Difference }[] }) | null;
}

export interface Comparison extends Setup {
  kind: "comparison";
  afterTables: TablesUsed;
  afterBalance: Balance;
  /** `breaks_targets`: one that held no longer does. Otherwise by the `standings`. */
  verdict: "identical" | "no_clear_effect" | "breaks_targets" | "better" | "worse" | "mixed" | "different";
  changes: CellChange[];
  /** Older folders have none. */
  columnEdits?: ColumnEdit[];
  /** How many targets `--only` kept out of it. */
  unasked?: number | undefined;
  before: Variant;
  /** Its summaries carry the differences. */
  after: Variant;
  attributions: Attribution[];
  /** What the whole patch does beyond the sum of its parts; null with fewer than two parts. */
  interaction: Effects | null;
  standings: Standing[];
  /** A surprising sign or the lack of any, for the players in `doubted`, checked with one who looks ahead. */
  expert: (Recheck & { player: PlayerProfile; doubted: string[] }) | null;
  /** Days that each zoo played on the old tables before its run began. */
  fromDay: number;
  /** For each player who loses, the clear differences that are bad for them. */
  worseOff: { player: string; metric: MetricId }[];
  caps: BindingCap[];
  precision: Precision | null;
  /** With --from-store each run is one live zoo. The counts are of zoos that earn less, or more, after the patch. */
  live: { zoos: number; skipped: number; earnLess: number; earnMore: number } | null;
}

export interface SobolIndex extends Estimate {
  /** False when it cannot be told from zero. */
  clear: boolean;
}

export interface CellIndices {
  address: string;
  min: string;
  max: string;
  first: SobolIndex;
  total: SobolIndex;
}

export interface Sensitivity extends Setup {
  kind: "sensitivity";
  plan: string;
  metric: MetricId;
  samples: number;
  results: {
    player: string;
    /** Ranked by total index. All are 0 when the metric never varies. */
    cells: CellIndices[];
    mean: number;
    deviation: number;
    /** The share of the variance that is luck, and belongs to no cell. */
    luck: SobolIndex;
    /** Runs with no value. A milestone among them counts as reached at the very end. */
    unreached: number;
    runs: number;
    limits?: BindingLimit[];
  }[];
}

export interface Tuning {
  kind: "tuning";
  plan: string;
  /** `unconfirmed`: values met the targets on the search's seeds, but not on fresh ones. */
  status: "already_met" | "tuned" | "unconfirmed" | "impossible";
  /** When impossible: a smallest set of targets that no values tried could meet together. One alone is out of reach. */
  conflict: string[];
  /** Sets of values tried. */
  tried: number;
  /** Today's tables against the tuned ones (or the closest), on fresh seeds, with every target. */
  comparison: Comparison;
}

/** How far a player gets ahead of a usual one on the same seeds. */
export interface Lead {
  kind: "expert" | "macro";
  days: number;
  ahead: PlayerResult;
  usual: PlayerResult;
  /** Factors: 2 is twice the usual player's. */
  earnings: Estimate;
  progress: Estimate;
  /** The most telling first. */
  choices: Choice[];
}

/** A new zoo that an old one feeds for a day, against its unfed twin. */
export interface Pump {
  ok: boolean;
  /** Of coins and animals' value, fed over unfed, and the most that passes. */
  factor: Estimate;
  most: number;
  /** Medians, in coins. */
  fed: number;
  unfed: number;
  player: string;
  /** The cell to look at, and what it holds. */
  cell: string;
  cellText: string;
}

/** `days` are those of the survey, and `runs` the pairs of a trial. */
export interface Audit extends Setup {
  kind: "audit";
  /** Each player left to choose. */
  survey: PlayerResult[];
  rows: AuditedRow[];
  leads: Lead[];
  /** Older folders have none. */
  pump?: Pump;
}
