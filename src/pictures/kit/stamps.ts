import { type Canvas, createCanvas } from "@napi-rs/canvas";
import type { Box, Pen, Point } from "./shapes.js";

/** A drawing that is painted once and then copied, pixel for pixel, wherever it is needed. */
export interface Stamp {
  canvas: Canvas;
  /** Of its top left corner, from its origin. */
  x: number;
  y: number;
}

/** Holds the stamps used most recently, up to a number of bytes. */
export class StampShelf {
  readonly #stamps = new Map<string, Stamp>();
  readonly #limit: number;
  #bytes = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** `key` must name everything that `paint` depends on. `bounds` is around the origin, before scaling. */
  get(key: string, bounds: Box, scale: number, paint: (pen: Pen) => void): Stamp {
    const fullKey = `${key}@${scale}`;
    let stamp = this.#stamps.get(fullKey);
    // A map keeps its order of insertion, so its first entry is the least recently used.
    if (stamp) this.#stamps.delete(fullKey);
    else {
      stamp = paintStamp(bounds, scale, paint);
      this.#bytes += weigh(stamp);
      this.#makeRoom();
    }
    this.#stamps.set(fullKey, stamp);
    return stamp;
  }

  #makeRoom(): void {
    for (const [key, stamp] of this.#stamps) {
      if (this.#bytes <= this.#limit) return;
      this.#stamps.delete(key);
      this.#bytes -= weigh(stamp);
    }
  }
}

/** What a canvas costs besides its pixels, roughly. */
const CANVAS_OVERHEAD = 16 * 1024;
const weigh = ({ canvas }: Stamp): number => canvas.width * canvas.height * 4 + CANVAS_OVERHEAD;

function paintStamp(bounds: Box, scale: number, paint: (pen: Pen) => void): Stamp {
  const [x, y] = [Math.floor(bounds.x * scale), Math.floor(bounds.y * scale)];
  const canvas = createCanvas(Math.ceil(bounds.width * scale) + 1, Math.ceil(bounds.height * scale) + 1);
  const pen = canvas.getContext("2d");
  pen.setTransform(scale, 0, 0, scale, -x, -y);
  paint(pen);
  // A canvas only records its strokes, and would replay them at every copy, until a pixel is asked for.
  pen.getImageData(0, 0, 1, 1);
  return { canvas, x, y };
}

const MEGABYTE = 2 ** 20;

/** Sprites, buildings and labels. */
export const stamps = new StampShelf(112 * MEGABYTE);
/** Whole backgrounds, kept apart so that a few of them cannot push out hundreds of small stamps. */
export const backdrops = new StampShelf(64 * MEGABYTE);

/** Copies a stamp with its origin at a point. Whole pixels keep the copy sharp and quick. */
export function press(pen: Pen, stamp: Stamp, [x, y]: Point): void {
  pen.drawImage(stamp.canvas, Math.round(x) + stamp.x, Math.round(y) + stamp.y);
}

/** Bounds that reach `side` to the left and right of the origin, `above` it and `below` it. */
export const around = (side: number, above: number, below: number): Box => ({
  x: -side,
  y: -above,
  width: side * 2,
  height: above + below,
});
