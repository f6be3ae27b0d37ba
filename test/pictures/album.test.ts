import { describe, expect, it } from "vitest";
import { drawAlbum } from "../../src/pictures/index.js";
import { balanceWith } from "../support/tables.js";
import { changeBetween, countOf, PNG, pixelsOf } from "./pixels.js";
import { newZoo } from "./zoos.js";

const balance = balanceWith();
const page = balance.species.slice(0, 20).map(({ id }) => id);

function draw(coats, { tables = balance, species = page, language = "en" as const } = {}) {
  const zoo = newZoo(balance);
  zoo.legacy.album = { tiger: { hatched: coats.length, raised: 0, coats } };
  return drawAlbum(zoo, tables, language, species, PNG);
}

describe("the album", { timeout: 60_000 }, () => {
  it("turns one silhouette into an animal for each coat found", async () => {
    const [none, natural, dusk] = await Promise.all([[], ["natural"], ["dusk"]].map((coats) => pixelsOf(draw(coats))));
    expect(countOf(natural, "#FF822D", 10)).toBeGreaterThan(countOf(none, "#FF822D", 10) + 300);
    const { left, right, pixels } = changeBetween(natural, dusk);
    expect([pixels > 5000, right - left < 190]).toEqual([true, true]);
  });

  it("gilds a species that is complete", async () => {
    const all = balance.coats.map(({ id }) => id);
    const gold = async (coats) => countOf(await pixelsOf(draw(coats)), "#FFC83D");
    expect(await gold(all)).toBeGreaterThan((await gold(all.slice(1))) + 4000);
  });

  it("says what is found, and leaves out a coat that the tables have lost", async () => {
    expect((await draw(["golden", "gone", "natural"])).alt).toMatch(
      new RegExp(`^The album, with 2 of ${balance.species.length * 4}\\scoats found.* Tiger: natural, golden\\.$`),
    );
  });

  it.each([
    [0, 4],
    [1, 1],
    [20, 9],
    [45, 4],
  ])("fits %i species in %i coats on one card", async (count, coats) => {
    const tables = {
      ...balance,
      coats: Array.from({ length: coats }, (_, id) => ({ ...balance.coats[1], id: `${id}` })),
    };
    const species = balance.species.slice(0, count).map(({ id }) => id);
    const { width, height } = await pixelsOf(draw([], { tables, species }));
    expect([width, height <= 1110]).toEqual([960, true]);
  });
});

it("writes a long name to its end on a page that is not full", async () => {
  const ids = balance.species.slice(-15).map(({ id }) => id);
  const [one, other] = await Promise.all(
    ["Desert hedgehog", "Desert hedgehop"].map((name) => {
      const tables = balanceWith({ "species.hedgehog.name_en": name });
      return pixelsOf(drawAlbum(newZoo(tables), tables, "en", ids, PNG));
    }),
  );
  expect(changeBetween(one, other).pixels).toBeGreaterThan(0);
}, 60_000);
