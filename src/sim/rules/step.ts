import { MONEY_MAX } from "../kit/money.js";
import { noteEvent } from "../model/absence.js";
import type { Balance } from "../model/balance.js";
import { addBooks, emptyBooks, roomInBooks, type Sink } from "../model/books.js";
import type { Counts, Happening, Harm, Outcome, Trace } from "../model/events.js";
import type { Animal, Zoo } from "../model/zoo.js";

export const emptyCounts = (): Counts => ({
  ticks: 0,
  animalTicks: 0,
  paidTicks: 0,
  cappedTicks: 0,
  visitors: 0,
  tipTicks: 0,
  cappedTipTicks: 0,
  artistSpending: 0,
  artistWages: 0,
  awayEarnings: 0,
  questions: 0,
});

/** The crowd looks round at once after these. Anything else it notices at its next survey. */
const TURNS_HEADS = new Set<Happening["type"]>([
  "ZOO_ASLEEP",
  "BABY_CREATED",
  "BABY_FIRST_STEPS",
  "ANIMAL_ARRIVED",
  "ANIMAL_DIED",
  "GENES_REVEALED",
  "RESEARCH_DONE",
  "CROWD_INCIDENT",
  "ARTIST_SPECIAL_SHOW_END",
]);

/** One call of `advance`, `act` or `trade` in progress: the zoo, and what has happened to it so far. */
export class Step {
  readonly outcome: Outcome = {
    ok: true,
    events: [],
    trace: [],
    books: emptyBooks(),
    counts: emptyCounts(),
  };
  /** The share of this tick that is paid. Running income and running costs are both weighted by it. */
  paid = 1;
  /** Something that turns heads has happened since the crowd last looked. */
  stirred = false;
  tracing = false;
  /** Told of each tick of harm, for the forecast. */
  onHarm: ((animal: Animal, cause: Harm) => void) | null = null;
  /** A forecast or a rehearsal must not give away, or rest on, the luck that it is spared. Tips then pay their mean. */
  spared: "sickness" | "crowd" | null = null;
  private room: number;

  /** What happens while the owner is `away` goes into the away report too. */
  constructor(
    readonly zoo: Zoo,
    readonly balance: Balance,
    private readonly away: boolean,
  ) {
    this.room = roomInBooks(zoo.books);
  }

  emit(happening: Happening): void {
    const event = Object.assign(happening, { tick: this.zoo.time.tick });
    this.outcome.events.push(event);
    this.stirred ||= TURNS_HEADS.has(event.type);
    if (this.away) noteEvent(this.zoo.absence, event);
  }

  /** For a state that comes and goes, and would crowd everything else out of the report. */
  emitOnce(happening: Happening): void {
    if (!this.zoo.absence.events.some((event) => event.type === happening.type)) this.emit(happening);
  }

  /** For what the crowd sees at once, though the owner is not told of it. */
  turnHeads(): void {
    this.stirred = true;
  }

  trace(trace: Trace): void {
    if (this.tracing) this.outcome.trace.push(Object.assign(trace, { tick: this.zoo.time.tick }));
  }

  /** Puts an amount in the purse as far as there is room, and returns what went in, for the caller to book. */
  receive(amount: number): number {
    const received = Math.min(Math.round(amount), this.room);
    this.room -= received;
    this.zoo.purse += received;
    return received;
  }

  /** As `receive`, for income that counts towards DNA. */
  earn(amount: number): number {
    const earned = this.receive(amount);
    const { legacy } = this.zoo;
    legacy.earnings = Math.min(MONEY_MAX, legacy.earnings + earned);
    return earned;
  }

  /** Takes an amount from the purse as far as it goes, and returns what came out, for the caller to book. */
  withdraw(amount: number): number {
    const taken = Math.min(amount, this.zoo.purse);
    this.zoo.purse -= taken;
    return taken;
  }

  /** For a zoo whose books have just been emptied. */
  openBooks(amount: number): void {
    this.room = roomInBooks(this.zoo.books);
    this.outcome.books.opening += this.receive(amount);
  }

  spend(sink: Sink, amount: number): void {
    this.outcome.books[sink] += this.withdraw(amount);
  }

  finish(): Outcome {
    addBooks(this.zoo.books, this.outcome.books);
    if (this.away) addBooks(this.zoo.absence.books, this.outcome.books);
    return this.outcome;
  }
}
