import type { Balance, MapArea, SurfaceId } from "./balance.js";
import { perPark } from "./derived.js";
import { missingRow, rowsOf } from "./rows.js";

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Somewhere on the map that things are measured from: a plot, or one path tile. */
export interface Place extends Rectangle {
  /** A plot's id, or a tile's "x,y". */
  id: string;
  /** A path from the gate leads to it. */
  reachable: boolean;
  besideMud: boolean;
  /** The walkable tiles within each distance that has been asked for. */
  within: (number[] | undefined)[];
}

export interface PathTile extends Place {
  surface: SurfaceId;
  pull: number;
  capacity: number;
  nearGate: boolean;
}

export interface ParkMap {
  areas: MapArea[];
  width: number;
  height: number;
  /** What lies on each tile, as `ground[y][x]`; null is grass. */
  ground: (MapArea | null)[][];
  gate: MapArea;
  nursery: MapArea | null;
  /** Nearest the gate first. */
  plots: Place[];
  /** The path tiles that the crowd can walk to from the gate. */
  tiles: PathTile[];
  plotsById: Map<string, Place>;
  /** Every path tile, reachable or not. */
  tilesById: Map<string, PathTile>;
}

/** In a straight line between the nearest tiles of each, so neighbours are 1 apart. */
export function distance(a: Rectangle, b: Rectangle): number {
  const across = Math.max(0, a.x - (b.x + b.width - 1), b.x - (a.x + a.width - 1));
  const down = Math.max(0, a.y - (b.y + b.height - 1), b.y - (a.y + a.height - 1));
  return Math.sqrt(across * across + down * down);
}

function layGround(areas: MapArea[]): (MapArea | null)[][] {
  const width = Math.max(...areas.map((area) => area.x + area.width));
  const height = Math.max(...areas.map((area) => area.y + area.height));
  const ground = Array.from({ length: height }, () => new Array<MapArea | null>(width).fill(null));
  for (const area of areas) {
    for (const row of ground.slice(area.y, area.y + area.height)) row.fill(area, area.x, area.x + area.width);
  }
  return ground;
}

function pathTiles(ground: ParkMap["ground"], gate: MapArea, balance: Balance): PathTile[] {
  return ground.flatMap((row, y) =>
    row.flatMap((area, x) => {
      const surface = rowsOf(balance).surfaces.find(area?.kind === "gate" ? "paved" : (area?.kind ?? ""));
      if (!surface) return [];
      const { id, pull, capacity } = surface;
      const spot = { x, y, width: 1, height: 1 };
      const nearGate = distance(spot, gate) <= balance.settings.jamGateReach;
      return Object.assign(unsurveyed(`${x},${y}`, spot), { surface: id, pull, capacity, nearGate });
    }),
  );
}

const unsurveyed = (id: string, { x, y, width, height }: Rectangle): Place => ({
  id,
  x,
  y,
  width,
  height,
  reachable: false,
  besideMud: false,
  within: [],
});

function walkFrom(gate: MapArea, tilesById: Map<string, PathTile>): void {
  const frontier = [tilesById.get(`${gate.x},${gate.y}`)];
  for (const tile of frontier) {
    if (!tile || tile.reachable) continue;
    tile.reachable = true;
    const { x, y } = tile;
    for (const id of [`${x + 1},${y}`, `${x - 1},${y}`, `${x},${y + 1}`, `${x},${y - 1}`])
      frontier.push(tilesById.get(id));
  }
}

/** Within its park, a row such as `coast_a` goes by `a`. */
export const shortId = (id: string, park: string | null | undefined): string =>
  park && id.startsWith(`${park}_`) ? id.slice(park.length + 1) : id;

export const areasIn = (park: string | null, { map }: Balance): MapArea[] =>
  map.filter((area) => (area.park ?? null) === park);

export const parkMap = perPark((balance, park): ParkMap => {
  const areas = areasIn(park, balance).map((area) => ({ ...area, id: shortId(area.id, park) }));
  const ground = layGround(areas);
  const gate = areas.find((area) => area.kind === "gate") as MapArea;
  const paths = pathTiles(ground, gate, balance);
  const tilesById = new Map(paths.map((tile) => [tile.id, tile]));
  walkFrom(gate, tilesById);
  const tiles = paths.filter((tile) => tile.reachable);
  const plots = areas.filter((area) => area.kind === "plot").map((area) => unsurveyed(area.id, area));
  plots.sort((a, b) => distance(a, gate) - distance(b, gate));
  for (const plot of plots) plot.reachable = tiles.some((tile) => distance(tile, plot) <= 1);
  const mud = paths.filter((tile) => tile.surface === "mud");
  for (const place of [...plots, ...paths]) place.besideMud = mud.some((tile) => distance(tile, place) <= 1);
  return {
    areas,
    width: ground[0]?.length ?? 0,
    height: ground.length,
    ground,
    gate,
    nursery: areas.find((area) => area.kind === "nursery") ?? null,
    plots,
    tiles,
    plotsById: new Map(plots.map((plot) => [plot.id, plot])),
    tilesById,
  };
});

/** A plot or a path tile. */
export const placeOf = (id: string, map: ParkMap): Place | undefined => map.plotsById.get(id) ?? map.tilesById.get(id);

/** As `placeOf`, for a place that a zoo holds. */
export const placeAt = (id: string, map: ParkMap): Place => placeOf(id, map) ?? missingRow("map", id);

/** Indexes into `map.tiles`. */
export function tilesWithin(place: Place, reach: number, map: ParkMap): number[] {
  place.within[reach] ??= map.tiles.flatMap((tile, index) => (distance(tile, place) <= reach ? [index] : []));
  return place.within[reach];
}
