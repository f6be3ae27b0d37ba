import type { Box, Point } from "../kit/shapes.js";
import { cornersOf, iso } from "./iso.js";
import type { Terrain } from "./terrain.js";

/** Four by three, which is the largest that Discord shows in an embed. */
export const WIDTH = 1120;
export const HEIGHT = 840;

/** What part of the park is in the picture. */
export interface Camera {
  zoom: number;
  /** Where the map's origin falls in the picture, in whole pixels. */
  x: number;
  y: number;
}

/** Zoos share a few zooms and positions, so that they share their stamps and their ground too. */
const CLOSE_ZOOMS = [1.7, 1.3];
const PAN_STEP = 96;
/** Above the far corner of a plot, for its trees, and below the gate. */
const HEADROOM = 30;
const FOOTROOM = 30;
const GATE_HALF_WIDTH = 150;

function extentOf(areas: readonly Box[], terrain: Terrain): Box {
  const [gateX, gateY] = iso(...terrain.gate);
  const points = areas.flatMap((area) => Object.values(cornersOf(area)));
  const xs = [...points.map(([x]) => x), gateX - GATE_HALF_WIDTH, gateX + GATE_HALF_WIDTH];
  const ys = [...points.map(([, y]) => y), gateY + FOOTROOM, gateY - GATE_HALF_WIDTH];
  const [x, y] = [Math.min(...xs), Math.min(...ys) - HEADROOM];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

const zoomToFit = ({ width, height }: Box): number => Math.min(WIDTH / width, HEIGHT / height);

/** Frames the gate and `shown` as closely as it can, without straying off the park. */
export function frame(terrain: Terrain, lots: readonly Box[], shown: readonly Box[]): Camera {
  const [park, built] = [extentOf(lots, terrain), extentOf(shown, terrain)];
  const widest = Math.min(Math.floor(zoomToFit(park) * 100) / 100, Math.max(...CLOSE_ZOOMS));
  const zoom = CLOSE_ZOOMS.find((close) => close > widest && close <= zoomToFit(built)) ?? widest;
  function offset(view: number, parkStart: number, parkSize: number, start: number, size: number): number {
    const span = view / zoom;
    if (span >= parkSize) return Math.round((span / 2 - parkStart - parkSize / 2) * zoom);
    const centred = Math.round((start + size / 2) / PAN_STEP) * PAN_STEP - span / 2;
    const [first, last] = [Math.max(parkStart, start + size - span), Math.min(parkStart + parkSize - span, start)];
    return Math.round(-Math.min(Math.max(centred, first), last) * zoom);
  }
  return {
    zoom,
    x: offset(WIDTH, park.x, park.width, built.x, built.width),
    y: offset(HEIGHT, park.y, park.height, built.y, built.height),
  };
}

/** Where a point of the map is in the picture, shifted by unzoomed pixels. */
export function project({ zoom, x, y }: Camera, at: Point, [right, down]: Point = [0, 0]): Point {
  const [seenX, seenY] = iso(...at);
  return [x + (seenX + right) * zoom, y + (seenY + down) * zoom];
}

/** Whether a point is in the picture, or within `margin` unzoomed pixels of it. */
export function inView({ zoom }: Camera, [x, y]: Point, margin: number): boolean {
  const reach = margin * zoom;
  return x > -reach && x < WIDTH + reach && y > -reach && y < HEIGHT + reach;
}
