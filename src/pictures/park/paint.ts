import type { Canvas } from "@napi-rs/canvas";
import { centreOf, inset, outline, oval, type Pen, type Point, placed } from "../kit/shapes.js";
import { takeSheet } from "../kit/sheets.js";
import { around, press, stamps } from "../kit/stamps.js";
import { drawTadpole, outfitKey } from "../kit/tadpole.js";
import { type Camera, frame, HEIGHT, inView, project, WIDTH } from "./camera.js";
import { placeCrowd } from "./crowd.js";
import { clearOfName, GATE, paintName } from "./gate.js";
import { groundOf } from "./ground.js";
import { HALF_WIDTH } from "./iso.js";
import { drainColour, drawWeather, lightPark } from "./light.js";
import { type Brush, type Look, put } from "./look.js";
import { type Lot, nurseryLot, plotLot } from "./lots.js";
import { paintVisitor } from "./people.js";
import { drawPerformer, drawPerformerBadge, drawReach } from "./performers.js";
import { LAMP } from "./props.js";
import { drawHerdBadges, drawResident } from "./residents.js";
import type { Scene } from "./scene.js";
import { drawCaptions, drawPlotLabel } from "./signs.js";
import type { Terrain } from "./terrain.js";

/** Something that stands at a point of the map, and hides what is further back. */
interface Upright {
  at: Point;
  draw(pen: Pen): void;
}

/** In the pond, or beside the gate when there is none. */
const mascotSpot = ({ pond, gate }: Terrain): Point =>
  pond ? [pond.x + pond.width * 0.52, pond.y + pond.height * 0.62] : [gate[0] - 2.4, gate[1] + 2.4];

/** A roof hides so many tiles behind its plot, and needs their room in the picture. */
const TOWERING = 1;
/** With so many buildings, rings, levels, furniture and a full crowd would bury the animals at a phone's width. */
const CROWDED_FROM = 7;

function cameraFor(scene: Scene, wholePark: boolean): Camera {
  const nursery = scene.nursery ? [scene.nursery.area] : [];
  const lots = [...scene.plots.map(({ area }) => area), ...nursery];
  const built = scene.plots.filter((plot) => plot.built).map(({ area }) => area);
  const artists = scene.artists.map(({ place }) => inset(place, -0.4));
  const [x, y] = mascotSpot(scene.terrain);
  const mascot = { x: x - 0.55, y: y - 0.55, width: 1.1, height: 1.1 };
  const towers = scene.plots
    .filter((plot) => plot.built && plot.built.biome === null)
    .map(({ area }) => ({ ...area, x: area.x - TOWERING, y: area.y - TOWERING }));
  const shown = wholePark ? lots : [...built, ...nursery, ...artists, mascot];
  return frame(scene.terrain, [...lots, ...towers, mascot], [...shown, ...towers]);
}

function mascot({ terrain, mascot: worn }: Scene, camera: Camera): Upright {
  const at = mascotSpot(terrain);
  const stamp = stamps.get(`mascot ${outfitKey(worn)}`, around(72, 86, 26), camera.zoom, (pen) => {
    oval(pen, -4, 1, 52, 22, "rgba(255,255,255,0.3)");
    oval(pen, -4, -1, 42, 17, "#62CB6E");
    outline(pen, "#2F9466", 2.5);
    placed(pen, [2, 2], 0.29, () => drawTadpole(pen, worn));
  });
  return { at, draw: (pen) => press(pen, stamp, project(camera, at)) };
}

function visitors(scene: Scene, camera: Camera, look: Look, crowded: boolean): Upright[] {
  return placeCrowd(scene, crowded).map(({ at, look: dress }): Upright => {
    const bounds = dress % 8 === 3 ? around(14, 52, 5) : around(12, 40, 5);
    const figure = { key: `visitor ${dress}`, bounds, paint: (brush: Brush) => paintVisitor(brush, dress) };
    return { at, draw: (pen) => put(pen, look, figure, project(camera, at)) };
  });
}

/** Paints the ground, then all that lies flat, then all that stands from back to front, then the labels. */
export function paintPark(scene: Scene, wholePark: boolean): Canvas {
  const pen = takeSheet(WIDTH, HEIGHT);
  const camera = cameraFor(scene, wholePark);
  const crowded = scene.plots.filter(({ built }) => built).length >= CROWDED_FROM;
  const look: Look = { palette: scene.palette, daylight: scene.daylight, zoom: camera.zoom, lights: [] };
  const seen = ({ area }: Lot): boolean =>
    inView(camera, project(camera, centreOf(area)), ((area.width + area.height) * HALF_WIDTH) / 2);
  const lots = [
    ...scene.plots.map((plot, index) => plotLot(plot, index, camera, look, crowded)),
    ...(scene.nursery ? [nurseryLot(scene.nursery, camera, look)] : []),
  ].filter(seen);

  press(pen, groundOf(scene.terrain, camera, scene.palette), [0, 0]);
  for (const lot of lots) lot.drawFloor(pen);
  const detailed = wholePark || !crowded;
  if (detailed) for (const artist of scene.artists) drawReach(pen, artist, camera);

  const gate = project(camera, scene.terrain.gate);
  const tadpole = mascot(scene, camera);
  const artists = scene.artists.map((artist) =>
    artist.onStage ? artist : { ...artist, place: clearOfName(artist.place, scene.terrain.gate) },
  );
  const lamps = crowded && look.daylight === "day" ? [] : scene.terrain.lamps;
  const uprights: Upright[] = [
    ...lots.map(({ area, drawUpright }) => ({ at: centreOf(area), draw: drawUpright })),
    ...lamps.map((at) => ({ at, draw: () => put(pen, look, LAMP, project(camera, at)) })),
    ...visitors(scene, camera, look, crowded),
    { at: scene.terrain.gate, draw: () => put(pen, look, GATE, gate) },
    tadpole,
    // After the lots, so that an artist on a stage is drawn over it: the sort keeps the order of equals.
    ...artists.map((artist) => ({ at: centreOf(artist.place), draw: () => drawPerformer(pen, artist, camera) })),
  ];
  for (const { draw } of uprights.sort((a, b) => a.at[0] + a.at[1] - b.at[0] - b.at[1])) draw(pen);
  lightPark(pen, scene.terrain, camera, look);
  if (look.daylight === "night") {
    // Drawn again through the dark, so that species and coats can still be told.
    pen.globalAlpha = 0.78;
    for (const animal of lots.flatMap(({ animals }) => animals)) drawResident(pen, look, animal);
    tadpole.draw(pen);
    pen.globalAlpha = 1;
  }
  drawWeather(pen, look, gate);
  if (scene.deserted) drainColour(pen);

  for (const plot of scene.plots) if (detailed || plot.built) drawPlotLabel(pen, plot, artists, camera, detailed);
  for (const { animals, area } of lots) drawHerdBadges(pen, look, animals, area !== scene.nursery?.area);
  for (const artist of artists) drawPerformerBadge(pen, artist, camera);
  placed(pen, gate, camera.zoom, () => paintName(pen, scene.name));
  drawCaptions(pen, scene, camera);
  return pen.canvas;
}
