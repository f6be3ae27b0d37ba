import { type Canvas, createCanvas } from "@napi-rs/canvas";
import { drawEmoji } from "./art.js";
import { darken, faded, lighten } from "./colour.js";
import { disc, oval, type Pen, sparkle, TURN } from "./shapes.js";

/** How an animal looks. */
export interface Creature {
  emoji: string;
  /** Of its coat, or null for its natural colours. */
  tint: string | null;
  facesRight: boolean;
}

/** Every emoji is the same size, and a duck as tall as a giraffe looks wrong. */
const STATURE: Record<string, number> = {
  "🐇": 0.72,
  "🦆": 0.72,
  "🦜": 0.8,
  "🐢": 0.88,
  "🐧": 0.78,
  "🦭": 0.88,
  "🦤": 0.88,
  "🐐": 0.92,
  "🐊": 1.2,
  "🦒": 1.22,
  "🐘": 1.14,
  "🦣": 1.14,
  "🐅": 1.08,
  "🐆": 1.05,
  "🦀": 0.72,
  "🦦": 0.85,
  "🦢": 0.88,
  "🐋": 1.25,
  "🦫": 0.8,
  "🦉": 0.72,
  "🦅": 0.92,
  "🐒": 0.82,
  "🦛": 1.1,
  "🦥": 0.85,
  "🦎": 0.75,
  "🐍": 0.8,
  "🦔": 0.68,
  "🦏": 1.12,
  "🦕": 1.3,
  "🦖": 1.22,
  "🐉": 1.25,
  "🦊": 0.85,
  "🦋": 0.72,
  "🦂": 0.75,
  "🦑": 1.2,
};

/** These emoji are only a face, so they are given a seated body: its colour, and that of its paws. */
const BODIES: Record<string, [string, string]> = {
  "🐼": ["#F4F4F4", "#433B6B"],
  "🦁": ["#FFC83D", "#E39D34"],
  "🦊": ["#FF822D", "#6D4534"],
  "🐻": ["#A56953", "#7D4533"],
  "🐨": ["#BEBEBE", "#8C8C8C"],
  "🐺": ["#BEBEBE", "#777777"],
  "🐗": ["#7D4533", "#4F2D22"],
  "🐸": ["#00D26A", "#00A055"],
  "🦄": ["#E4D0F7", "#B79BE8"],
};

/** A factor on the size at which a species is drawn beside others. */
export const statureOf = (emoji: string): number => STATURE[emoji] ?? 1;

function paintFigure(pen: Pen, emoji: string): void {
  const body = BODIES[emoji];
  if (!body) {
    drawEmoji(pen, emoji, 50, 50, 100);
    return;
  }
  const [fur, paws] = body;
  oval(pen, 50, 71, 27, 23, fur);
  for (const side of [-1, 1]) {
    oval(pen, 50 + side * 22, 63, 9, 16, paws, side * -0.35);
    oval(pen, 50 + side * 22, 85, 12, 10, paws);
    disc(pen, 50 + side * 23, 86, 4.5, lighten(paws, 0.5));
  }
  drawEmoji(pen, emoji, 50, 35, 62);
}

function wash(canvas: Canvas, colour: string, mode: Pen["globalCompositeOperation"]): void {
  const pen = canvas.getContext("2d");
  pen.resetTransform();
  pen.globalCompositeOperation = mode;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, canvas.width, canvas.height);
}

function figure({ emoji, tint }: Creature, pixels: number): Canvas {
  const canvas = createCanvas(pixels, pixels);
  const pen = canvas.getContext("2d");
  pen.scale(pixels / 100, pixels / 100);
  paintFigure(pen, emoji);
  if (tint === null) return canvas;
  // Taking the coat's hue and keeping the sprite's light and dark leaves the eyes and stripes readable.
  const tinted = createCanvas(pixels, pixels);
  const dye = tinted.getContext("2d");
  dye.drawImage(canvas, 0, 0);
  wash(tinted, tint, "color");
  wash(tinted, faded(tint, 0.7), "overlay");
  wash(tinted, faded(tint, 0.22), "source-over");
  dye.globalCompositeOperation = "destination-in";
  dye.drawImage(canvas, 0, 0);
  return tinted;
}

/** The bare shape of an animal standing on the origin. */
export function drawSilhouette(pen: Pen, emoji: string, size: number, colour: string): void {
  const shape = figure({ emoji, tint: null, facesRight: false }, size);
  wash(shape, colour, "source-in");
  pen.drawImage(shape, -size / 2, -size * 0.93);
}

/** Draws an animal standing on the origin, with a rim that lifts it off any background. */
export function drawCreature(pen: Pen, creature: Creature, size: number): void {
  const pixels = Math.ceil(size * Math.abs(pen.getTransform().a));
  const body = figure(creature, pixels);
  const rim = createCanvas(pixels, pixels);
  rim.getContext("2d").drawImage(body, 0, 0);
  wash(rim, darken(creature.tint ?? "#4A3428", 0.72), "source-in");
  const [left, top, thickness] = [-size / 2, -size * 0.93, 0.8 + size / 90];
  oval(pen, 0, 0, size * 0.38, size * 0.1, "rgba(30,30,60,0.2)");
  pen.save();
  if (creature.facesRight) pen.scale(-1, 1);
  for (let angle = 0; angle < TURN; angle += TURN / 12) {
    pen.drawImage(rim, left + Math.cos(angle) * thickness, top + Math.sin(angle) * thickness, size, size);
  }
  pen.drawImage(body, left, top, size, size);
  pen.restore();
  if (creature.tint === null) return;
  // The large one is over its back, clear of its face.
  const back = creature.facesRight ? -size : size;
  sparkle(pen, back * 0.4, -size * 0.78, size * 0.12, lighten(creature.tint, 0.6));
  sparkle(pen, -back * 0.45, -size * 0.25, size * 0.08, "#FFFFFF");
}
