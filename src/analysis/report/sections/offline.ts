import type { Axis } from "../../../charts/axis.js";
import type { Chart } from "../../../charts/chart.js";
import { lineChart, type Point, type Series, type Zone } from "../../../charts/lines.js";
import { COLOURS, seriesColour } from "../../../charts/theme.js";
import type { Balance } from "../../../sim/model/balance.js";
import { OFFLINE_CAP_MODES, type OfflineCapMode } from "../../../sim/model/settings.js";
import { COMPARISON_TEXT, OFFLINE_TEXT } from "../../../text/index.js";
import { capBindsAfter, capRaisingNodes, type OfflineRow, offlineCurve, withCapMode } from "../../curves/offline.js";
import { type Block, type Section, single } from "../document.js";
import { branchName } from "../findings/game.js";
import { resultOf, type Voice } from "../voice.js";
import { asBefore, type Exhibit, ifChanged, playersChart, sentences } from "./parts.js";

const MINUTE_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 240, 360, 720, 1440];
const POINTS = 60;

const sleepMinutes = ({ settings }: Balance): number => settings.sleepAfter / 60;
const minutesOf = (voice: Voice, minutes: number): string =>
  minutes > 60 || minutes === 0 ? voice.quantities.minutes(minutes) : `${voice.format.number(minutes, 1)}\u00a0min`;

/** Absences up to a little past the moment the zoo sleeps, on either side of a patch. */
function absences({ balance, before }: Exhibit): number[] {
  const longest = 1.25 * Math.max(sleepMinutes(balance), before ? sleepMinutes(before.balance) : 0, 1);
  const step = Math.ceil((longest / POINTS) * 2) / 2;
  return Array.from({ length: Math.ceil(longest / step) + 1 }, (_, index) => index * step);
}

function timeAxis(voice: Voice, title: string): Axis {
  return {
    title,
    label: (minutes) => (minutes === 0 ? "0" : voice.quantities.minutes(minutes)),
    exact: (minutes) => voice.format.duration(minutes * 60),
    steps: MINUTE_STEPS,
  };
}

function paidPoints(voice: Voice, label: string, rows: OfflineRow[]): Point[] {
  const text = OFFLINE_TEXT[voice.language];
  return rows.map(({ away_minutes: x, paid_minutes: y }) => ({
    x,
    y,
    tip: `${label}\n${text.pays(voice.format.duration(x * 60), minutesOf(voice, y))}`,
  }));
}

function asleep(exhibit: Exhibit): Zone {
  const label = OFFLINE_TEXT[exhibit.voice.language].asleep;
  return { from: sleepMinutes(exhibit.balance), to: absences(exhibit).at(-1) ?? 0, label };
}

function paidChart(exhibit: Exhibit, rows: OfflineRow[], old: OfflineRow[] | undefined): Chart {
  const { voice, balance } = exhibit;
  const text = OFFLINE_TEXT[voice.language];
  const most = (curve: OfflineRow[]): string => minutesOf(voice, curve.at(-1)?.paid_minutes ?? 0);
  const line = (label: string, colour: string, curve: OfflineRow[]): Series => ({
    label,
    colour,
    points: paidPoints(voice, label, curve),
  });
  const shadow = asBefore(voice, old && paidPoints(voice, text.start, old));
  const start = { ...line(text.start, COLOURS.blue, rows), shadow };
  const nodes = capRaisingNodes(balance);
  const branch = voice.format.list([...new Set(nodes.map((node) => branchName(voice, node.branch)))]);
  const raised = ifChanged(rows, offlineCurve(balance, absences(exhibit), nodes));
  const whole = ifChanged(rows, offlineCurve(withCapMode(balance, "none"), absences(exhibit)));
  const binds = capBindsAfter(balance);
  const lifted = raised && whole && most(raised) === most(whole);
  return lineChart({
    name: "offline",
    title: text.title(most(rows)),
    subtitle: sentences(
      binds === null ? text.uncapped : text.capped(minutesOf(voice, binds)),
      raised && text[lifted ? "lifted" : "raised"](branch, most(raised)),
      old && COMPARISON_TEXT[voice.language].before,
    ),
    x: { ...timeAxis(voice, text.away), tight: true },
    y: { ...timeAxis(voice, text.paid), headroom: true },
    series: [
      start,
      ...(raised ? [line(text.withBranch(branch), COLOURS.orange, raised)] : []),
      ...(whole && !lifted ? [line(text.noCap, COLOURS.grey, whole)] : []),
    ],
    markers:
      binds === null
        ? []
        : [{ on: start, x: binds, label: text.binds, tip: text.capped(minutesOf(voice, binds)), below: true }],
    zones: [asleep(exhibit)],
  });
}

function efficiencyChart(exhibit: Exhibit, rows: OfflineRow[], old: OfflineRow[] | undefined): Chart {
  const { voice } = exhibit;
  const text = OFFLINE_TEXT[voice.language];
  const points = (curve: OfflineRow[]): Point[] =>
    curve.map(({ away_minutes: x, efficiency: y }) => ({
      x,
      y,
      tip: voice.format.labelled(voice.format.duration(x * 60), voice.format.percent(y)),
    }));
  const shadow = ifChanged(points(rows), old && points(old));
  const { offline } = exhibit.balance;
  const fading = offline.findIndex(({ efficiency }) => efficiency < 1);
  const full = Math.min(offline[fading - 1]?.away ?? 0, exhibit.balance.settings.sleepAfter);
  return lineChart({
    name: "offline-efficiency",
    title: full > 0 ? text.efficiencyTitle(voice.format.duration(full)) : text.efficiencyPlain,
    subtitle: sentences(text.efficiencySubtitle, shadow && COMPARISON_TEXT[voice.language].before),
    x: { ...timeAxis(voice, text.away), tight: true },
    y: { title: text.efficiency, label: (share) => voice.format.percent(share), steps: [0.25] },
    series: [{ label: text.efficiency, colour: COLOURS.blue, points: points(rows), shadow: asBefore(voice, shadow) }],
    style: "filled",
    zones: [asleep(exhibit)],
  });
}

function shareChart(exhibit: Exhibit): Block[] {
  const { voice, variant } = exhibit;
  const text = OFFLINE_TEXT[voice.language];
  const share = resultOf(variant, voice.lead)?.metrics.offline_share.p50 ?? null;
  if (share === null) return [];
  return single(
    playersChart(exhibit, "offline_share", {
      name: "offline-share",
      title: text.shareTitle(voice.players(voice.lead), voice.quantities.share(share)),
      x: { title: text.shareAxis, label: (value) => voice.format.percent(value), ticks: [0, 0.25, 0.5, 0.75, 1] },
    }),
  );
}

export function offlineSection(exhibit: Exhibit): Section {
  const rows = offlineCurve(exhibit.balance, absences(exhibit));
  const old = ifChanged(rows, exhibit.before && offlineCurve(exhibit.before.balance, absences(exhibit)));
  return {
    id: "offline",
    title: OFFLINE_TEXT[exhibit.voice.language].section,
    blocks: [
      ...single(paidChart(exhibit, rows, old)),
      ...single(efficiencyChart(exhibit, rows, old)),
      ...shareChart(exhibit),
    ],
  };
}

/** The modes of the cap that are not in use, beside the one that is. */
export function capModesSection(exhibit: Exhibit): Section {
  const { voice, balance } = exhibit;
  const text = OFFLINE_TEXT[voice.language];
  const name = (mode: OfflineCapMode): string =>
    mode === balance.settings.offlineCapMode ? text.inUse(text.modes[mode]) : text.modes[mode];
  const chart = lineChart({
    name: "offline-modes",
    title: text.modesTitle,
    subtitle: text.modesSubtitle,
    x: { ...timeAxis(voice, text.away), tight: true },
    y: { ...timeAxis(voice, text.paid), headroom: true },
    series: OFFLINE_CAP_MODES.map((mode, index) => ({
      label: name(mode),
      colour: seriesColour(index),
      points: paidPoints(voice, name(mode), offlineCurve(withCapMode(balance, mode), absences(exhibit))),
    })),
    zones: [asleep(exhibit)],
  });
  const shown = [sleepMinutes(balance) / 4, sleepMinutes(balance)];
  const rows = OFFLINE_CAP_MODES.map((mode) => [
    { text: name(mode), detail: text.meanings[mode], code: `settings.offline_cap_mode=${mode}` },
    ...offlineCurve(withCapMode(balance, mode), shown).map((row) => ({ text: minutesOf(voice, row.paid_minutes) })),
  ]);
  const columns = [text.mode, ...shown.map((minutes) => text.after(voice.format.duration(minutes * 60)))];
  const table = { type: "table", title: text.modesTable, columns, rows, narrow: true } as const;
  return { id: "appendix", title: text.appendix, blocks: [...single(chart), table], appendix: true };
}
