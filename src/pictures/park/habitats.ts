import type { Biome } from "../../sim/balance.js";
import { drawEmoji } from "../kit/art.js";
import { darken, GOLD, lighten, mix, WHITE } from "../kit/colour.js";
import { diceFor, nth, type Several } from "../kit/dice.js";
import {
  type Box,
  between,
  clipped,
  curve,
  disc,
  dome,
  inset,
  line,
  oval,
  type Point,
  placed,
  polygon,
  slab,
} from "../kit/shapes.js";
import { block, cone, cornersOf, drum, flat, iso, onWall, raised, roof, rounded } from "./iso.js";
import type { Brush } from "./look.js";
import {
  acacia,
  broadleaf,
  bush,
  dryGrass,
  flowers,
  iceShards,
  lilyPad,
  mushrooms,
  type Plant,
  pine,
  reeds,
  rock,
  snowyPine,
  tuft,
  willow,
} from "./plants.js";
import { bunting, door, FESTIVE, flag } from "./props.js";

/** The scenery of a biome. */
export interface Habitat {
  trees: Several<Plant>;
  undergrowth: Several<Plant>;
  /** The radius of its pool, in tiles. */
  pool: number;
  fence: { colour: string; style: "rails" | "palisade" | "rope" | "glass" };
  shelter(brush: Brush): void;
}

function thatchedHut({ pen, palette }: Brush): void {
  drum(pen, 23, 22, "#D9925B");
  placed(pen, [-5, 10], 0.85, () => door(pen, 0, "#5B3A2A"));
  cone(pen, 30, 24, 32, palette.snow ? WHITE : "#E8B84E");
}

function cabin(wall: string, top: string): Habitat["shelter"] {
  return ({ pen, palette }) => {
    const area = { x: -0.36, y: -0.33, width: 0.72, height: 0.66 };
    block(pen, area, 26, wall);
    onWall(pen, area, "left", (length) => door(pen, length / 2, "#4A3026", 20));
    roof(pen, inset(area, -0.08), 25, 26, [top, lighten(top, 0.12)], palette.snow);
  };
}

function igloo({ pen }: Brush): void {
  const snow = rounded(pen, 31, "#F2FAFF");
  oval(pen, 0, 0, 31, 12, snow);
  dome(pen, 0, 0, 31, 34, snow);
  for (const [y, half] of [
    [-9, 29],
    [-21, 23],
  ] as const)
    curve(pen, [-half, y], [0, y + 13], [half, y], "#A9CBE6", 1.4);
  dome(pen, -10, 12, 14, 21, WHITE);
  dome(pen, -11, 12, 9, 15, "#4B79AD");
}

const HABITATS = {
  savanna: {
    trees: [acacia, rock, acacia],
    undergrowth: [dryGrass, dryGrass, rock],
    pool: 0.36,
    fence: { colour: "#B5733D", style: "rails" },
    shelter: thatchedHut,
  },
  forest: {
    trees: [broadleaf, pine, pine],
    undergrowth: [mushrooms, bush, flowers],
    pool: 0,
    fence: { colour: "#96613C", style: "palisade" },
    shelter: cabin("#B97C4B", "#C8503F"),
  },
  marsh: {
    trees: [willow, reeds, willow],
    undergrowth: [reeds],
    pool: 0.85,
    fence: { colour: "#8C6B45", style: "rope" },
    shelter: cabin("#C9A56B", "#3F8F86"),
  },
  tundra: {
    trees: [snowyPine, iceShards, snowyPine],
    undergrowth: [iceShards, rock],
    pool: 0.6,
    fence: { colour: "#6FA6D6", style: "glass" },
    shelter: igloo,
  },
} as const satisfies Record<string, Habitat>;

/** A biome that the tables add borrows the scenery of its climate, and flies its own emoji. */
export function habitatOf(biome: Biome): Habitat {
  const known = Object.entries(HABITATS).find(([id]) => id === biome.id);
  if (known) return known[1];
  const borrowed =
    biome.temperature <= 5 ? HABITATS.tundra : biome.temperature >= 26 ? HABITATS.savanna : HABITATS.forest;
  const emblem: Plant = ({ pen }) => drawEmoji(pen, biome.emoji, 0, -26, 60);
  return { ...borrowed, trees: [borrowed.trees[0], emblem, emblem] };
}

/** The ground of an enclosure. `area` is centred on the origin, as for all that stands on a plot. */
export function paintHabitatFloor(brush: Brush, area: Box, biome: Biome): void {
  const { pen, palette } = brush;
  const { pool } = habitatOf(biome);
  const dice = diceFor(biome.id);
  const [poolX, poolY] = [area.width * 0.16, -area.height * 0.05];
  const water = mix(palette.water, biome.colour, 0.15);
  flat(pen, () => {
    slab(pen, inset(area, -0.05), 0.16, darken(biome.colour, 0.22));
    slab(pen, area, 0.12, biome.colour);
    clipped(pen, area, 0.12, () => {
      for (let count = 0; count < 16; count++) {
        const patch = count % 2 ? lighten(biome.colour, palette.snow ? 0.7 : 0.16) : darken(biome.colour, 0.05);
        const [x, y] = [dice.between(area.x, -area.x), dice.between(area.y, -area.y)];
        oval(pen, x, y, dice.between(0.2, 0.5), dice.between(0.15, 0.35), patch);
      }
      if (pool === 0) return;
      for (const [grow, colour] of [
        [0.08, lighten(biome.colour, 0.45)],
        [0, darken(water, 0.1)],
        [-0.08, water],
      ] as const) {
        disc(pen, poolX, poolY, pool + grow, colour);
        disc(pen, poolX - pool * 0.1, poolY + pool * 0.85, pool * 0.7 + grow, colour);
      }
    });
  });
  for (let count = 0; count < 12; count++) {
    const [x, y] = [dice.between(area.x, -area.x) * 0.85, dice.between(area.y, -area.y) * 0.85];
    const fromPool = Math.hypot(x - poolX, (y - poolY - pool * 0.4) * 0.75);
    if (fromPool > pool * 1.1) placed(pen, iso(x, y), 1, () => tuft(pen, darken(biome.colour, 0.2)));
    else if (fromPool < pool * 0.85 && biome.temperature > 5) placed(pen, iso(x, y), 0.9, () => lilyPad(brush, dice));
  }
}

function fence({ pen, palette }: Brush, from: Point, to: Point, { colour, style }: Habitat["fence"]): void {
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

/** What stands behind the animals: the far fences, the trees and, from tier 1, a shelter. */
export function paintHabitatBack(brush: Brush, area: Box, biome: Biome, tier: number, variant: number): void {
  const { pen } = brush;
  const habitat = habitatOf(biome);
  const dice = diceFor(biome.id, variant);
  const { back, left, right } = cornersOf(area);
  fence(brush, back, left, habitat.fence);
  fence(brush, back, right, habitat.fence);
  if (tier > 2) {
    for (const corner of [left, back, right]) flag(pen, raised(corner, 20), nth(FESTIVE, variant), 32);
    for (const corner of [left, right]) bunting(brush, raised(back, 40), raised(corner, 40));
  }
  const along = (side: number, share: number): Point => {
    const [x, y] = [area.x + 0.3, area.y + 0.3];
    return (side + variant) % 2 ? iso(x + (area.width - 0.6) * share, y) : iso(x, y + (area.height - 0.6) * share);
  };
  placed(pen, along(0, 0.04), 0.98, () => habitat.trees[0](brush, dice));
  placed(pen, along(0, 0.42), 0.78, () => nth(habitat.trees, 1)(brush, dice));
  if (tier > 0) placed(pen, raised(along(1, 0.42), -5), 0.95, () => habitat.shelter(brush));
  else placed(pen, along(1, 0.4), 0.72, () => nth(habitat.trees, 2)(brush, dice));
  [along(0, 0.72), along(1, 0.78), along(0, 0.98), along(1, 1)].forEach((spot, index) => {
    placed(pen, spot, 0.75, () => nth(habitat.undergrowth, index)(brush, dice));
  });
}

/** The two fences in front of the animals. */
export function paintHabitatFront(brush: Brush, area: Box, biome: Biome, tier: number): void {
  const { front, left, right } = cornersOf(area);
  for (const corner of [left, right]) {
    fence(brush, corner, front, habitatOf(biome).fence);
    pillar(brush, corner, tier);
  }
}
