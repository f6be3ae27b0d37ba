import type { Chart } from "../../../charts/chart.js";
import { lineChart, type Point, type Series } from "../../../charts/lines.js";
import { COLOURS, rampColour } from "../../../charts/theme.js";
import { ADULT, type Rarity } from "../../../sim/index.js";
import { perBalance } from "../../../sim/model/derived.js";
import { COMPARISON_TEXT, GAME_TEXT, nameOf } from "../../../text/index.js";
import { becomes } from "../../../text/phrases.js";
import { type GrowthRow, growthCurve } from "../../curves/growth.js";
import { figure, type Section, single, type Table } from "../document.js";
import type { Voice } from "../voice.js";
import { asBefore, type Exhibit, ifChanged, sentences } from "./parts.js";

/** A baby keeps its pace, so watching the slow ones to the end would only make a report wait. */
const WATCHED_TICKS = 200;
/** `watch` reports on the same tables many times. */
const curveOf = perBalance((balance) => growthCurve(balance, WATCHED_TICKS));
/** In minutes: round times, each several times the last. */
const TIME_TICKS = [1 / 6, 1, 10, 60, 360, 1440, 7200, 43_200, 259_200];

interface Curves {
  now: GrowthRow[];
  before: GrowthRow[] | undefined;
}

const rowsOf = (rows: GrowthRow[], rarity: Rarity, level: number): GrowthRow[] =>
  rows.filter((row) => row.rarity === rarity.id && row.nursery_level === level);

function timeToAdult(voice: Voice, rows: GrowthRow[], rarity: Rarity, level: number): string {
  const adult = rowsOf(rows, rarity, level).find(({ growth }) => growth === ADULT);
  return adult ? voice.quantities.minutes(adult.minutes) : "";
}

/** From well before the first point, which leaves room on the left for the names of the stages. */
function timeTicks(series: Series[]): number[] {
  const times = series.flatMap(({ points }) => points.map(({ x }) => x));
  const first = TIME_TICKS.findLastIndex((tick) => tick <= Math.min(...times) / 2);
  const ticks = TIME_TICKS.slice(Math.max(0, first));
  return ticks.filter((tick, index) => index === 0 || tick <= Math.max(...times) * 1.25);
}

function growthChart({ voice, balance }: Exhibit, { now, before }: Curves, level: number): Chart {
  const { growth: text } = GAME_TEXT[voice.language];
  const { minutes } = voice.quantities;
  const name = (rarity: Rarity): string => nameOf(rarity, voice.language);
  const points = (rows: GrowthRow[], rarity: Rarity, at: number): Point[] =>
    rowsOf(rows, rarity, at)
      .filter((row) => row.minutes > 0)
      .map((row) => ({
        x: row.minutes,
        y: row.growth / ADULT,
        tip: `${name(rarity)}\n${voice.format.labelled(voice.format.percent(row.growth / ADULT), minutes(row.minutes))}`,
      }));
  const best = balance.nursery.length;
  const { rarities } = balance;
  const series = rarities.map((rarity, index) => ({
    label: name(rarity),
    colour: rampColour(index, rarities.length),
    points: points(now, rarity, level),
    shadow: before
      ? asBefore(voice, points(before, rarity, level))
      : {
          points: level < best ? points(now, rarity, best) : [],
          dashed: text.nursery(best),
          solid: text.nursery(level),
        },
  }));
  const ranked = rarities.toSorted((a, b) => a.growthStep - b.growthStep);
  const end = (rarity: Rarity) => [timeToAdult(voice, now, rarity, level), name(rarity)] as const;
  const [fastest, slowest] = [ranked[0], ranked.at(-1)];
  return lineChart({
    name: "growth",
    title: fastest && slowest && fastest !== slowest ? text.title(...end(fastest), ...end(slowest)) : text.stalled,
    subtitle: sentences(
      text.subtitle(level),
      before ? COMPARISON_TEXT[voice.language].before : level < best && text.best(best),
    ),
    x: { title: text.time, label: minutes, log: true, ticks: timeTicks(series), floating: true },
    y: {
      title: text.growth,
      label: (share) => voice.format.percent(share),
      ticks: [0, ...balance.stages.slice(1).map(({ fromGrowth }) => fromGrowth / ADULT), 1],
    },
    series,
    levels: balance.stages.map((stage, index) => ({
      y: (balance.stages[index + 1]?.fromGrowth ?? ADULT) / ADULT,
      label: nameOf(stage, voice.language),
      below: true,
    })),
  });
}

function valueChart({ voice, balance }: Exhibit, { now, before }: Curves): Chart {
  const { growth: text } = GAME_TEXT[voice.language];
  const factor = (value: number): string => `×${voice.format.number(value, 2)}`;
  const percent = (growth: number): string => voice.format.percent(growth / ADULT);
  const points = (rows: GrowthRow[]): Point[] =>
    rows
      .filter(({ rarity, nursery_level }) => rarity === rows[0]?.rarity && nursery_level === 1)
      .map(({ growth, value_factor }) => ({
        x: growth,
        y: value_factor,
        tip: voice.format.labelled(percent(growth), factor(value_factor)),
      }));
  const line = points(now);
  const shadow = ifChanged(line, before && points(before));
  const first = line[0]?.y ?? 1;
  const stages = balance.stages.map((stage, index) => ({
    from: stage.fromGrowth,
    to: balance.stages[index + 1]?.fromGrowth ?? ADULT,
    label: nameOf(stage, voice.language),
    clear: index % 2 === 1,
  }));
  return lineChart({
    name: "baby-value",
    title: text.valueTitle(factor(first), percent(line.findLast(({ y }) => y === first)?.x ?? 0)),
    subtitle: sentences(text.valueSubtitle, shadow && COMPARISON_TEXT[voice.language].before),
    x: { title: text.growth, label: percent },
    y: { title: text.value, label: factor, headroom: true },
    series: [{ label: text.value, colour: COLOURS.blue, points: line, shadow: asBefore(voice, shadow) }],
    zones: stages,
    height: 270,
  });
}

function growthTable({ voice, balance }: Exhibit, { now, before }: Curves): Table {
  const { growth: text } = GAME_TEXT[voice.language];
  const levels = balance.nursery.map((_, index) => index + 1);
  const rows = balance.rarities.map((rarity) => [
    { text: nameOf(rarity, voice.language) },
    ...levels.map((level) => {
      return {
        text: becomes(timeToAdult(voice, before ?? now, rarity, level), timeToAdult(voice, now, rarity, level)),
      };
    }),
  ]);
  return { type: "table", title: text.table, columns: [text.rarity, ...levels.map(text.level)], rows, folded: true };
}

export function growthSection(exhibit: Exhibit): Section {
  const { growth: text } = GAME_TEXT[exhibit.voice.language];
  const now = curveOf(exhibit.balance);
  const curves = { now, before: ifChanged(now, exhibit.before && curveOf(exhibit.before.balance)) };
  const views = exhibit.balance.nursery.map((_, index) => ({
    choices: [text.level(index + 1)],
    chart: growthChart(exhibit, curves, index + 1),
  }));
  return {
    id: "growth",
    title: text.section,
    blocks: [...figure(views), ...single(valueChart(exhibit, curves)), growthTable(exhibit, curves)],
  };
}
