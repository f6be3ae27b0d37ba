import { beforeAll, describe, expect, it } from "vitest";
import { reportFiles } from "../../../src/analysis/report/index.js";
import { markdownText } from "../../../src/analysis/report/markdown.js";
import { hostileSweep, sensitivity, TIP_CHANCE } from "./studies.js";

const byPath = (files) => Object.fromEntries(files.map(({ path, content }) => [path, content]));

describe("a report's files", () => {
  let files;
  beforeAll(async () => {
    files = byPath(await reportFiles(hostileSweep(), "en"));
  });

  it.each(["growth", "economy", "offline", "tips"])("hold the %s chart as a spec, an SVG and a PNG", (name) => {
    expect(JSON.parse(files[`charts/${name}.vl.json`]).data.values.length).toBeGreaterThan(10);
    expect(files[`charts/${name}.svg`]).toMatch(/^<svg.*mark-line.*<\/svg>$/s);
    expect(files[`charts/${name}.png`].readUInt32BE(16)).toBe(1080);
  });

  it("give a picture of several lines its legend", () => {
    for (const name of ["economy", "growth", "tips", "ranking"])
      expect(files[`charts/${name}.svg`]).toContain("role-legend-label");
    expect(files["charts/tips.svg"]).toContain(">Charisma 30<");
  });

  it("link the summary to pictures that exist", () => {
    const links = [...files["summary.md"].matchAll(/\]\((charts\/[\w-]+\.png)\)/g)].map((match) => match[1]);
    expect(links).toContain("charts/ranking.png");
    expect(links.filter((path) => !files[path])).toEqual([]);
  });

  it("keep hostile names as text in SVG", () => {
    expect(files["charts/ranking.svg"]).toContain("&lt;/script&gt;");
    for (const [path, content] of Object.entries(files)) {
      if (path.endsWith(".svg")) expect(content, path).not.toMatch(/<(script|img|!--)/);
    }
  });

  it("keep them as text in Markdown, and every table's rows as wide as its header", () => {
    expect(files["summary.md"]).not.toMatch(/(?<!\\)</);
    const tables = files["summary.md"].split("\n\n").filter((paragraph) => paragraph.startsWith("|"));
    expect(tables).toHaveLength(3);
    for (const table of tables) {
      expect(new Set(table.split("\n").map((row) => row.replace(/\\./g, "").split("|").length)).size).toBe(1);
    }
  });

  it("are the same bytes each time, whatever was drawn in between", async () => {
    await reportFiles(sensitivity({ [TIP_CHANCE]: 0.5 }), "fr");
    const again = byPath(await reportFiles(hostileSweep(), "en"));
    expect(Object.keys(again)).toEqual(Object.keys(files));
    expect(Object.keys(files).filter((path) => !Buffer.from(files[path]).equals(Buffer.from(again[path])))).toEqual([]);
  });
});

it.each([
  ["a|b", "a\\|b"],
  ["[x](http://a)", "\\[x\\](http:\u200b//a)"],
  ["# one\n- two", "\\# one - two"],
  ["1. first", "1\\. first"],
  ["@team", "@\u200bteam"],
  ["Plain words, 5% (3 to 7 h).", "Plain words, 5% (3 to 7 h)."],
])("writes %j in Markdown as %j", (text, written) => {
  expect(markdownText(text)).toBe(written);
});
