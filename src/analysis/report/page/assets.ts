import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fontPath } from "../../../charts/fonts.js";
import { Html } from "./html.js";

const ownFile = (name: string): string =>
  readFileSync(new URL(`../../../../assets/report/${name}`, import.meta.url), "utf8");

/** A package's browser build, which lies beside its entry point but is not among its exports. */
function browserBuild(name: string): string {
  const folder = dirname(createRequire(import.meta.url).resolve(name));
  return readFileSync(join(folder, `${name}.min.js`), "utf8")
    .replace(/\/\/# sourceMappingURL=.*/, "")
    .replace(/<(?=\/script|!--)/gi, "\\x3c");
}

function fontFace(file: string, weight: number): string {
  const data = readFileSync(fontPath(file)).toString("base64");
  return `@font-face{font-family:Nunito;font-weight:${weight};src:url(data:font/ttf;base64,${data})}`;
}

export const pageStyle = (): Html =>
  new Html([fontFace("Nunito-Regular.ttf", 400), fontFace("Nunito-Bold.ttf", 700), ownFile("page.css")].join("\n"));

/** The page's own modules, each after those that it imports. Joined, they share one scope, so no name may be in two. */
function ownScript(): string {
  const source = ["kit.js", "pointing.js", "saving.js", "page.js"].map(ownFile).join("\n");
  return `(() => {\n${source.replace(/^import .*\n|^export /gm, "")}})();`;
}

/** The chart libraries and the page's own script, in the order that they run. */
export const pageScripts = (): Html[] =>
  [browserBuild("vega"), browserBuild("vega-lite"), ownScript()].map((source) => new Html(source));
