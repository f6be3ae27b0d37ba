/** A place in an ordered index. Members are sorted by rising score, then by name. */
export interface IndexEntry {
  index: string;
  member: string;
  score: number;
}

export interface IndexRange {
  offset?: number;
  limit: number;
  /** The highest score to include. */
  upTo?: number;
}

/** What a transaction saw and wants. `undefined` is a key that is absent. */
export interface Commit {
  reads: Map<string, string | undefined>;
  writes: Map<string, string | undefined>;
  /** Applied before `added`. */
  removed: IndexEntry[];
  added: IndexEntry[];
}

export type Pair = [key: string, text: string];

/** What lmdb and Redis each provide. Keys are ASCII and values are text. */
export interface Backend {
  /** A full path, or a URL with no password. */
  readonly location: string;
  get(key: string): Promise<string | undefined>;
  /** Applies everything durably if no value read has changed since; otherwise nothing, and false. */
  commit(commit: Commit): Promise<boolean>;
  /** The keys from `first` to before `end`, in order. */
  page(first: string, end: string, limit: number): Promise<Pair[]>;
  snapshot(): Promise<Snapshot>;
  range(index: string, range: IndexRange): Promise<IndexEntry[]>;
  /** How many members come before an entry that is in its index, counting no further than `limit`. */
  countBefore(entry: IndexEntry, limit: number): Promise<number>;
  size(index: string): Promise<number>;
  /** Settings of the backend that put saves at risk. */
  warnings(): Promise<string[]>;
  close(): Promise<void>;
}

/** The keys as they were at one instant, whatever is written meanwhile. */
export interface Snapshot {
  page: Backend["page"];
  release(): Promise<void>;
}
