import { describe, expect, it } from "vitest";
import { entry } from "../../src/game/views/view.js";
import { paginate } from "../../src/terminal/paginate.js";
import { cell, createStyle, FACES } from "../../src/terminal/style.js";

describe("style", () => {
  it("draws a gauge in blocks on a terminal and in ASCII elsewhere", () => {
    const bar = (pictures) => createStyle({ pictures, colour: false }).bar(60, 5, "good");
    expect([bar(true), bar(false)]).toEqual(["███░░", "###.."]);
  });

  it("shows the first of joined emoji, whose width terminals agree on", () => {
    expect(["🐦\u200d🔥", "🏝️"].map(createStyle({ pictures: true, colour: false }).icon)).toEqual(["🐦 ", "🔹 "]);
  });

  it("colours when it is told to", () => {
    expect(createStyle({ pictures: true, colour: true }).paint("danger", "x")).toBe("\u001b[31mx\u001b[39m");
  });

  it("has a different ASCII face for each of the 11 moods", () => {
    expect(new Set(Object.values(FACES).filter((face) => /^[ -~]{5}$/.test(face))).size).toBe(11);
  });

  it("cuts a name between characters, counting wide ones twice", () => {
    expect([cell("熊猫乐园", 6), cell("Pip", 5)]).toEqual(["熊猫… ", "Pip  "]);
  });
});

describe("a long list", () => {
  const section = (id, size) => ({
    id,
    title: id,
    lines: [],
    entries: Array.from({ length: size }, (_, index) => entry({ key: `${id}${index}`, emoji: "", title: "" })),
  });
  const shape = (pages) => pages.map((page) => page.map(({ id, entries }) => `${id}${entries.length}`).join(" "));

  it("splits only the sections that are longer than a page", () => {
    expect(shape(paginate([section("a", 3), section("b", 5), section("c", 0), section("d", 11)], 10))).toEqual([
      "a3",
      "b5 c0",
      "d8",
      "d3",
    ]);
  });
});
