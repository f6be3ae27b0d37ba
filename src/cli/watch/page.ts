import { readFileSync } from "node:fs";
import { pageScripts, pageStyle } from "../../analysis/report/page/assets.js";
import { Html, html, scriptData } from "../../analysis/report/page/html.js";
import { WATCH_TEXT } from "../../text/index.js";
import type { Language } from "../../text/language.js";

const asset = (name: string): Html =>
  new Html(readFileSync(new URL(`../../../assets/watch/${name}`, import.meta.url), "utf8"));

/** A place for a report, which the page's script fills, and under it the state of the work and the values being tried. */
export function watchPage(language: Language): string {
  const { page: text } = WATCH_TEXT[language];
  return html`<!doctype html>
<html lang="${language}" class="scripted">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>${text.title} · Menagerie</title>
<link rel="icon" href="data:,">
<style>${pageStyle()}${asset("watch.css")}</style>
</head>
<body>
<div id="report"><header><div class="inner"><p class="subject"><b>Menagerie</b></p><h1>${text.title}</h1><p class="evidence">${text.purpose}</p></div></header></div>
<div id="dock">
<aside id="bench" aria-label="${text.tryValue}" hidden>
<input id="find" type="search" placeholder="${text.find}" aria-label="${text.find}" autocomplete="off" autocapitalize="off" spellcheck="false">
<ul id="found"></ul>
<p id="nothing" hidden>${text.nothingFound}</p>
<ul id="levers"></ul>
<div id="set" hidden><code></code><button type="button">${text.copy}</button></div>
<p>${text.writesNothing}</p>
</aside>
<div id="problems" role="alert" hidden><b>${text.problems}</b><ul></ul></div>
<div id="bar"><i id="share"></i>
<div role="status"><b id="headline"></b><span id="status"></span></div>
<button id="toggle" type="button" aria-controls="bench" aria-expanded="false">${text.tryValue}</button>
</div>
</div>
<template id="lever"><li><b></b><button type="button" aria-label="${text.remove}">×</button><code></code><small></small>
<input type="range" min="0"><input type="text" autocomplete="off" autocapitalize="off" spellcheck="false"><span></span></li></template>
<script type="application/json" id="words">${scriptData(text)}</script>
${pageScripts().map((source) => html`<script>${source}</script>\n`)}<script type="module">${asset("report.js")}</script>
<script type="module">${asset("bench.js")}</script>
</body>
</html>
`.source;
}
