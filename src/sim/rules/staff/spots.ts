import type { Balance } from "../../model/balance.js";
import { type Place, parkMap, placeOf, tilesWithin } from "../../model/map.js";
import type { Reason } from "../../model/refusals.js";
import { buildingAt, kindOf } from "../../model/rows.js";
import type { Artist, Zoo } from "../../model/zoo.js";
import { no } from "../action.js";
import { weightOf, weightOnStage } from "../park/spread.js";
import type { Park } from "../park.js";
import { holdsSpot } from "./artists.js";

export function spotProblem(spot: string, zoo: Zoo, balance: Balance): Reason | null {
  const map = parkMap(zoo, balance);
  const building = buildingAt(zoo, spot);
  const isStage = building !== undefined && kindOf(building, balance).kind === "stage";
  if (!isStage && !map.tilesById.has(spot)) return no("INVALID_TILE");
  if (!placeOf(spot, map)?.reachable) return no("NO_PATH");
  return zoo.artists.some((artist) => holdsSpot(artist, spot)) ? no("SCENE_BUSY") : null;
}

export interface Spot {
  /** A stage's plot, or a path tile as "x,y". */
  id: string;
  stage: boolean;
  /** The share of the crowd that a performer there would have for an audience. */
  audienceShare: number;
}

/** The free spots for an artist of some radius, the largest audience first. `moving` is one who would leave their own. */
export function freeSpots(park: Park, radius: number, moving?: Artist): Spot[] {
  const { plots, tiles, plotsById } = park.layout.map;
  const audienceAt = audienceGauge(park, moving);
  return [...plots, ...tiles]
    .filter(({ id }) => !spotProblem(id, park.zoo, park.balance))
    .map((place) => ({ id: place.id, stage: plotsById.has(place.id), audienceShare: audienceAt(place, radius) }))
    .sort((a, b) => b.audienceShare - a.audienceShare);
}

/** The free spot with the largest audience, among those that suit. */
export function bestSpot(
  park: Park,
  radius: number,
  moving?: Artist,
  suits: (spot: string, audienceShare: number) => boolean = () => true,
): string | null {
  const { plots, tiles } = park.layout.map;
  const audienceAt = audienceGauge(park, moving);
  let [best, largest]: [string | null, number] = [null, -1];
  for (const place of [...plots, ...tiles]) {
    const share = audienceAt(place, radius);
    if (share <= largest || spotProblem(place.id, park.zoo, park.balance) || !suits(place.id, share)) continue;
    [best, largest] = [place.id, share];
  }
  return best;
}

/** Measures the share of the crowd that a place would give, among the tiles that no other artist has. */
export function audienceGauge({ spread, balance }: Park, moving?: Artist): (place: Place, radius: number) => number {
  const { map, pitches } = spread.layout;
  const free = map.tiles.map((tile, index) => weightOnStage(spread.weights[index] as number, tile, balance.settings));
  const others = pitches.filter((pitch) => pitch.artist !== moving);
  for (const pitch of others) for (const tile of pitch.tiles) free[tile] = 0;
  const total = others.reduce((sum, pitch) => sum + pitch.stagePull, spread.totalWeight);
  return (place, radius) => {
    const tiles = tilesWithin(place, radius, map);
    return weightOf(tiles, free) / (total + balance.settings.stageAppeal * tiles.length);
  };
}
