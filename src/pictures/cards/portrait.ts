import type { Biome } from "../../sim/index.js";
import { BABY_BLUE, BABY_PINK, darken, faded, lighten, mix, SOFT_INK, WHITE } from "../kit/colour.js";
import { type Creature, drawCreature } from "../kit/creature.js";
import { diceFor, nth } from "../kit/dice.js";
import { write } from "../kit/lettering.js";
import {
  type Box,
  clipped,
  disc,
  fade,
  glow,
  inset,
  outline,
  oval,
  type Pen,
  type Point,
  placed,
  slab,
  sparkle,
  star,
} from "../kit/shapes.js";
import { around, press, stamps } from "../kit/stamps.js";
import { panel } from "../kit/widgets.js";
import { habitatOf } from "../park/habitats.js";
import { dayBrush, type Palette } from "../park/look.js";
import { tuft } from "../park/plants.js";
import { bunting } from "../park/props.js";

export const PORTRAIT_CARD_HEIGHT = 600;
/** The picture on the left of an animal's or an artist's card, and the column of facts on its right. */
export const PORTRAIT: Box = { x: 28, y: 28, width: 404, height: 544 };
export const FACTS: Box = { x: 466, y: 28, width: 462, height: 544 };
export const PORTRAIT_MIDDLE = PORTRAIT.x + PORTRAIT.width / 2;

/** Frames a background, which `paint` draws from its top left corner, and which is painted once for each `key`. */
export function drawPortrait(pen: Pen, key: string, paint: (own: Pen) => void): void {
  const box = { ...PORTRAIT, x: 0, y: 0 };
  panel(pen, inset(PORTRAIT, -8), 40);
  const stamp = stamps.get(`portrait ${key}`, box, 1, (own) => clipped(own, box, 33, () => paint(own)));
  press(pen, stamp, [PORTRAIT.x, PORTRAIT.y]);
}

/** A name, and a line under it, at the top of the column of facts. */
export function drawHeading(pen: Pen, name: string, subtitle: string): void {
  write(pen, name, FACTS.x, FACTS.y + 28, { size: 54, maxWidth: FACTS.width });
  write(pen, subtitle, FACTS.x, FACTS.y + 80, { size: 28, weight: 700, colour: SOFT_INK, maxWidth: FACTS.width });
}

/** A puff of cloud. */
export function cloud(pen: Pen, at: Point, scale: number, colour = WHITE): void {
  placed(pen, at, scale, () => {
    slab(pen, { x: -48, y: -10, width: 96, height: 26 }, 13, colour);
    disc(pen, -16, -10, 20, colour);
    disc(pen, 12, -14, 25, colour);
  });
}

/** A biome seen from the ground. */
export function paintLandscape(pen: Pen, biome: Biome, palette: Palette, night: boolean): void {
  const { width, height } = PORTRAIT;
  const [habitat, dice, brush] = [habitatOf(biome), diceFor(biome.id), dayBrush(pen, palette)];
  const ground = night ? darken(biome.colour, 0.3) : biome.colour;
  pen.fillStyle = night ? fade(pen, 0, 300, "#262B66", "#6F6CC0") : fade(pen, 0, 300, "#6CC8F7", "#E3F7FF");
  pen.fillRect(0, 0, width, height);
  glow(pen, 250, 120, 100, "#FFF3B0", night ? 0.35 : 0.9);
  disc(pen, 250, 120, 30, night ? "#FFF8DC" : "#FFE566");
  if (night)
    for (let count = 0; count < 22; count++)
      sparkle(pen, dice.between(0, width), dice.between(0, 220), dice.between(3, 7), WHITE);
  else
    for (const at of [
      [80, 118],
      [335, 160],
    ] as const)
      cloud(pen, at, 0.85);
  oval(pen, 70, 320, 220, 80, mix(ground, "#7FA8D8", 0.4));
  oval(pen, 350, 325, 220, 75, mix(ground, "#7FA8D8", 0.25));
  oval(pen, width / 2, 560, 520, 265, ground);
  if (habitat.pool > 0.5) {
    oval(pen, 330, 385, 150, 42, lighten(ground, 0.4));
    oval(pen, 334, 385, 140, 35, palette.water);
  }
  oval(pen, width / 2, 440, 160, 40, lighten(ground, 0.22));
  placed(pen, [52, 335], 2.3, () => habitat.trees[0](brush, dice));
  placed(pen, [362, 328], 1.7, () => nth(habitat.trees, 2)(brush, dice));
  for (let count = 0; count < 10; count++) {
    placed(pen, [dice.between(10, 200 + (count % 2) * 190), dice.between(430, 540)], 2, () =>
      tuft(pen, darken(ground, 0.2)),
    );
  }
  for (const [index, at] of (
    [
      [30, 455],
      [378, 478],
    ] as const
  ).entries()) {
    placed(pen, at, 1.8, () => nth(habitat.undergrowth, index)(brush, dice));
  }
}

/** The nursery's starry wallpaper and bunting, over any width. */
export function paintWallpaper(pen: Pen, width: number, height: number, palette: Palette): void {
  pen.fillStyle = fade(pen, 0, height, lighten(BABY_BLUE, 0.55), lighten(BABY_PINK, 0.55));
  pen.fillRect(0, 0, width, height);
  for (let row = 0; row * 60 < height + 30; row++) {
    for (let x = (row % 2) * 40; x < width + 20; x += 80) star(pen, x, row * 60, 10, faded(WHITE, 0.7));
  }
  placed(pen, [0, 0], 1.7, () => {
    for (let x = 0; x * 1.7 < width; x += 119) bunting(dayBrush(pen, palette), [x, -2], [x + 119, -2]);
  });
}

/** An animal standing on a point. */
export function drawAnimalAt(pen: Pen, creature: Creature, at: Point, size: number): void {
  const key = `close-up ${creature.emoji} ${creature.tint} ${creature.facesRight} ${size}`;
  press(
    pen,
    stamps.get(key, around(size * 0.6, size, size * 0.12), 1, (own) => drawCreature(own, creature, size)),
    at,
  );
}

/** A baby on a cushion, in a bubble centred on a point. */
export function drawInBubble(pen: Pen, creature: Creature, [x, y]: Point, radius: number): void {
  disc(pen, x, y, radius, faded(WHITE, 0.62));
  outline(pen, WHITE, radius / 18);
  oval(pen, x, y + radius * 0.6, radius * 0.62, radius * 0.2, "#F2C76B");
  oval(pen, x, y + radius * 0.55, radius * 0.6, radius * 0.17, "#FFE9A8");
  drawAnimalAt(pen, creature, [x, y + radius * 0.56], Math.round(radius * 1.25));
  pen.beginPath();
  pen.arc(x, y, radius * 0.85, Math.PI * 1.1, Math.PI * 1.32);
  outline(pen, WHITE, radius / 12);
}
