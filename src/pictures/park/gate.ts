import { darken, GOLD, WHITE } from "../kit/colour.js";
import { diceFor } from "../kit/dice.js";
import { type Lettering, splitInTwo, write } from "../kit/lettering.js";
import { type Box, centreOf, dome, glow, inset, oval, type Pen, type Point, placed, slab } from "../kit/shapes.js";
import { around } from "../kit/stamps.js";
import { cone, drum, HALF_WIDTH, iso } from "./iso.js";
import { type Brush, LAMPLIGHT, type Scenery } from "./look.js";
import { bush, flowers } from "./plants.js";
import { bunting, flag, windows } from "./props.js";

const TOWER_X = 126;
const BOARD = { x: -114, y: -76, width: 228, height: 48 };
/** Where a figure's feet would put it over the board: so far to each side of the gate, and from here to there down. */
const BEFORE_BOARD = { side: TOWER_X + 56, from: -40, to: 80 };
const GREEN = "#1F7A5A";

/** Two towers and a board between them. It faces the viewer, so that the name is easy to read. */
function paintGate(brush: Brush): void {
  const { pen, palette, shine } = brush;
  bunting(brush, [-TOWER_X, -32], [0, -32]);
  bunting(brush, [0, -32], [TOWER_X, -32]);
  for (const side of [-1, 1]) {
    placed(pen, [side * TOWER_X, 6], 1, () => {
      drum(pen, 21, 9, "#B9AFA8");
      drum(pen, 17, 66, "#FFF1D6", 8);
      placed(pen, [-12, 4], 1, () => windows(brush, 24, 32));
      cone(pen, 23, 80, 30, "#E8564A");
      if (palette.snow) cone(pen, 13, 93, 18, WHITE);
      flag(pen, [0, -108], GOLD, 18);
    });
    placed(pen, [side * (TOWER_X + 30), 12], 0.95, () => bush(brush, diceFor(side)));
    placed(pen, [side * (TOWER_X + 10), 24], 0.9, () => flowers(brush, diceFor(side)));
  }
  const board = (): void => {
    dome(pen, 0, BOARD.y + 2, 24, 20, darken(GOLD, 0.12));
    slab(pen, BOARD, 16, darken(GOLD, 0.12));
    slab(pen, inset(BOARD, 3.5), 13, GREEN);
    dome(pen, 0, BOARD.y + 5, 20.5, 19.5, GREEN);
    oval(pen, 0, BOARD.y + 1, 5.5, 4.2, GOLD);
    for (const toe of [-1.5, -0.5, 0.5, 1.5]) oval(pen, toe * 5, BOARD.y - 9 + Math.abs(toe) * 2.8, 2.1, 2.7, GOLD);
  };
  board();
  shine(() => {
    for (const x of [-70, 0, 70]) glow(pen, x, BOARD.y + 25, 62, LAMPLIGHT, 0.45);
    board();
  });
}

export const GATE: Scenery = { key: "gate", bounds: around(180, 132, 30), paint: paintGate, shines: true };

/** The zoo's name, on the gate's board. */
export function paintName(pen: Pen, name: string): void {
  const large = { size: 31, colour: "#FFF8E1", align: "center", maxWidth: BOARD.width - 22 } satisfies Lettering;
  const small = { ...large, size: 20 };
  const middle = BOARD.y + BOARD.height / 2;
  const [first = "", second] = splitInTwo(pen, name, { ...large, size: 22 });
  if (second === undefined) write(pen, first, 0, middle, large);
  else for (const [index, part] of [first, second].entries()) write(pen, part, 0, middle - 10 + index * 20, small);
}

/** A tile from which someone would hide the name, or be hidden by it, is moved to the side of the nearer tower. */
export function clearOfName(tile: Box, gate: Point): Box {
  const [x, y] = centreOf(tile);
  const [right, down] = iso(x - gate[0], y - gate[1]);
  const { side, from, to } = BEFORE_BOARD;
  if (Math.abs(right) >= side || down < from || down > to) return tile;
  const step = ((right < 0 ? -side : side) - right) / (2 * HALF_WIDTH);
  return { ...tile, x: tile.x + step, y: tile.y - step };
}
