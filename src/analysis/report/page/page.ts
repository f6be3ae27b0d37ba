import { PAGE_TEXT } from "../../../text/index.js";
import type { Finding, Report, Scorecard, Section } from "../document.js";
import { pageScripts, pageStyle } from "./assets.js";
import { blockHtml, icon } from "./blocks.js";
import { figureData } from "./figures.js";
import { type Html, html, scriptData } from "./html.js";

/** Under the headline. The rest are one press away. */
const FIRST_FINDINGS = 6;
/** The browser itself then refuses any request, whatever the tables hold. Vega compiles its expressions, hence eval. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; font-src data:; img-src data:";

function findingList(report: Report, findings: Finding[]): Html {
  const items = findings.map(
    ({ tone, claim, evidence }) =>
      html`<li>${icon(report, tone)}<div><strong>${claim}</strong>${evidence && html`<p>${evidence}</p>`}</div></li>\n`,
  );
  return html`<ul class="findings">${items}</ul>`;
}

function scorecardHtml(
  report: Report,
  { title, section = "targets", met, missed, score, lines, note }: Scorecard,
): Html {
  const pips = Array.from(
    { length: met + missed },
    (_, index) => html`<i class="${index < met ? "good" : "bad"}"></i>`,
  );
  const items = lines.map(
    ({ tone, label, detail, figure }) =>
      html`<li>${icon(report, tone)}<span>${label}</span><b>${figure}</b><small>${detail}</small></li>\n`,
  );
  return html`<aside class="card scorecard"><a href="#${section}"><h2>${title}</h2><b>${score}</b></a>
<div class="pips" aria-hidden="true">${pips}</div><ul>${items}</ul>${note && html`<p>${note}</p>`}</aside>`;
}

function opening(report: Report): Html {
  const text = PAGE_TEXT[report.language];
  const { scorecard } = report;
  const [headline, ...findings] = report.findings;
  // A fold that hides one line saves nothing.
  const shown = findings.length > FIRST_FINDINGS + 1 ? FIRST_FINDINGS : findings.length;
  const more = findings.slice(shown);
  return html`<header class="${headline?.tone}"><div class="inner">
<p class="subject"><b>Menagerie</b><span>${report.subject}</span></p>
<h1>${headline?.claim ?? report.subject}</h1>${headline?.evidence && html`<p class="evidence">${headline.evidence}</p>`}
${scorecard && html`<a class="score" href="#${scorecard.section ?? "targets"}">${icon(report, scorecard.missed > 0 ? "bad" : "good")}${scorecard.title} · ${scorecard.score}</a>`}
</div></header>
<div class="inner opening"><div aria-label="${text.findings}" role="region">${findingList(report, findings.slice(0, shown))}
${more.length > 0 && html`<details><summary>${text.more(more.length)}</summary>${findingList(report, more)}</details>`}
<p class="context">${report.context.join(" · ")}</p></div>
${scorecard && scorecardHtml(report, scorecard)}</div>`;
}

function sectionHtml(report: Report, { id, title, remark, blocks }: Section, pictures: Map<string, string>): Html {
  return html`<section id="${id}"><h2>${title}${remark && html` <small>${remark}</small>`}</h2>
<div class="blocks">${blocks.map((block) => blockHtml(report, block, pictures))}</div></section>\n`;
}

/** The page's body, less its scripts. When it is put in place of another, they draw its figures in the views last chosen. */
export function contentOf(report: Report, pictures: Map<string, string>): Html {
  const text = PAGE_TEXT[report.language];
  return html`${opening(report)}
<nav aria-label="${text.contents}"><div class="inner">${report.sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}</div></nav>
<main class="inner">${report.sections.map((section) => sectionHtml(report, section, pictures))}</main>
<footer class="inner">Menagerie ${report.version}</footer>
<script type="application/json" id="figures">${scriptData(figureData(report))}</script>`;
}

/** The whole report as one file that needs no network. `pictures` holds each chart's SVG by its name. */
export function pageOf(report: Report, pictures: Map<string, string>): string {
  return html`<!doctype html>
<html lang="${report.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${report.subject} · Menagerie</title>
<link rel="icon" href="data:,">
<script>document.documentElement.className = "scripted";</script>
<style>${pageStyle()}</style>
</head>
<body>
${contentOf(report, pictures)}
${pageScripts().map((source) => html`<script>${source}</script>\n`)}</body>
</html>
`.source;
}
