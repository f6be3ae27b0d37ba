import { drawEmoji, ICONS } from "../kit/art.js";
import { darken, faded, lighten, mix } from "../kit/colour.js";
import { diceFor, nth, type Several } from "../kit/dice.js";
import { type Box, disc, outline, slab } from "../kit/shapes.js";
import { flat, iso } from "./iso.js";
import { LANDS, type Land } from "./lands.js";
import type { Brush, Palette, Planted } from "./look.js";
import { grown, mushrooms, type Plant, rock } from "./plants.js";
import { bench } from "./props.js";

/** A plant or one of the land's own, where it stands as shares of the plot's half sides, and its scale. */
type Planting = [plant: Plant | keyof Land["flora"], across: number, down: number, scale: number];

const seat: Plant = ({ pen }) => bench(pen);
const visitor: Plant = ({ pen, palette }) => {
  if (palette.snow) drawEmoji(pen, ICONS.snowman, 0, -20, 48);
  else if (palette.season !== "autumn") drawEmoji(pen, ICONS.butterfly, 0, -26, 19);
};

const LAYOUTS: Several<Planting[]> = [
  [
    ["tree", -0.45, -0.45, 1.15],
    ["tree", 0.45, -0.55, 0.85],
    ["shrub", -0.6, 0.55, 0.85],
    [seat, -0.05, 0.2, 1],
  ],
  [
    ["spire", -0.55, -0.5, 1],
    ["spire", -0.6, 0.3, 0.85],
    ["tree", 0.35, -0.5, 1],
    [rock, 0.15, 0.25, 0.85],
    [mushrooms, -0.2, 0.6, 0.85],
  ],
  [
    ["tree", -0.55, 0.35, 1],
    ["shrub", -0.55, -0.55, 1],
    ["shrub", 0.55, -0.6, 0.85],
    [visitor, 0.15, -0.05, 1],
  ],
  [
    ["tree", -0.5, -0.5, 0.85],
    ["tree", -0.55, 0.45, 0.85],
    ["tree", 0.45, -0.55, 0.85],
    [visitor, 0.1, 0.1, 1],
  ],
];

/** A mown lawn, with a dashed edge that says it can be built on. */
export function paintLawn({ pen, palette }: Brush, area: Box): void {
  const dice = diceFor("daisies");
  const { bare } = LANDS[palette.scenery];
  const lawn = palette.snow ? "#FFFFFF" : bare ? lighten(palette.grass, 0.2) : mix(palette.grass, "#E9F79A", 0.3);
  flat(pen, () => {
    slab(pen, area, 0.3, lawn);
    pen.setLineDash([0.16, 0.16]);
    outline(pen, palette.snow ? "#B5C9E6" : faded("#FFFFFF", 0.85), 0.045);
    for (let x = area.x + 0.3; x < -area.x - 0.4; x += 0.6) {
      slab(pen, { x, y: area.y + 0.12, width: 0.3, height: area.height - 0.24 }, 0.15, darken(lawn, 0.035));
    }

    for (let count = 0; count < (bare ? 0 : 36); count++) {
      const [x, y] = [dice.between(area.x, -area.x) * 0.9, dice.between(area.y, -area.y) * 0.9];
      disc(pen, x, y, 0.032, lighten(dice.pick(palette.flowers), 0.1));
    }
  });
}

/** The grove and flowers of a plot that is not built on, from back to front, around the centre of `area`. */
export function meadowOf(area: Box, index: number, { scenery }: Palette, flowering: boolean): Planted[] {
  const { flora, evergreen } = LANDS[scenery];
  const dice = diceFor("meadow", index);
  const beds = Array.from({ length: evergreen ? 3 : 6 }, (_, bed): Planting => {
    const angle = bed * (evergreen ? 1.7 : 0.86) - 1.4;
    return ["bed", Math.cos(angle) * dice.between(0.5, 0.82), Math.sin(angle) * dice.between(0.5, 0.82), 1];
  });
  const side = dice.chance(0.5) ? 1 : -1;
  return [...nth(LAYOUTS, index), ...(flowering ? beds : [])]
    .map(([plant, across, down, scale]): Planted => {
      const [x, y] = iso((across * area.width) / 2, (down * area.height) / 2);
      return {
        scenery: grown(typeof plant === "string" ? flora[plant] : plant, scale, Math.floor(dice.between(0, 3))),
        at: [x * side, y],
      };
    })
    .sort((a, b) => a.at[1] - b.at[1]);
}
