import { type Canvas, createCanvas } from "@napi-rs/canvas";
import * as vega from "vega";
import { compile } from "vega-lite";
import { HOVER_LAYER, type Spec } from "./chart.js";
import { canvasFont, textWidth } from "./fonts.js";

interface TextItem {
  fontSize?: number;
  fontWeight?: number;
}

/** What Vega exports and its type declarations leave out. */
const { textMetrics, resetSVGDefIds } = vega as unknown as {
  textMetrics: { width(item: TextItem, text: unknown): number };
  resetSVGDefIds(): void;
};

// Left alone, Vega guesses widths from the number of letters, and cuts labels that would fit.
textMetrics.width = (item, text) => textWidth(String(text ?? "").trim(), item.fontSize ?? 11, item.fontWeight);

async function withView<Result>(spec: Spec, use: (view: vega.View) => Promise<Result>): Promise<Result> {
  const still = { ...spec, layer: spec.layer.filter(({ name }) => name !== HOVER_LAYER) };
  const problems: unknown[] = [];
  const logger = vega.logger(vega.Error, undefined, (_method, _level, input) => problems.push(...input));
  const view = new vega.View(vega.parse(compile(still, { logger }).spec), { renderer: "none", logger });
  try {
    await view.runAsync();
    const result = await use(view);
    // Vega logs a failure and carries on with an empty picture.
    if (problems.length > 0) throw new Error(`Cannot draw a chart: ${problems.join(" ")}`);
    return result;
  } finally {
    view.finalize();
  }
}

function svgOf(view: vega.View): Promise<string> {
  // Ids are counted across views, which would make a file depend on what was drawn before it.
  resetSVGDefIds();
  return view.toSVG();
}

async function canvasOf(view: vega.View, svg: string, pixelRatio: number): Promise<Canvas> {
  const [, width, height] = /width="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? [];
  const canvas = createCanvas(Math.ceil(Number(width) * pixelRatio), Math.ceil(Number(height) * pixelRatio));
  const context = canvas.getContext("2d");
  context.scale(pixelRatio, pixelRatio);
  // Only the shipped fonts may draw, so that a picture is the same on every machine.
  const fonts = new Map<string, string>();
  function shippedFont(css: string): string {
    const [, weight = "400", size] = /(?:(\d+) )?([\d.]+)px/.exec(css) ?? [];
    const font = fonts.get(css) ?? canvasFont(Number(size), Number(weight), svg);
    fonts.set(css, font);
    return font;
  }
  const shippedFontsOnly = new Proxy(context, {
    get: (target, key) => {
      const value = Reflect.get(target, key);
      return typeof value === "function" ? value.bind(target) : value;
    },
    set: (target, key, value) => Reflect.set(target, key, key === "font" ? shippedFont(value) : value),
  });
  await view.toCanvas(1, { externalContext: shippedFontsOnly });
  return canvas;
}

/** The chart on a canvas of its own, to be drawn into a larger picture. */
export const drawChart = (spec: Spec, pixelRatio = 2): Promise<Canvas> =>
  withView(spec, async (view) => canvasOf(view, await svgOf(view), pixelRatio));

/** The chart as SVG, and as a PNG that is still being encoded, off the main thread, while the next chart is drawn. */
export const renderChart = (spec: Spec, pixelRatio = 1.5): Promise<{ svg: string; png: Promise<Buffer> }> =>
  withView(spec, async (view) => {
    const svg = await svgOf(view);
    return { svg, png: (await canvasOf(view, svg, pixelRatio)).encode("png") };
  });
