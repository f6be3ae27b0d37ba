import { describe, expect, it } from "vitest";
import { drawZoo } from "../../src/pictures/index.js";
import { LANDS } from "../../src/pictures/park/lands.js";
import { paintPark } from "../../src/pictures/park/paint.js";
import { inSight } from "../../src/pictures/park/residents.js";
import { surveyPark } from "../../src/pictures/park/survey.js";
import { addAnimal, parkMap, SCENERIES } from "../../src/sim/index.js";
import { balanceWith } from "../support/tables.js";
import { changeBetween, countOf } from "./pixels.js";
import { build, newZoo, setClock } from "./zoos.js";

const balance = balanceWith();
const parks = balance.parks.map(({ id }) => id);
const PIXELS = 1120 * 840;

function zooIn(park, season = "spring", daylight = "day") {
  const zoo = Object.assign(newZoo(balance), { park });
  setClock(zoo, balance, season, daylight);
  return zoo;
}

function see(zoo, tables = balance, wholePark = true) {
  const canvas = paintPark(surveyPark(zoo, tables, "en"), wholePark);
  return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
}

describe.each(parks)("the map of %s", (park) => {
  it("has the first park's plots, all reachable, and about as much path and mud", () => {
    const [own, first] = [parkMap({ park }, balance), parkMap({ park: null }, balance)];
    const plots = (map) => map.plots.flatMap(({ id, reachable }) => (reachable ? [id] : [])).sort();
    const mud = (map) => map.tiles.filter(({ surface }) => surface === "mud").length;
    expect(plots(own)).toEqual(plots(first));
    expect(Math.abs(own.tiles.length - first.tiles.length)).toBeLessThan(8);
    expect(mud(own)).toBeLessThan(mud(first) + 3);
  });

  it("lets the camera close in on a new zoo", () => {
    expect(changeBetween(see(zooIn(park)), see(zooIn(park), balance, false)).pixels).toBeGreaterThan(PIXELS / 3);
  }, 30_000);

  it("has room for its chief landmark", () => {
    const { terrain, palette } = surveyPark(zooIn(park), balance, "en");
    expect(terrain.clearings[0].landmark).toBe(LANDS[palette.scenery].landmarks[0]);
  });
});

describe("a park's picture", { timeout: 120_000 }, () => {
  it("has its ground in the park's colour", () => {
    const red = balanceWith({ "parks.desert.colour": "#C02020" });
    expect(countOf(see(zooIn("desert"), red), "#C02020", 16)).toBeGreaterThan(PIXELS / 20);
    expect(countOf(see(zooIn("desert")), "#C02020", 16)).toBeLessThan(PIXELS / 500);
  });

  it("differs with each scenery, on the same map and colour", () => {
    const seen = SCENERIES.map((scenery) => see(zooIn("valley"), balanceWith({ "parks.valley.scenery": scenery })));
    for (const [index, one] of seen.entries()) {
      for (const other of seen.slice(index + 1)) expect(changeBetween(one, other).pixels).toBeGreaterThan(PIXELS / 5);
    }
  });

  it("has snow in winter only in the first park and the mountains", () => {
    const snowy = [null, ...parks].filter((park) => surveyPark(zooIn(park, "winter"), balance, "en").palette.snow);
    expect(snowy).toEqual([null, "peaks"]);
  });

  it("keeps its lava bright by night", () => {
    expect(countOf(see(zooIn("valley", "spring", "night")), "#F05A20", 45)).toBeGreaterThan(5000);
  });

  it("names the park, in the corner and in its alt text", async () => {
    const renamed = balanceWith({ "parks.coast.name_en": "Elsewhere" });
    const { pixels, right, top } = changeBetween(see(zooIn("coast")), see(zooIn("coast"), renamed));
    expect([pixels > 500, right < 360, top > 750]).toEqual([true, true, true]);
    expect((await drawZoo(zooIn("coast"), balance, "fr")).alt).toMatch(/^Willow Park \(Côte de corail\) vu du ciel/);
  });

  it("moves its captions to the foot when they would hide an enclosure", () => {
    const zoo = zooIn("valley");
    function caption() {
      const renamed = balanceWith({ "seasons.spring.name_en": "Thaw" });
      return changeBetween(see(zoo), see(zoo, renamed));
    }
    expect(caption().bottom).toBeLessThan(90);
    build(zoo, "b", "enclosure", { biome: "savanna" });
    expect(caption().top).toBeGreaterThan(660);
  });

  it("shows a favourite from the back of a large herd, with a heart", () => {
    const zoo = zooIn(null);
    const herd = Array.from({ length: 20 }, () =>
      addAnimal(zoo, balance, { species: "zebra", growth: 100, plot: "n" }),
    );
    const before = countOf(see(zoo), "#F8312F", 12);
    herd.at(-1).locked = true;
    expect(countOf(see(zoo), "#F8312F", 12)).toBeGreaterThan(before + 50);
  });
});

describe("the animals in sight", () => {
  const plain = { emoji: "🦓", tint: null, baby: false, locked: false, rare: false, mood: "calm" };
  const shown = (room, ...traits) =>
    inSight(
      traits.map((trait, id) => ({ ...plain, id, ...trait })),
      room,
    ).map(({ id }) => id);
  const [locked, rare] = [{ locked: true }, { rare: true, tint: "#FFC400" }];

  it("are favourites, then rare coats, then one of each species", () => {
    expect(shown(4, {}, {}, { emoji: "🦒" }, rare, locked)).toEqual([4, 3, 0, 2]);
  });

  it("take in every favourite and each trouble, however little room there is", () => {
    expect(shown(1, rare, locked, locked, { mood: "sick" }, { mood: "sick" })).toEqual([1, 2, 3]);
  });
});
