import {
  type Balance,
  type Books,
  type Counts,
  offlineCapOf,
  paidSeconds,
  parkDayOf,
  parkOf,
  TICK_SECONDS,
  type Zoo,
} from "../../sim/index.js";

/**
 * The park days that a first artist takes to repay the hire: tips and the extra spending that they cause, less their
 * wages. Once there are several artists, the first is credited with an equal share.
 */
export class ArtistPayback {
  /** Null until it is repaid, and for good if the artist leaves or the zoo is given up first. */
  days: number | null = null;
  #debt: { artist: number; owed: number; ticks: number } | null = null;

  constructor(
    private readonly zoo: Zoo,
    private readonly balance: Balance,
  ) {}

  get isOwed(): boolean {
    return this.#debt !== null;
  }

  hired(price: number): void {
    const artist = this.zoo.artists.at(-1);
    if (artist) this.#debt = { artist: artist.id, owed: price, ticks: 0 };
  }

  advanced(books: Books, counts: Counts): void {
    const debt = this.#debt;
    if (!debt) return;
    const { artists } = this.zoo;
    if (!artists.some(({ id }) => id === debt.artist)) {
      this.#debt = null;
      return;
    }
    const gain = (books.tips + counts.artistSpending - counts.artistWages) / artists.length;
    if (gain > 0 && gain >= debt.owed) {
      this.days = (debt.ticks + this.#ticksToEarn(debt.owed / gain, counts.ticks)) / parkDayOf(this.balance).ticks;
      this.#debt = null;
      return;
    }
    debt.owed -= gain;
    debt.ticks += counts.ticks;
  }

  /** How far into the ticks just run this share of their pay had come in. An absence pays most at its start. */
  #ticksToEarn(share: number, ticks: number): number {
    const { zoo, balance } = this;
    const from = Math.max(0, zoo.absence.awakeTicks - ticks);
    const offlineCap = offlineCapOf(parkOf(zoo, balance));
    const paidBy = (tick: number): number => paidSeconds((from + tick) * TICK_SECONDS, balance, offlineCap);
    const needed = paidBy(0) + share * (paidBy(ticks) - paidBy(0));
    let tick = 1;
    while (tick < ticks && paidBy(tick) < needed) tick += 1;
    return tick;
  }
}
