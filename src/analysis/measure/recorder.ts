import {
  addBooks,
  COIN,
  DAY_SECONDS,
  earningsIn,
  emptyBooks,
  emptyCounts,
  netOf,
  newDna,
  parkOf,
  TICK_MS,
  TICK_SECONDS,
} from "../../sim/index.js";
import type { Balance } from "../../sim/model/balance.js";
import { type Books, SINKS, SOURCES } from "../../sim/model/books.js";
import type { Counts, Outcome } from "../../sim/model/events.js";
import type { Zoo } from "../../sim/model/zoo.js";
import type { MetricValues, SeriesId } from "../metrics.js";
import type { Observer, Press, Visit, VisitRecord } from "../players/index.js";
import type { RunResult } from "../runs/job.js";
import type { Firsts } from "./firsts.js";
import { type Formulas, withOwnMetrics } from "./formulas.js";
import { Ledger } from "./ledger.js";
import { LimitWatch } from "./limits.js";
import { Pacer } from "./pacing.js";
import { ArtistPayback } from "./payback.js";
import { Progress } from "./progress.js";
import { type Landmark, Progression } from "./progression.js";
import type { Question } from "./questions.js";
import { DAY_TICKS } from "./time.js";
import { VisitLog } from "./visit-log.js";
import { nightsOf } from "./visits.js";

const FOURTH_WEEK = 3;
const ACCOUNTS = [...SOURCES, ...SINKS];

const UNCOUNTED = new Set<Press["type"]>(["visit", "readReport", "tour"]);

const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

// It runs thousands of times in a run, and a loop over the keys is ten times slower.
function addCounts(total: Counts, counts: Counts): void {
  total.ticks += counts.ticks;
  total.animalTicks += counts.animalTicks;
  total.paidTicks += counts.paidTicks;
  total.cappedTicks += counts.cappedTicks;
  total.visitors += counts.visitors;
  total.tipTicks += counts.tipTicks;
  total.cappedTipTicks += counts.cappedTipTicks;
  total.artistSpending += counts.artistSpending;
  total.artistWages += counts.artistWages;
  total.awayEarnings += counts.awayEarnings;
}

/** Watches one run, and gives its metrics at the end. Make it before the zoo is played. */
export class Recorder implements Observer {
  readonly #books: Books;
  readonly #counts = emptyCounts();
  readonly #series: Record<SeriesId, number[]> = { coins_earned: [], daily_coins: [], animals: [], dna: [] };
  readonly #firsts: Firsts = {};
  readonly #progression: Progression;
  readonly #pacer: Pacer;
  readonly #ledger: Ledger;
  readonly #payback: ArtistPayback;
  readonly #progress = new Progress();
  readonly #limits: LimitWatch;
  readonly #nights: Set<number>;
  readonly #start: { tick: number; dna: number; prestiges: number };
  readonly #log = new VisitLog();
  #pressed = 0;
  #dayEnds: number;
  #away = true;
  #tonight = false;
  #nightsAway = 0;
  #nightEarnings = 0;
  #deaths = 0;
  #awayDeaths = 0;
  #firstAdultVisit: number | null = null;
  #firstReport: number | null = null;
  #firstArtistShare: number | null | undefined;

  constructor(
    private readonly zoo: Zoo,
    private readonly balance: Balance,
    visits: Visit[],
    private readonly days: number,
    private readonly until?: Question[],
  ) {
    this.#books = emptyBooks();
    this.#books.opening = zoo.purse;
    this.#start = { tick: zoo.time.tick, dna: zoo.legacy.dnaEarned, prestiges: zoo.legacy.prestiges };
    this.#dayEnds = zoo.time.tick + DAY_TICKS;
    this.#progression = new Progression(zoo, balance);
    this.#pacer = new Pacer(zoo, balance, days);
    this.#ledger = new Ledger(zoo.time.tick, days);
    this.#payback = new ArtistPayback(zoo, balance);
    this.#limits = new LimitWatch(zoo, balance);
    this.#nights = nightsOf(visits, zoo.time.tick * TICK_MS, days);
  }

  outcome({ books, counts, events }: Outcome, action: Press | null, row?: string | null, presses?: number): void {
    addBooks(this.#books, books);
    if (row) this.#firsts[row] ??= ((this.zoo.time.tick - this.#start.tick) * TICK_SECONDS) / 3600;
    for (const event of events) {
      if (event.type === "ANIMAL_DIED") {
        this.#deaths += 1;
        if (this.#away) this.#awayDeaths += 1;
      } else if (event.type === "BABY_BECAME_ADULT" && this.#progression.awaits("adult")) {
        this.#firstAdultVisit = this.#log.count + 1;
      } else if (event.type === "PRESTIGE" && this.#firstArtistShare === undefined) {
        this.#firstArtistShare = this.#artistShare();
      }
      this.#progression.event(event);
      this.#pacer.event(event);
      this.#ledger.count(event);
    }
    if (action) {
      this.#acted(action, books);
      if (!UNCOUNTED.has(action.type)) this.#pressed += presses ?? 1 + counts.questions;
      return;
    }
    addCounts(this.#counts, counts);
    this.#payback.advanced(books, counts);
    this.#progress.note(this.zoo.time.tick - this.#start.tick, earningsIn(this.#books) / COIN);
    this.#limits.advanced();
    // A report's coins are the change in the purse over the absence.
    if (this.#away && this.#log.count === 1) this.#firstReport ??= netOf(books) / COIN;
    if (this.#tonight) this.#nightEarnings += earningsIn(books);
    // An absence earns at its start, so all of it goes to the day on which it began.
    while (this.zoo.time.tick >= this.#dayEnds) this.#closeDay();
  }

  /** True when the run has all that it was made for. */
  visitEnded({ index, couldBuySomethingUseful }: VisitRecord): boolean {
    this.#limits.visitEnded(((this.zoo.time.tick - this.#start.tick) * TICK_SECONDS) / 3600);
    this.#pacer.visitEnded();
    // One more opened the zoo.
    this.#log.note(this.zoo.time.tick - this.#start.tick, this.#pressed + 1, couldBuySomethingUseful);
    this.#pressed = 0;
    this.#away = true;
    this.#tonight = this.#nights.has(index);
    if (this.#tonight) this.#nightsAway += 1;
    if (!this.until) return false;
    const metrics: Partial<RunResult["metrics"]> = this.#metrics();
    return this.until.every((question) => {
      if (typeof question !== "string") return (metrics[question.any] ?? 0) > 0;
      if (question === "artist_income_share") return this.#firstArtistShare !== undefined;
      if (question === "artist_payback_days") return !this.#progression.awaits("artist") && !this.#payback.isOwed;
      return metrics[question] !== null;
    });
  }

  /** `quitsAfter` is the longest wait for something new, in seconds, that the player would put up with. */
  finish(quitsAfter: number | null = null, formulas: Formulas = []): RunResult {
    while (this.#series.animals.length < this.days) this.#closeDay();
    // A last visit may run past the end of the last day.
    this.#closeLedger(this.days);
    const books = { ...this.#books };
    for (const account of ACCOUNTS) books[account] /= COIN;
    const { ticks, animalTicks } = this.#counts;
    return {
      metrics: withOwnMetrics(this.#metrics(), formulas, this.#ledger),
      series: this.#series,
      books,
      firsts: this.#firsts,
      limits: this.#limits.limits,
      pacing: this.#pacer.finish((quitsAfter ?? Infinity) / DAY_SECONDS),
      ticks,
      animalTicks,
    };
  }

  #acted(action: Press, books: Books): void {
    this.#away = false;
    this.#tonight = false;
    if (action.type === "rescue") return;
    if (action.type === "hire" && action.job !== "keeper" && this.#progression.awaits("artist")) {
      this.#payback.hired(books.hiring);
    }
    this.#progression.action(action);
    this.#pacer.action(action);
  }

  #closeDay(): void {
    this.#dayEnds += DAY_TICKS;
    const series = this.#series;
    if (series.animals.length >= this.days) return;
    const earned = earningsIn(this.#books) / COIN;
    series.daily_coins.push(earned - (series.coins_earned.at(-1) ?? 0));
    series.coins_earned.push(earned);
    this.#pacer.dayEnded(this.#books);
    series.animals.push(this.zoo.animals.length);
    this.#closeLedger(series.animals.length);
    series.dna.push(this.zoo.legacy.dnaEarned - this.#start.dna);
  }

  #closeLedger(day: number): void {
    const dna = this.zoo.legacy.dnaEarned - this.#start.dna;
    this.#ledger.close(day, { books: this.#books, visitors: this.#counts.visitors, visits: this.#log.count, dna });
  }

  #artistShare(): number | null {
    return ratio(this.#books.tips + this.#counts.artistSpending, earningsIn(this.#books));
  }

  #metrics(): MetricValues {
    const { zoo } = this;
    const counts = this.#counts;
    const earnings = earningsIn(this.#books);
    const timeTo = (landmark: Landmark, unitSeconds: number): number | null => {
      const ticks = this.#progression.reached[landmark];
      return ticks === undefined ? null : (ticks * TICK_SECONDS) / unitSeconds;
    };
    const visits = this.#log.metrics(this.days);
    const [minute, hour, day] = [60, 3600, 86_400];
    return {
      coins_earned: earnings / COIN,
      tips_earned: this.#books.tips / COIN,
      offline_share: ratio(counts.awayEarnings, earnings),
      visitors: Math.round(counts.visitors),
      animals: zoo.animals.length,
      deaths: this.#deaths,
      dna: zoo.legacy.dnaEarned - this.#start.dna,
      prestiges: zoo.legacy.prestiges - this.#start.prestiges,
      game_over: zoo.over ? 1 : 0,
      hours_to_first_adult: timeTo("adult", hour),
      hours_to_first_artist: timeTo("artist", hour),
      hours_to_first_prestige: timeTo("prestige", hour),
      night_coins: ratio(this.#nightEarnings / COIN, this.#nightsAway),
      away_deaths: this.#awayDeaths,
      offline_capped_share: ratio(counts.cappedTicks, counts.paidTicks + counts.cappedTicks),
      tips_capped_share: ratio(counts.cappedTipTicks, counts.tipTicks),
      artist_payback_days: this.#payback.days,
      artist_income_share: this.#firstArtistShare === undefined ? this.#artistShare() : this.#firstArtistShare,
      minutes_to_first_hatch: timeTo("hatch", minute),
      visits_to_first_adult: this.#firstAdultVisit,
      first_report_coins: this.#firstReport,
      useful_visit_share: visits.useful_visit_share,
      fourth_week_unlocks:
        this.days >= 7 * (FOURTH_WEEK + 1) ? (this.#progression.unlocksByWeek[FOURTH_WEEK] ?? 0) : null,
      days_to_all_species: timeTo("allSpecies", day),
      days_to_all_nodes: timeTo("allNodes", day),
      days_to_all_cosmetics: timeTo("allCosmetics", day),
      dna_worth: zoo.legacy.dnaEarned - this.#start.dna + newDna(parkOf(zoo, this.balance)),
      presses_per_visit: visits.presses_per_visit,
      progress: this.#progress.over(this.days * DAY_TICKS, earnings / COIN),
      longest_dry_days: this.#pacer.longestDryDays,
      raised_share: ratio(zoo.animals.filter(({ homegrown }) => homegrown).length, zoo.animals.length),
      longest_prestige_days: this.#pacer.longestLoopDays,
      worst_month_useful_share: visits.worst_month_useful_share,
      worst_month_presses: visits.worst_month_presses,
      days_to_all_parks: timeTo("allParks", day),
    };
  }
}
