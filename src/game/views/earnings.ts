import {
  artistState,
  COIN,
  explain,
  isAsleep,
  isOnShow,
  isOpen,
  type Modifier,
  type Named,
  parkOf,
  TICKS_PER_HOUR,
} from "../../sim/index.js";
import { EARNINGS, FORMATS, LEGACY, nameOf, SCHEDULE_TEXT, SETTING_NAMES, WORDS } from "../../text/index.js";
import { capitalised } from "../../text/phrases.js";
import { type Factor, takingsOf } from "./takings.js";
import { type Entry, entry, type Section } from "./view.js";
import { nameIn, parkName, rowOf, type Viewer } from "./viewer.js";

const MOST_EVENTS = 3;
const MOST_ROWS = 3;

const inWords = (key: string): string =>
  key
    .replace(/[A-Z]|\d+/g, (part) => ` ${part.toLowerCase()}`)
    .replace(/[_ ]+/g, " ")
    .trim();

/** The first few, and one more that stands for the rest. */
function few<Item>(items: Item[], most: number, rest: (others: Item[]) => Item): Item[] {
  return items.length > most ? [...items.slice(0, most - 1), rest(items.slice(most - 1))] : items;
}

/** What a player calls the source of a modifier. */
export function modifierName(viewer: Viewer, { stat, source }: Modifier): string {
  const { zoo, balance, language } = viewer;
  const words = EARNINGS[language];
  if ("setting" in source) {
    const { setting } = source;
    if (setting === "dnaProduction") return words.dna(zoo.legacy.dnaEarned);
    const plain = Object.entries(SETTING_NAMES[language]).find(([key]) => inWords(key) === inWords(setting));
    return words.settings[setting] ?? capitalised(plain?.[1] ?? inWords(setting));
  }
  const { table, rows } = source;
  if (table === "coats") return LEGACY[language].album;
  if (table === "twists") return parkName(viewer, zoo.park);
  if (table === "artists") return words.talent(nameIn(viewer, balance.artists, rows[0] ?? null));
  if (table === "artistLevels") return words.artistLevels;
  if (table === "buildings" && stat === "appeal") return words.enclosureLevels;
  if (table === "hours") return Object.entries(words.hours).find(([id]) => id === rows[0])?.[1] ?? words.otherHour;
  const names = rows.map((id) => {
    const row = rowOf((balance[table] ?? []) as Named[], id);
    return row?.nameEn ? nameOf(row, language) : capitalised(inWords(`${table} ${id}`));
  });
  return few(names, MOST_ROWS, ({ length }) => SCHEDULE_TEXT[language].more(length)).join(" + ");
}

const isEvent = ({ cause }: Factor): boolean =>
  typeof cause !== "string" && "table" in cause.source && cause.source.table === "events";

const rounded = (factor: number): number => Number(factor.toPrecision(3));

/** "Summer ×1.2". Those of one name make one factor, and one that changes nothing is left out. */
function factorTexts(viewer: Viewer, factors: Factor[]): string[] {
  const [words, format] = [EARNINGS[viewer.language], FORMATS[viewer.language]];
  function byName(alike: Factor[]): [name: string, factor: number][] {
    const products = new Map<string, number>();
    for (const { cause, factor } of alike) {
      const name = typeof cause === "string" ? words.circumstances[cause] : modifierName(viewer, cause);
      products.set(name, (products.get(name) ?? 1) * factor);
    }
    return [...products];
  }
  const sway = (factor: number): number => Math.max(factor, 1 / factor);
  const events = few(
    byName(factors.filter(isEvent)).sort(([, a], [, b]) => sway(b) - sway(a)),
    MOST_EVENTS,
    (others): [string, number] => [words.otherEvents(others.length), others.reduce((all, [, one]) => all * one, 1)],
  );
  return [...byName(factors.filter((factor) => !isEvent(factor))), ...events]
    .filter(([, factor]) => rounded(factor) !== 1)
    .map(([name, factor]) => `${name}\u00a0×${format.number(rounded(factor), 8)}`);
}

/** Small figures keep a decimal, so that their factors still multiply up. */
const figure = (value: number): number => (value < 100 ? Math.round(value * 10) / 10 : Math.round(value));
const hourly = (perTick: number): number => figure(perTick * TICKS_PER_HOUR);

function earningsEntries(viewer: Viewer): Entry[] {
  const { zoo, balance, language } = viewer;
  const { settings } = balance;
  const [words, format, { books }] = [EARNINGS[language], FORMATS[language], WORDS[language]];
  const { appeal, visitors, tickets, stalls, tips, tour, autoTours } = takingsOf(zoo, balance);
  const named = (factors: Factor[]): string[] => factorTexts(viewer, factors);
  const income = (perTick: number): string => words.coinsAnHour(hourly(perTick / COIN));
  const amounts = (modifiers: Modifier[], write: (amount: number) => string): string[] =>
    modifiers.map((modifier) => format.labelled(modifierName(viewer, modifier), write(modifier.factor)));
  const entries: Entry[] = [];
  const add = (key: string, emoji: string, title: string, status: string, workings: string[]): void =>
    void entries.push(entry({ key, emoji, title, status, workings }));

  const onShow = zoo.animals.filter(isOnShow).length;
  add("appeal", "🐾", words.appeal, words.points(figure(appeal.total)), [
    onShow > 0 ? words.onShow(onShow, figure(appeal.start)) : words.noneOnShow,
    ...named(appeal.factors),
  ]);
  add("visitors", "👥", words.visitors, words.anHour(hourly(visitors.total)), [
    words.drawn(hourly(visitors.start)),
    ...named(visitors.factors),
  ]);
  add("tickets", "🎫", books.tickets, income(tickets.total), [
    words.admitted(hourly(visitors.total), settings.ticketPrice),
    ...named(tickets.factors),
  ]);
  if (parkOf(zoo, balance).layout.stalls.length > 0) {
    add("stalls", "🍿", books.stalls, income(stalls.total), [
      stalls.crowd > 0 ? words.shoppers(Math.ceil(stalls.crowd), hourly(stalls.start / COIN)) : words.emptyPark,
      ...named(stalls.factors),
    ]);
  }
  if (zoo.artists.length > 0) {
    const performing = zoo.artists.filter((artist) => artistState(artist, zoo, balance) === "performing").length;
    const capped = named(tips.beforeCap);
    add("tips", "🎩", books.tips, income(tips.total), [
      performing > 0 ? words.performing(performing, hourly(tips.start / COIN)) : words.nonePerforming,
      ...(capped.length > 0 ? [words.upToCap(capped)] : []),
      ...named(tips.factors),
    ]);
  }
  if (zoo.animals.length === 0) return entries;

  const each = figure(tour.total / COIN);
  add("tour", "🚩", books.clicks, words.coinsEach(each), [
    words.tourFee(settings.clickIncome, figure(tour.start / COIN)),
    ...named(tour.factors),
  ]);
  const chances = amounts(explain(zoo, balance, "critical_chance"), words.chance);
  if (chances.length > 0)
    add("critical", "🍀", words.circumstances.criticalTours, words.pays(settings.criticalClick), chances);
  const guides = amounts(explain(zoo, balance, "auto_tours"), (perTick) => words.toursAnHour(hourly(perTick), each));
  if (guides.length > 0)
    add("automatic", "🎧", words.autoTours, income(autoTours.total), [...guides, ...named(autoTours.factors)]);
  return entries;
}

/** "Why do I earn this?" Each figure of the moment, with its workings. */
export function earningsSection(viewer: Viewer): Section {
  const { zoo, balance, language } = viewer;
  const words = EARNINGS[language];
  const section = { id: "earnings", title: words.title };
  if (zoo.over !== null) return { ...section, lines: [words.over], entries: [] };
  const state = isAsleep(zoo, balance) ? words.asleep : isOpen(zoo, balance) ? words.now : words.night;
  return { ...section, lines: [state], entries: earningsEntries(viewer) };
}
