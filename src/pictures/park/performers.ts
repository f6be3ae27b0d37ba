import { ICONS } from "../kit/art.js";
import { emojiBadge } from "../kit/badges.js";
import { ARTIST_PINK, ARTIST_PURPLE, faded, GOLD, WHITE } from "../kit/colour.js";
import {
  centreOf,
  glow,
  line,
  outline,
  oval,
  type Pen,
  type Point,
  placed,
  slab,
  sparkle,
  TURN,
} from "../kit/shapes.js";
import { around, press, stamps } from "../kit/stamps.js";
import { STAGE_SPOT } from "./buildings.js";
import { type Camera, project } from "./camera.js";
import { flat, HALF_HEIGHT, HALF_WIDTH, iso } from "./iso.js";
import { ARTIST_LOOKS, paintArtist, paintNotes } from "./people.js";
import type { Performer } from "./scene.js";

const ARTIST_SCALE = 1.5;
const RING_CORNERS = 48;

const isPlaying = ({ state }: Performer): boolean => state === "performing" || state === "show";
const feetOf = ({ place, onStage }: Performer, camera: Camera): Point =>
  project(camera, centreOf(place), onStage ? STAGE_SPOT : [0, 0]);

/** Tints the paths within an artist's radius, and rings it. */
export function drawReach(pen: Pen, artist: Performer, camera: Camera): void {
  if (!isPlaying(artist)) return;
  const tint = stamps.get("reach", around(HALF_WIDTH, HALF_HEIGHT, HALF_HEIGHT), camera.zoom, (own) =>
    flat(own, () => slab(own, { x: -0.5, y: -0.5, width: 1, height: 1 }, 0, faded(ARTIST_PURPLE, 0.19))),
  );
  for (const tile of artist.audience) press(pen, tint, project(camera, tile));
  // The radius runs from the edge of a stage, so the ring is a circle pulled apart at its quarters.
  const { place, radius } = artist;
  const corners = Array.from({ length: RING_CORNERS + 1 }, (_, index) => {
    const angle = ((index + 0.5) * TURN) / RING_CORNERS;
    const out = (along: number, side: number): number => along * radius + (Math.sign(along) * (side - 1)) / 2;
    return iso(out(Math.cos(angle), place.width), out(Math.sin(angle), place.height));
  });
  const half = Math.max(...corners.map(([x]) => x)) + 10;
  const key = `ring ${radius} ${place.width}x${place.height}`;
  const ring = stamps.get(key, around(half, half / 2 + 3, half / 2 + 3), camera.zoom, (own) => {
    line(own, corners, faded("#F6D9FA", 0.5), 8);
    own.setLineDash([7, 10]);
    line(own, corners, ARTIST_PURPLE, 3.5);
  });
  press(pen, ring, project(camera, centreOf(place)));
}

export function drawPerformer(pen: Pen, artist: Performer, camera: Camera): void {
  const { kind, state } = artist;
  const look = artist.id % ARTIST_LOOKS;
  const stamp = stamps.get(
    `artist ${kind.id} ${kind.emoji} ${look} ${state}`,
    around(60, 102, 30),
    camera.zoom,
    (own) => {
      if (state === "show") glow(own, 0, -32, 60, GOLD, 0.85);
      oval(own, 0, 0, 21, 10, ARTIST_PINK);
      outline(own, WHITE, 2.5);
      placed(own, [0, 0], ARTIST_SCALE, () => paintArtist(own, kind, look));
      if (state === "show")
        for (const [x, y] of [
          [-42, -24],
          [44, -30],
          [14, -88],
        ] as const)
          sparkle(own, x, y, 11, "#FFF3A8");
    },
  );
  press(pen, stamp, feetOf(artist, camera));
}

/** Notes or a cup, over everything else, so that an artist behind a roof is still found. */
export function drawPerformerBadge(pen: Pen, artist: Performer, camera: Camera): void {
  const [x, y] = feetOf(artist, camera);
  if (isPlaying(artist)) press(pen, stamps.get("notes", around(28, 58, 0), camera.zoom * 1.6, paintNotes), [x, y]);
  else {
    const emoji = artist.state === "break" ? ICONS.break : ICONS.rest;
    emojiBadge(pen, emoji, [x + 26 * camera.zoom, y - 58 * camera.zoom], 18, ARTIST_PURPLE);
  }
}
