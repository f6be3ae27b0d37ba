import { ICONS } from "../kit/art.js";
import { BABY_BLUE, BABY_PINK, GOLD, WHITE } from "../kit/colour.js";
import { type Box, between, inset, line, placed } from "../kit/shapes.js";
import { block, castShadow, cornersOf, iso, onWall, raised, roof } from "./iso.js";
import type { Brush } from "./look.js";
import { broadleaf, bush } from "./plants.js";
import { balloons, door, windows } from "./props.js";
import { emblem, plant } from "./yard.js";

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
