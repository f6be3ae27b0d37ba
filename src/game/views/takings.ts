import { Totals } from "../../sim/engine/totals.js";
import {
  type Balance,
  explain,
  isOpen,
  type Modifier,
  type Mood,
  parkOf,
  type Stat,
  type Zoo,
} from "../../sim/index.js";
import { runTours } from "../../sim/rules/economy/tour.js";
import { surveyAppeal } from "../../sim/rules/park/appeal.js";
import { runPark } from "../../sim/rules/park/opening-hours.js";
import { runStalls, spendingMood } from "../../sim/rules/park/stalls.js";
import { type Park, withStats } from "../../sim/rules/park.js";
import { perform } from "../../sim/rules/staff/performance.js";
import { Step } from "../../sim/rules/step.js";

/* What the next tick takes, in parts. Every figure comes from running a rule on a copy, with some causes left out. */

/** What sways takings without being a modifier. */
export type Circumstance = "animalMood" | "night" | "crowdMood" | "artistsNearby" | "tipCap" | "criticalTours";

export interface Factor {
  cause: Modifier | Circumstance;
  /** On the whole figure, even when its cause touches one enclosure, stall or artist. */
  factor: number;
}

/** The start times the factors is the total. Money is in thousandths of a coin, for one tick at full pay. */
export interface Breakdown {
  start: number;
  factors: Factor[];
  total: number;
}

export interface Takings {
  appeal: Breakdown;
  visitors: Breakdown;
  /** They start from the visitors' total at the ticket price. */
  tickets: Omit<Breakdown, "start">;
  stalls: Breakdown & { crowd: number };
  /** With average luck. `beforeCap` comes between the start and the factors. */
  tips: Breakdown & { beforeCap: Factor[] };
  /** One that is not critical. */
  tour: Breakdown;
  /** They start from the tour's total, times their number. */
  autoTours: Omit<Breakdown, "start">;
}

const ratio = (after: number, before: number): number => (before > 0 ? after / before : 1);

/** The park as it would be with these modifiers and no others. */
function under(park: Park, modifiers: Modifier[]): Park {
  const totals = new Totals();
  totals.replace(0, modifiers, park.zoo.time.tick);
  totals.addUp();
  return withStats(park, totals.stats, (subject) => totals.statsOf(subject));
}

/** What each modifier does to a figure, on top of those before it. */
function weigh(park: Park, modifiers: Modifier[], measure: (park: Park) => number): Factor[] {
  let before = measure(under(park, []));
  return modifiers.map((cause, index) => {
    const after = measure(under(park, modifiers.slice(0, index + 1)));
    const factor = ratio(after, before);
    before = after;
    return { cause, factor };
  });
}

const inFull = (modifiers: Modifier[]): Factor[] => modifiers.map((cause) => ({ cause, factor: cause.factor }));

function luckless({ zoo, balance }: Park): Step {
  const step = new Step(zoo, balance, false);
  step.spared = "crowd";
  return step;
}

type Why = (stat: Stat) => Modifier[];

function appealOf(park: Park, why: Why): Breakdown {
  const appealIn = (seen: Park, mood?: Mood): number => {
    surveyAppeal(seen, mood);
    return seen.zoo.buildings.reduce((sum, { appeal }) => sum + appeal, 0);
  };
  const bare = under(park, []);
  const start = appealIn(bare, "calm");
  const mood: Factor = { cause: "animalMood", factor: ratio(appealIn(bare), start) };
  return { start, factors: [mood, ...weigh(park, why("appeal"), appealIn)], total: appealIn(park) };
}

function stallsOf(park: Park, why: Why, total: number): Takings["stalls"] {
  const { crowd } = park.zoo;
  const { settings } = park.balance;
  const mood = spendingMood(crowd, settings);
  crowd.happiness = settings.arrivalHappiness;
  const sales = (trading: Park): number => runStalls(luckless(park), trading);
  const bare = under(park, []);
  const stalls = park.layout.stalls.map((stall) => ({ ...stall, artist: null }));
  const start = sales({ ...bare, layout: { ...park.layout, stalls } });
  const factors: Factor[] = [
    { cause: "crowdMood", factor: start > 0 ? mood : 1 },
    { cause: "artistsNearby", factor: ratio(sales(bare), start) },
    ...weigh(park, [...why("drinks"), ...why("souvenirs")], sales),
    ...inFull(why("stalls")),
  ];
  return { crowd: crowd.visitors, start, factors, total };
}

function tipsOf(park: Park, why: Why, total: number): Takings["tips"] {
  const tips = (playing: Park): number => perform(luckless(park), playing);
  const audiences = park.spread.audiences.map(({ pitch, ...audience }) => ({
    ...audience,
    pitch: { ...pitch, stats: { ...pitch.stats, tipCap: Number.POSITIVE_INFINITY } },
  }));
  const uncapped = (playing: Park): number => tips({ ...playing, spread: { ...park.spread, audiences } });
  const early = [...why("tip_size"), ...why("performance")];
  const late = why("tips").filter(({ stat }) => stat !== "tip_size");
  const cap: Factor = { cause: "tipCap", factor: ratio(tips(under(park, early)), uncapped(under(park, early))) };
  return {
    start: uncapped(under(park, [])),
    beforeCap: weigh(park, early, uncapped),
    factors: [cap, ...inFull(late)],
    total,
  };
}

function toursOf(park: Park, why: Why): Pick<Takings, "tour" | "autoTours"> {
  const pay = (touring: Park): number => {
    const step = luckless(park);
    runTours(step, touring, park.zoo.recentIncome);
    return step.outcome.books.clicks;
  };
  // An automatic tour that cannot be critical pays what a plain one does.
  const once: Modifier = { stat: "auto_tours", factor: 1, source: { setting: "clickCoins" } };
  const payOfOne = (...stats: Stat[]): number => pay(under(park, [once, ...stats.flatMap(why)]));
  const total = payOfOne("production", "tours");
  const critical = ratio(payOfOne("production", "tours", "critical_chance"), total);
  return {
    tour: { start: payOfOne("production"), factors: inFull(why("tours")), total },
    autoTours: { factors: [{ cause: "criticalTours", factor: critical }], total: pay(park) },
  };
}

export function takingsOf(zoo: Zoo, balance: Balance): Takings {
  // The crowd has a fresh look, as it does after each turn. The copy's own crowd then moves, so `why` asks its twin.
  const twin = structuredClone(zoo);
  parkOf(twin, balance).survey();
  const why: Why = (stat) => explain(twin, balance, stat);
  const park = parkOf(structuredClone(twin), balance);
  park.prepare();
  const step = luckless(park);
  runPark(step, park);
  const { books, counts } = step.outcome;
  const night: Factor = { cause: "night", factor: isOpen(zoo, balance) ? 1 : 0 };
  return {
    visitors: { start: park.spread.arrivals, factors: [night, ...inFull(why("arrivals"))], total: counts.visitors },
    tickets: { factors: inFull(why("tickets")), total: books.tickets },
    stalls: stallsOf(park, why, books.stalls),
    tips: tipsOf(park, why, books.tips),
    ...toursOf(park, why),
    appeal: appealOf(park, why),
  };
}
