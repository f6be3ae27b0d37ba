import type { Chart } from "../../../charts/chart.js";
import { lineChart, type Point } from "../../../charts/lines.js";
import { COLOURS, rampColour } from "../../../charts/theme.js";
import { COMPARISON_TEXT, TIPS_TEXT } from "../../../text/index.js";
import { type ArtistTick, artistDay } from "../../curves/artist-day.js";
import { firstArtist, type TipsRow, tipAudiences, tipsCurve } from "../../curves/tips.js";
import { type Block, figure, type Section, single, type View } from "../document.js";
import { resultOf } from "../voice.js";
import { asBefore, type Exhibit, ifChanged, playersChart, sentences } from "./parts.js";

/** Enough for a smooth line. */
const ROLLS = 3000;

function tipsChart({ voice, balance, before }: Exhibit): Chart {
  const text = TIPS_TEXT[voice.language];
  const { count } = voice.quantities;
  const audiences = tipAudiences(balance);
  const rows = tipsCurve(balance, audiences, ROLLS);
  const old = ifChanged(rows, before && tipsCurve(before.balance, audiences, ROLLS));
  const points = (curve: TipsRow[], charisma: number): Point[] =>
    curve
      .filter((row) => row.charisma === charisma)
      .map(({ audience, tips_per_tick, ci_low, ci_high }) => ({
        x: audience,
        y: tips_per_tick,
        low: ci_low,
        high: ci_high,
        tip: `${text.charisma(count(charisma))}\n${text.tip(count(audience), count(tips_per_tick))}`,
      }));
  const charismas = [...new Set(rows.map(({ charisma }) => charisma))];
  const cap = firstArtist(balance).tipCap;
  return lineChart({
    name: "tips",
    title: text.title(count(cap)),
    subtitle: sentences(text.subtitle, old && COMPARISON_TEXT[voice.language].before),
    x: { title: text.audience, label: voice.format.compact, tight: true },
    y: { title: text.tips, label: voice.format.compact, headroom: true },
    series: charismas.map((charisma, index) => ({
      label: text.charisma(count(charisma)),
      colour: rampColour(index, charismas.length),
      points: points(rows, charisma),
      shadow: asBefore(voice, old && points(old, charisma)),
    })),
    levels: [{ y: cap, label: text.cap }],
  });
}

function dayViews({ voice, balance, before }: Exhibit): View[] {
  const text = TIPS_TEXT[voice.language];
  const { count, share } = voice.quantities;
  const day = artistDay(balance);
  const working = day.filter(({ performance }) => performance !== null);
  if (working.length === 0) return [];
  const old = ifChanged(day, before && artistDay(before.balance));
  const clock = (hour: number): string => voice.format.clock(Math.floor(hour + 1e-9), Math.round(hour * 60) % 60);
  const chart = (field: "tips" | "performance", title: string, subtitle: string, write: (value: number) => string) => {
    const points = (ticks: ArtistTick[]): Point[] =>
      ticks.map((tick) => ({
        x: tick.from,
        y: tick[field] ?? 0,
        tip: voice.format.labelled(
          clock(tick.from),
          tick.performance === null ? text.onBreak : write(tick[field] ?? 0),
        ),
      }));
    return lineChart({
      name: "tips-day",
      title,
      subtitle: sentences(subtitle, old && COMPARISON_TEXT[voice.language].before),
      x: {
        title: text.clock,
        label: (hour) => clock(hour).replace(/\s00$/, ""),
        exact: clock,
        floating: true,
        steps: [1, 2, 3, 4],
      },
      y: { title: text[field], label: write },
      series: [
        { label: text[field], colour: COLOURS.blue, points: points(day), shadow: asBefore(voice, old && points(old)) },
      ],
      style: "steps",
      zones: day.filter(({ performance }) => performance === null).map(({ from, to }) => ({ from, to, label: "" })),
    });
  };
  const total = count(day.reduce((sum, { tips }) => sum + tips, 0));
  const lowest = share(Math.min(...working.map(({ performance }) => performance ?? 1)));
  return [
    { choices: [text.choices.tips], chart: chart("tips", text.dayTitle(total), text.daySubtitle, count) },
    {
      choices: [text.choices.performance],
      chart: chart("performance", text.fatigueTitle(lowest), text.fatigueSubtitle, share),
    },
  ];
}

function payback(exhibit: Exhibit): Block[] {
  const { voice, variant } = exhibit;
  const text = TIPS_TEXT[voice.language];
  const [typical] = [resultOf(variant, voice.lead), ...variant.players].flatMap((result) => {
    const days = result?.metrics.artist_payback_days.p50 ?? null;
    return result && days !== null ? [{ player: result.player, days }] : [];
  });
  if (!typical) return [{ type: "note", text: text.paybackNone }];
  return single(
    playersChart(exhibit, "artist_payback_days", {
      name: "artist-payback",
      title: text.paybackTitle(voice.quantities.park_days(typical.days), voice.players(typical.player)),
      subtitle: text.paybackCounts,
      x: { title: text.paybackAxis, label: voice.quantities.count },
    }),
  );
}

export function tipsSection(exhibit: Exhibit): Section {
  return {
    id: "tips",
    title: TIPS_TEXT[exhibit.voice.language].section,
    blocks: [...single(tipsChart(exhibit)), ...figure(dayViews(exhibit)), ...payback(exhibit)],
  };
}
