import {
  addedRows,
  allowanceLeft,
  type Expedition,
  explain,
  GAUGE_MAX,
  giftOf,
  parkOf,
  questsOf,
  realDay,
  speciesHere,
  streakOf,
  TICK_SECONDS,
  TICKS_PER_DAY,
  ticksToFind,
} from "../../sim/index.js";
import { FORMATS, LEGACY, nameOf, TODAY } from "../../text/index.js";
import { capitalised } from "../../text/phrases.js";
import { rareChance } from "./breeding.js";
import { choiceFor } from "./choices.js";
import { type Entry, entry, type Section, type View } from "./view.js";
import { emojiIn, facts, nameIn, typed, type Viewer, whenReally } from "./viewer.js";

/** With no more than this share of an allowance left, the home screen says so. */
const LOW = 0.15;

const renewal = (viewer: Viewer): string => {
  const { tick } = viewer.zoo.time;
  return TODAY[viewer.language].renews(whenReally(viewer, (realDay(tick) + 1) * TICKS_PER_DAY - tick));
};

/** At the zoo's present income. False for a zoo that has none yet. */
function giftText({ zoo, balance, language }: Viewer, seconds: number): string | false {
  const amount = giftOf(seconds, parkOf(zoo, balance));
  return amount > 0 && `≈\u00a0${FORMATS[language].coins(amount)}`;
}

function questsSection(viewer: Viewer): Section {
  const { zoo, balance, language } = viewer;
  const [words, format] = [TODAY[language], FORMATS[language]];
  const entries = questsOf(zoo, balance).map(({ quest, count, done }) =>
    entry({
      key: quest.id,
      emoji: quest.emoji,
      title: nameOf(quest, language),
      status: done ? words.done : `${format.compact(Math.floor(count))}/${format.compact(quest.goal)}`,
      tone: done ? "good" : "plain",
      details: [facts(LEGACY[language].goals[quest.stat](quest.goal), !done && giftText(viewer, quest.reward))],
      gauges: done
        ? []
        : [
            {
              id: "progress",
              label: LEGACY[language].progress,
              value: Math.floor((count / quest.goal) * GAUGE_MAX),
              tone: "good",
            },
          ],
    }),
  );
  const streak = streakOf(zoo, balance);
  const bonus = explain(zoo, balance, "gifts").find(
    ({ source }) => "setting" in source && source.setting === "streakGifts",
  );
  const state = streak > 0 ? facts(words.streak(streak), bonus && words.gifts(bonus.factor - 1)) : words.noStreak;
  return {
    id: "quests",
    title: words.quests,
    lines: [`${state}. ${words.grace(balance.settings.streakGrace ?? 0)}`],
    entries,
  };
}

function tripEntry(viewer: Viewer, trip: Expedition): Entry {
  const words = TODAY[viewer.language];
  const choice = choiceFor(viewer, { type: "explore", trip: trip.id });
  const egg =
    trip.eggChance > 0 && `${words.eggChance(trip.eggChance)} (${words.coatLuck(rareChance(viewer, trip.coatLuck))})`;
  return entry({
    key: trip.id,
    emoji: trip.emoji,
    title: nameOf(trip, viewer.language),
    status: FORMATS[viewer.language].duration(trip.duration),
    tone: choice.refusal ? "muted" : "plain",
    details: [capitalised(facts(giftText(viewer, trip.finds), egg))],
    choices: [choice],
  });
}

/** The trip under way, or else those to choose from. */
function expeditionSection(viewer: Viewer): Section {
  const { zoo, balance, language } = viewer;
  const words = TODAY[language];
  const trips = addedRows(balance, "expeditions");
  const searches = speciesHere(zoo, balance)
    .map((species) => ticksToFind(species, zoo))
    .filter((ticks) => ticks > 0);
  const common = { id: "expedition", title: words.expedition };
  const lines = searches.length > 0 ? [words.searching(Math.min(...searches))] : [];
  const { expedition } = zoo.legacy;
  if (!expedition)
    return {
      ...common,
      lines: [words.expeditionHint, ...lines],
      entries: trips.map((trip) => tripEntry(viewer, trip)),
    };
  const left = expedition.returns - zoo.time.tick;
  const traveller = entry({
    key: expedition.id,
    emoji: emojiIn(trips, expedition.id),
    title: typed(viewer, expedition.name),
    status: facts(nameIn(viewer, trips, expedition.id), left > 0 ? words.away(whenReally(viewer, left)) : words.back),
    tone: left > 0 ? "plain" : "good",
    choices: [choiceFor(viewer, { type: "collect" })],
  });
  return { ...common, lines, entries: [traveller] };
}

function allowanceSection({ zoo, balance, language }: Viewer): Section {
  const [words, format] = [TODAY[language], FORMATS[language]];
  const { paidTicks, tours } = allowanceLeft(parkOf(zoo, balance));
  const entries = [
    ...(Number.isFinite(paidTicks)
      ? [
          entry({
            key: "time",
            emoji: "⏳",
            title: words.paidTime,
            status: format.ticks(Math.floor(paidTicks)),
            details: [words.paidTimeHint],
          }),
        ]
      : []),
    ...(Number.isFinite(tours)
      ? [entry({ key: "tours", emoji: "🚩", title: words.tours, status: format.number(tours) })]
      : []),
  ];
  return { id: "allowance", title: words.allowance, lines: [], entries };
}

/** Whether these tables have anything that goes by the real day. */
export const hasToday = ({ balance, balance: { settings } }: Viewer): boolean =>
  Boolean(
    settings.questsPerDay || settings.dailyPaidTime || settings.dailyTours || addedRows(balance, "expeditions").length,
  );

/** `quests`, `expedition` and `allowance`, as far as the tables have them. */
export function todayView(viewer: Viewer): View {
  const words = TODAY[viewer.language];
  const sections = [questsSection, expeditionSection, allowanceSection]
    .map((section) => section(viewer))
    .filter(({ entries }) => entries.length > 0);
  return {
    emoji: "📅",
    title: words.title,
    lines: [hasToday(viewer) ? renewal(viewer) : words.nothing],
    sections,
    choices: [],
  };
}

/** For the owner's home screen: the day in one line, and another when an allowance is low or spent. */
export function todayNotes(viewer: Viewer): { emoji: string; text: string; tone: "plain" | "warning" }[] {
  const { zoo, balance, language } = viewer;
  const { dailyPaidTime, dailyTours } = balance.settings;
  const words = TODAY[language];
  const [quests, streak, { expedition }] = [questsOf(zoo, balance), streakOf(zoo, balance), zoo.legacy];
  const away = (expedition?.returns ?? 0) - zoo.time.tick;
  const day = facts(
    quests.length > 0 && words.questsDone(quests.filter(({ done }) => done).length, quests.length),
    streak > 0 && words.streak(streak),
    expedition && (away > 0 ? words.expeditionAway(whenReally(viewer, away)) : words.expeditionBack),
  );
  const { paidTicks, tours } = allowanceLeft(parkOf(zoo, balance));
  const low = [
    ...(paidTicks * TICK_SECONDS <= LOW * (dailyPaidTime ?? 0)
      ? [paidTicks < 1 ? words.timeSpent : words.timeLow(Math.floor(paidTicks))]
      : []),
    ...(tours <= LOW * (dailyTours ?? 0) ? [tours === 0 ? words.toursSpent : words.toursLow(tours)] : []),
  ];
  return [
    ...(day ? [{ emoji: "📅", text: capitalised(day), tone: "plain" as const }] : []),
    ...(low.length > 0 ? [{ emoji: "⏳", text: [...low, renewal(viewer)].join(" "), tone: "warning" as const }] : []),
  ];
}
