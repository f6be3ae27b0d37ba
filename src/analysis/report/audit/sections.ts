import type { Chart } from "../../../charts/chart.js";
import { type Row, rowChart } from "../../../charts/rows.js";
import { COLOURS } from "../../../charts/theme.js";
import { AUDIT_TEXT } from "../../../text/index.js";
import { type AuditedRow, isFault, ROW_VERDICTS } from "../../audit/results.js";
import type { Audit, Estimate, Lead } from "../../results.js";
import { type Cell, figure, type Scorecard, type Section, single, type Table } from "../document.js";
import { pacingSection } from "../sections/pacing.js";
import type { Voice } from "../voice.js";
import { byTable, change, evidenceOf, rowName, TONES, tableName, tally, times, withRange } from "./words.js";

const CHOICES_SHOWN = 8;

const rank = ({ verdict }: AuditedRow): number => ROW_VERDICTS.indexOf(verdict);
const gravestFirst = (rows: AuditedRow[]): AuditedRow[] => rows.toSorted((a, b) => rank(a) - rank(b));
const fineIn = (rows: AuditedRow[]): number => rows.filter(({ verdict }) => verdict === "fine").length;

export function auditScorecard(voice: Voice, { rows }: Audit): Scorecard {
  const text = AUDIT_TEXT[voice.language];
  const [met, missed] = [fineIn(rows), rows.filter(({ verdict }) => isFault(verdict)).length];
  const lines = byTable(rows).map(([table, own]) => ({
    tone: TONES[gravestFirst(own)[0]?.verdict ?? "fine"],
    label: tableName(voice, table),
    detail: tally(voice, own, ROW_VERDICTS.slice(0, -1)),
    figure: text.outOf(fineIn(own), own.length),
  }));
  const section = met < rows.length ? "faults" : "worth";
  return { title: text.scorecard, section, met, missed, score: text.score(met, rows.length), lines, note: "" };
}

const verdictCell = ({ language }: Voice, { verdict }: AuditedRow): Cell => ({
  text: AUDIT_TEXT[language].verdicts[verdict],
  tone: TONES[verdict],
});

const nameCell = (voice: Voice, row: AuditedRow): Cell => ({
  text: rowName(voice, row.address),
  detail: evidenceOf(voice, row),
});

function faultsSection(voice: Voice, { rows }: Audit): Section[] {
  const { faults: text, columns } = AUDIT_TEXT[voice.language];
  const table = (title: string, listed: AuditedRow[], folded: boolean): Table[] => {
    const cells = listed.map((row) => [
      nameCell(voice, row),
      verdictCell(voice, row),
      { text: voice.cellValue(row.cellText), detail: row.cell },
    ]);
    const names = [columns.row, columns.verdict, columns.cell];
    return cells.length > 0 ? [{ type: "table", title, columns: names, rows: cells, folded }] : [];
  };
  const faults = gravestFirst(rows).filter(({ verdict }) => isFault(verdict));
  const untested = rows.filter(({ verdict }) => verdict === "unreached");
  const blocks = [...table(text.title, faults, false), ...table(text.untested, untested, faults.length > 0)];
  return blocks.length > 0 ? [{ id: "faults", title: text.section, blocks }] : [];
}

function worthRow(voice: Voice, row: AuditedRow): Row {
  const text = AUDIT_TEXT[voice.language];
  const { worth, verdict } = row;
  const name = rowName(voice, row.address);
  const notes = [verdict !== "fine" && worth && text.verdicts[verdict], worth?.forced && text.worth.forced];
  const basis = worth && text.basis(voice.players(worth.player), worth.pairs, worth.days);
  const scaled = (share: number | null | undefined): number | null =>
    typeof share === "number" ? Math.log1p(share) : null;
  return {
    label: [name, ...notes].filter(Boolean).join(" · "),
    figure: worth ? change(voice, worth.value) : text.verdicts[verdict],
    ...{ value: scaled(worth?.value), low: scaled(worth?.low), high: scaled(worth?.high) },
    colour: isFault(verdict) ? COLOURS.red : worth?.clear ? COLOURS.blue : COLOURS.grey,
    strong: isFault(verdict),
    tip: [name, evidenceOf(voice, row), basis].filter(Boolean).join("\n"),
  };
}

/** Round factors, so that a runaway and a small gain fit one axis. */
const FACTORS = [1.02, 1.05, 1.1, 1.25, 1.5, 2, 3, 5, 10, 30, 100, 1000, 1e6];

/** Ticks for the logarithms of these changes: zero, and round factors that stand well apart, out to both ends. */
function ticksOver(logarithms: number[]): number[] {
  const round = FACTORS.map(Math.log);
  const [down, up] = [-Math.min(0, ...logarithms), Math.max(0.01, ...logarithms)].map((reach) =>
    reach > 0 ? (round.find((tick) => tick >= reach) ?? reach) : 0,
  ) as [number, number];
  const gap = (down + up) / 5;
  const [middle] = round.filter((tick) => tick >= gap && tick <= up - gap).slice(-1);
  const low = down > 0 ? [-Math.max(down, gap)] : [];
  return [...low, 0, ...(middle ? [middle] : []), Math.max(up, gap)];
}

function worthChart(voice: Voice, table: string, audited: AuditedRow[]): Chart {
  const { worth: text } = AUDIT_TEXT[voice.language];
  const rows = audited.map((row) => worthRow(voice, row)).sort((a, b) => (b.value ?? -1e9) - (a.value ?? -1e9));
  const ends = rows.flatMap(({ value, low, high }) => [value, low, high]).filter((end) => typeof end === "number");
  return rowChart({
    name: "worth",
    title: text.title(tableName(voice, table)),
    subtitle: text.subtitle,
    x: {
      title: text.axis,
      label: (lead) => change(voice, Math.expm1(lead) + 1e-9),
      unscaled: Math.expm1,
      ticks: ticksOver(ends),
    },
    rows,
    style: "ranges",
  });
}

function rowsTable(voice: Voice, table: string, audited: AuditedRow[]): Table {
  const { worth, columns, nobody } = AUDIT_TEXT[voice.language];
  const { quantities, format } = voice;
  const rows = audited.map((row): Cell[] => {
    const { takers, boughtShare, firstHours } = row;
    const each = (write: (taker: AuditedRow["takers"][number]) => string): string =>
      takers.map((taker) => format.labelled(voice.player(taker.player), write(taker))).join(" · ");
    return [
      nameCell(voice, row),
      verdictCell(voice, row),
      boughtShare > 0
        ? {
            text: quantities.share(boughtShare),
            detail: boughtShare < 1 ? each(({ share }) => quantities.share(share)) : "",
          }
        : { text: nobody, quiet: true },
      {
        text: firstHours === null ? "" : quantities.hours(firstHours),
        detail: each((taker) => quantities.hours(taker.firstHours)),
      },
    ];
  });
  const names = [columns.row, columns.verdict, columns.takers, columns.first];
  return {
    type: "table",
    title: worth.every(tableName(voice, table)),
    columns: names,
    rows,
    folded: true,
    minor: true,
  };
}

function worthSection(voice: Voice, { rows }: Audit): Section {
  const tables = byTable(rows);
  // The first view is the one that is saved, so it goes to the table with the gravest verdict.
  const gravity = (own: AuditedRow[]): number => Math.min(...own.map(rank));
  const views = tables
    .toSorted(([, a], [, b]) => gravity(a) - gravity(b))
    .map(([table, own]) => ({ choices: [tableName(voice, table)], chart: worthChart(voice, table, own) }));
  return {
    id: "worth",
    title: AUDIT_TEXT[voice.language].worth.section,
    blocks: [...figure(views), ...tables.map(([table, own]) => rowsTable(voice, table, own))],
  };
}

/** A chart for each script, since a macro's lead would flatten the expert's on one axis. */
function leadChart(voice: Voice, { kind, days, ahead, usual, earnings, progress }: Lead): Chart {
  const { scripts: text } = AUDIT_TEXT[voice.language];
  const row = (measure: string, factor: Estimate): Row => {
    const label = text.versus(voice.player(ahead.player), voice.player(usual.player), measure);
    const tip = `${label}\n${withRange(voice, factor, times)}`;
    return { label, figure: times(voice, factor.value), ...factor, colour: COLOURS.blue, tip };
  };
  return rowChart({
    name: `lead-${kind}`,
    title: text.title,
    subtitle: text.subtitle(days),
    x: { title: text.axis, label: (factor) => times(voice, factor) },
    rows: [row(voice.label("coins_earned"), earnings), row(voice.label("progress"), progress)],
    style: "bars",
  });
}

function choicesTable(voice: Voice, { ahead, usual, choices }: Lead): Table[] {
  const { scripts: text, columns } = AUDIT_TEXT[voice.language];
  const [script, player] = [voice.player(ahead.player), voice.player(usual.player)];
  const when = (hours: number | null): Cell =>
    hours === null ? { text: text.notYet, quiet: true } : { text: voice.quantities.hours(hours) };
  const rows = choices
    .slice(0, CHOICES_SHOWN)
    .map(({ address, hours, usualHours }) => [{ text: rowName(voice, address) }, when(hours), when(usualHours)]);
  const title = text.choices(script, player);
  return rows.length > 0
    ? [{ type: "table", title, columns: [columns.choice, script, player], rows, narrow: true }]
    : [];
}

function scriptsSection(voice: Voice, { leads }: Audit): Section[] {
  if (leads.length === 0) return [];
  const blocks = leads.flatMap((lead) => [...single(leadChart(voice, lead)), ...choicesTable(voice, lead)]);
  return [{ id: "scripts", title: AUDIT_TEXT[voice.language].scripts.section, blocks }];
}

function pumpSection(voice: Voice, { pump }: Audit): Section[] {
  if (!pump) return [];
  const { pump: text, columns } = AUDIT_TEXT[voice.language];
  const row: Cell[] = [
    { text: voice.player(pump.player) },
    { text: voice.quantities.coins(pump.fed) },
    { text: voice.quantities.coins(pump.unfed) },
    {
      text: withRange(voice, pump.factor, times),
      detail: text.most(times(voice, pump.most)),
      tone: pump.ok ? "good" : "bad",
    },
    { text: voice.cellValue(pump.cellText), detail: pump.cell },
  ];
  const table: Table = { type: "table", title: text.title, columns: [...text.columns, columns.cell], rows: [row] };
  return [{ id: "pump", title: text.section, blocks: [table, { type: "note", text: text.how }] }];
}

export const auditSections = (voice: Voice, audit: Audit): Section[] => [
  ...faultsSection(voice, audit),
  worthSection(voice, audit),
  ...scriptsSection(voice, audit),
  ...pumpSection(voice, audit),
  ...pacingSection(voice, audit.survey),
];
