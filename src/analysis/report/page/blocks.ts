import { PAGE_TEXT } from "../../../text/index.js";
import type { Block, Cell, Report, Table, Tone } from "../document.js";
import { figureHtml } from "./figures.js";
import { type Html, html } from "./html.js";

/** Each tone has a shape of its own, so that it survives colour blindness and a black and white print. */
const ICONS: Record<Tone, string> = {
  good: "M6 10.5l2.8 2.8L14 7.5",
  bad: "M7 7l6 6M13 7l-6 6",
  caution: "M10 5.8v5M10 14v.1",
  effect: "M5.8 10h8M10.5 6.5L14 10l-3.5 3.5",
  none: "M6.5 10h7",
};

/** That a phone can show side by side, with the rows' names. */
const MOST_COLUMNS = 4;

export const icon = ({ language }: Report, tone: Tone): Html =>
  html`<svg class="icon ${tone}" viewBox="0 0 20 20" role="img" aria-label="${PAGE_TEXT[language].tones[tone]}"><circle cx="10" cy="10" r="10"/><path d="${ICONS[tone]}"/></svg>`;

function cellContent(report: Report, { text, detail, code, tone, quiet }: Cell): Html {
  const main = html`<span class="${quiet ? "quiet" : tone ? "toned" : "plain"}">${tone && icon(report, tone)}${text}</span>`;
  return html`${main}${code && html` <code>${code}</code>`}${detail && html`<small>${detail}</small>`}`;
}

function tableBlock(report: Report, { title, columns, rows, folded, narrow }: Table): Html {
  const body = rows.map(
    ([name, ...cells]) =>
      html`<tr><th scope="row">${name && cellContent(report, name)}</th>${cells.map((cell, index) => html`<td data-column="${columns[index + 1]}">${cellContent(report, cell)}</td>`)}</tr>\n`,
  );
  const table = html`<div class="scroll"><table class="${columns.length > MOST_COLUMNS ? "many" : "few"}"><thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>`;
  if (folded) return html`<details class="card wide"><summary>${title}</summary>${table}</details>\n`;
  return html`<div class="card ${narrow ? "" : "wide"}"><h3>${title}</h3>${table}</div>\n`;
}

/** `pictures` holds each chart's SVG by its name. */
export function blockHtml(report: Report, block: Block, pictures: Map<string, string>): Html {
  if (block.type === "table") return tableBlock(report, block);
  if (block.type === "note") {
    return html`<div class="card note ${block.narrow ? "" : "wide"}">${block.text.split("\n").map((line) => html`<p>${line}</p>`)}</div>\n`;
  }
  return figureHtml(report, block, pictures);
}
