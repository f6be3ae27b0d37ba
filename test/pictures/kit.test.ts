import { createCanvas } from "@napi-rs/canvas";
import { describe, expect, it } from "vitest";
import { ICONS, readArt, spriteName } from "../../src/pictures/kit/art.js";
import { drawCreature } from "../../src/pictures/kit/creature.js";
import { write } from "../../src/pictures/kit/lettering.js";
import { around, StampShelf } from "../../src/pictures/kit/stamps.js";
import { balanceWith } from "../support/tables.js";
import { changeBetween, countOf } from "./pixels.js";

function ink(text, maxWidth?) {
  const pen = createCanvas(400, 60).getContext("2d");
  pen.fillStyle = "#FFFFFF";
  pen.fillRect(0, 0, 400, 60);
  write(pen, text, 10, 30, { size: 32, maxWidth });
  return pen.getImageData(0, 0, 400, 60);
}

describe("names", { timeout: 30_000 }, () => {
  // Missing glyphs would both be blank, or both the same box.
  it.each(["éñ", "жю", "λω", "動物", "龘齉", "どう", "동물", "حش", "של", "สว", "चड", "🦓🎈"])(
    "draw the letters of %s",
    (pair) => {
      const [first, second] = [...pair].map((letter) => ink(letter));
      expect(changeBetween(ink(""), first).pixels).toBeGreaterThan(40);
      expect(changeBetween(first, second).pixels).toBeGreaterThan(40);
    },
  );

  it.each(["W".repeat(32), "動".repeat(32), "👨‍👩‍👧".repeat(32)])("stay within their room when long (%#)", (name) => {
    const { right } = changeBetween(ink(""), ink(name, 200));
    expect(right).toBeGreaterThan(170);
    expect(right).toBeLessThanOrEqual(211);
  });

  it("are not reversed by a direction mark, or broken by a new line", () => {
    expect(changeBetween(ink("ab cd"), ink("\u202eab\ncd")).pixels).toBe(0);
  });
});

describe("a shelf of stamps", () => {
  it("paints a stamp once, and drops the least recently used to stay within its bytes", () => {
    const shelf = new StampShelf(2 ** 20);
    const painted = [];
    for (const key of ["a", "b", "a", "c", "a", "b"]) {
      shelf.get(key, around(160, 160, 160), 1, () => painted.push(key));
      expect(shelf.bytes).toBeLessThanOrEqual(2 ** 20);
    }
    expect(painted).toEqual(["a", "b", "c", "b"]);
  });
});

describe("the art", () => {
  it("has a sprite for every icon and shipped species but the crocodile, and a layer for every shipped cosmetic", () => {
    const { species, cosmetics } = balanceWith();
    const emoji = [...Object.values(ICONS), ...species.map((row) => row.emoji).filter((one) => one !== "🐊")];
    expect(emoji.filter((one) => readArt("sprites", spriteName(one)) === null)).toEqual([]);
    expect(cosmetics.filter(({ id }) => readArt("mascot", id) === null)).toEqual([]);
  });

  it("is read from its own folder only", () => {
    expect(readArt("sprites", "../mascot/tadpole")).toBeNull();
  });
});

it("gives the boar, whose emoji is only a head, paws to sit on", () => {
  const pen = createCanvas(200, 200).getContext("2d");
  pen.translate(100, 186);
  drawCreature(pen, { emoji: "🐗", tint: null, facesRight: false }, 200);
  expect(countOf(pen.getImageData(0, 150, 200, 50), "#4F2D22")).toBeGreaterThan(800);
});
