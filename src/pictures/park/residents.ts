import { ICONS } from "../kit/art.js";
import { babyBadge, emojiBadge, isTrouble, troubleBadge } from "../kit/badges.js";
import { drawCreature, statureOf } from "../kit/creature.js";
import { diceFor } from "../kit/dice.js";
import { write } from "../kit/lettering.js";
import { line, type Pen, type Point, placed } from "../kit/shapes.js";
import { around, press, stamps } from "../kit/stamps.js";
import { block, castShadow, iso, onWall } from "./iso.js";
import { type Look, scenery } from "./look.js";
import { WOOD } from "./props.js";
import type { Resident } from "./scene.js";

/** An animal with its place in the picture, and its size before the zoom. */
export interface Placed {
  resident: Resident;
  at: Point;
  size: number;
  facesRight: boolean;
}

/** Where the feet of a few animals go, from back to front, so that each of them is seen. */
const HERDS: { size: number; spots: Point[] }[] = [
  { size: 92, spots: [[-8, 24]] },
  {
    size: 80,
    spots: [
      [46, 10],
      [-36, 26],
    ],
  },
  {
    size: 72,
    spots: [
      [-62, 8],
      [62, 8],
      [0, 36],
    ],
  },
  {
    size: 64,
    spots: [
      [2, -10],
      [-68, 12],
      [68, 12],
      [-4, 42],
    ],
  },
  {
    size: 60,
    spots: [
      [14, -14],
      [-76, 8],
      [76, 10],
      [-28, 32],
      [30, 36],
    ],
  },
];
/** More than these would hide one another. */
const MOST_SHOWN = 16;
const BABY_SIZE = 0.7;

function herdOf(count: number): { size: number; spots: Point[] } {
  const side = Math.ceil(Math.sqrt(count));
  const spread = (index: number): number => (index / (side - 1) - 0.45) * 1.75;
  const spots = Array.from({ length: count }, (_, index) =>
    iso(spread(index % side), spread(Math.floor(index / side))),
  );
  return HERDS[count - 1] ?? { size: 150 / side, spots: spots.sort((a, b) => a[1] - b[1]) };
}

/** Spreads animals around the centre of their enclosure, the tall ones at the back. `fit` is the plot's scale. */
export function placeHerd(residents: Resident[], [x, y]: Point, fit: number, zoom: number): Placed[] {
  const stature = ({ emoji, baby }: Resident): number => statureOf(emoji) * (baby ? BABY_SIZE : 1);
  const shown = residents.slice(0, MOST_SHOWN).sort((a, b) => stature(b) - stature(a));
  const { size, spots } = herdOf(shown.length);
  return shown.map((resident, index) => {
    const [right, down] = spots[index] ?? [0, 0];
    return {
      resident,
      at: [x + right * fit * zoom, y + down * fit * zoom],
      // Sizes go in steps, so that few stamps are needed.
      size: Math.max(1, Math.round((size * fit * stature(resident)) / 6)) * 6,
      facesRight: Math.abs(right) > 20 ? right < 0 : diceFor(resident.id).chance(0.5),
    };
  });
}

function paintCrate(pen: Pen): void {
  const area = { x: -0.24, y: -0.24, width: 0.48, height: 0.48 };
  castShadow(pen, area, 26);
  block(pen, area, 26, WOOD);
  for (const face of ["left", "right"] as const) {
    onWall(pen, area, face, (length) =>
      line(
        pen,
        [
          [2, -2],
          [length - 2, -24],
          [2, -24],
          [2, -2],
          [length - 2, -2],
          [length - 2, -24],
        ],
        "#8A5A3C",
        2,
      ),
    );
  }
}

/** An animal, or its crate while it is on its way. */
export function drawResident(pen: Pen, look: Look, { resident, at, size, facesRight }: Placed): void {
  const { emoji, tint } = resident;
  // An animal looks the same in every season, and its coat must be told at any hour.
  const stamp =
    resident.state === "arriving"
      ? scenery(look, "crate", around(40, 44, 22), (brush) => paintCrate(brush.pen))
      : stamps.get(
          `animal ${emoji} ${tint} ${size} ${facesRight}`,
          around(size * 0.56 + 2, size + 2, size * 0.12 + 2),
          look.zoom,
          (own) => drawCreature(own, { emoji, tint, facesRight }, size),
        );
  press(pen, stamp, at);
}

function paintSnores(pen: Pen): void {
  for (const [x, y, size] of [
    [0, 0, 17],
    [11, -13, 23],
  ] as const) {
    placed(pen, [x, y], 1, () => write(pen, "z", 0, 0, { size, colour: "#FFFFFF", align: "center", rim: "#4A4F9E" }));
  }
}

function drawBadges(pen: Pen, look: Look, { resident, at: [x, y], size, facesRight }: Placed, snores: boolean): void {
  const [height, side] = [size * look.zoom, facesRight ? -1 : 1];
  const radius = look.zoom > 1.1 ? 24 : 18;
  if (resident.state === "arriving") {
    emojiBadge(pen, ICONS.delivery, [x, y - 48 * look.zoom], radius);
    return;
  }
  const overBack: Point = [x + side * height * 0.26, y - height * 0.78 - radius * 0.4];
  if (resident.baby) babyBadge(pen, [x - side * height * 0.42, y - height * 0.1], radius * 0.66);
  if (isTrouble(resident.mood)) troubleBadge(pen, resident.mood, overBack, radius);
  else if (resident.state === "resting" || snores) {
    press(pen, stamps.get("snores", around(24, 30, 14), look.zoom, paintSnores), overBack);
  }
}

/** What the player should know about each animal, over everything else. By night one snores for them all. */
export function drawHerdBadges(pen: Pen, look: Look, herd: Placed[]): void {
  for (const [index, animal] of herd.entries()) drawBadges(pen, look, animal, look.daylight === "night" && index === 0);
}
