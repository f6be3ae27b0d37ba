import { isBaby } from "../animals/growth.js";
import { isOnShow } from "../animals/housing.js";
import type { Balance } from "../balance.js";
import { distance, type ParkMap, type Place, parkMap, placeOf, tilesWithin } from "../map.js";
import { type BuildingRules, buildingAt, kindOf, missingRow, rowsOf } from "../rows.js";
import type { Settings } from "../settings.js";
import { type ArtistStats, artistStats } from "../staff/artists.js";
import type { Artist, Building, Zoo } from "../zoo.js";

/** An enclosure and the tiles from which it is seen. */
export interface Sight {
  enclosure: Building;
  place: Place;
  tiles: number[];
  hasBaby: boolean;
}

/** An artist's place in the park. The last four fields are filled in as the crowd spreads and the ticks run. */
export interface Pitch {
  artist: Artist;
  stats: ArtistStats;
  place: Place;
  /** Those within the radius that no earlier hire has, so a visitor is in one audience at most. */
  tiles: number[];
  /** What a performance adds to the pull of those tiles, in all. */
  stagePull: number;
  roofed: boolean;
  /** Coins from each visitor in a tick that a performance adds at the stalls nearby. */
  extraSales: number;
  /** The enclosures within the radius, for an artist who has an effect on animals. */
  overheardBy: Sight[];
  weight: number;
  crowding: number;
  gateCrowding: number;
  performing: boolean;
}

/** Where things stand. It holds until something is built, moved, hired or put on show. */
export interface Layout {
  map: ParkMap;
  sights: Sight[];
  pitches: Pitch[];
  /** Coins from each visitor in a tick, and the part of them that is drinks. */
  sales: number;
  drinkSales: number;
}

export const placeAt = (id: string, map: ParkMap): Place => placeOf(id, map) ?? missingRow("map", id);

/** Coins from each visitor in a tick. Every buyer has seen a baby that is on show, since they go there first. */
export function stallSales(kind: BuildingRules, level: number, babyOnShow: boolean, settings: Settings): number {
  return kind.effectAt(level) * (babyOnShow && kind.sells === "souvenir" ? 1 + settings.babySouvenirs : 1);
}

function sightsOf(zoo: Zoo, { settings }: Balance, map: ParkMap): Sight[] {
  const babies = zoo.animals.filter((animal) => isBaby(animal) && isOnShow(animal));
  const sights: Sight[] = [];
  for (const enclosure of zoo.buildings) {
    if (enclosure.biome === null) continue;
    const place = placeAt(enclosure.plot, map);
    const hasBaby = babies.some((baby) => baby.plot === enclosure.plot);
    const tiles = tilesWithin(place, settings.enclosureReach + (hasBaby ? settings.babyReach : 0), map);
    sights.push({ enclosure, place, tiles, hasBaby });
  }
  return sights;
}

function pitchesOf(zoo: Zoo, balance: Balance, map: ParkMap, sights: Sight[]): Pitch[] {
  const claimed: boolean[] = new Array(map.tiles.length).fill(false);
  const pitches: Pitch[] = [];
  for (const artist of zoo.artists) {
    if (artist.spot === null) continue;
    const place = placeAt(artist.spot, map);
    const stats = artistStats(artist, balance);
    const tiles: number[] = [];
    let pull = 0;
    for (const tile of tilesWithin(place, stats.radius, map)) {
      if (claimed[tile]) continue;
      claimed[tile] = true;
      tiles.push(tile);
      pull += map.tiles[tile]?.pull ?? 0;
    }
    const audible = rowsOf(balance).artists.get(artist.kind).animalEffect !== "none";
    pitches.push({
      artist,
      stats,
      place,
      tiles,
      stagePull: pull * balance.settings.stageAppeal,
      roofed: (buildingAt(zoo, artist.spot)?.roof ?? 0) > 0,
      extraSales: 0,
      overheardBy: audible ? sights.filter((sight) => distance(sight.place, place) <= stats.radius) : [],
      weight: 0,
      crowding: 0,
      gateCrowding: 0,
      performing: false,
    });
  }
  return pitches;
}

/** A stall gains from one artist at most, and a special show comes first. */
function creditStall(stall: Place, sales: number, pitches: Pitch[], settings: Settings): void {
  const show = pitches.find(
    ({ artist, place }) => artist.showMinutes > 0 && distance(place, stall) <= settings.showReach,
  );
  const pitch = show ?? pitches.find(({ place, stats }) => distance(place, stall) <= stats.radius);
  if (pitch) pitch.extraSales += sales * (show ? settings.showSales : settings.performanceSales);
}

export function layoutOf(zoo: Zoo, balance: Balance): Layout {
  const map = parkMap(balance);
  const sights = sightsOf(zoo, balance, map);
  const layout = { map, sights, pitches: pitchesOf(zoo, balance, map, sights), sales: 0, drinkSales: 0 };
  const babyOnShow = sights.some((sight) => sight.hasBaby);
  for (const building of zoo.buildings) {
    if (building.biome !== null) continue;
    const kind = kindOf(building, balance);
    if (kind.kind !== "stall") continue;
    const sales = stallSales(kind, building.level, babyOnShow, balance.settings);
    layout.sales += sales;
    if (kind.sells === "drink") layout.drinkSales += sales;
    creditStall(placeAt(building.plot, map), sales, layout.pitches, balance.settings);
  }
  return layout;
}
