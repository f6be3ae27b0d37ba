import type { Biome } from "../../sim/balance.js";
import type { Building } from "../../sim/zoo.js";
import { BABY_BLUE, BABY_PINK } from "../kit/colour.js";
import { diceFor } from "../kit/dice.js";
import { drawEgg } from "../kit/nest.js";
import { type Box, centreOf, type Pen, type Point, placed } from "../kit/shapes.js";
import { around, press } from "../kit/stamps.js";
import { MODEL_SIDE, paintBuilding, paintNursery, paintPickets, paintYard } from "./buildings.js";
import { type Camera, project } from "./camera.js";
import { paintHabitatBack, paintHabitatFloor, paintHabitatFront } from "./habitats.js";
import { HALF_HEIGHT, HALF_WIDTH, iso } from "./iso.js";
import { type Brush, type Look, scenery } from "./look.js";
import { MEADOW_VARIANTS, paintLawn, paintMeadow } from "./meadows.js";
import { heater, parasol } from "./props.js";
import { drawResident, type Placed, placeHerd } from "./residents.js";
import type { Nursery, Plot } from "./scene.js";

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
const TIER_LEVELS = [3, 10, 25];
const MOST_FITTINGS = 4;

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
  stamp(pen: Pen, layer: "floor" | "upright" | "front", key: string, paint: (brush: Brush) => void): void {
    const { width, height } = this.ground;
    const [side, depth] = [((width + height) * HALF_WIDTH) / 2, ((width + height) * HALF_HEIGHT) / 2];
    const skew = (Math.abs(width - height) * HALF_HEIGHT) / 2;
    const above = { floor: depth + 4, upright: depth + 92 * Math.max(1, this.fit), front: skew + 36 }[layer];
    const bounds = around(side + (layer === "upright" ? 24 : 10), above, depth + 6);
    press(pen, scenery(this.look, `${key} ${width}x${height}`, bounds, paint, 0.26), this.centre);
  }

  offset([right, down]: Point): Point {
    return [this.centre[0] + right * this.look.zoom, this.centre[1] + down * this.look.zoom];
  }
}

const tierOf = (level: number): number => TIER_LEVELS.filter((from) => level >= from).length;

/** Shades stand along the far left fence and heaters along the far right one. */
function drawFittings(pen: Pen, site: Site, building: Building): void {
  const { x, y, width, height } = site.ground;
  for (let index = Math.min(MOST_FITTINGS, building.shade) - 1; index >= 0; index--) {
    const stamp = scenery(site.look, "shade", around(32, 58, 14), (brush) =>
      placed(brush.pen, [0, 0], 0.9, () => parasol(brush.pen, "#2FA8E8")),
    );
    press(pen, stamp, site.offset(iso(x + 0.28, y + height * (0.88 - index * 0.24))));
  }
  for (let index = Math.min(MOST_FITTINGS, building.heater) - 1; index >= 0; index--) {
    press(
      pen,
      scenery(site.look, "heater", around(26, 64, 12), heater),
      site.offset(iso(x + width * (0.9 - index * 0.2), y + 0.2)),
    );
  }
}

function enclosure(plot: Plot, site: Site, building: Building, biome: Biome): Lot {
  const tier = tierOf(building.level);
  const variant = diceFor(plot.id).chance(0.5) ? 1 : 0;
  const key = `${biome.id} ${biome.colour} ${biome.emoji} ${biome.temperature}`;
  const animals = placeHerd(plot.residents, site.centre, site.fit, site.look.zoom);
  return {
    area: plot.area,
    animals,
    drawFloor: (pen) =>
      site.stamp(pen, "floor", `floor ${key}`, (brush) => paintHabitatFloor(brush, site.ground, biome)),
    drawUpright(pen) {
      site.stamp(pen, "upright", `back ${key} ${tier} ${variant}`, (brush) =>
        paintHabitatBack(brush, site.ground, biome, tier, variant),
      );
      drawFittings(pen, site, building);
      for (const animal of animals) drawResident(pen, site.look, animal);
      site.stamp(pen, "front", `front ${key} ${tier}`, (brush) => paintHabitatFront(brush, site.ground, biome, tier));
    },
  };
}

/** `index` is the plot's place in the map, so that neighbouring meadows differ. */
export function plotLot(plot: Plot, index: number, camera: Camera, look: Look): Lot {
  const site = new Site(plot.area, camera, look);
  const lot = { area: plot.area, animals: [] };
  if (!plot.built) {
    const variant = (index * 3) % MEADOW_VARIANTS;
    return {
      ...lot,
      drawFloor: (pen) => site.stamp(pen, "floor", "lawn", (brush) => paintLawn(brush, site.ground)),
      drawUpright: (pen) =>
        site.stamp(pen, "upright", `meadow ${variant}`, (brush) => paintMeadow(brush, site.ground, variant)),
    };
  }
  const { building, kind, biome } = plot.built;
  if (biome) return enclosure(plot, site, building, biome);
  const [tier, roofed] = [tierOf(building.level), building.roof > 0];
  const key = `${kind.kind} ${kind.sells} ${kind.emoji}`;
  return {
    ...lot,
    drawFloor: (pen) => site.stamp(pen, "floor", `yard ${key}`, (brush) => paintYard(brush, site.ground, kind)),
    drawUpright: (pen) =>
      site.stamp(pen, "upright", `building ${key} ${tier} ${roofed}`, (brush) =>
        placed(brush.pen, [0, 0], site.fit, () => paintBuilding(brush, kind, tier, roofed)),
      ),
  };
}

/** Where babies and eggs go in the nursery's yard, the best place first. */
const CRADLES: Point[] = [
  [4, 42],
  [52, 26],
  [-40, 22],
  [92, 8],
];

export function nurseryLot({ area, level, eggs, residents }: Nursery, camera: Camera, look: Look): Lot {
  const site = new Site(area, camera, look);
  const cradles = CRADLES.map(([x, y]) => site.offset([x * site.fit, y * site.fit]));
  const animals = cradles.flatMap((at, index): Placed[] => {
    const resident = residents[index];
    return resident ? [{ resident, at, size: Math.ceil(42 * site.fit), facesRight: index === 2 }] : [];
  });
  return {
    area,
    animals,
    drawFloor: (pen) => site.stamp(pen, "floor", "nursery yard", (brush) => paintYard(brush, site.ground, null)),
    drawUpright(pen) {
      site.stamp(pen, "upright", `nursery ${level}`, (brush) =>
        placed(brush.pen, [0, 0], site.fit, () => paintNursery(brush, level)),
      );
      cradles.slice(animals.length, animals.length + eggs).forEach((at, index) => {
        const spots = index % 2 ? BABY_PINK : BABY_BLUE;
        press(
          pen,
          scenery(
            look,
            `egg ${spots}`,
            around(24, 44, 8),
            (brush) => placed(brush.pen, [0, 0], 0.42, () => drawEgg(brush.pen, spots, false)),
            0.7,
          ),
          at,
        );
      });
      for (const animal of animals.toSorted((a, b) => a.at[1] - b.at[1])) drawResident(pen, look, animal);
      site.stamp(pen, "front", "pickets", (brush) => paintPickets(brush, site.ground));
    },
  };
}
