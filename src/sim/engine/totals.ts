import { inForce, type Modifier, type Stats, type Subject } from "../modifiers/modifier.js";
import { neutral, reachOf, STATS } from "../modifiers/stats.js";

const NEUTRAL = STATS.map(neutral);
// The fraction makes every copy a list of floats from the first.
const ONES = [0.5, ...STATS.map(() => 1)].slice(1);
const COLUMNS = new Map(STATS.map((stat) => [stat, reachOf(stat).map((reached) => STATS.indexOf(reached))]));

/** The stats by name, over the whole zoo's numbers and those of one subject. */
class Reading {
  readonly own = ONES.slice();
  constructor(readonly shared: number[]) {}
}
for (const [column, stat] of STATS.entries()) {
  Object.defineProperty(Reading.prototype, stat, {
    get(this: Reading): number {
      return (this.shared[column] as number) * (this.own[column] as number);
    },
  });
}

/** A modifier in force, on one stat. */
interface Term {
  column: number;
  factor: number;
  /** Null for the whole zoo. */
  subject: Reading | null;
}

export function areSame(a: Modifier[], b: Modifier[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) {
    const one = a[index] as Modifier;
    const other = b[index] as Modifier;
    if (one.stat !== other.stat || one.factor !== other.factor || one.only !== other.only) return false;
    if (one.from !== other.from || one.until !== other.until) return false;
  }
  return true;
}

/** Keeps what several lists of modifiers come to, as one list after another is replaced. */
export class Totals {
  readonly lists: Modifier[][] = [];
  /** The ticks in which none of the modifiers starts or ends. */
  readonly steady = { from: Number.NEGATIVE_INFINITY, until: Number.POSITIVE_INFINITY };
  private readonly whole = new Reading(ONES.slice());
  private readonly subjects = new Map<Subject, Reading>();
  private readonly terms: Term[][] = [];
  private stale = false;

  get stats(): Stats {
    return this.whole as unknown as Stats;
  }

  statsOf(subject: Subject): Stats {
    return (this.subjects.get(subject) ?? this.whole) as unknown as Stats;
  }

  replace(index: number, modifiers: Modifier[], tick: number): void {
    const before = this.lists[index];
    this.lists[index] = modifiers;
    if (before !== undefined && areSame(before, modifiers)) return;
    for (const { subject, column } of this.terms[index] ?? []) if (subject) subject.own[column] = 1;
    const terms: Term[] = [];
    for (const modifier of modifiers) {
      const { stat, factor, only, from, until } = modifier;
      if (from !== undefined) this.noteEdge(from, tick);
      if (until !== undefined) this.noteEdge(until, tick);
      if (!inForce(modifier, tick)) continue;
      const subject = only === undefined ? null : this.readingOf(only);
      for (const column of COLUMNS.get(stat) as number[]) terms.push({ column, factor, subject });
    }
    this.terms[index] = terms;
    this.stale = true;
  }

  /** Call it after the lists have been replaced. */
  addUp(): void {
    if (!this.stale) return;
    this.stale = false;
    const { shared } = this.whole;
    for (let column = 0; column < shared.length; column++) shared[column] = NEUTRAL[column] as number;
    for (const terms of this.terms) for (const { subject, column } of terms) if (subject) subject.own[column] = 1;
    for (const terms of this.terms) {
      for (const { column, factor, subject } of terms) {
        if (subject) (subject.own[column] as number) *= factor;
        else if (NEUTRAL[column] === 0) (shared[column] as number) += factor;
        else (shared[column] as number) *= factor;
      }
    }
  }

  private noteEdge(edge: number, tick: number): void {
    if (edge > tick) this.steady.until = Math.min(this.steady.until, edge);
    else this.steady.from = Math.max(this.steady.from, edge);
  }

  private readingOf(subject: Subject): Reading {
    const reading = this.subjects.get(subject) ?? new Reading(this.whole.shared);
    this.subjects.set(subject, reading);
    return reading;
  }
}
