import type { Chart } from "../../../charts/chart.js";
import { COLOURS } from "../../../charts/theme.js";
import { type Lane, timelineChart } from "../../../charts/timeline.js";
import { EFFECT_TEXT, GAME_TEXT, PACING_TEXT } from "../../../text/index.js";
import { capitalised } from "../../../text/phrases.js";
import { listOfFew } from "../../../text/schedule.js";
import { type NoveltyTable, noveltiesIn, noveltyAt } from "../../measure/novelties.js";
import type { Pacing } from "../../runs/pacing.js";
import type { Cell, Table } from "../document.js";
import { type Paced, wallOf, wallWords } from "../findings/pacing.js";
import type { Voice } from "../voice.js";
import { dayAxis, playerColour } from "./parts.js";

/** Firsts closer than this share of the run would hide one another, so they share a dot. */
const DOT_WIDTH = 1 / 120;
const NAMES_IN_A_TIP = 8;

interface First {
  day: number;
  name: string;
}

function dotsOf(voice: Voice, firsts: First[], days: number): Lane["dots"] {
  const groups: { x: number; names: string[] }[] = [];
  for (const { day, name } of firsts.toSorted((a, b) => a.day - b.day)) {
    const last = groups.at(-1);
    if (last && day - last.x < days * DOT_WIDTH) last.names.push(name);
    else groups.push({ x: day, names: [name] });
  }
  return groups.map(({ x, names }) => ({
    x,
    names,
    tip: `${GAME_TEXT[voice.language].day(Math.floor(x) + 1)}\n${listOfFew(names, NAMES_IN_A_TIP, voice.language)}`,
  }));
}

/** With no table, the rows that were taken and are no new thing: buildings, staff, research. */
function firstsLane(voice: Voice, { firsts, runs, days }: Pacing, colour: string, table?: NoveltyTable): Lane {
  const text = PACING_TEXT[voice.language];
  const all = Object.entries(firsts).filter(([address]) => noveltyAt(address) === table);
  const met = all.flatMap(([address, first]) =>
    first && first.reached * 2 > runs ? [{ day: first.p50, name: voice.row(address) }] : [],
  );
  return {
    label: table ? text.kinds[table] : text.otherFirsts,
    figure: table ? text.outOf(met.length, all.length) : voice.format.number(met.length),
    colour,
    dots: dotsOf(voice, met, days),
  };
}

function prestigeLane(voice: Voice, { loops, days }: Pacing): Lane {
  let day = 0;
  const prestiges = loops.map(({ p50 }, index) => {
    day += p50;
    return { day: Math.min(day, days), name: PACING_TEXT[voice.language].prestige(index + 1) };
  });
  const figure = voice.format.number(loops.length);
  return { label: voice.label("prestiges"), figure, colour: COLOURS.ink, dots: dotsOf(voice, prestiges, days) };
}

export function firstsChart(voice: Voice, { player, pacing }: Paced): Chart {
  const text = PACING_TEXT[voice.language];
  const [wall, players] = [wallOf(pacing), voice.players(player)];
  return timelineChart({
    name: "firsts",
    title: wall ? voice.format.labelled(players, wallWords(voice, wall)) : text.timeline(players),
    subtitle: text.timelineSubtitle,
    x: dayAxis(voice),
    until: pacing.days,
    lanes: [
      ...noveltiesIn(voice.setup.balance).map((table) => firstsLane(voice, pacing, playerColour(voice, player), table)),
      prestigeLane(voice, pacing),
      firstsLane(voice, pacing, COLOURS.grey),
    ],
    zones: wall ? [{ from: wall.after, to: pacing.days, label: text.theWall }] : [],
  });
}

/** Every first, in the order in which the lead player meets them. */
export function firstsTable(voice: Voice, results: Paced[]): Table {
  const [text, effects] = [PACING_TEXT[voice.language], EFFECT_TEXT[voice.language]];
  const order = (address: string): number =>
    voice.leadFirst(results)[0]?.pacing.firsts[address]?.p50 ?? Number.MAX_VALUE;
  const addresses = [...new Set(results.flatMap(({ pacing }) => Object.keys(pacing.firsts)))];
  const cellOf = ({ pacing: { firsts, runs } }: Paced, address: string): Cell => {
    const first = firsts[address];
    if (!first) return { text: effects.never, quiet: true };
    const detail = first.reached < runs ? effects.reached(first.reached, runs) : "";
    return { text: first.p50 === 0 ? text.atOnce : voice.quantities.days(first.p50), detail };
  };
  return {
    type: "table",
    title: text.everyFirst,
    columns: [text.first, ...results.map(({ player }) => voice.player(player))],
    rows: addresses
      .sort((a, b) => order(a) - order(b))
      .map((address) => [
        { text: capitalised(voice.row(address)), code: address },
        ...results.map((result) => cellOf(result, address)),
      ]),
    folded: true,
    minor: true,
  };
}
