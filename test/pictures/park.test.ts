import { describe, expect, it } from "vitest";
import { drawZoo } from "../../src/pictures/index.js";
import { frame, project } from "../../src/pictures/park/camera.js";
import { figuresFor, placeCrowd } from "../../src/pictures/park/crowd.js";
import { paintPark } from "../../src/pictures/park/paint.js";
import { surveyPark } from "../../src/pictures/park/survey.js";
import { addAnimal, distance, parkMap } from "../../src/sim/index.js";
import { balanceWith } from "../support/tables.js";
import { brightnessOf, changeBetween, countOf, PNG, pixelsOf } from "./pixels.js";
import { build, fullZoo, hire, newZoo, setClock } from "./zoos.js";

const balance = balanceWith({
  "settings.start_plot": "n",
  "settings.start_species": "zebra",
  "settings.start_visitors": 20,
  "biomes.savanna.colour": "#E9C877",
  "biomes.forest.colour": "#5FAE5A",
});

/** Without encoding, which is most of the cost. */
function see(zoo, tables = balance, wholePark = false) {
  const canvas = paintPark(surveyPark(zoo, tables, "en"), wholePark);
  return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
}

function changeFrom(edit, zoo = newZoo(balance)) {
  const before = see(zoo);
  edit(zoo);
  return changeBetween(before, see(zoo));
}

describe("the picture of the park", { timeout: 60_000 }, () => {
  it("is a 1120 by 840 JPEG, or a PNG when asked", async () => {
    const [jpeg, png] = [
      await drawZoo(newZoo(balance), balance, "en"),
      await drawZoo(newZoo(balance), balance, "en", PNG),
    ];
    expect([jpeg.name, jpeg.data.toString("hex", 0, 2)]).toEqual(["zoo.jpg", "ffd8"]);
    expect([png.name, png.data.toString("latin1", 1, 4)]).toEqual(["zoo.png", "PNG"]);
    const { width, height } = await pixelsOf(jpeg);
    expect([width, height]).toEqual([1120, 840]);
  });

  it("gives each zoo the same bytes, whatever is drawn before or beside it, and leaves it unchanged", async () => {
    const zoos = [newZoo(balance), fullZoo(balance), newZoo(balance, "Other")];
    setClock(zoos[2], balance, "winter", "night");
    const untouched = structuredClone(zoos);
    const alone = [];
    for (const zoo of zoos) alone.push(await drawZoo(zoo, balance, "en"));
    const together = await Promise.all([...zoos, ...zoos].map((zoo) => drawZoo(zoo, balance, "en")));
    expect(together.map(({ data }, index) => data.equals(alone[index % 3].data))).toEqual(Array(6).fill(true));
    expect(zoos).toEqual(untouched);
  });

  it("is grey and deserted after a game over", async () => {
    const zoo = Object.assign(fullZoo(balance), { over: "reputation" });
    const { crowd, artists } = surveyPark(zoo, balance, "en");
    expect([crowd, artists]).toEqual([[], []]);
    expect(brightnessOf(see(zoo))).toBeLessThan(0.85 * brightnessOf(see({ ...zoo, over: null })));
    expect((await drawZoo(zoo, balance, "en")).alt).toContain("the game is over");
  });

  it("holds the whole roof of a stage on the furthest plot", () => {
    const zoo = newZoo(balance);
    build(zoo, "b", "stage");
    const roofed = changeFrom(({ buildings }) => Object.assign(buildings.at(-1), { roof: 1 }), zoo);
    expect([roofed.pixels > 1000, roofed.top > 0]).toEqual([true, true]);
  });

  it.each([
    [
      "a coat",
      (zoo) => Object.assign(zoo.animals[0].genes, { coat: zoo.animals[0].genes.coat === "dusk" ? "golden" : "dusk" }),
    ],
    ["a baby", (zoo) => addAnimal(zoo, balance, { species: "zebra", growth: 40, plot: "n" })],
    ["hunger", (zoo) => Object.assign(zoo.animals[0], { hunger: 100 })],
    ["a rest", (zoo) => Object.assign(zoo.animals[0], { restMinutes: 30 })],
    ["a delivery", (zoo) => Object.assign(zoo.animals[0], { arrivesIn: 3 })],
    ["a level", (zoo) => Object.assign(zoo.buildings[0], { level: 2 })],
    ["a heater", (zoo) => Object.assign(zoo.buildings[0], { heater: 1 })],
    ["a shade", (zoo) => Object.assign(zoo.buildings[0], { shade: 1 })],
    ["the nursery's level", (zoo) => Object.assign(zoo, { nurseryLevel: 3 })],
    ["an egg that has gone", (zoo) => Object.assign(zoo, { eggs: [] })],
    ["the mascot's hat", (zoo) => Object.assign(zoo.legacy.equipped, { hat: "crown" })],
    ["the zoo's name", (zoo) => Object.assign(zoo, { name: "Elsewhere" })],
  ])("shows %s, in one part of the picture", (_what, edit) => {
    const zoo = newZoo(balance);
    zoo.crowd.visitors = 0;
    const { pixels, left, right, top, bottom } = changeFrom(edit, zoo);
    expect(pixels).toBeGreaterThan(300);
    expect((right - left) * (bottom - top)).toBeLessThan((1120 * 840) / 6);
  });

  it("paints an enclosure in its biome's colour", () => {
    const zoo = newZoo(balance);
    expect(countOf(see(zoo), "#E9C877", 1)).toBeGreaterThan(3000);
    zoo.buildings[0].biome = "forest";
    expect(countOf(see(zoo), "#E9C877", 1)).toBeLessThan(100);
    expect(countOf(see(zoo), "#5FAE5A", 1)).toBeGreaterThan(3000);
  });

  it("gives each animal in danger a red triangle", () => {
    const zoo = newZoo(balance);
    addAnimal(zoo, balance, { species: "zebra", growth: 100, plot: "n" });
    const red = [countOf(see(zoo), "#D32F2F")];
    for (const animal of zoo.animals) {
      animal.health = 1;
      red.push(countOf(see(zoo), "#D32F2F"));
    }
    expect(red[0]).toBeLessThan(20);
    expect(red[1]).toBeGreaterThan(600);
    expect(red[2]).toBeGreaterThan(red[1] * 1.8);
  });

  it("makes a stall grander with its level, and puts a roof on a stage", () => {
    const zoo = newZoo(balance);
    const [stall, stage] = [build(zoo, "l", "drinks", { level: 2 }), build(zoo, "k", "stage")];
    expect(changeFrom(() => Object.assign(stall, { level: 20 }), zoo).pixels).toBeGreaterThan(10_000);
    expect(changeFrom(() => Object.assign(stage, { roof: 1 }), zoo).pixels).toBeGreaterThan(5000);
  });

  it("darkens from day to dusk to night, when the lamps are lit", () => {
    const [day, dusk, night] = ["day", "dusk", "night"].map((daylight) => {
      const zoo = newZoo(balance);
      setClock(zoo, balance, "spring", daylight);
      return see(zoo);
    });
    expect(brightnessOf(dusk)).toBeLessThan(brightnessOf(day) * 0.95);
    expect(brightnessOf(night)).toBeLessThan(brightnessOf(dusk) * 0.8);
    expect(countOf(night, "#FFE08A")).toBeGreaterThan(countOf(day, "#FFE08A") + 1000);
  });

  it("changes a fifth of the picture or more from each season to the next", () => {
    const zoo = newZoo(balance);
    for (const season of ["summer", "autumn", "winter", "spring"]) {
      expect(changeFrom(() => setClock(zoo, balance, season, "day"), zoo).pixels).toBeGreaterThan((1120 * 840) / 5);
    }
  });

  it("rings an artist's radius while they perform, and not on a break", () => {
    const reach = (radius, breakMinutes) => {
      const tables = balanceWith({ "artists.musician.radius": radius, "artist_levels.1.radius_bonus": 0 });
      const zoo = newZoo(tables);
      zoo.crowd.visitors = 0;
      const before = see(zoo, tables, true);
      hire(zoo, "musician", "11,11", { breakMinutes });
      const { left, right } = changeBetween(before, see(zoo, tables, true));
      return right - left;
    };
    expect(reach(4, 0) / reach(2, 0)).toBeCloseTo(2, 0);
    expect(reach(4, 10)).toBeLessThan(reach(2, 0) / 2);
  });

  it("keeps an artist at the gate off the zoo's name", () => {
    const zoo = newZoo(balance);
    zoo.crowd.visitors = 0;
    const boardOf = () => countOf(see(zoo, balance, true), "#1F7A5A");
    const [bare, { gate }] = [boardOf(), parkMap(zoo, balance)];
    hire(zoo, "painter", `${gate.x},${gate.y - 1}`);
    expect(boardOf()).toBe(bare);
  });

  it("hides an artist behind a building, and not one in front of it", () => {
    const seen = (spot) => {
      const zoo = newZoo(balance);
      zoo.crowd.visitors = 0;
      build(zoo, "i", "drinks", { level: 20 });
      hire(zoo, "juggler", spot, { unpaid: true });
      return countOf(see(zoo, balance, true), "#FF77AA");
    };
    expect(seen("8,7")).toBeLessThan(seen("11,10") / 2);
  });

  it("draws a designer's own map, biome, building, artist and species", () => {
    const tables = structuredClone(balance);
    const area = (id, kind, x, y, width, height) => ({ id, kind, x, y, width, height });
    const named = (id, emoji) => ({ id, emoji, nameEn: id, nameFr: id });
    tables.map = [
      area("gate", "gate", 0, 4, 1, 1),
      area("walk", "paved", 1, 4, 9, 1),
      area("n", "plot", 1, 0, 5, 4),
      area("kiosk", "plot", 2, 5, 1, 2),
    ];
    tables.biomes.push({ ...named("desert", "🌵"), temperature: 35, colour: "#E8A05A" });
    tables.species.push({ ...tables.species[0], ...named("kangaroo", "🦘") });
    tables.buildings.push({ ...tables.buildings[1], ...named("ices", "🍦") });
    tables.artists.push({ ...tables.artists[0], ...named("magician", "🪄") });
    const zoo = Object.assign(newZoo(tables), { animals: [] });
    zoo.buildings[0].biome = "desert";
    zoo.crowd.visitors = 0;
    expect(countOf(see(zoo, tables), "#E8A05A")).toBeGreaterThan(5000);
    for (const add of [
      () => addAnimal(zoo, tables, { species: "kangaroo", growth: 100, plot: "n" }),
      () => build(zoo, "kiosk", "ices"),
      () => hire(zoo, "magician", "7,4", { unpaid: true }),
    ]) {
      const before = see(zoo, tables, true);
      add();
      expect(changeBetween(before, see(zoo, tables, true)).pixels).toBeGreaterThan(1000);
    }
  });
});

describe("the crowd", () => {
  it("is drawn one for one at first, and then grows to a limit", () => {
    expect([0, 7, 24, 48, 96, 1e9].map(figuresFor)).toEqual([0, 7, 24, 36, 48, 60]);
  });

  it("stands where the animals are", () => {
    const tables = balanceWith({
      "settings.path_appeal": 0.01,
      "settings.enclosure_reach": 2,
      "settings.start_plot": "n",
    });
    const zoo = newZoo(tables);
    zoo.crowd.visitors = 24;
    const figures = placeCrowd(surveyPark(zoo, tables, "en"));
    const tileOf = ({ at: [x, y] }) => ({ x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 });
    const near = figures.filter((figure) => distance(tileOf(figure), parkMap(zoo, tables).plotsById.get("n")) <= 2);
    expect(figures).toHaveLength(24);
    expect(near.length).toBeGreaterThanOrEqual(23);
  });
});

describe("the camera", () => {
  const { terrain } = surveyPark(newZoo(balance), balance, "en");
  const { plots, plotsById } = parkMap({ park: null }, balance);

  it("closes in on a new zoo", () => {
    expect(frame(terrain, plots, [plotsById.get("n")]).zoom).toBe(1.7);
  });

  it("keeps any two plots that are built on in the picture", () => {
    for (const shown of plots.flatMap((first) => plots.map((second) => [first, second]))) {
      const camera = frame(terrain, plots, shown);
      for (const { x, y } of shown) {
        const [across, down] = project(camera, [x + 1.5, y + 1.5]);
        expect(Math.min(across, 1120 - across)).toBeGreaterThan(120);
        expect(Math.min(down, 840 - down)).toBeGreaterThan(70);
      }
    }
  });
});

describe("the park's alt text", { timeout: 60_000 }, () => {
  it("says what is there, troubles first, in either language", async () => {
    const zoo = newZoo(balance);
    Object.assign(zoo.animals[0], { name: "Nala", sex: "female", hunger: 100 });
    expect((await drawZoo(zoo, balance, "en")).alt).toMatch(
      /^Willow Park from above, in spring by day, with 20\svisitors\. In need of care: Nala \(starving\)\. Plot N: Savanna \(Zebra\)\.$/,
    );
    expect((await drawZoo(zoo, balance, "fr")).alt).toMatch(/20\svisiteurs.*Nala \(affamée\).*Savane \(Zèbre\)/);
  });

  it("is cut to 1024 characters, between emoji", async () => {
    for (const pad of ["", "x"]) {
      const tables = structuredClone(balance);
      tables.species.find(({ id }) => id === "zebra").nameEn = pad + "🦓".repeat(600);
      const { alt } = await drawZoo(newZoo(tables), tables, "en");
      expect(alt.length).toBeLessThanOrEqual(1024);
      expect(alt).toMatch(/🦓…$/u);
    }
  });
});
