import type { Chart } from "../../../charts/chart.js";
import { lineChart, type Point, type Series } from "../../../charts/lines.js";
import { rowChart } from "../../../charts/rows.js";
import { COLOURS } from "../../../charts/theme.js";
import { COMPARISON_TEXT, GAME_TEXT, POPULATION_TEXT, SWEEP_TEXT } from "../../../text/index.js";
import { becomes, capitalised } from "../../../text/phrases.js";
import { STAY_SERIES, type Stay } from "../../measure/stay.js";
import type { Variant } from "../../results.js";
import { COHORT, cohortOf, type Kind, outcomeOf, type Population } from "../../runs/population.js";
import { type Cell, figure, type Section, single, type Table } from "../document.js";
import { caveatsOf, daysOf, endOf, whoIsLeft } from "../findings/population.js";
import type { Voice } from "../voice.js";
import { asBefore, dayAxis, playerColour, sentences } from "./parts.js";

/** Rows at each end of a ranking too long to show whole. */
const EXTREMES = 6;

/** A population, and the same one before a patch. */
interface Cohort {
  voice: Voice;
  now: Population;
  before?: Population;
}

const kindIn = (population: Population | undefined, player: string): Kind | undefined =>
  population?.kinds.find((kind) => kind.player === player);

const figureOf = ({ format, quantities }: Voice, series: keyof Stay, value: number): string =>
  series === "playing" ? format.number(value) : quantities.coins(value);

/** `daily` reads the line off a population. Players are counted from day 0, and coins from day 1. */
function lineOf(
  { voice, now, before }: Cohort,
  series: keyof Stay,
  { label, colour }: Pick<Series, "label" | "colour">,
  daily: (population: Population) => number[],
): Series {
  const pointsOf = (population: Population): Point[] =>
    daily(population).map((y, index) => {
      const x = series === "playing" ? index : index + 1;
      const tip = [GAME_TEXT[voice.language].day(x), voice.format.labelled(label, figureOf(voice, series, y))];
      return { x, y, tip: tip.join("\n") };
    });
  return { label, colour, points: pointsOf(now), shadow: asBefore(voice, before && pointsOf(before)) };
}

const subtitleOf = ({ voice, before }: Cohort): string =>
  sentences(POPULATION_TEXT[voice.language].assumed, before && COMPARISON_TEXT[voice.language].before);

function playingChart(cohort: Cohort): Chart {
  const { voice, now } = cohort;
  const text = POPULATION_TEXT[voice.language];
  const all = lineOf(cohort, "playing", { label: text.everyone, colour: COLOURS.ink }, (population) => [
    COHORT,
    ...cohortOf(population).playing,
  ]);
  const kinds = now.kinds.map(({ player }) =>
    lineOf(cohort, "playing", { label: voice.player(player), colour: playerColour(voice, player) }, (population) => {
      const kind = kindIn(population, player);
      return kind ? [kind.share * COHORT, ...kind.playing] : [];
    }),
  );
  return lineChart({
    name: "population",
    title: capitalised(whoIsLeft(voice, now)),
    subtitle: subtitleOf(cohort),
    x: dayAxis(voice),
    y: { title: text.series.playing, label: (players) => voice.format.number(players) },
    series: kinds.length > 1 ? [all, ...kinds] : kinds,
  });
}

function coinsChart(cohort: Cohort): Chart {
  const { voice, now } = cohort;
  const text = POPULATION_TEXT[voice.language];
  const line = (series: keyof Stay, colour: string): Series =>
    lineOf(cohort, series, { label: text.series[series], colour }, (population) => cohortOf(population)[series]);
  return lineChart({
    name: "population-coins",
    title: text.coinsTitle(COHORT),
    subtitle: subtitleOf(cohort),
    x: dayAxis(voice),
    y: { title: GAME_TEXT[voice.language].economy.series.daily_coins, label: voice.format.compact, log: true },
    series: [line("made", COLOURS.blue), line("spent", COLOURS.orange)],
    ...(daysOf(now) === 1 ? { style: "dots" } : {}),
  });
}

function kindsTable({ voice, now, before }: Cohort): Table {
  const text = POPULATION_TEXT[voice.language];
  const { share, days } = voice.quantities;
  const both = <Side>(side: Side, old: Side | undefined, write: (side: Side) => string): Cell => ({
    text: becomes(old ? write(old) : "", write(side)),
  });
  const outcome = (stay: Stay, old?: Stay): Cell[] =>
    STAY_SERIES.map((series) => both(stay, old, (side) => figureOf(voice, series, outcomeOf(side)[series])));
  const rows = now.kinds.map((kind) => {
    const old = kindIn(before, kind.player);
    return [
      { text: voice.player(kind.player) },
      both(kind, old, (side) => share(side.share)),
      both(kind, old, ({ quitsAfter }) => (quitsAfter === null ? text.anyWait : days(quitsAfter))),
      ...outcome(kind, old),
    ];
  });
  const everyone = [{ text: text.everyone }, { text: share(1) }, { text: "–", quiet: true }];
  const { kind, assumedShare, wait, leftOn } = text.columns;
  return {
    type: "table",
    title: text.tableTitle(COHORT),
    columns: [kind, assumedShare, wait, leftOn(daysOf(now)), text.series.made, text.series.spent],
    rows: rows.length > 1 ? [...rows, [...everyone, ...outcome(cohortOf(now), before && cohortOf(before))]] : rows,
  };
}

function variantsChart(voice: Voice, baseline: Variant, others: Variant[], series: keyof Stay): Chart {
  const text = POPULATION_TEXT[voice.language];
  const all = [baseline, ...others]
    .flatMap((variant) => (variant.population ? [{ variant, value: endOf(variant.population)[series] }] : []))
    .sort((a, b) => b.value - a.value);
  const long = all.length > 2 * EXTREMES + 4;
  const rows = all
    .filter(({ variant }, place) => !long || variant === baseline || place < EXTREMES || place >= all.length - EXTREMES)
    .map(({ variant, value }) => {
      const [label, figure] = [voice.variant(variant, baseline), figureOf(voice, series, value)];
      const strong = variant === baseline;
      const tip = `${label}\n${voice.format.labelled(text.series[series], figure)}`;
      return { label, figure, value, strong, colour: strong ? COLOURS.ink : COLOURS.blue, tip };
    });
  return rowChart({
    name: "population-variants",
    title: text.byVariant(text.series[series], COHORT, voice.setup.days),
    subtitle: sentences(text.assumed, long && SWEEP_TEXT[voice.language].extremes(EXTREMES, others.length)),
    x: { title: text.series[series], label: voice.format.compact },
    rows,
    style: "bars",
  });
}

/** Who is still playing, and their coins: beside the game `before` a patch, or ranked with a sweep's `variants`. */
export function populationSection(
  voice: Voice,
  shown: Variant,
  { before, variants = [] }: { before?: Variant; variants?: Variant[] } = {},
): Section[] {
  const text = POPULATION_TEXT[voice.language];
  const now = shown.population;
  const ranking = variants.some(({ population }) => population)
    ? figure(
        STAY_SERIES.map((series) => ({
          choices: [text.series[series]],
          chart: variantsChart(voice, shown, variants, series),
        })),
      )
    : [];
  const section = { id: "population", title: text.section, remark: text.remark };
  if (!now) return ranking.length > 0 ? [{ ...section, blocks: ranking }] : [];
  const cohort = { voice, now, before: before?.population };
  const notes = [
    text.how(now.runs, daysOf(now)),
    ...caveatsOf(voice, now),
    ...(ranking.length > 0 ? [text.asToday] : []),
  ];
  return [
    {
      ...section,
      blocks: [
        ...ranking,
        ...single(playingChart(cohort)),
        ...single(coinsChart(cohort)),
        kindsTable(cohort),
        { type: "note", text: notes.join("\n") },
      ],
    },
  ];
}
