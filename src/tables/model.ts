import type { Balance } from "../sim/model/balance.js";
import type { Text } from "../text/message.js";
import type { CellValue } from "./cells/cell-type.js";
import type { PlayerProfile, Target } from "./descriptions/analysis.js";
import type { TableKey } from "./descriptions/index.js";
import type { MetricRow } from "./descriptions/metrics.js";

export interface Row {
  id: string;
  /** By the sim's field names. A cell that could not be read is absent. */
  values: Record<string, CellValue>;
  note: string;
  /** `species.csv, row 7`. */
  place: string;
  /** The same, for messages in any language. */
  at: Text;
  /** For each field that an override has set, that override. */
  overridden?: Record<string, Text>;
  /** The bounds that were written as percentages, which only a share can be. */
  percents?: string[];
  /** It came from `--targets`. */
  added?: true;
}

/** A file that tables were read from, kept so that they can be written back in its own form. */
export interface SourceFile {
  name: string;
  bytes: Uint8Array;
}

export interface Table {
  label: string;
  /** The same, for messages in any language. */
  at: Text;
  rows: Row[];
  file: SourceFile;
  /** Its name in a workbook. */
  sheet?: string;
}

export type TableSet = Record<TableKey, Table>;

/** One difference between two sets of tables. A whole row is `table.row`, and the order of rows is `table`. */
export interface CellChange {
  kind: "cell" | "added" | "removed" | "order";
  address: string;
  before: string | null;
  after: string | null;
  note: string;
}

/** Checked tables. Plain data that is never changed once made, and can be sent to a worker thread. */
export interface Tables {
  balance: Balance;
  players: PlayerProfile[];
  targets: Target[];
  metrics: MetricRow[];
  warnings: string[];
  /** The same warnings, for any language. */
  cautions: Text[];
  /** `shipped`, or the path that was given. */
  source: string;
  /** How they differ from the shipped tables, worked out each time that it is read. */
  changes: CellChange[];
  /** The rows behind the fields above, for the functions of this folder. */
  data: TableSet;
  shipped: TableSet;
}

/** A new value for the cells at an address, written as on the command line. */
export interface Override {
  address: string;
  value: string;
  /** Where it was written, for messages. */
  place?: Text;
}
