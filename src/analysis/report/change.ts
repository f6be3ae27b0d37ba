import { EFFECT_TEXT } from "../../text/index.js";
import { type Quantity, terse } from "../../text/quantities.js";
import { isBuiltIn, type MetricId, type Unit } from "../metrics.js";
import type { Difference } from "../results.js";
import { reachMoves } from "../statistics/paired.js";
import type { Tone } from "./document.js";
import type { Voice } from "./voice.js";

/**
 * How much a producer cares that a metric moved by a given share. It only orders findings: a prestige 5% sooner
 * matters more than tips up by a third.
 */
const WEIGHTS: Partial<Record<MetricId, number>> = {
  game_over: 6,
  hours_to_first_prestige: 7,
  deaths: 3,
  coins_earned: 1.5,
  progress: 0.9,
  night_coins: 2.5,
  dna: 1,
  artist_income_share: 1.2,
  artist_payback_days: 0.7,
  hours_to_first_artist: 0.5,
  tips_earned: 0.2,
};
const MINOR_WEIGHT = 0.04;
/** A designer asked for it, so it comes before the minor metrics, though after pace and earnings. */
const OWN_WEIGHT = 0.3;
/** Almost any patch moves a ratio a little. Under this share of itself, a designer's metric is left to the tables. */
const OWN_NOTEWORTHY = 0.1;

/** Every income follows the economy, so a metric of one mechanic leads only when a cell of that mechanic was changed. */
const ARTISTS = /artist|tip_|show_|charisma|performance|(set|break)_minutes/;
const TOPICS: Partial<Record<MetricId, RegExp>> = {
  night_coins: /offline|sleep_after/,
  artist_income_share: ARTISTS,
  artist_payback_days: ARTISTS,
  hours_to_first_artist: ARTISTS,
  tips_earned: ARTISTS,
};
/** A change is weighed against at least this much, or any step up from zero would count as the largest there is. */
const SMALL: Partial<Record<Unit, number>> = { share: 0.3, count: 1, dna: 30 };
const OFF_TOPIC = 0.15;
const OTHER_PLAYER = 0.4;
/** From tenfold on, a factor is easier to picture than a percentage. */
const AS_A_FACTOR = 9;

/** Amounts differ a hundredfold between players, so their changes are told as percentages. */
const isAmount = (metric: MetricId, unit: Unit): boolean => ["coins", "dna"].includes(unit) || metric === "visitors";

export const mayBeNegative = (metric: MetricId): boolean => !isBuiltIn(metric) || metric === "first_report_coins";

/** Student's interval knows no bounds, but a metric can neither fall below zero nor, as a share, pass 100%. */
function possibleEnds(metric: MetricId, unit: Unit, { mean, low, high, before }: Difference): (number | null)[] {
  if (mayBeNegative(metric) || before === null || mean === null) return [low, high];
  const [least, most] = [-before, unit === "share" ? 1 - before : Number.POSITIVE_INFINITY];
  // What edits add together is no real game, and may itself lie outside.
  if (mean < least || mean > most) return [low, high];
  return [low === null ? null : Math.max(least, low), high === null ? null : Math.min(most, high)];
}

/** "+5 h" or "−12%". What is too small to write has no sign. */
export function signed(value: number, write: (size: number) => string): string {
  const size = write(Math.abs(value));
  return size === write(0) ? size : `${value < 0 ? "−" : "+"}${size}`;
}

/** One metric's difference from today, with every way that a report words it. */
export class Change {
  /** What the three figures are in. */
  readonly quantity: Quantity;
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
  readonly #text;

  constructor(
    private readonly voice: Voice,
    readonly player: string,
    readonly metric: MetricId,
    readonly difference: Difference,
    /** What a percentage is of, where that is not the difference's own starting point. */
    base = difference.before ?? 0,
  ) {
    const { unit } = voice.metric(metric);
    const relative = isAmount(metric, unit) && base > 0;
    const scaled = (figure: number | null): number | null => (figure !== null && relative ? figure / base : figure);
    this.quantity = relative ? "share" : unit === "share" ? "points" : unit;
    this.value = scaled(difference.mean);
    const [low = null, high = null] = possibleEnds(metric, unit, difference);
    this.low = scaled(low);
    this.high = scaled(high);
    this.#text = EFFECT_TEXT[voice.language];
  }

  /** It stands after correcting for chance, in its size or in how many runs reach it. */
  get clear(): boolean {
    return this.difference.clear || this.difference.reachClear;
  }

  /** How many runs reach it says more than its size does. */
  get isOfReach(): boolean {
    return this.difference.reachClear || reachMoves(this.difference, this.voice.setup.runs);
  }

  /** For ordering findings; 0 unless it is clear. */
  get importance(): number {
    const { mean, before, clear, reachClear, reachedBefore, reachedAfter } = this.difference;
    const [from, by] = [before ?? 0, mean ?? 0];
    const floor = SMALL[this.voice.metric(this.metric).unit] ?? 0;
    const size = clear ? Math.abs(by) / Math.max(Math.abs(from), Math.abs(from + by), floor) : 0;
    const reach = reachClear ? Math.abs(reachedAfter - reachedBefore) / this.voice.setup.runs : 0;
    const weight =
      (WEIGHTS[this.metric] ?? (isBuiltIn(this.metric) ? MINOR_WEIGHT : OWN_WEIGHT)) *
      (this.player === this.voice.lead ? 1 : OTHER_PLAYER);
    return Math.max(size, reach) * weight * (this.offTopic ? OFF_TOPIC : 1);
  }

  /** Worth a sentence beside the main finding. */
  get noteworthy(): boolean {
    const { mean, before } = this.difference;
    if (isBuiltIn(this.metric)) return this.voice.metric(this.metric).headline;
    return Math.abs(mean ?? 0) >= OWN_NOTEWORTHY * Math.abs(before ?? 0);
  }

  /** It belongs to one mechanic, and no cell of that mechanic was changed. */
  get offTopic(): boolean {
    return TOPICS[this.metric]?.test(this.voice.topic) === false;
  }

  /** Good or bad for the player, where the metric has a good way. */
  get tone(): Tone {
    const { better } = this.voice.metric(this.metric);
    const { reachClear, reachedAfter, reachedBefore, mean } = this.difference;
    if (!this.clear) return "none";
    if (better === null) return "effect";
    const gain = reachClear ? reachedAfter > reachedBefore : (mean ?? 0) > 0 === (better === "more");
    return gain ? "good" : "bad";
  }

  #size(figure: number): string {
    const size = Math.abs(figure);
    // Rounded to 100%, a cut would seem to leave nothing.
    if (this.quantity === "share" && size >= 0.995 && size < 1)
      return this.voice.format.percent(Math.min(size, 0.999), 1);
    return this.voice.quantities[this.quantity](size);
  }

  /** What a rise multiplies by, if it is large enough to be told so. */
  #factor(figure: number): string | null {
    return this.quantity === "share" && figure >= AS_A_FACTOR ? this.voice.quantities.count(1 + figure) : null;
  }

  #direction(figure: number): "sooner" | "later" | "more" | "less" {
    if (this.voice.metric(this.metric).milestone) return figure < 0 ? "sooner" : "later";
    return figure < 0 ? "less" : "more";
  }

  #amount(figure: number): string {
    return this.#text.amount[this.#direction(figure)](this.#size(figure));
  }

  /** "−5 h", or a few words where there is no figure. */
  get short(): string {
    const { identical, reachedBefore, reachedAfter } = this.difference;
    if (this.isOfReach) return this.#text.reached(reachedAfter, this.voice.setup.runs);
    if (this.value !== null) return identical ? this.#text.same : signed(this.value, (size) => this.#size(size));
    if (reachedBefore + reachedAfter > 0) return this.#text.tooFew;
    return this.voice.noValue(this.metric);
  }

  /** As `short`, less a long unit that an axis gives once. */
  get terse(): string {
    const { value, difference, quantity, voice } = this;
    const plain = value !== null && !difference.identical && !this.isOfReach;
    return plain ? signed(value, terse(quantity, voice.language)) : this.short;
  }

  /** "brings the first prestige 5 h sooner". For a clear change. */
  get predicate(): string {
    const { predicate } = this.#text;
    const { before, reachClear, reachedBefore, reachedAfter } = this.difference;
    const [noun, value] = [this.voice.noun(this.metric), this.value ?? 0];
    const { days, runs } = this.voice.setup;
    if (reachClear && reachedAfter === 0 && this.voice.metric(this.metric).milestone)
      return predicate.outOfReach(noun, days);
    if (reachClear) return predicate.reach(noun, reachedBefore, reachedAfter, runs, days);
    const factor = this.#factor(value);
    if (factor) return predicate.times(noun, factor);
    const figure = (by: number): string => this.voice.value(this.metric, (before ?? 0) + by);
    const [from, to] = [figure(0), figure(this.difference.mean ?? 0)];
    // A change too small to show in the rounded figures is told by its size.
    const bySize =
      (this.quantity === "share" && value >= -1) || this.voice.metric(this.metric).milestone || from === to;
    return bySize ? predicate[this.#direction(value)](noun, this.#size(value)) : predicate.fromTo(noun, from, to);
  }

  /** The interval: "between 3 h and 7 h sooner", or "between 9 h sooner and 4 h later". */
  get #range(): string {
    const { low, high } = this;
    if (low === null || high === null) return this.#text.tooFew;
    const [least, most] = [this.#factor(low), this.#factor(high)];
    if (least && most) return this.#text.timesAsMuch(least === most ? most : this.#text.between(least, most));
    // "148% less" cannot be, where a signed figure can.
    if (this.quantity === "share" && low < -1) {
      const write = (end: number): string => signed(end, (size) => this.#size(size));
      return this.#text.between(write(low), write(high));
    }
    if (low === high) return this.#text.exactly(this.#amount(low));
    if (low < 0 && high > 0) return this.#text.between(this.#amount(low), this.#amount(high));
    const [near, far] = high <= 0 ? [high, low] : [low, high];
    if (this.#size(near) === this.#size(far)) return this.#amount(far);
    return this.#text.amount[this.#direction(far)](this.#text.between(this.#size(near), this.#size(far)));
  }

  /** The interval, with the runs that it rests on when some never reached the milestone. */
  get interval(): string {
    const { identical, clear, pairs, reachedBefore, reachedAfter } = this.difference;
    const { runs } = this.voice.setup;
    if (identical) return this.short;
    const reached = this.#text.reachedBoth(reachedBefore, reachedAfter, runs, pairs);
    if (this.isOfReach && !clear) return reached;
    const oneSided = this.low !== null && this.high !== null && (this.low > 0 || this.high < 0);
    const range = oneSided && !clear ? this.#text.perhapsChance(this.#range) : this.#range;
    return pairs < runs && this.voice.metric(this.metric).partial ? `${range} (${reached})` : range;
  }

  /** The interval, and that it shows no clear effect when it does not. */
  get doubt(): string {
    const plain = this.clear || this.isOfReach || this.difference.identical || this.low === null;
    return plain ? this.interval : this.#text.unclearRange(this.interval);
  }

  /** "Regular players, on average". */
  get who(): string {
    const players = this.voice.players(this.player);
    return this.isOfReach ? players : this.#text.onAverage(players);
  }

  /** Everything, for a tooltip. */
  get tip(): string {
    const { format } = this.voice;
    const figure = format.labelled(this.voice.label(this.metric), this.short);
    return [this.who, figure, ...(this.difference.identical ? [] : [this.doubt])].join("\n");
  }
}
