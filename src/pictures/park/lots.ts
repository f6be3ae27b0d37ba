import type { Biome } from "../../sim/model/balance.js";
import type { Building } from "../../sim/model/zoo.js";
import { BABY_BLUE, BABY_PINK } from "../kit/colour.js";
import { diceFor } from "../kit/dice.js";
import { drawEgg } from "../kit/nest.js";
import { type Box, centreOf, type Pen, type Point, placed } from "../kit/shapes.js";
import { around } from "../kit/stamps.js";
import { paintBuilding } from "./buildings.js";
import { type Camera, project } from "./camera.js";
import { paintNursery, paintPickets } from "./cottage.js";
import { paintFarFences, paintFestoons, paintNearFences } from "./fences.js";
import { habitatOf, paintHabitatFloor, sceneryOf } from "./habitats.js";
import { HALF_HEIGHT, HALF_WIDTH, iso } from "./iso.js";
import { type Brush, type Look, type Planted, put, type Scenery } from "./look.js";
import { meadowOf, paintLawn } from "./meadows.js";
import { HEATER, SHADE } from "./props.js";
import { drawResident, inSight, type Placed, placeHerd } from "./residents.js";
import type { Nursery, Plot } from "./scene.js";
import { MODEL_SIDE, paintYard } from "./yard.js";

/** A plot or the nursery, ready to be drawn in two passes. */
export interface Lot {
  area: Box;
  animals: Placed[];
  drawFloor(pen: Pen): void;
  drawUpright(pen: Pen): void;
}

/** Grass between a plot and the paths, in tiles. */
const VERGE = 0.12;
/** The levels at which a building is drawn grander. */
const TIER_LEVELS = [3, 7, 14];
const MOST_FITTINGS = 4;

type Layer = "floor" | "far" | "near" | "building";

/** A place on the map, and stamps that are drawn around its centre. */
class Site {
  readonly centre: Point;
  /** Centred on the origin, less the verge. */
  readonly ground: Box;
  /** The scale of what is drawn for a plot of the usual size. */
  readonly fit: number;
  readonly look: Look;

  constructor(area: Box, camera: Camera, look: Look) {
    const [width, height] = [area.width - 2 * VERGE, area.height - 2 * VERGE];
    this.centre = project(camera, centreOf(area));
    this.ground = { x: -width / 2, y: -height / 2, width, height };
    this.fit = Math.min(1.5, width / MODEL_SIDE, height / MODEL_SIDE);
    this.look = look;
  }

  /** `layer` says how much of the plot the stamp must cover: copying empty pixels takes time too. */
  stamp(pen: Pen, layer: Layer, { key, ...scenery }: Omit<Scenery, "bounds">): void {
    const { width, height } = this.ground;
    const [side, depth] = [((width + height) * HALF_WIDTH) / 2, ((width + height) * HALF_HEIGHT) / 2];
    const skew = (Math.abs(width - height) * HALF_HEIGHT) / 2;
    const bounds = {
      floor: around(side + 6, depth + 4, depth + 4),
      far: around(side + 22, depth + 56, skew + 6),
      near: around(side + 10, skew + 36, depth + 6),
      building: around(side + 20, depth + 76 * this.fit, depth),
    }[layer];
    put(pen, this.look, { ...scenery, key: `${key} ${width}x${height}`, bounds }, this.centre);
  }

  plant(pen: Pen, planted: Planted[]): void {
    for (const { scenery, at } of planted) put(pen, this.look, scenery, this.offset(at));
  }

  offset([right, down]: Point): Point {
    return [this.centre[0] + right * this.look.zoom, this.centre[1] + down * this.look.zoom];
  }
}

const tierOf = (level: number): number => TIER_LEVELS.filter((from) => level >= from).length;

/** Shades stand along the far left fence and heaters along the far right one. */
function fittingsOf({ x, y, width, height }: Box, { shade, heater }: Building): Planted[] {
  const row = (count: number, scenery: Scenery, place: (index: number) => Point): Planted[] =>
    Array.from({ length: Math.min(MOST_FITTINGS, count) }, (_, index) => ({ scenery, at: place(index) })).reverse();
  return [
    ...row(shade, SHADE, (index) => iso(x + 0.28, y + height * (0.88 - index * 0.24))),
    ...row(heater, HEATER, (index) => iso(x + width * (0.9 - index * 0.2), y + 0.2)),
  ];
}

function enclosure(plot: Plot, site: Site, building: Building, biome: Biome, crowded: boolean): Lot {
  const { ground } = site;
  const { fence } = habitatOf(biome);
  const tier = tierOf(building.level);
  const animals = placeHerd(inSight(plot.residents, crowded ? 3 : 5), site.centre, site.fit, site.look.zoom);
  const floor = `floor ${biome.id} ${biome.colour} ${biome.temperature}`;
  return {
    area: plot.area,
    animals,
    drawFloor: (pen) =>
      site.stamp(pen, "floor", { key: floor, paint: (brush) => paintHabitatFloor(brush, ground, biome) }),
    drawUpright(pen) {
      site.stamp(pen, "far", { key: `far ${fence.style}`, paint: (brush) => paintFarFences(brush, ground, fence) });
      if (tier > 2 && !crowded)
        site.stamp(pen, "far", { key: "festoons", paint: (brush) => paintFestoons(brush, ground), shines: true });
      const scenery = sceneryOf(ground, biome, tier, diceFor(plot.id).chance(0.5) ? 1 : 0);
      site.plant(pen, crowded ? scenery.slice(0, 1) : [...scenery, ...fittingsOf(ground, building)]);
      for (const animal of animals) drawResident(pen, site.look, animal);
      const near = `near ${fence.style} ${Math.max(1, tier)}`;
      site.stamp(pen, "near", { key: near, paint: (brush) => paintNearFences(brush, ground, fence, tier) });
    },
  };
}

function drawBuilding(pen: Pen, site: Site, key: string, paint: (brush: Brush) => void): void {
  site.stamp(pen, "building", {
    key,
    paint: (brush) => placed(brush.pen, [0, 0], site.fit, () => paint(brush)),
    shines: true,
  });
}

/** `index` is the plot's place in the map, so that neighbouring meadows differ. A `crowded` park is drawn plainer. */
export function plotLot(plot: Plot, index: number, camera: Camera, look: Look, crowded: boolean): Lot {
  const site = new Site(plot.area, camera, look);
  const lot = { area: plot.area, animals: [] };
  if (!plot.built) {
    return {
      ...lot,
      drawFloor: (pen) =>
        site.stamp(pen, "floor", { key: "lawn", paint: (brush) => paintLawn(brush, site.ground), seasonal: true }),
      drawUpright: (pen) => site.plant(pen, meadowOf(site.ground, index, look.palette, !crowded)),
    };
  }
  const { building, kind, biome } = plot.built;
  if (biome) return enclosure(plot, site, building, biome, crowded);
  const [tier, roofed] = [tierOf(building.level), building.roof > 0];
  const key = `${kind.kind} ${kind.sells} ${kind.emoji}`;
  return {
    ...lot,
    drawFloor: (pen) =>
      site.stamp(pen, "floor", { key: `yard ${key}`, paint: (brush) => paintYard(brush, site.ground, kind) }),
    drawUpright: (pen) =>
      drawBuilding(pen, site, `building ${key} ${tier} ${roofed}`, (brush) => paintBuilding(brush, kind, tier, roofed)),
  };
}

/** Where babies and eggs go in the nursery's yard, the best place first. */
const CRADLES: Point[] = [
  [4, 42],
  [52, 26],
  [-40, 22],
  [92, 8],
];

function eggOf(index: number): Scenery {
  const spots = index % 2 ? BABY_PINK : BABY_BLUE;
  return {
    key: `egg ${spots}`,
    bounds: around(24, 44, 8),
    paint: ({ pen }) => placed(pen, [0, 0], 0.42, () => drawEgg(pen, spots, false)),
  };
}

export function nurseryLot({ area, level, eggs, residents }: Nursery, camera: Camera, look: Look): Lot {
  const site = new Site(area, camera, look);
  const cradles = CRADLES.map(([x, y]) => site.offset([x * site.fit, y * site.fit]));
  const babies = inSight(residents, CRADLES.length);
  const animals = cradles
    .flatMap((at, index): Placed[] => {
      const resident = babies[index];
      return resident ? [{ resident, at, size: Math.ceil(42 * site.fit), facesRight: index === 2 }] : [];
    })
    .sort((a, b) => a.at[1] - b.at[1]);
  return {
    area,
    animals,
    drawFloor: (pen) =>
      site.stamp(pen, "floor", { key: "nursery yard", paint: (brush) => paintYard(brush, site.ground, null) }),
    drawUpright(pen) {
      drawBuilding(pen, site, `nursery ${level}`, (brush) => paintNursery(brush, level));
      for (const [index, at] of cradles.slice(animals.length, animals.length + eggs).entries())
        put(pen, look, eggOf(index), at);
      for (const animal of animals) drawResident(pen, look, animal);
      site.stamp(pen, "near", { key: "pickets", paint: (brush) => paintPickets(brush, site.ground) });
    },
  };
}
