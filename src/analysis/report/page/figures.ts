import { bareSpec, type Chart, frameOf } from "../../../charts/chart.js";
import { WIDTH } from "../../../charts/theme.js";
import { PAGE_TEXT } from "../../../text/index.js";
import { type Figure, figuresOf, type Report } from "../document.js";
import { Html, html } from "./html.js";

const FILES = ["png", "svg", "csv"] as const;

/** One row of buttons for each thing that the views differ in. */
function switches({ views }: Figure): Html[] {
  return (views[0]?.choices ?? []).flatMap((chosen, position) => {
    const labels = [...new Set(views.map(({ choices }) => choices[position]))];
    const buttons = labels.map(
      (label) => html`<button type="button" aria-pressed="${String(label === chosen)}">${label}</button>`,
    );
    return labels.length > 1
      ? [html`<div class="switch" role="group" data-position="${position}">${buttons}</div>`]
      : [];
  });
}

function tools({ language }: Report, { name }: Chart): Html {
  const { figure: text } = PAGE_TEXT[language];
  const saves = FILES.map(
    (file) =>
      html`<button type="button" data-save="${file}" title="${text.save[file]}" aria-label="${text.save[file]}">${file.toUpperCase()}</button>`,
  );
  return html`<div class="tools"><button type="button" data-values aria-expanded="false">${text.values}</button><a href="#chart-${name}" data-copied="${text.copied}">${text.link}</a>${saves}</div>`;
}

/** A chart's picture inside the page, where its ids must not meet another's. It is shown in print and with no script. */
function still({ name, title, subtitle }: Chart, svg: string): Html {
  const own = svg.replace(/(<clipPath id="| clip-path="url\(#)/g, `$1${name}-`);
  return html`<div class="still" role="img" aria-label="${title}. ${subtitle}">${new Html(own)}</div>`;
}

/** `pictures` holds each chart's SVG by its name. */
export function figureHtml(report: Report, figure: Figure, pictures: Map<string, string>): Html {
  const chart = figure.views[0]?.chart;
  if (!chart) return html``;
  const picture = pictures.get(chart.name);
  const { figure: text } = PAGE_TEXT[report.language];
  return html`<figure class="card${picture && " pictured"}" id="chart-${chart.name}" data-chart="${chart.name}"><div class="frame">
<figcaption><h3>${chart.title}</h3><p>${chart.subtitle}</p></figcaption><ul class="key"></ul>
<div class="plot"><div class="live" role="group" tabindex="0" aria-description="${text.keys}" style="min-height:${chart.height + 44}px"></div><i class="spot" hidden></i><div role="status"></div></div>
<div class="controls"><div class="switches">${switches(figure)}</div>${tools(report, chart)}</div></div>
<div class="values" role="region" tabindex="0" aria-label="${text.values}" hidden></div>
${picture && still(chart, picture)}</figure>\n`;
}

/** What a view is called in a link and in a file's name. */
const slugOf = (choices: string[]): string =>
  (
    choices
      .join(" ")
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  ).join("-");

/** Every view of every figure, as the page's script reads them. */
export function figureData({ language, sections }: Report): object {
  const { columns: words } = PAGE_TEXT[language].figure;
  const figures = figuresOf(sections).map(({ views }) => {
    const slugs = views.map(({ choices }) => slugOf(choices));
    const data = views.map(({ choices, chart }, index) => {
      const { title, subtitle, key, narrow, values } = chart;
      const slug = slugs[index] ?? "";
      return {
        ...{ choices, title, subtitle, key },
        id: views.length === 1 ? "" : slug && slugs.indexOf(slug) === index ? slug : `${slug}_${index + 1}`,
        spec: bareSpec(chart, WIDTH.wide),
        narrow: narrow && { height: narrow.height, ...narrow.plot },
        frame: frameOf(chart),
        columns: values.columns.map((column) => (typeof column === "string" ? column : words[column.word])),
        rows: values.rows,
      };
    });
    return [views[0]?.chart.name, data];
  });
  return { figures: Object.fromEntries(figures), inWords: words.inWords, wide: WIDTH.wide };
}
