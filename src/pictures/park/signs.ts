import { icon } from "../kit/art.js";
import { faded, GOLD, INK, WHITE } from "../kit/colour.js";
import { measure, write } from "../kit/lettering.js";
import { centreOf, inset, line, type Pen, type Point, slab } from "../kit/shapes.js";
import { around, press, stamps } from "../kit/stamps.js";
import { type Camera, HEIGHT, inView, project, WIDTH } from "./camera.js";
import type { Caption, Performer, Plot, Scene } from "./scene.js";

const LETTER = { size: 25, align: "center", maxWidth: 110 } as const;

/** A wooden signpost, for a plot that is free. */
function paintSignpost(pen: Pen, name: string): void {
  const width = Math.max(34, measure(pen, name, LETTER) + 14);
  const board = { x: -width / 2, y: -30, width, height: 32 };
  line(
    pen,
    [
      [0, 0],
      [0, 12],
    ],
    "#7A4E30",
    6,
  );
  slab(pen, board, 8, "#8A5A3C");
  slab(pen, inset(board, 2.5), 6, "#F6DDAE");
  write(pen, name, 0, -14, { ...LETTER, colour: "#6B4226" });
}

/** The letter of a plot that is built on. */
function paintLetter(pen: Pen, name: string): void {
  const lettering = { ...LETTER, size: 23, colour: WHITE };
  const width = Math.max(28, measure(pen, name, lettering) + 12);
  const plaque = { x: -width / 2, y: -12, width, height: 28 };
  slab(pen, inset(plaque, -2), 11, WHITE);
  slab(pen, plaque, 9, "#1F6B52");
  write(pen, name, 0, 2, lettering);
}

/** A tab that tucks under the letter's right edge, which is the origin. */
function paintLevel(pen: Pen, level: string): void {
  const lettering = { size: 19, colour: "#5A3A12", maxWidth: 48 };
  const tab = { x: -12, y: -10, width: measure(pen, level, lettering) + 22, height: 24 };
  slab(pen, inset(tab, -2), 11, WHITE);
  slab(pen, tab, 9, GOLD);
  write(pen, level, 5, 2, lettering);
}

/** Labels a plot at its near corner, or further along its fence when an artist stands there. */
export function drawPlotLabel(
  pen: Pen,
  { id, area, built }: Plot,
  artists: Performer[],
  camera: Camera,
  withLevel: boolean,
): void {
  const [x, y] = [area.x + area.width, area.y + area.height];
  const inTheWay = artists.find(({ place, onStage }) => !onStage && Math.abs(place.x - x) + Math.abs(place.y - y) <= 1);
  const stepsLeft = inTheWay && inTheWay.place.x - inTheWay.place.y >= x - y;
  const corner: Point = !inTheWay ? [x, y] : stepsLeft ? [x - area.width * 0.45, y] : [x, y - area.height * 0.45];
  const at = project(camera, corner, [0, inTheWay ? 0 : built ? -12 : -22]);
  if (!inView(camera, at, -14)) return;
  const name = id.toUpperCase();
  const level = withLevel && built ? built.building.level : 1;
  const scale = Math.min(1.25, Math.max(0.75, camera.zoom));
  const half = name.length > 1 ? Math.ceil(measure(pen, name, LETTER) / 2) + 7 : 14;
  const [left, top] = [at[0] - (level > 1 ? 14 * scale : 0), at[1]];
  if (level > 1) {
    const bounds = { x: -15, y: -13, width: 78, height: 30 };
    press(
      pen,
      stamps.get(`level ${level}`, bounds, scale, (own) => paintLevel(own, String(level))),
      [left + half * scale, top],
    );
  }
  const paint = built ? paintLetter : paintSignpost;
  press(
    pen,
    stamps.get(`${paint.name} ${name}`, around(half + 8, 32, 20), scale, (own) => paint(own, name)),
    [left, top],
  );
}

const CAPTION = { margin: 10, height: 68, usualWidth: 200 };

/** A fact at one side of the picture. */
function drawCaption(
  pen: Pen,
  { emoji, text, detail = "" }: Caption,
  side: "left" | "right",
  y: number,
  maxWidth = 200,
): void {
  const large = { size: 28, colour: WHITE, maxWidth };
  const small = { ...large, size: 23, colour: "#DCDAF5" };
  const width = Math.max(measure(pen, text, large), measure(pen, detail, small)) + 80;
  const x = side === "right" ? WIDTH - CAPTION.margin - width : CAPTION.margin;
  slab(pen, { x, y, width, height: CAPTION.height }, 22, faded(INK, 0.85));
  icon(pen, emoji, x + 34, y + 34, 46);
  write(pen, text, x + 65, y + (detail ? 21 : 34), large);
  write(pen, detail, x + 65, y + 49, small);
}

/** In the top corners, unless something is built under one: the corners beside the gate are always clear. */
export function drawCaptions(pen: Pen, { captions, park, plots }: Scene, camera: Camera): void {
  const { margin, height, usualWidth } = CAPTION;
  const hidesPlot = plots.some(({ built, area }) => {
    const [x, y] = project(camera, centreOf(area));
    return built && y < margin + 2 * height && Math.min(x, WIDTH - x) < margin + usualWidth;
  });
  const foot = HEIGHT - margin - height;
  const overName = park ? foot - margin - height : foot;
  drawCaption(pen, captions[0], "left", hidesPlot ? overName : margin);
  drawCaption(pen, captions[1], "right", hidesPlot ? foot : margin);
  if (park) drawCaption(pen, park, "left", foot, 260);
}
