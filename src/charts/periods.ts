import { TICK_MS } from "../sim/index.js";
import { FORMATS, SCHEDULE_TEXT } from "../text/index.js";
import type { Language } from "../text/language.js";
import { type Billing, listOfFew } from "../text/schedule.js";
import { type Layer, tooltip } from "./chart.js";
import { textWidth, wrapText } from "./fonts.js";
import { COLOURS, TEXT, WIDTH } from "./theme.js";

/** A named stretch of the x axis. It may overlap others, and those with one label share a lane. */
export interface Period {
  from: number;
  to: number;
  label: string;
  tip: string;
}

const TINT = "#8A63D2";
/** In pixels: the room that the x axis takes, a lane, and a lane's bar. */
const [BELOW_AXIS, LANE, BAR] = [50, 26, 5];
/** What a phone leaves of the plot, beside the labels of its y axis. */
const NAME_WIDTH = WIDTH.phone - 50;
const NAMES_IN_LAST_LANE = 3;
const MOST_SHADES_OF_A_LANE = 3;

/** Events as periods. `place` puts a tick on the axis. Past `lanes` different ones, the rest share the last lane. */
export function periodsOf(
  billings: readonly Billing[],
  place: (tick: number) => number,
  lanes: number,
  language: Language,
): Period[] {
  const labels = [...new Set(billings.map(({ label }) => label))];
  const named = new Set(labels.length > lanes ? labels.slice(0, lanes - 1) : labels);
  const others = new Set(billings.filter(({ label }) => !named.has(label)).map(({ name }) => name));
  const shared = listOfFew([...others], NAMES_IN_LAST_LANE, language);
  const instant = (tick: number): string => FORMATS[language].instant(tick * TICK_MS);
  return billings.map(({ from, until, label }) => ({
    from: place(from),
    to: place(until),
    label: named.has(label) ? label : shared,
    tip: `${label}\n${SCHEDULE_TEXT[language].days(instant(from), instant(until))}`,
  }));
}

/** Those that shade the plot. One that keeps coming back would stripe all of it, so it has only its lane. */
export function shadedAmong<Item extends Pick<Period, "to" | "label">>(periods: Item[]): Item[] {
  const times = (label: string): number =>
    new Set(periods.filter((one) => one.label === label).map(({ to }) => to)).size;
  const seldom = [...new Set(periods.map(({ label }) => label))].filter(
    (label) => times(label) <= MOST_SHADES_OF_A_LANE,
  );
  return periods.filter(({ label }) => seldom.includes(label));
}

/** Overlaps are joined, or the shade would darken until it hid the lines. */
function joined(periods: { x: number; to: number }[]): { x: number; to: number }[] {
  const stretches: { x: number; to: number }[] = [];
  for (const { x, to } of periods.toSorted((a, b) => a.x - b.x)) {
    const last = stretches.at(-1);
    if (last && x <= last.to) last.to = Math.max(last.to, to);
    else stretches.push({ x, to });
  }
  return stretches;
}

/** A shade on the plot where a period runs, and under the axis a lane for each, where its name has the whole width. */
export function periodLayers(periods: Period[], [left, right]: [number, number]): Layer[] {
  const shown = periods.filter(({ from, to }) => to > left && from < right);
  if (shown.length === 0) return [];
  const labels = [...new Set(shown.map(({ label }) => label))];
  let drop = BELOW_AXIS - BAR;
  const names = labels.map((label) => {
    const lines = wrapText(label, NAME_WIDTH, TEXT.label);
    const rise = (lines.length - 1) * TEXT.labelLine;
    drop += LANE + rise;
    const x = Math.max(left, shown.find((period) => period.label === label)?.from ?? left);
    return { x, label, lines, drop, rise, room: Math.max(...lines.map((line) => textWidth(line, TEXT.label))) };
  });
  const bars = shown.map(({ from, to, label, tip }) => ({
    ...{ x: Math.max(left, from), to: Math.min(right, to), label, tip },
    drop: names[labels.indexOf(label)]?.drop,
  }));
  const below = (pixels: number) => ({ expr: `height + datum.drop + ${pixels}` });
  // An hour in a year of days must still be seen.
  const across = {
    x: { expr: "scale('x', datum.x)" },
    x2: { expr: "max(scale('x', datum.to), scale('x', datum.x) + 1.5)" },
  };
  const start = { expr: "max(0, min(scale('x', datum.x), width - datum.room))" };
  return [
    { data: { values: joined(shadedAmong(bars)) }, mark: { type: "rect", color: TINT, opacity: 0.12, ...across } },
    { data: { values: names }, mark: { type: "rect", color: COLOURS.line, y: below(2), y2: below(3) } },
    {
      data: { values: bars },
      mark: { type: "rect", color: TINT, ...across, y: below(0), y2: below(BAR) },
      encoding: { tooltip },
    },
    {
      data: { values: names },
      mark: {
        type: "text",
        align: "left",
        baseline: "bottom",
        x: start,
        y: below(-2),
        dy: { expr: "-datum.rise" },
        lineHeight: TEXT.labelLine,
        text: { expr: "datum.lines" },
      },
    },
  ];
}
