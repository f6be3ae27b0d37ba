import { describe, expect, it } from "vitest";
import { drawAnimal, drawArtist, drawMascot, drawNursery, drawStats, drawTree } from "../../src/pictures/index.js";
import { addAnimal } from "../../src/sim/index.js";
import { balanceWith } from "../support/tables.js";
import { changeBetween, countOf, PNG, pixelsOf } from "./pixels.js";
import { fullZoo, hire, newZoo } from "./zoos.js";

const balance = balanceWith({
  "settings.start_species": "zebra",
  "tree.star_guides.cost": 40,
  "branches.spawn.colour": "#3FA34D",
  "branches.marsh.colour": "#2F80ED",
  "branches.adaptation.colour": "#F2A516",
});
const SLOW = { timeout: 60_000 };

describe("the nursery", SLOW, () => {
  const see = (zoo) => pixelsOf(drawNursery(zoo, balance, "en", PNG));

  it("has pastel blue and pink slots", async () => {
    const zoo = newZoo(balance);
    addAnimal(zoo, balance, { species: "duck", growth: 10, plot: null });
    const pixels = await see(zoo);
    for (const colour of ["#A7D8FF", "#FFB3D9"]) expect(countOf(pixels, colour)).toBeGreaterThan(40_000);
  });

  it("shows red only for a baby under 25 health", async () => {
    const zoo = newZoo(balance);
    const baby = Object.assign(addAnimal(zoo, balance, { species: "duck", growth: 10, plot: null }), { health: 25 });
    expect(countOf(await see(zoo), "#D32F2F")).toBeLessThan(20);
    baby.health = 24;
    expect(countOf(await see(zoo), "#D32F2F")).toBeGreaterThan(2000);
  });

  it("fills the growth gauge in proportion", async () => {
    const filled = [];
    for (const growth of [20, 50, 80]) {
      const zoo = newZoo(balance);
      addAnimal(zoo, balance, { species: "duck", growth, plot: null });
      filled.push(countOf(await see(zoo), "#F0559F"));
    }
    expect(filled[1] - filled[0]).toBeGreaterThan(1000);
    expect((filled[2] - filled[1]) / (filled[1] - filled[0])).toBeCloseTo(1, 1);
  });

  it("tells of each slot in its alt text", async () => {
    const zoo = Object.assign(newZoo(balance), { eggs: [{ species: "zebra", hatchesIn: 2 }] });
    expect((await drawNursery(zoo, balance, "en")).alt).toMatch(
      /level 1: Zebra egg, hatching in 1\smin and free slot\./,
    );
  });
});

describe("an animal's card", SLOW, () => {
  it.each([
    ["health", "#45B864"],
    ["hunger", "#F59A33"],
    ["stress", "#9B7BE0"],
    ["energy", "#F5C022"],
    ["fun", "#38B2EE"],
  ])("draws the bar of %s twice as long at 60 as at 30", async (gauge, colour) => {
    const zoo = newZoo(balance);
    const lengths = [];
    for (const value of [30, 60]) {
      zoo.animals[0][gauge] = value;
      lengths.push(countOf(await pixelsOf(drawAnimal(zoo, balance, "en", zoo.animals[0].id, PNG)), colour, 0));
    }
    expect(lengths[1] / lengths[0]).toBeGreaterThan(1.85);
    expect(lengths[1] / lengths[0]).toBeLessThan(2.15);
  });

  it("keeps unread genes to itself", async () => {
    const zoo = newZoo(balance);
    const [animal] = zoo.animals;
    const withHardiness = async (hardiness) => {
      animal.genes.hardiness = hardiness;
      return (await drawAnimal(zoo, balance, "en", animal.id)).data;
    };
    expect((await withHardiness(10)).equals(await withHardiness(90))).toBe(true);
    animal.genesKnown = true;
    expect((await withHardiness(10)).equals(await withHardiness(90))).toBe(false);
  });

  it("names an id that the zoo does not have", async () => {
    await expect(drawAnimal(newZoo(balance), balance, "en", 999)).rejects.toThrow("no animal 999");
    await expect(drawArtist(newZoo(balance), balance, "en", 999)).rejects.toThrow("no artist 999");
  });
});

describe("an artist's card", SLOW, () => {
  function card(state, language = "en") {
    const zoo = newZoo(balance);
    return drawArtist(zoo, balance, language, hire(zoo, "clown", "16,13", state).id, PNG);
  }

  it("is purple and pink", async () => {
    const pixels = await pixelsOf(card({}));
    for (const colour of ["#C86DD7", "#FF77AA"]) expect(countOf(pixels, colour)).toBeGreaterThan(8000);
  });

  it.each([
    [{ cooldownMinutes: 30 }, "en", /Show in 1\smin\s30\ss/],
    [{ breakMinutes: 10 }, "fr", /en pause.*Retour dans 30\ss/],
  ])("has a badge for %j", async (state, language, words) => {
    const picture = await card(state, language);
    expect(picture.alt).toMatch(words);
    expect(changeBetween(await pixelsOf(card({}, language)), await pixelsOf(picture)).pixels).toBeGreaterThan(8000);
  });
});

describe("the tree", SLOW, () => {
  function tree(dna, ...held) {
    const zoo = newZoo(balance);
    Object.assign(zoo.legacy, { dna, nodes: held.map((id) => ({ id, paid: 1 })) });
    return drawTree(zoo, balance, "en", PNG);
  }

  it("has a column in each branch's colour", async () => {
    const pixels = await pixelsOf(tree(0));
    for (const { colour } of balance.branches) expect(countOf(pixels, colour)).toBeGreaterThan(8000);
  });

  it("draws a node differently when locked, open, affordable, held and excluded", async () => {
    const path = ["keen_guides", "lucky_tours", "audio_guides"];
    const pictures = [
      tree(0),
      tree(0, ...path),
      tree(1e6, ...path),
      tree(0, ...path, "star_guides"),
      tree(0, ...path, "tour_trains"),
    ];
    const states = (await Promise.all(pictures)).map(({ alt }) => /Star guides \((.*?)\)/.exec(alt)[1]);
    expect(new Set(states).size).toBe(5);
    // The rim and face of the first branch's last node on the left.
    const swatches = (await Promise.all(pictures.map(pixelsOf))).map(({ data, width }) =>
      [44, 51].map((x) => data.slice((702 * width + x) * 4, (702 * width + x + 1) * 4)).join(),
    );
    expect(new Set(swatches).size).toBe(5);
  });
});

describe("the mascot", SLOW, () => {
  const pond = async (zoo, tables) => {
    const { data, width } = await pixelsOf(drawMascot(zoo, tables, "en", PNG));
    return { data: data.slice(0, width * 400 * 4), width };
  };

  it("wears each cosmetic, and one that has no layer as its emoji", async () => {
    const tables = structuredClone(balance);
    tables.cosmetics.push({
      id: "top_hat",
      nameEn: "Top hat",
      nameFr: "Gibus",
      emoji: "🎩",
      slot: "hat",
      achievement: null,
    });
    const zoo = newZoo(tables);
    const nothing = { hat: null, eyes: null, body: null, tail: null, accessory: null };
    zoo.legacy.equipped = nothing;
    const bare = await pond(zoo, tables);
    for (const { id, slot } of tables.cosmetics) {
      zoo.legacy.equipped = { ...nothing, [slot]: id };
      expect(changeBetween(bare, await pond(zoo, tables)).pixels, id).toBeGreaterThan(3000);
    }
  });

  it("tells what it wears and owns", async () => {
    expect((await drawMascot(fullZoo(balance), balance, "fr")).alt).toMatch(/porte\s: Couronne,.*10\sparures sur 10/);
  });
});

describe("the stats", SLOW, () => {
  it("chart the player's own history", async () => {
    const see = (shape) => {
      const history = [0, 1, 2, 3, 4].map((day) => ({ at: day * 86_400_000, earnings: shape(day / 4) * 1e6, dna: 0 }));
      return pixelsOf(drawStats(newZoo(balance), balance, "en", history, PNG));
    };
    expect(changeBetween(await see((share) => share), await see((share) => share ** 3)).pixels).toBeGreaterThan(10_000);
  });

  it("show the mascot until there is a curve to draw", async () => {
    const pixels = await pixelsOf(drawStats(newZoo(balance), balance, "fr", [], PNG));
    expect(countOf(pixels, "#EAFBD5", 0)).toBeGreaterThan(1500);
  });
});
