import { type Box, centreOf, type Point } from "../kit/shapes.js";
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
const CLOSE_ZOOMS = [1.7, 1.3, 1];

/** Above the far corner of a plot, for its trees, and below the gate. */
const HEADROOM = 30;
const FOOTROOM = 30;
/** How much of a plot's tip a close view may cut off. */
const CROP = 12;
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

/**
 * Frames the gate and `shown` as closely as it can, without straying off the park. A close view is taken from the
 * first of a few fixed positions that shows everything: on the gate, against a side of the park, or midway.
 */
export function frame(terrain: Terrain, lots: readonly Box[], shown: readonly Box[]): Camera {
  const [park, built] = [extentOf(lots, terrain), extentOf(shown, terrain)];
  const [gateX, gateY] = iso(...terrain.gate);
  const widest = Math.min(Math.floor(zoomToFit(park) * 100) / 100, Math.max(...CLOSE_ZOOMS));
  function viewStart(span: number, parkStart: number, parkSize: number, gate: number, start: number, size: number) {
    const last = parkStart + parkSize - span;
    if (last <= parkStart) return (parkStart + last) / 2;
    const onGate = Math.min(last, Math.max(parkStart, gate - span / 2));
    return [onGate, last, parkStart, (parkStart + last) / 2].find(
      (from) => from <= start + CROP && from + span >= start + size - CROP,
    );
  }
  for (const zoom of CLOSE_ZOOMS.filter((close) => close > widest)) {
    const left = viewStart(WIDTH / zoom, park.x, park.width, gateX, built.x, built.width);
    const top = viewStart(HEIGHT / zoom, park.y, park.height, gateY, built.y, built.height);
    if (left !== undefined && top !== undefined)
      return { zoom, x: Math.round(-left * zoom), y: Math.round(-top * zoom) };
  }
  const [x, y] = centreOf(park);
  return { zoom: widest, x: Math.round(WIDTH / 2 - x * widest), y: Math.round(HEIGHT / 2 - y * widest) };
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
