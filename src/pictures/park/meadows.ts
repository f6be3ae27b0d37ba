import { drawEmoji, ICONS } from "../kit/art.js";
import { darken, faded, lighten, mix } from "../kit/colour.js";
import { diceFor, nth, type Several } from "../kit/dice.js";
import { type Box, disc, outline, type Point, placed, slab } from "../kit/shapes.js";
import { flat, iso } from "./iso.js";
import type { Brush } from "./look.js";
import { broadleaf, bush, flowers, mushrooms, type Plant, pine, rock } from "./plants.js";
import { bench } from "./props.js";

/** A plant, where it stands as shares of the plot's half sides, and its scale. */
type Planting = [Plant, number, number, number];

const seat: Plant = ({ pen }) => bench(pen);
const visitor: Plant = ({ pen, palette }) => {
  if (palette.snow) drawEmoji(pen, ICONS.snowman, 0, -20, 48);
  else if (palette.id !== "autumn") drawEmoji(pen, ICONS.butterfly, 0, -26, 19);
};

const LAYOUTS: Several<Planting[]> = [
  [
    [broadleaf, -0.45, -0.45, 1.2],
    [broadleaf, 0.45, -0.55, 0.85],
    [bush, -0.6, 0.55, 0.9],
    [seat, -0.05, 0.2, 1],
  ],
  [
    [pine, -0.55, -0.5, 1.05],
    [pine, -0.6, 0.3, 0.8],
    [broadleaf, 0.35, -0.5, 0.95],
    [rock, 0.15, 0.25, 0.9],
    [mushrooms, -0.2, 0.6, 0.9],
  ],
  [
    [broadleaf, -0.55, 0.35, 1],
    [bush, -0.55, -0.55, 1],
    [bush, 0.55, -0.6, 0.9],
    [visitor, 0.15, -0.05, 1],
  ],
  [
    [broadleaf, -0.5, -0.5, 0.9],
    [broadleaf, -0.55, 0.45, 0.8],
    [broadleaf, 0.45, -0.55, 0.8],
    [visitor, 0.1, 0.1, 1],
  ],
];
export const MEADOW_VARIANTS = LAYOUTS.length * 2;

/** A mown lawn, with a dashed edge that says it can be built on. */
export function paintLawn({ pen, palette }: Brush, area: Box): void {
  const lawn = palette.snow ? "#FFFFFF" : mix(palette.grass, "#E9F79A", 0.3);
  flat(pen, () => {
    slab(pen, area, 0.3, lawn);
    pen.setLineDash([0.16, 0.16]);
    outline(pen, palette.snow ? "#B5C9E6" : faded("#FFFFFF", 0.85), 0.045);
    for (let x = area.x + 0.3; x < -area.x - 0.4; x += 0.6) {
      slab(pen, { x, y: area.y + 0.12, width: 0.3, height: area.height - 0.24 }, 0.15, darken(lawn, 0.035));
    }
    const dice = diceFor("daisies");
    for (let count = 0; count < 36; count++) {
      const [x, y] = [dice.between(area.x, -area.x) * 0.9, dice.between(area.y, -area.y) * 0.9];
      disc(pen, x, y, 0.032, lighten(dice.pick(palette.flowers), 0.1));
    }
  });
}

/** The grove and flowers of a plot that is not built on. */
export function paintMeadow(brush: Brush, area: Box, variant: number): void {
  const dice = diceFor("meadow", variant);
  const beds = Array.from({ length: 7 }, (_, index): Planting => {
    const angle = index * 0.72 - 1.4;
    return [flowers, Math.cos(angle) * dice.between(0.5, 0.82), Math.sin(angle) * dice.between(0.5, 0.82), 0.95];
  });
  const mirrored = variant >= LAYOUTS.length;
  for (const [plant, across, down, scale] of [...nth(LAYOUTS, variant), ...beds].sort(
    (a, b) => a[1] + a[2] - b[1] - b[2],
  )) {
    const [x, y]: Point = mirrored ? [down, across] : [across, down];
    placed(brush.pen, iso((x * area.width) / 2, (y * area.height) / 2), scale, () => plant(brush, dice));
  }
}
