import { renderChart, specOf } from "../../charts/index.js";
import type { OutputFile } from "../../tables/index.js";
import type { Language } from "../../text/language.js";
import type { Study } from "../results.js";
import { composeReport } from "./compose.js";
import { figuresOf } from "./document.js";
import { summaryOf } from "./markdown.js";
import { pageOf } from "./page/page.js";

/** A study's report: index.html, summary.md, and each chart as a spec, an SVG and a PNG. */
export async function reportFiles(study: Study, language: Language): Promise<OutputFile[]> {
  const report = composeReport(study, language);
  const pictures = new Map<string, string>();
  const charts: (OutputFile | Promise<OutputFile>)[] = [];
  for (const { chart } of figuresOf(report.sections).flatMap(({ views }) => views.slice(0, 1))) {
    const [path, spec] = [`charts/${chart.name}`, specOf(chart)];
    const { svg, png } = await renderChart(spec);
    pictures.set(chart.name, svg);
    charts.push(
      { path: `${path}.vl.json`, content: `${JSON.stringify(spec)}\n` },
      { path: `${path}.svg`, content: svg },
      png.then((content) => ({ path: `${path}.png`, content })),
    );
  }
  return [
    { path: "index.html", content: pageOf(report, pictures) },
    { path: "summary.md", content: summaryOf(report) },
    ...(await Promise.all(charts)),
  ];
}
