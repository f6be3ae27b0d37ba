import { type Canvas, createCanvas } from "@napi-rs/canvas";
import type { Pen } from "./shapes.js";

/** Megabytes of pixels thrown away at every picture would keep the garbage collector busy. */
const spare: Canvas[] = [];
const MOST_SPARE = 6;

/** The pen of a blank canvas for a whole picture. */
export function takeSheet(width: number, height: number): Pen {
  const index = spare.findIndex((canvas) => canvas.width === width && canvas.height === height);
  const [used] = index < 0 ? [] : spare.splice(index, 1);
  const pen = (used ?? createCanvas(width, height)).getContext("2d");
  pen.reset();
  return pen;
}

/** Hands back a canvas that has been encoded. */
export function returnSheet(canvas: Canvas): void {
  spare.push(canvas);
  if (spare.length > MOST_SPARE) spare.shift();
}
