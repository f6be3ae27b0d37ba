import type { BuildingKind, Ware } from "../../sim/balance.js";
import { drawEmoji, ICONS } from "../kit/art.js";
import { ARTIST_PINK, ARTIST_PURPLE, BABY_BLUE, BABY_PINK, darken, GOLD, lighten, mix, WHITE } from "../kit/colour.js";
import { diceFor } from "../kit/dice.js";
import {
  type Box,
  between,
  clipped,
  curve,
  disc,
  dome,
  glow,
  inset,
  line,
  oval,
  type Point,
  placed,
  polygon,
  slab,
  star,
} from "../kit/shapes.js";
import { block, castShadow, cornersOf, drum, flat, iso, onWall, raised, roof, rounded } from "./iso.js";
import { type Brush, LAMPLIGHT } from "./look.js";
import { broadleaf, bush, flowers, type Plant, pine } from "./plants.js";
import { balloons, bench, bunting, door, FESTIVE, flag, table, WOOD, windows } from "./props.js";

/** Buildings are drawn for a plot of this side, centred on the origin, and scaled to the plot they stand on. */
export const MODEL_SIDE = 2.7;
const YARD = { x: -MODEL_SIDE / 2, y: -MODEL_SIDE / 2, width: MODEL_SIDE, height: MODEL_SIDE };
const CREAM = "#FFF4DF";
const WARE_COLOURS: Record<Ware, string> = { drink: "#2FA8E8", snack: "#F0524A", souvenir: "#9A62E0" };

const accentOf = (kind: BuildingKind): string =>
  kind.sells
    ? WARE_COLOURS[kind.sells]
    : kind.kind === "stage"
      ? ARTIST_PURPLE
      : kind.kind === "lab"
        ? "#23B5A5"
        : "#4F6BD8";

/** A chequered terrace. */
export function paintYard({ pen, palette }: Brush, area: Box, kind: BuildingKind | null): void {
  const colour = lighten(kind ? accentOf(kind) : "#FF8FC4", palette.snow ? 0.8 : 0.7);
  flat(pen, () => {
    slab(pen, inset(area, -0.04), 0.3, darken(colour, 0.15));
    slab(pen, area, 0.26, mix(colour, CREAM, 0.75));
    clipped(pen, area, 0.26, () => {
      const side = 0.45;
      pen.fillStyle = colour;
      for (let column = 0; column * side < area.width; column++) {
        for (let row = column % 2; row * side < area.height; row += 2) {
          pen.fillRect(area.x + column * side, area.y + row * side, side, side);
        }
      }
    });
  });
}

function plant(brush: Brush, kind: Plant, x: number, y: number, scale = 0.8): void {
  placed(brush.pen, iso(x, y), scale, () => kind(brush, diceFor(x, y)));
}

/** A round sign that says what a building is. */
function emblem({ pen, shine }: Brush, emoji: string, [x, y]: Point, radius: number, colour: string): void {
  const draw = (): void => {
    disc(pen, x, y, radius + 3.5, colour);
    disc(pen, x, y, radius, WHITE);
    drawEmoji(pen, emoji, x, y, radius * 1.55);
  };
  draw();
  shine(() => {
    glow(pen, x, y, radius * 1.9, LAMPLIGHT, 0.55);
    draw();
  });
}

/** A serving hatch under a striped awning, on a wall. */
function counter({ pen, shine }: Brush, length: number, colour: string, outwards: number): void {
  const hatch = { x: 7, y: -27, width: length - 14, height: 14 };
  slab(pen, { x: 0, y: -11, width: length, height: 11 }, 0, lighten(colour, 0.15));
  slab(pen, { ...hatch, y: -36, height: 23 }, 2, "#5B4054");
  shine(() => slab(pen, { ...hatch, y: -21, height: 8 }, 1, LAMPLIGHT));
  line(
    pen,
    [
      [4, -12],
      [length - 4, -12],
    ],
    WHITE,
    3.5,
  );
  const stripes = Math.round(length / 20) * 2 + 1;
  const width = length / stripes;
  for (let stripe = 0; stripe < stripes; stripe++) {
    const [x, paint] = [stripe * width, darken(stripe % 2 ? WHITE : colour, outwards > 0 ? 0.12 : 0)];
    polygon(
      pen,
      [
        [x, -42],
        [x + width, -42],
        [x + width + outwards, -26],
        [x + outwards, -26],
      ],
      paint,
    );
    oval(pen, x + width / 2 + outwards, -26, width / 2, 4, paint);
  }
}

function stall(brush: Brush, kind: BuildingKind, tier: number): void {
  const { pen, palette } = brush;
  const colour = accentOf(kind);
  const side = 1.15 + tier * 0.12;
  const shop = { x: -0.85 - tier * 0.04, y: -0.85 - tier * 0.04, width: side, height: side };
  const height = tier > 1 ? 60 : 44;
  castShadow(pen, shop, height);
  block(pen, shop, height, CREAM);
  for (const face of ["left", "right"] as const) {
    onWall(pen, shop, face, (length) => {
      counter(brush, length, colour, face === "left" ? -9 : 9);
      if (tier > 1) windows(brush, length, 57, 11);
    });
  }
  const top: [string, string] = tier > 2 ? [GOLD, lighten(GOLD, 0.4)] : [colour, lighten(colour, 0.25)];
  roof(pen, inset(shop, -0.07), height, side * 30, top, palette.snow);
  const peak = iso(shop.x + side * 0.72, shop.y + side * 0.72, height + 26);
  emblem(brush, kind.emoji, peak, 21, colour);
  const { left, right } = cornersOf(YARD);
  if (tier > 0) {
    const eaves = cornersOf(shop, height);
    for (const [corner, eave] of [
      [left, eaves.left],
      [right, eaves.right],
    ] as const) {
      const pole = between(corner, [0, 0], 0.1);
      line(pen, [pole, raised(pole, 46)], WOOD, 3);
      bunting(brush, raised(pole, 46), eave);
    }
  }
  plant(brush, bush, -1.05, 1.05);
  placed(pen, iso(1, -0.95), 0.9, () => balloons(pen, FESTIVE.slice(0, 2 + tier)));
  placed(pen, iso(1.02, -0.05), 0.8, () => table(pen, colour));
  if (tier > 0) placed(pen, iso(-0.05, 1.02), 0.8, () => table(pen, colour));
  else placed(pen, iso(-0.1, 0.95), 1, () => bench(pen));
}

/** Where an artist stands on a stage. */
export const STAGE_SPOT: Point = iso(0.05, 0.05, 12);

function stage(brush: Brush, roofed: boolean): void {
  const { pen, palette, shine } = brush;
  const deck = { x: -1.2, y: -1.2, width: 1.85, height: 1.85 };
  castShadow(pen, deck, 20);
  block(pen, deck, 12, WOOD);
  const { back, left, right, front } = cornersOf(deck, 12);
  for (let plank = 1; plank < 8; plank++) {
    line(pen, [between(back, left, plank / 8), between(right, front, plank / 8)], "rgba(120,70,30,0.25)", 1);
  }
  for (const [corner, shade] of [
    [left, 0.2],
    [right, 0],
  ] as const) {
    for (let fold = 0; fold < 8; fold++) {
      const [near, far] = [between(back, corner, fold / 8), between(back, corner, (fold + 1.1) / 8)];
      polygon(pen, [near, far, raised(far, 52), raised(near, 52)], darken(fold % 2 ? "#D6407F" : "#B92F6E", shade));
    }
    line(pen, [corner, raised(corner, 54), raised(back, 54)], GOLD, 4.5);
  }
  if (roofed) {
    const canopy = { ...inset(deck, -0.08), width: 1.5, height: 1.5 };
    roof(pen, canopy, 70, 44, [ARTIST_PURPLE, WHITE], palette.snow);
    flag(pen, iso(canopy.x + 0.75, canopy.y + 0.75, 112), ARTIST_PINK, 20);
  } else {
    for (const corner of [left, right]) bunting(brush, raised(back, 52), raised(corner, 52));
    star(pen, back[0], back[1] - 60, 15, GOLD);
  }
  for (let bulb = 0; bulb < 10; bulb++) {
    const [x, y] = between(bulb < 5 ? left : right, front, ((bulb % 5) + 0.7) / 5.4);
    disc(pen, x, y + 6, 2.6, "#FFF3C9");
    shine(() => glow(pen, x, y + 6, 9, "#FFF3C9", 1));
  }
  for (const x of [-0.75, 0.1]) {
    placed(pen, iso(x, 1.05), 1, () => bench(pen));
    placed(pen, iso(1.05, x), 1, () => {
      pen.scale(-1, 1);
      bench(pen);
    });
  }
}

function lab(brush: Brush, kind: BuildingKind): void {
  const { pen, shine } = brush;
  const colour = accentOf(kind);
  const hall = { x: -1.1, y: -1.05, width: 1.9, height: 1.5 };
  castShadow(pen, hall, 50);
  block(pen, hall, 44, "#F4FAFF");
  block(pen, inset(hall, -0.05), 7, colour, 42);
  flat(pen, () => slab(pen, inset(hall, 0.07), 0.05, brush.palette.snow ? WHITE : "#CFEDEA"), 49);
  onWall(pen, hall, "right", (length) => windows(brush, length, 32, 18));
  onWall(pen, hall, "left", (length) => {
    windows(brush, length * 0.62, 32, 18);
    door(pen, length * 0.79, colour, 30);
  });
  placed(pen, iso(-0.6, -0.25, 49), 1, () => {
    const potion = (): void => {
      oval(pen, 0, -13, 19, 13, "#6BE675");
      for (const [x, y, size] of [
        [2, -58, 4],
        [-5, -68, 3],
        [5, -76, 2.4],
      ] as const)
        disc(pen, x, y, size, "#A6F5A0");
    };
    disc(pen, 0, -19, 23, "#B5E3F7");
    slab(pen, { x: -7, y: -52, width: 14, height: 20 }, 2, "#B5E3F7");
    line(
      pen,
      [
        [-9, -51],
        [9, -51],
      ],
      WHITE,
      4,
    );
    potion();
    curve(pen, [-16, -24], [-14, -33], [-7, -36], WHITE, 3);
    shine(() => {
      glow(pen, 0, -16, 42, "#6BE675", 0.55);
      potion();
    });
  });
  emblem(brush, kind.emoji, iso(0.35, -0.3, 66), 17, colour);
  plant(brush, bush, -0.9, 0.95);
  plant(brush, bush, 1.1, -0.8);
  plant(brush, flowers, -0.2, 1, 1);
}

function observatory(brush: Brush, kind: BuildingKind): void {
  const { pen, palette } = brush;
  const colour = accentOf(kind);
  const wing = { x: -0.15, y: -0.95, width: 1.25, height: 0.95 };
  plant(brush, pine, -1.1, -1.05, 0.85);
  castShadow(pen, wing, 36);
  block(pen, wing, 32, "#F3DFC1");
  onWall(pen, wing, "right", (length) => windows(brush, length, 24));
  onWall(pen, wing, "left", (length) => windows(brush, length, 24));
  roof(pen, inset(wing, -0.07), 32, 26, [colour, lighten(colour, 0.15)], palette.snow);
  placed(pen, iso(-0.45, 0.15), 1, () => {
    drum(pen, 44, 44, CREAM);
    drum(pen, 47, 5, colour, 42);
    const shell = rounded(pen, 42, palette.snow ? WHITE : "#BFD4FA");
    oval(pen, 0, -48, 42, 20, shell);
    dome(pen, 0, -48, 42, 46, shell);
    curve(pen, [-4, -88], [-22, -76], [-22, -42], "#33386B", 12);
    line(
      pen,
      [
        [-17, -66],
        [-44, -92],
      ],
      "#E9A92B",
      11,
    );
    line(
      pen,
      [
        [-40, -88],
        [-49, -97],
      ],
      GOLD,
      15,
    );
    placed(pen, [0, 21], 1, () => door(pen, 0, colour, 30));
    for (const x of [-39, 15]) placed(pen, [x, 14], 1, () => windows(brush, 24, 26));
  });
  emblem(brush, kind.emoji, iso(0.55, -0.45, 66), 17, colour);
  plant(brush, bush, 1, 0.35);
  plant(brush, flowers, -0.2, 1.15, 1);
}

/** Any building but an enclosure. A higher tier is larger and more decorated. */
export function paintBuilding(brush: Brush, kind: BuildingKind, tier: number, roofed: boolean): void {
  if (kind.kind === "stage") stage(brush, roofed);
  else if (kind.kind === "lab") lab(brush, kind);
  else if (kind.kind === "research") observatory(brush, kind);
  else stall(brush, kind, tier);
}

/** The nursery's cottage, at the back of its yard. */
export function paintNursery(brush: Brush, level: number): void {
  const { pen, palette } = brush;
  const tier = Math.min(level, 4) - 1;
  const house = { x: -1.15, y: -1.22, width: 1.5 + tier * 0.2, height: 1.05 };
  const height = tier > 1 ? 54 : 40;
  castShadow(pen, house, height);
  block(pen, house, height, BABY_BLUE);
  onWall(pen, house, "right", (length) => windows(brush, length, 28));
  onWall(pen, house, "left", (length) => {
    windows(brush, length - 26, 28);
    door(pen, length - 15, "#F071B0", 29);
  });
  for (const face of tier > 1 ? (["left", "right"] as const) : []) {
    onWall(pen, house, face, (length) => windows(brush, length, 49, 11));
  }
  roof(pen, inset(house, -0.1), height, 36, ["#FF8FC4", BABY_PINK], palette.snow);
  emblem(brush, ICONS.nursery, iso(house.x + house.width * 0.55, house.y + 0.9, height + 14), 18, "#F071B0");
  if (tier > 0)
    placed(pen, iso(1.15, -1.05), 0.95, () => balloons(pen, [BABY_PINK, BABY_BLUE, WHITE, GOLD].slice(0, tier + 1)));
  else plant(brush, broadleaf, 1, -1, 0.7);
  plant(brush, bush, -1.1, 1.05, 0.75);
}

/** The white picket fence in front of the nursery. */
export function paintPickets({ pen }: Brush, area: Box): void {
  const { left, front, right } = cornersOf(area);
  for (const [corner, colour] of [
    [left, WHITE],
    [right, "#E6E2F5"],
  ] as const) {
    line(pen, [raised(corner, 6), raised(front, 6)], "#C9C2E3", 2.5);
    for (let picket = 0; picket <= 14; picket++) {
      const foot = between(corner, front, picket / 14);
      line(pen, [foot, raised(foot, 11)], "#B5ACD6", 5.5);
      line(pen, [foot, raised(foot, 11)], colour, 4);
    }
  }
}
