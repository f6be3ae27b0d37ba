import { icon } from "./art.js";
import { faded, INK, lighten, SOFT_INK, WHITE } from "./colour.js";
import { measure, write } from "./lettering.js";
import { type Box, clipped, fade, type Pen, type Point, slab } from "./shapes.js";
import { takeSheet } from "./sheets.js";

/** Discord shows a card some 400 pixels wide, so type under 24 pixels here cannot be read there. */
export const CARD_WIDTH = 960;
/** Of a picture that is posted in a server's channel. */
export const BANNER: Box = { x: 0, y: 0, width: CARD_WIDTH, height: 480 };

/** A blank card, shaded from top to bottom. */
export function newCard(height: number, top: string, bottom: string): Pen {
  const pen = takeSheet(CARD_WIDTH, height);
  pen.fillStyle = fade(pen, 0, height, top, bottom);
  pen.fillRect(0, 0, CARD_WIDTH, height);
  return pen;
}

/** A slab that stands a little off the card. */
export function panel(pen: Pen, box: Box, radius: number, colour = WHITE): void {
  slab(pen, { ...box, y: box.y + 5 }, radius, faded(INK, 0.12));
  slab(pen, box, radius, colour);
}

/** A bar filled to a share of its length. */
export function bar(pen: Pen, box: Box, share: number, colour: string, track = faded(INK, 0.11)): void {
  slab(pen, box, box.height, track);
  const width = box.width * Math.min(1, share);
  if (width <= 0) return;
  clipped(pen, box, box.height / 2, () => {
    const filled = { ...box, x: box.x - box.height, width: Math.max(6, width) + box.height };
    slab(pen, filled, box.height, colour);
    slab(
      pen,
      { x: box.x + 8, y: box.y + 3, width: Math.max(0, width - 16), height: box.height / 5 },
      3,
      lighten(colour, 0.4),
    );
  });
}

export interface Gauge {
  emoji: string;
  label: string;
  value: string;
  share: number;
  colour: string;
}

/** An icon, with a label and a value over a bar. It is 56 pixels tall. */
export function gauge(pen: Pen, { emoji, label, value, share, colour }: Gauge, [x, y]: Point, width: number): void {
  icon(pen, emoji, x + 24, y + 30, 48);
  write(pen, label, x + 62, y + 14, { size: 28, colour: SOFT_INK, maxWidth: width - 170 });
  write(pen, value, x + width, y + 14, { size: 30, align: "right" });
  bar(pen, { x: x + 62, y: y + 34, width: width - 62, height: 21 }, share, colour);
}

export interface Chip {
  emoji?: string;
  text: string;
  fill?: string;
  colour?: string;
  size?: number;
  maxWidth?: number;
}

/** A pill of text, centred on `y`. Returns its width. */
export function chip(pen: Pen, style: Chip, [x, y]: Point, align: "left" | "center" | "right"): number {
  const { emoji, text, fill = WHITE, colour = INK, size = 28, maxWidth = CARD_WIDTH } = style;
  const [height, lead] = [Math.round(size * 1.7), emoji ? size * 1.75 : size * 0.6];
  const lettering = { size, colour, maxWidth: maxWidth - lead - size * 0.6 };
  const width = lead + measure(pen, text, lettering) + size * 0.6;
  const left = x - { left: 0, center: width / 2, right: width }[align];
  slab(pen, { x: left, y: y - height / 2, width, height }, height, fill);
  if (emoji) icon(pen, emoji, left + size * 0.95, y, Math.round(size * 1.2));
  write(pen, text, left + lead, y, lettering);
  return width;
}
