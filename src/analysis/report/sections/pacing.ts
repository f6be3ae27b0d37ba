import type { Chart } from "../../../charts/chart.js";
import { lineChart, type Point, type Series } from "../../../charts/lines.js";
import { COMPARISON_TEXT, GAME_TEXT, PACING_TEXT } from "../../../text/index.js";
import type { PlayerResult } from "../../results.js";
import { type Cell, figure, type Section, single, type Table } from "../document.js";
import { DAYS_A_THING, idleDaysOf, metOf, type Paced, paced, wallOf, whatIsNew } from "../findings/pacing.js";
import type { Voice } from "../voice.js";
import { firstsChart, firstsTable } from "./firsts.js";
import { asBefore, bandPoints, dayAxis, playerColour, sentences, typical } from "./parts.js";

const LOOP_STEPS = [1, 2, 5, 10, 20, 50, 100];

/** The players whom the section shows, and the same players before a patch. */
interface Cast {
  voice: Voice;
  players: Paced[];
  before: Paced[];
}

function linesOf({ voice, players, before }: Cast, pointsOf: (result: Paced, name: string) => Point[]): Series[] {
  return players.map((result) => {
    const [label, old] = [voice.player(result.player), before.find(({ player }) => player === result.player)];
    const shadow = asBefore(voice, old && pointsOf(old, label));
    return { label, colour: playerColour(voice, result.player), points: pointsOf(result, label), shadow };
  });
}

const legendOf = ({ voice, before }: Cast): string =>
  sentences(GAME_TEXT[voice.language].economy.subtitle, before.length > 0 && COMPARISON_TEXT[voice.language].before);

function dailyChart(cast: Cast, name: string, band: "newThings" | "idleCoins" | "idleDna", about: string): Chart {
  const { voice } = cast;
  const { title, axis } = PACING_TEXT[voice.language].daily[band];
  return lineChart({
    name,
    title,
    subtitle: sentences(about, legendOf(cast)),
    x: dayAxis(voice),
    y: { title: axis, label: voice.format.compact, log: band === "idleCoins" },
    series: linesOf(cast, ({ pacing }, label) => bandPoints(voice, pacing[band], label, axis, band === "newThings")),
    ...(cast.players[0]?.pacing.days === 1 ? { style: "dots" } : {}),
  });
}

function loopsChart(cast: Cast): Chart {
  const { voice } = cast;
  const text = PACING_TEXT[voice.language];
  const time = voice.quantities.days;
  return lineChart({
    name: "prestige-loops",
    title: text.loopsTitle,
    subtitle: sentences(text.loopsSubtitle, legendOf(cast)),
    x: {
      title: text.loopsAxis,
      label: (loop) => voice.format.number(loop),
      steps: LOOP_STEPS,
      floating: true,
      tight: true,
    },
    y: { title: text.loopDays, label: (days) => voice.format.number(days, 1) },
    series: linesOf(cast, ({ pacing }, name) =>
      pacing.loops.map(({ p10, p50, p90 }, index) => {
        const band = GAME_TEXT[voice.language].mostGames(time(p10), time(p90));
        const tip = [name, voice.format.labelled(text.prestige(index + 1), time(p50)), band].join("\n");
        return { x: index + 1, y: p50, low: p10, high: p90, tip };
      }),
    ),
    style: "dots",
  });
}

function glanceTable({ voice, players }: Cast): Table {
  const text = PACING_TEXT[voice.language];
  const { quantities } = voice;
  const row = (label: string, cellOf: (result: Paced) => Cell): Cell[] => [{ text: label }, ...players.map(cellOf)];
  const none = { text: text.none, quiet: true };
  return {
    type: "table",
    title: GAME_TEXT[voice.language].glance.title,
    columns: [GAME_TEXT[voice.language].glance.measure, ...players.map(({ player }) => voice.player(player))],
    rows: [
      row(text.daily.newThings.axis, ({ pacing }) => ({ text: text.outOf(...metOf(pacing)) })),
      row(voice.label("longest_dry_days"), ({ metrics }) => ({
        text: typical(voice, "longest_dry_days", metrics.longest_dry_days),
      })),
      row(text.theWall, ({ pacing }) => {
        if (pacing.days <= DAYS_A_THING) return { ...none, text: text.tooShortToTell };
        const wall = wallOf(pacing);
        return wall ? { text: text.afterDay(wall.after), detail: text.things(wall.things, wall.days) } : none;
      }),
      row(text.lastLoop, ({ pacing: { loops, openLoop } }) => {
        const last = loops.at(-1);
        if (!last || !openLoop) return none;
        return { text: quantities.days(last.p50), detail: text.openLoop(quantities.days(openLoop.p50)) };
      }),
      row(text.atTheEnd(text.daily.idleCoins.axis), (result) => {
        const days = idleDaysOf(result);
        const detail = days ? text.ofIncome(quantities.days(days)) : "";
        return { text: quantities.coins(result.pacing.idleCoins.p50.at(-1) ?? 0), detail };
      }),
      row(text.atTheEnd(text.daily.idleDna.axis), ({ pacing }) => ({
        text: quantities.count(pacing.idleDna.p50.at(-1) ?? 0),
      })),
    ],
  };
}

/** When these players meet new things, how long their prestige loops are, and what they leave unspent. */
export function pacingSection(voice: Voice, results: PlayerResult[], before: PlayerResult[] = []): Section[] {
  const text = PACING_TEXT[voice.language];
  const cast = { voice, players: paced(results), before: paced(before) };
  const { players } = cast;
  const [first] = players;
  if (!first) return [];
  const loops = [...players, ...cast.before].some(({ pacing }) => pacing.loops.length > 0);
  const idle = (["idleCoins", "idleDna"] as const).map((band) => ({
    choices: [text.daily[band].axis],
    chart: dailyChart(cast, "idle", band, text.idleSubtitle),
  }));
  const timelines = voice
    .leadFirst(players)
    .map((result) => ({ choices: [voice.player(result.player)], chart: firstsChart(voice, result) }));
  return [
    {
      id: "pacing",
      title: text.section,
      remark: text.games(first.pacing.runs, first.pacing.days),
      blocks: [
        ...figure(timelines),
        ...single(dailyChart(cast, "new-things", "newThings", whatIsNew(voice))),
        ...(loops ? single(loopsChart(cast)) : []),
        ...figure(idle),
        glanceTable(cast),
        firstsTable(voice, players),
      ],
    },
  ];
}
