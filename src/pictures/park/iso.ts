import { darken, lighten } from "../kit/colour.js";
import { type Box, between, line, oval, type Paint, type Pen, type Point, polygon } from "../kit/shapes.js";

/** Half a tile's width and height on the picture, before the camera's zoom. */
export const HALF_WIDTH = 48;
export const HALF_HEIGHT = 24;
export const SHADOW = "rgba(30,40,70,0.17)";

/** Where a point of the map is seen: x runs down to the right, y down to the left, and `lift` is in pixels. */
export const iso = (x: number, y: number, lift = 0): Point => [(x - y) * HALF_WIDTH, (x + y) * HALF_HEIGHT - lift];

/** The corners of an area of the map, as seen. */
export function cornersOf({ x, y, width, height }: Box, lift = 0): Record<"back" | "right" | "front" | "left", Point> {
  return {
    back: iso(x, y, lift),
    right: iso(x + width, y, lift),
    front: iso(x + width, y + height, lift),
    left: iso(x, y + height, lift),
  };
}

export const raised = ([x, y]: Point, lift: number): Point => [x, y - lift];

/** Draws flat on the ground, or above it, in tiles. */
export function flat(pen: Pen, draw: () => void, lift = 0): void {
  pen.save();
  pen.transform(HALF_WIDTH, HALF_HEIGHT, -HALF_WIDTH, HALF_HEIGHT, 0, -lift);
  draw();
  pen.restore();
}

export type Face = "left" | "right";

/** Draws on a visible wall of a block, in pixels from the wall's lower left corner. `draw` is given its length. */
export function onWall(pen: Pen, area: Box, face: Face, draw: (length: number) => void): void {
  const { left, front } = cornersOf(area);
  pen.save();
  if (face === "left") pen.transform(1, 0.5, 0, 1, ...left);
  else pen.transform(1, -0.5, 0, 1, ...front);
  draw((face === "left" ? area.width : area.height) * HALF_WIDTH);
  pen.restore();
}

/** A box that stands on an area, lit from the left. */
export function block(pen: Pen, area: Box, height: number, colour: string, from = 0): void {
  const low = cornersOf(area, from);
  const high = cornersOf(area, from + height);
  polygon(pen, [low.left, low.front, low.right, high.right, high.back, high.left], darken(colour, 0.2));
  polygon(pen, [low.left, low.front, high.front, high.back, high.left], colour);
  polygon(pen, Object.values(high), lighten(colour, 0.25));
}

/** The shadow that a block of this height casts to its right. */
export function castShadow(pen: Pen, area: Box, height: number): void {
  const { left, front, right, back } = cornersOf({
    ...area,
    width: area.width + height / 150,
    height: area.height + 0.06,
  });
  polygon(pen, [left, front, right, back], SHADOW);
}

/** A roof that rises to a point or a short ridge. Two colours make stripes; `snow` caps it. */
export function roof(pen: Pen, area: Box, from: number, rise: number, colours: [string, string], snow: boolean): void {
  const { left, front, right, back } = cornersOf(area, from);
  const run = Math.min(area.width, area.height) / 2;
  const near = iso(area.x + area.width - run, area.y + area.height - run, from + rise);
  const far = iso(area.x + run, area.y + run, from + rise);
  const [leftTop, rightTop] = area.width >= area.height ? [far, near] : [near, far];
  polygon(pen, [left, back, right, rightTop, far, leftTop], darken(colours[0], 0.1));
  const slopes: [Point, Point, Point, Point, number][] = [
    [left, front, leftTop, near, 0],
    [front, right, near, rightTop, 0.2],
  ];
  const stripes = 7;
  for (const [start, end, startTop, endTop, shade] of slopes) {
    polygon(pen, [start, end, endTop, startTop], darken(colours[0], shade));
    for (let stripe = 1; stripe < stripes; stripe += 2) {
      const [first, last] = [stripe / stripes, (stripe + 1) / stripes];
      const foot = [between(start, end, first), between(start, end, last)];
      const head = [between(startTop, endTop, last), between(startTop, endTop, first)];
      polygon(pen, [...foot, ...head], darken(colours[1], shade));
    }
    line(pen, [start, end], darken(colours[0], shade + 0.15), 3);
    if (!snow) continue;
    const cap = [between(start, startTop, 0.4), between(end, endTop, 0.4), endTop, startTop];
    polygon(pen, cap, darken("#FFFFFF", shade / 2));
    line(pen, cap.slice(0, 2), darken("#FFFFFF", shade / 2), 4);
  }
}

/** A round tower that stands on the origin, lit from the left. */
export function drum(pen: Pen, radius: number, height: number, colour: string, from = 0): void {
  const side = rounded(pen, radius, colour);
  oval(pen, 0, -from, radius, radius / 2, side);
  pen.fillRect(-radius, -from - height, radius * 2, height);
  oval(pen, 0, -from - height, radius, radius / 2, lighten(colour, 0.25));
}

/** A pointed round roof above the origin. */
export function cone(pen: Pen, radius: number, from: number, rise: number, colour: string): void {
  const side = rounded(pen, radius, colour);
  oval(pen, 0, -from, radius, radius / 2, side);
  polygon(
    pen,
    [
      [-radius * 0.97, -from - radius * 0.12],
      [0, -from - rise],
      [radius * 0.97, -from - radius * 0.12],
    ],
    side,
  );
}

/** The shading of something round that is centred on the origin. */
export function rounded(pen: Pen, radius: number, colour: string): Paint {
  const shading = pen.createLinearGradient(-radius, 0, radius, 0);
  shading.addColorStop(0.15, lighten(colour, 0.1));
  shading.addColorStop(0.55, colour);
  shading.addColorStop(1, darken(colour, 0.28));
  return shading;
}
