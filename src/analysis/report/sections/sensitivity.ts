import type { Chart } from "../../../charts/chart.js";
import { type Row, rowChart } from "../../../charts/rows.js";
import { COLOURS } from "../../../charts/theme.js";
import { SENSITIVITY_TEXT, TARGET_TEXT } from "../../../text/index.js";
import type { Sensitivity, SobolIndex } from "../../results.js";
import { type Cell, figure, type Section, type Table } from "../document.js";
import { aboveZero, asShare, indexInterval } from "../findings/sensitivity.js";
import type { Voice } from "../voice.js";

type Result = Sensitivity["results"][number];

function indexCell(voice: Voice, index: SobolIndex): Cell {
  const text = index.clear
    ? voice.quantities.share(asShare(index.value))
    : SENSITIVITY_TEXT[voice.language][aboveZero(index) ? "likeLuck" : "zero"];
  return { text, detail: indexInterval(voice, index), quiet: !index.clear };
}

function indexRow(voice: Voice, label: string, index: SobolIndex, colour: string): Row {
  const { text, detail } = indexCell(voice, index);
  return {
    label,
    figure: text,
    value: asShare(index.value),
    low: index.low === null ? null : asShare(index.low),
    high: index.high === null ? null : asShare(index.high),
    colour: index.clear ? colour : COLOURS.grey,
    tip: `${voice.format.labelled(label, text)}\n${detail}`,
  };
}

function indicesChart(voice: Voice, study: Sensitivity, { player, cells, luck }: Result): Chart {
  const text = SENSITIVITY_TEXT[voice.language];
  const rows = cells.map(({ address, first, total }) => ({
    ...indexRow(voice, voice.cell(address).label, total, COLOURS.blue),
    ring: first.clear
      ? { value: asShare(first.value), label: text.columns.first, figure: indexCell(voice, first).text }
      : undefined,
  }));
  return rowChart({
    name: "sensitivity",
    title: text.title(voice.noun(study.metric)),
    subtitle: text.subtitle(voice.players(player)),
    x: { title: text.axis, label: (share) => voice.format.percent(share, 1) },
    rows: [...rows, indexRow(voice, text.luckLabel, luck, COLOURS.orange)],
    style: "bars",
  });
}

function indicesTable(voice: Voice, { player, cells }: Result): Table {
  const { columns } = SENSITIVITY_TEXT[voice.language];
  const rows = cells.map(({ address, min, max, first, total }) => [
    { text: voice.cell(address).label, code: address },
    { text: TARGET_TEXT[voice.language].range(voice.cellValue(min), voice.cellValue(max)) },
    indexCell(voice, first),
    indexCell(voice, total),
  ]);
  const names = [columns.cell, columns.range, columns.first, columns.total];
  return { type: "table", title: voice.players(player), columns: names, rows, folded: player !== voice.lead };
}

export function sensitivitySection(voice: Voice, study: Sensitivity): Section {
  const results = voice.leadFirst(study.results);
  const views = results.map((result) => ({
    choices: [voice.player(result.player)],
    chart: indicesChart(voice, study, result),
  }));
  return {
    id: "sensitivity",
    title: SENSITIVITY_TEXT[voice.language].section,
    blocks: [...figure(views), ...results.map((result) => indicesTable(voice, result))],
  };
}
