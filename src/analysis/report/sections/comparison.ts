import type { Chart } from "../../../charts/chart.js";
import { rowChart } from "../../../charts/rows.js";
import { COLOURS } from "../../../charts/theme.js";
import { COMPARISON_TEXT, EFFECT_TEXT } from "../../../text/index.js";
import { becomes } from "../../../text/phrases.js";
import type { MetricId } from "../../metrics.js";
import type { CellChange, Comparison, Effects, PlayerResult } from "../../results.js";
import { Change } from "../change.js";
import { type Cell, figure, type Section, type Table } from "../document.js";
import { type Edit, editsOf } from "../edits.js";
import { toneBesideTargets } from "../findings/comparison.js";
import { changeOf, movingMetrics } from "../findings/effects.js";
import { resultOf, type Voice } from "../voice.js";
import { metricTables } from "./economy.js";
import { changeAxis, changeRow, sentences, typical } from "./parts.js";
import { MOST_METRICS } from "./responses.js";

const MOST_CAUSES = 10;
/** A longer list of changed cells starts folded, or it would bury the rest. */
const MOST_OPEN_CHANGES = 12;

function changeCells(voice: Voice, { address, before, after, note }: CellChange): Cell[] {
  const text = COMPARISON_TEXT[voice.language];
  const value = (cell: string | null, other: string | null): Cell => {
    if (cell === null) return { text: text.absent, quiet: true };
    if (other !== null) return { text: voice.cellValue(cell) };
    // An event's row is given as its cells.
    const cells = cell.split(", ").map((part) => voice.cellValue(part));
    return { text: address.startsWith("events.") ? cells.join(", ") : text.present };
  };
  const name = { text: voice.cell(address).label, detail: voice.note(note), code: address };
  return [name, value(before, after), value(after, before)];
}

function editCells(voice: Voice, edit: Edit): Cell[] {
  const text = COMPARISON_TEXT[voice.language];
  const { address, before, after, factor, cells } = edit;
  if (cells.length === 1) return changeCells(voice, edit);
  return [
    { text: voice.cell(address).label, detail: text.cells(cells.length), code: address },
    before ? { text: voice.cellValue(before) } : { text: text.varied, quiet: true },
    { text: voice.cellValue(factor ?? after ?? "") },
  ];
}

export function changesSection(voice: Voice, comparison: Comparison): Section[] {
  const text = COMPARISON_TEXT[voice.language];
  const [{ changes }, edits] = [comparison, editsOf(comparison)];
  if (changes.length === 0) return [];
  const table = (title: string, rows: Cell[][], folded: boolean): Table => ({
    ...{ type: "table", title, rows, folded },
    columns: [text.columns.cell, text.columns.before, text.columns.after],
  });
  const blocks = [
    table(
      text.edits(edits.length),
      edits.map((edit) => editCells(voice, edit)),
      edits.length > MOST_OPEN_CHANGES,
    ),
  ];
  if (changes.length > edits.length) {
    blocks.push({
      ...table(
        text.everyCell,
        changes.map((change) => changeCells(voice, change)),
        true,
      ),
      minor: true,
    });
  }
  return [{ id: "changes", title: text.sections.changes, blocks }];
}

function effectCell(voice: Voice, comparison: Comparison, { player, metrics }: PlayerResult, metric: MetricId): Cell {
  const change = changeOf(voice, comparison.after, player, metric);
  const before = resultOf(comparison.before, player)?.metrics[metric];
  if (!change || !before) return { text: "" };
  // Differences are of means, so the figures beside them are means too.
  const [old, now] = [before, metrics[metric]].map((summary) =>
    typical(voice, metric, { ...summary, p50: summary.mean }),
  );
  if (change.difference.identical)
    return { text: change.short, detail: change.value === null ? "" : (now ?? ""), quiet: true };
  const [means, partial] = [becomes(old ?? "", now ?? ""), change.difference.pairs < voice.setup.runs];
  if (!change.clear && change.isOfReach) return { text: change.interval, quiet: true };
  if (!change.clear)
    return {
      text: EFFECT_TEXT[voice.language].unclear,
      detail: partial ? change.interval : `${means} (${change.interval})`,
      quiet: true,
    };
  return {
    text: change.short,
    detail: partial ? change.interval : means,
    tone: toneBesideTargets(comparison, change),
  };
}

function causesChart(voice: Voice, comparison: Comparison, player: string, metric: MetricId): Chart[] {
  const { causes: text } = COMPARISON_TEXT[voice.language];
  const whole = changeOf(voice, comparison.after, player, metric);
  if (!whole) return [];
  const part = (label: string, effects: Effects | null, colour: string) => {
    const difference = effects?.[player]?.[metric];
    return difference
      ? [changeRow(label, new Change(voice, player, metric, difference, whole.difference.before ?? 0), colour)]
      : [];
  };
  const parts = comparison.attributions
    .flatMap(({ label, effects }) => part(voice.cell(label).label, effects, COLOURS.blue))
    .sort((a, b) => Math.abs(b.value ?? 0) - Math.abs(a.value ?? 0));
  return [
    rowChart({
      name: "causes",
      title: text.title(voice.noun(metric)),
      subtitle: sentences(
        text.subtitle(voice.players(player)),
        parts.length > MOST_CAUSES && text.rest(parts.length - MOST_CAUSES),
      ),
      x: changeAxis(voice, whole),
      rows: [
        { ...changeRow(text.whole, whole, COLOURS.ink), strong: true },
        ...parts.slice(0, MOST_CAUSES),
        ...part(text.together, comparison.interaction, COLOURS.pink),
      ],
      style: "ranges",
    }),
  ];
}

export function effectsSection(voice: Voice, comparison: Comparison): Section[] {
  const text = COMPARISON_TEXT[voice.language];
  const { after, attributions, verdict } = comparison;
  if (verdict === "identical") return [];
  const causes = movingMetrics(voice, [after], MOST_METRICS + 1).flatMap((metric) =>
    voice.leadFirst(after.players).flatMap(({ player }) =>
      causesChart(voice, comparison, player, metric).map((chart) => ({
        choices: [voice.label(metric), voice.player(player)],
        chart,
      })),
    ),
  );
  const tables = metricTables(voice, after.players, { title: text.byPlayer, others: text.others }, (result, metric) =>
    effectCell(voice, comparison, result, metric),
  );
  return [
    {
      id: "effects",
      title: text.sections.effects,
      blocks: [...tables, ...(attributions.length > 1 ? figure(causes) : [])],
    },
  ];
}
