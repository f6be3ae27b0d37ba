import { icon } from "../kit/art.js";
import { faded, GOLD, INK, WHITE } from "../kit/colour.js";
import { measure, write } from "../kit/lettering.js";
import { inset, line, type Pen, slab } from "../kit/shapes.js";
import { around, press, stamps } from "../kit/stamps.js";
import { type Camera, inView, project, WIDTH } from "./camera.js";
import type { Caption, Plot } from "./scene.js";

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

/** The plot's letter, and the level of what stands on it. */
function paintPlaque(pen: Pen, name: string, level: string): void {
  const lettering = { ...LETTER, size: 23, colour: WHITE };
  const nameWidth = Math.max(28, measure(pen, name, lettering) + 12);
  const levelWidth = level ? measure(pen, level, { size: 19 }) + 12 : 0;
  const left = -(nameWidth + levelWidth) / 2;
  const plaque = { x: left, y: -12, width: nameWidth + levelWidth, height: 28 };
  slab(pen, inset(plaque, -2), 11, WHITE);
  slab(pen, plaque, 9, GOLD);
  slab(pen, { ...plaque, width: nameWidth }, 9, "#1F6B52");
  write(pen, name, left + nameWidth / 2, 2, lettering);
  write(pen, level, left + nameWidth + 5, 2, { size: 19, colour: "#5A3A12" });
}

/** Labels a plot at its near corner. */
export function drawPlotLabel(pen: Pen, { id, area, built }: Plot, camera: Camera): void {
  const at = project(camera, [area.x + area.width, area.y + area.height], [0, built ? -12 : -22]);
  if (!inView(camera, at, -14)) return;
  const name = id.toUpperCase();
  const level = built && built.building.level > 1 ? String(built.building.level) : "";
  const half = 30 + 12 * Math.min(6, name.length + level.length);
  const scale = Math.min(1.25, Math.max(0.75, camera.zoom));
  const stamp = stamps.get(`label ${name} ${built ? level : "free"}`, around(half, 32, 24), scale, (own) =>
    built ? paintPlaque(own, name, level) : paintSignpost(own, name),
  );
  press(pen, stamp, at);
}

/** A fact in a top corner of the picture. */
export function drawCaption(pen: Pen, { emoji, text, detail = "" }: Caption, corner: "left" | "right"): void {
  const large = { size: 28, colour: WHITE, maxWidth: 200 };
  const small = { ...large, size: 23, colour: "#DCDAF5" };
  const width = Math.max(measure(pen, text, large), measure(pen, detail, small)) + 80;
  const x = corner === "left" ? 10 : WIDTH - 10 - width;
  slab(pen, { x, y: 10, width, height: 68 }, 22, faded(INK, 0.85));
  icon(pen, emoji, x + 34, 44, 46);
  write(pen, text, x + 65, detail ? 31 : 44, large);
  write(pen, detail, x + 65, 59, small);
}
