import { darken, GOLD, lighten, WHITE } from "../kit/colour.js";
import { nth, type Several } from "../kit/dice.js";
import {
  between,
  curve,
  disc,
  dome,
  glow,
  line,
  oval,
  type Pen,
  type Point,
  placed,
  polygon,
  slab,
} from "../kit/shapes.js";
import { around } from "../kit/stamps.js";
import { block, drum, SHADOW } from "./iso.js";
import { type Brush, LAMPLIGHT, type Scenery } from "./look.js";

export const WOOD = "#C98E55";
export const FESTIVE: Several<string> = ["#FF5E6C", "#FFD23F", "#3FB8F0", "#5ACD6B", "#B983FF"];
const IRON = "#3E4466";

/** A street lamp. */
function lamp({ pen, shine }: Brush): void {
  const lantern = (colour: string): void =>
    polygon(
      pen,
      [
        [-6, -56],
        [6, -56],
        [4, -45],
        [-4, -45],
      ],
      colour,
    );
  oval(pen, 2, 0, 7, 3, SHADOW);
  line(
    pen,
    [
      [0, 0],
      [0, -45],
    ],
    IRON,
    3,
  );
  line(
    pen,
    [
      [0, 0],
      [0, -6],
    ],
    IRON,
    5.5,
  );
  lantern("#FFF3C9");
  polygon(
    pen,
    [
      [-8, -55],
      [0, -63],
      [8, -55],
    ],
    IRON,
  );
  shine(() => {
    glow(pen, 0, -50, 32, LAMPLIGHT, 0.75);
    lantern("#FFFBE0");
  });
}

/** A heat lamp on a post. It glows by day too. */
function heater({ pen, shine }: Brush): void {
  const element = (): void => {
    glow(pen, 0, -38, 24, "#FF7A2E", 0.7);
    slab(pen, { x: -6, y: -46, width: 12, height: 15 }, 4, "#FF5A2A");
    slab(pen, { x: -2.5, y: -44, width: 5, height: 11 }, 2, "#FFE27A");
  };
  oval(pen, 0, 0, 20, 9, "rgba(255,120,40,0.3)");
  drum(pen, 6, 7, IRON);
  line(
    pen,
    [
      [0, -6],
      [0, -32],
    ],
    IRON,
    3.5,
  );
  element();
  dome(pen, 0, -45, 14, 9, "#B3362F");
  shine(element);
}

/** A striped parasol. */
function parasol(pen: Pen, colour: string): void {
  oval(pen, 4, 1, 25, 11, SHADOW);
  line(
    pen,
    [
      [0, 0],
      [0, -40],
    ],
    "#F3E9DA",
    3,
  );
  const hem = (step: number): Point => [-Math.cos((step * Math.PI) / 5) * 27, -38 + Math.sin((step * Math.PI) / 5) * 8];
  dome(pen, 0, -38, 27, 17, colour);
  for (let step = 0; step < 5; step++) {
    const stripe = darken(step % 2 ? WHITE : colour, step * 0.035);
    polygon(pen, [[0, -55], hem(step), hem(step + 1)], stripe);
    oval(pen, ...between(hem(step), hem(step + 1), 0.5), step % 4 ? 7.5 : 3, 3, stripe);
  }
  disc(pen, 0, -56, 2.2, GOLD);
}

export const LAMP: Scenery = { key: "lamp", bounds: around(33, 84, 6), paint: lamp, shines: true };
export const HEATER: Scenery = { key: "heater", bounds: around(26, 64, 12), paint: heater, shines: true };
export const SHADE: Scenery = {
  key: "shade",
  bounds: around(32, 58, 14),
  paint: ({ pen }) => placed(pen, [0, 0], 0.9, () => parasol(pen, "#2FA8E8")),
};

/** A café table and its stools, under a parasol. */
export function table(pen: Pen, colour: string): void {
  for (const x of [-17, 17]) placed(pen, [x, 4], 1, () => drum(pen, 5, 6, colour));
  drum(pen, 11, 3, WHITE, 10);
  parasol(pen, colour);
}

export function bench(pen: Pen): void {
  for (const x of [-0.24, 0.18]) block(pen, { x, y: -0.07, width: 0.06, height: 0.14 }, 7, IRON);
  block(pen, { x: -0.3, y: -0.1, width: 0.6, height: 0.2 }, 3, WOOD, 7);
}

/** A pennant on a pole that stands on a point. */
export function flag(pen: Pen, [x, y]: Point, colour: string, height = 24): void {
  line(
    pen,
    [
      [x, y],
      [x, y - height],
    ],
    "#6B5140",
    2,
  );
  polygon(
    pen,
    [
      [x + 1, y - height],
      [x + 19, y - height + 6],
      [x + 1, y - height + 12],
    ],
    colour,
  );
}

/** A string of little flags, with bulbs that light up after dark. */
export function bunting({ pen, shine }: Brush, from: Point, to: Point): void {
  const [middleX, middleY] = between(from, to, 0.5);
  const sag: Point = [middleX, middleY + 14];
  curve(pen, from, sag, to, "#6B5140", 1.2);
  const count = Math.max(3, Math.round(Math.abs(to[0] - from[0]) / 14));
  for (let index = 1; index < count; index++) {
    const share = index / count;
    const [x, y] = between(between(from, sag, share), between(sag, to, share), share);
    const colour = nth(FESTIVE, index);
    polygon(
      pen,
      [
        [x - 5, y - 1],
        [x + 5, y - 1],
        [x, y + 10],
      ],
      colour,
    );
    shine(() => {
      glow(pen, x, y, 10, lighten(colour, 0.4), 0.8);
      disc(pen, x, y, 2.2, lighten(colour, 0.75));
    });
  }
}

/** A bunch of balloons tied to the origin. */
export function balloons(pen: Pen, colours: readonly string[]): void {
  colours.forEach((colour, index) => {
    const [x, y] = [(index - (colours.length - 1) / 2) * 10, -40 - (index % 2) * 10];
    line(
      pen,
      [
        [0, 0],
        [x, y],
      ],
      "rgba(90,80,110,0.7)",
      0.9,
    );
    oval(pen, x, y, 7, 8.5, colour);
    oval(pen, x - 2.5, y - 3, 1.7, 2.6, lighten(colour, 0.65), 0.4);
  });
}

/** A row of windows on a wall, lit after dark. `top` is their height above its foot. */
export function windows({ pen, shine }: Brush, length: number, top: number, height = 15): void {
  const count = Math.max(1, Math.floor(length / 24));
  for (let index = 0; index < count; index++) {
    const pane = { x: ((index + 0.5) * length) / count - 6, y: -top, width: 12, height };
    slab(pen, { x: pane.x - 1.5, y: pane.y - 1.5, width: 15, height: height + 3 }, 4, WHITE);
    slab(pen, pane, 3, "#6FBDEB");
    shine(() => slab(pen, pane, 3, LAMPLIGHT));
  }
}

/** An arched door on a wall, centred on `x`. */
export function door(pen: Pen, x: number, colour: string, height = 26): void {
  pen.beginPath();
  pen.roundRect(x - 9, -height, 18, height, [9, 9, 0, 0]);
  pen.fillStyle = colour;
  pen.fill();
  disc(pen, x + 4, -height * 0.42, 1.5, GOLD);
}
