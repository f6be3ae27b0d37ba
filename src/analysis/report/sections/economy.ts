import type { Chart } from "../../../charts/chart.js";
import { lineChart, type Marker, type Point, type Series } from "../../../charts/lines.js";
import { type Period, periodsOf, shadedAmong } from "../../../charts/periods.js";
import { type Row, rowChart } from "../../../charts/rows.js";
import { COLOURS } from "../../../charts/theme.js";
import { type Balance, eventsOf, occurrencesIn, tickAt } from "../../../sim/index.js";
import { type Books, SINKS, type Sink, SOURCES, type Source } from "../../../sim/model/books.js";
import { COMPARISON_TEXT, GAME_TEXT, SCHEDULE_TEXT, TARGET_TEXT, WORDS } from "../../../text/index.js";
import { type Billing, billingsOf } from "../../../text/schedule.js";
import { DAY_TICKS } from "../../measure/time.js";
import { type MetricId, SERIES, type SeriesId } from "../../metrics.js";
import type { PlayerResult } from "../../results.js";
import { type Cell, figure, type Section, type Table } from "../document.js";
import { resultOf, type Voice } from "../voice.js";
import {
  asBefore,
  bandPoints,
  dayAxis,
  type Exhibit,
  partlyReached,
  playerColour,
  ringBefore,
  sentences,
  TOLD_BY_MEAN,
  typical,
} from "./parts.js";

const MARKED: MetricId[] = ["hours_to_first_artist", "hours_to_first_prestige"];
const EVENT_LANES = 8;

function pointsOf(voice: Voice, { player, series }: PlayerResult, id: SeriesId): Point[] {
  const measure = GAME_TEXT[voice.language].economy.series[id];
  return bandPoints(voice, series[id], voice.player(player), measure, id === "coins_earned" || id === "dna");
}

/** A ring where each player's typical game reaches a milestone. The last to get there has the free room for its name. */
function milestones(voice: Voice, lines: { result: PlayerResult; series: Series }[]): Marker[] {
  return MARKED.flatMap((metric) => {
    const label = voice.label(metric);
    const rings = lines.flatMap(({ result, series: on }) => {
      const { p50, reached, runs } = result.metrics[metric];
      if (p50 === null || reached * 2 <= runs) return [];
      return [{ on, x: p50 / 24, tip: `${on.label}\n${voice.format.labelled(label, voice.value(metric, p50))}` }];
    });
    return rings
      .sort((a, b) => b.x - a.x)
      .map((ring, rank) => ({ ...ring, label: rank === 0 ? label : "", below: true }));
  });
}

/** The events of the days played, and those that only the tables before a patch had. Live zoos share no calendar. */
function eventPeriods({ voice, balance, before }: Exhibit): Period[] {
  const { language, setup, live, fromDay } = voice;
  const from = tickAt(setup.start) + fromDay * DAY_TICKS;
  const billed = (side: Balance): Billing[] =>
    live ? [] : billingsOf(occurrencesIn(eventsOf(side), { from, until: from + setup.days * DAY_TICKS }), language);
  const now = billed(balance);
  const kept = new Set(now.map((billing) => JSON.stringify(billing)));
  const gone = (before ? billed(before.balance) : [])
    .filter((billing) => !kept.has(JSON.stringify(billing)))
    .map((billing) => ({ ...billing, label: `${COMPARISON_TEXT[language].columns.before} · ${billing.label}` }));
  return periodsOf([...now, ...gone], (tick) => (tick - from) / DAY_TICKS, EVENT_LANES, language);
}

function economyChart(exhibit: Exhibit, id: SeriesId): Chart {
  const { voice, variant, before } = exhibit;
  const periods = eventPeriods(exhibit);
  const { economy: text } = GAME_TEXT[voice.language];
  const comparison = COMPARISON_TEXT[voice.language];
  const lines = variant.players.map((result) => {
    const [label, old] = [voice.player(result.player), before && resultOf(before.variant, result.player)];
    const shadow = asBefore(voice, old && pointsOf(voice, old, id));
    const series = { label, colour: playerColour(voice, result.player), points: pointsOf(voice, result, id), shadow };
    return { result, series };
  });
  const earned = voice.quantities.coins(resultOf(variant, voice.lead)?.metrics.coins_earned.p50 ?? 0);
  const { days } = voice.setup;
  return lineChart({
    name: "economy",
    title: id === "coins_earned" ? text.title(voice.players(voice.lead), earned, days) : text.over(text.series[id]),
    subtitle: sentences(
      text.subtitle,
      before && comparison.before,
      shadedAmong(periods).length > 0 && SCHEDULE_TEXT[voice.language].shaded,
    ),
    x: dayAxis(voice),
    y: { title: text.series[id], label: voice.format.compact, log: id === "coins_earned" || id === "daily_coins" },
    series: lines.map(({ series }) => series),
    periods,
    markers: id === "coins_earned" ? milestones(voice, lines) : [],
    ...(days === 1 ? { style: "dots" } : {}),
    height: 380,
  });
}

function booksChart({ voice, before }: Exhibit, { player, books }: PlayerResult): Chart {
  const { books: text } = GAME_TEXT[voice.language];
  const names = WORDS[voice.language].books;
  const old = before && resultOf(before.variant, player)?.books;
  const side = (accounts: readonly (Source | Sink)[], colour: string) => {
    const total = accounts.reduce((sum, account) => sum + books[account], 0);
    const shareOf = (account: keyof Books): string => voice.quantities.share(books[account] / (total || 1));
    const ranked = accounts
      .filter((account) => books[account] > 0 || old?.[account])
      .sort((a, b) => books[b] - books[a]);
    // The smallest accounts would be bars too thin to see, so they share a row.
    const [large, small] = [ranked.slice(0, 4), ranked.slice(4)];
    const rows = [...large.map((account) => [account]), ...(small.length > 0 ? [small] : [])].map((group): Row => {
      const sum = (from: Books): number => group.reduce((all, account) => all + from[account], 0);
      const { coins, share } = voice.quantities;
      return {
        label: group.map((account) => names[account]).join(", "),
        figure: `${coins(sum(books))} · ${share(sum(books) / (total || 1))}`,
        value: sum(books),
        ring: old && ringBefore(voice, sum(old), coins(sum(old))),
        colour,
        tip: group.map((account) => voice.format.labelled(names[account], coins(books[account]))).join("\n"),
      };
    });
    const [top] = ranked;
    return { rows, top: top && ([names[top].toLowerCase(), shareOf(top)] as const) };
  };
  const [sources, sinks] = [side(SOURCES, COLOURS.blue), side(SINKS, COLOURS.orange)];
  return rowChart({
    name: "sources-and-sinks",
    title: sources.top && sinks.top ? text.title(...sources.top, ...sinks.top) : text.plain,
    subtitle: sentences(
      text.subtitle(voice.players(player), voice.setup.days),
      old && COMPARISON_TEXT[voice.language].ringBefore,
    ),
    x: { title: text.axis, label: voice.format.compact },
    rows: [...sources.rows, ...sinks.rows],
    style: "bars",
    key: [
      { label: text.sources, colour: COLOURS.blue },
      { label: text.sinks, colour: COLOURS.orange },
    ],
  });
}

/** A table of metrics by player, as its headline rows and a folded rest. Rows with no value anywhere are left out. */
export function metricTables(
  voice: Voice,
  results: PlayerResult[],
  { title, others }: { title: string; others: string },
  cellOf: (result: PlayerResult, metric: MetricId) => Cell,
): Table[] {
  const { glance } = GAME_TEXT[voice.language];
  const measured = voice.metrics.filter((metric) =>
    results.some(({ metrics }) => metrics[metric].reached > 0 || metrics[metric].difference?.reachedBefore),
  );
  const table = (metrics: MetricId[]) => ({
    type: "table" as const,
    columns: [glance.measure, ...results.map(({ player }) => voice.player(player))],
    rows: metrics.map((metric) => [
      { text: voice.label(metric), code: voice.formula(metric) },
      ...results.map((result) => cellOf(result, metric)),
    ]),
  });
  return [
    { ...table(voice.mainMetrics(results)), title },
    {
      ...table(measured.filter((metric) => !voice.metric(metric).headline)),
      title: others,
      folded: true,
      minor: true,
    },
  ];
}

export function economySection(exhibit: Exhibit): Section {
  const { voice, variant, before } = exhibit;
  const text = GAME_TEXT[voice.language];
  const glance = metricTables(voice, variant.players, text.glance, ({ metrics }, metric) => ({
    text: typical(voice, metric, metrics[metric]),
    detail: TOLD_BY_MEAN.includes(metric)
      ? TARGET_TEXT[voice.language].statistics.mean
      : partlyReached(voice, metric, metrics[metric]),
  }));
  return {
    id: "economy",
    title: text.economy.section,
    blocks: [
      ...figure(SERIES.map((id) => ({ choices: [text.economy.series[id]], chart: economyChart(exhibit, id) }))),
      ...figure(
        voice
          .leadFirst(variant.players)
          .map((result) => ({ choices: [voice.player(result.player)], chart: booksChart(exhibit, result) })),
      ),
      ...(before ? [] : glance),
    ],
  };
}
