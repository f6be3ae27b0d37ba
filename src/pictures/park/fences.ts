import { GOLD, lighten, WHITE } from "../kit/colour.js";
import { type Box, between, curve, disc, line, oval, type Point, placed, polygon } from "../kit/shapes.js";
import { block, cornersOf, raised } from "./iso.js";
import type { Brush } from "./look.js";
import { bunting, FESTIVE, flag } from "./props.js";

export interface Fence {
  colour: string;
  style: "rails" | "palisade" | "rope" | "glass";
}

function fence({ pen, palette }: Brush, from: Point, to: Point, { colour, style }: Fence): void {
  const spans = Math.max(2, Math.round(Math.abs(to[0] - from[0]) / (style === "palisade" ? 7.5 : 26)));
  const posts = Array.from({ length: spans + 1 }, (_, index) => between(from, to, index / spans));
  const rail = (lift: number, paint: string, width: number): void =>
    line(pen, [raised(from, lift), raised(to, lift)], paint, width);
  if (style === "glass") {
    polygon(pen, [from, to, raised(to, 16), raised(from, 16)], "rgba(160,215,250,0.5)");
    rail(1, colour, 4);
    rail(16, WHITE, 2.5);
  }
  if (style === "rails") for (const lift of [6, 13]) rail(lift, lighten(colour, 0.22), 3.2);
  posts.forEach((post, index) => {
    const next = posts[index + 1];
    for (const lift of style === "rope" && next ? [8, 16] : []) {
      curve(
        pen,
        raised(post, lift),
        raised(between(post, next ?? post, 0.5), lift - 7),
        raised(next ?? post, lift),
        "#F5E3B3",
        2.2,
      );
    }
    const top = raised(post, style === "palisade" ? 11 + (index % 2) * 3 : 17);
    line(
      pen,
      [post, top],
      style === "palisade" && index % 2 ? lighten(colour, 0.16) : colour,
      style === "glass" ? 3.5 : 5.5,
    );
    oval(pen, top[0], top[1] - 1, 2.7, 1.8, palette.snow ? WHITE : lighten(colour, 0.45));
  });
}

/** From tier 2 the corners are stone pillars, and from tier 3 they are gilded. */
function pillar({ pen }: Brush, corner: Point, tier: number): void {
  if (tier < 2) return;
  placed(pen, corner, 1, () => {
    block(pen, { x: -0.08, y: -0.08, width: 0.16, height: 0.16 }, 24, "#EFE6D6");
    disc(pen, 0, -28, 5.5, tier > 2 ? GOLD : "#D8CDBA");
  });
}

/** The two fences behind the animals. */
export function paintFarFences(brush: Brush, area: Box, kind: Fence): void {
  const { back, left, right } = cornersOf(area);
  for (const corner of [left, right]) fence(brush, back, corner, kind);
}

/** The flags over the far fences of an enclosure of the highest tier. */
export function paintFestoons(brush: Brush, area: Box): void {
  const { back, left, right } = cornersOf(area);
  for (const corner of [left, back, right]) flag(brush.pen, corner, FESTIVE[0], 54);
  for (const corner of [left, right]) bunting(brush, raised(back, 40), raised(corner, 40));
}

/** The two fences in front of the animals. */
export function paintNearFences(brush: Brush, area: Box, kind: Fence, tier: number): void {
  const { front, left, right } = cornersOf(area);
  for (const corner of [left, right]) {
    fence(brush, corner, front, kind);
    pillar(brush, corner, tier);
  }
}
