import { ICONS } from "../kit/art.js";
import { emojiBadge } from "../kit/badges.js";
import { ARTIST_PINK, ARTIST_PURPLE, faded, GOLD, WHITE } from "../kit/colour.js";
import { centreOf, glow, outline, oval, type Pen, type Point, placed, slab, sparkle, TURN } from "../kit/shapes.js";
import { around, press, stamps } from "../kit/stamps.js";
import { STAGE_SPOT } from "./buildings.js";
import { type Camera, project } from "./camera.js";
import { flat, HALF_HEIGHT, HALF_WIDTH } from "./iso.js";
import { ARTIST_LOOKS, paintArtist, paintNotes } from "./people.js";
import type { Performer } from "./scene.js";

const ARTIST_SCALE = 1.65;

const isPlaying = ({ state }: Performer): boolean => state === "performing" || state === "show";
const feetOf = ({ place, onStage }: Performer, camera: Camera): Point =>
  project(camera, centreOf(place), onStage ? STAGE_SPOT : [0, 0]);

/** Tints the paths within an artist's radius, and rings it. */
export function drawReach(pen: Pen, artist: Performer, camera: Camera): void {
  if (!isPlaying(artist)) return;
  const tint = stamps.get("reach", around(HALF_WIDTH, HALF_HEIGHT, HALF_HEIGHT), camera.zoom, (own) =>
    flat(own, () => slab(own, { x: -0.5, y: -0.5, width: 1, height: 1 }, 0, faded(ARTIST_PURPLE, 0.2))),
  );
  for (const tile of artist.audience) press(pen, tint, project(camera, tile));
  const dot = stamps.get("reach dot", around(7, 6, 6), camera.zoom, (own) => {
    oval(own, 0, 0, 6, 4.4, WHITE);
    oval(own, 0, 0, 4.4, 3, ARTIST_PURPLE);
  });
  // The radius runs from the edge of a stage, so the ring is a circle pulled apart at its quarters.
  const { place, radius } = artist;
  const [x, y] = centreOf(place);
  const dots = Math.ceil(radius * 4) * 4;
  for (let index = 0.5; index < dots; index++) {
    const [across, down] = [Math.cos((index * TURN) / dots), Math.sin((index * TURN) / dots)];
    const out = (along: number, side: number): number => along * radius + (Math.sign(along) * (side - 1)) / 2;
    press(pen, dot, project(camera, [x + out(across, place.width), y + out(down, place.height)]));
  }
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
      oval(own, 0, 0, 25, 12, ARTIST_PINK);
      outline(own, WHITE, 2.5);
      placed(own, [0, 0], ARTIST_SCALE, () => {
        paintArtist(own, kind, look);
        if (isPlaying(artist)) paintNotes(own);
      });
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

export function drawPerformerBadge(pen: Pen, artist: Performer, camera: Camera): void {
  if (artist.state !== "break") return;
  const [x, y] = feetOf(artist, camera);
  emojiBadge(pen, ICONS.break, [x + 26 * camera.zoom, y - 66 * camera.zoom], 18, ARTIST_PURPLE);
}
