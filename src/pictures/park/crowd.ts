import { diceFor } from "../kit/dice.js";
import type { Point } from "../kit/shapes.js";
import { VISITOR_LOOKS } from "./people.js";
import type { Scene } from "./scene.js";

/** Up to here every visitor is drawn; past it, each doubling of the crowd adds a fixed number of figures. */
const ONE_FOR_ONE = 24;
const PER_DOUBLING = 12;
const MOST_FIGURES = 60;
/** The share of the figures that a park full of buildings has room for. */
const THINNED = 0.5;
/** Where on a tile people stand, in the order that the places fill. */
const PLACES: Point[] = [
  [-0.18, 0.2],
  [0.22, -0.2],
  [0.24, 0.26],
  [-0.25, -0.24],
  [0, 0],
];

/** How many figures stand for a crowd. */
export function figuresFor(visitors: number): number {
  if (visitors <= ONE_FOR_ONE) return Math.round(visitors);
  return Math.min(MOST_FIGURES, Math.round(ONE_FOR_ONE + PER_DOUBLING * Math.log2(visitors / ONE_FOR_ONE)));
}

/** Shares the figures between tiles as the visitors are, and leaves the artists some room. */
export function placeCrowd({ crowd, artists }: Scene, thinned = false): { at: Point; look: number }[] {
  const total = crowd.reduce((sum, { visitors }) => sum + visitors, 0);
  const figureShare = total > 0 ? (figuresFor(total) * (thinned ? THINNED : 1)) / total : 0;
  const figures: { at: Point; look: number }[] = [];
  let owed = 0.5;
  for (const {
    at: [x, y],
    visitors,
  } of crowd) {
    owed += visitors * figureShare;
    if (owed < 1 || artists.some(({ place }) => place.x + 0.5 === x && place.y + 0.5 === y)) continue;
    const dice = diceFor(x, y);
    const places = PLACES.slice(0, Math.floor(owed));
    const turn = dice.chance(0.5) ? 1 : -1;
    for (const [across, down] of places) {
      const at: Point = [x + across * turn + dice.between(-0.1, 0.1), y + down * turn + dice.between(-0.1, 0.1)];
      figures.push({ at, look: Math.floor(dice.between(0, VISITOR_LOOKS)) });
    }
    owed -= places.length;
  }
  return figures;
}
