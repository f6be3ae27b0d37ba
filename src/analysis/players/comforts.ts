import {
  type Action,
  type Animal,
  artistStats,
  buildingAt,
  freeSpots,
  hasBuilding,
  KEEPER,
  lastingAppeal,
  NURSERY_POST,
  nurseryOf,
  offerFor,
} from "../../sim/index.js";
import type { Player } from "./player.js";

/** What earns nothing that can be counted is bought once it costs less than this share of a day's income. */
const TRIFLE_DAYS = 0.04;
/** An artist is moved only for an audience this much larger. */
const WORTH_A_MOVE = 1.2;

export function isTrifle(player: Player, action: Action): boolean {
  const { price, refusal } = offerFor(player.zoo, player.balance, action);
  return refusal === null && price <= player.earningsIn(TRIFLE_DAYS);
}

export const buyIfTrifle = (player: Player, action: Action): boolean =>
  isTrifle(player, action) && player.tries(action);

function analyseStar(player: Player): void {
  const { zoo, balance } = player;
  let star: Animal | undefined;
  for (const animal of zoo.animals) {
    if (animal.genesKnown || animal.plot === null || animal.arrivesIn > 0) continue;
    if (!star || lastingAppeal(animal, balance) > lastingAppeal(star, balance)) star = animal;
  }
  if (star) buyIfTrifle(player, { type: "analyse", animal: star.id });
}

export function buyComforts(player: Player): void {
  const { zoo, balance, profile } = player;
  const [keeper] = zoo.keepers;
  if (zoo.nurseryLevel < balance.nursery.length) buyIfTrifle(player, { type: "upgradeNursery" });
  if (!keeper && profile.feeds) buyIfTrifle(player, { type: "hire", job: KEEPER });
  if (keeper && !keeper.inNursery && nurseryOf(zoo, balance).careProtocol) {
    player.tries({ type: "assign", employee: keeper.id, spot: NURSERY_POST });
  }
  for (const { spot } of zoo.artists) {
    if (spot !== null && buildingAt(zoo, spot)?.roof === 0)
      buyIfTrifle(player, { type: "fit", plot: spot, fitting: "roof" });
  }
  if (zoo.analysis === null && hasBuilding(zoo, balance, "lab")) analyseStar(player);
}

/** The crowd moves as enclosures are built. The artist with the smallest audience follows it. */
export function placeArtists(player: Player): void {
  const { zoo, balance } = player;
  const enclosures = zoo.buildings.reduce((count, { biome }) => count + (biome === null ? 0 : 1), 0);
  if (enclosures === player.enclosuresSeen || zoo.artists.length === 0) return;
  player.enclosuresSeen = enclosures;
  const { artists, performers } = player.troupe();
  const shares = performers.map(({ share }) => share);
  const idle = zoo.artists.find(({ spot }) => spot === null);
  const share = idle ? 0 : Math.min(...shares);
  const artist = idle ?? artists[shares.indexOf(share)]?.artist;
  if (!artist) return;
  const [best] = freeSpots(zoo, balance, artistStats(artist, balance).radius, artist);
  if (best && best.audienceShare > share * WORTH_A_MOVE)
    player.tries({ type: "assign", employee: artist.id, spot: best.id });
}

/** One special show a visit. */
export function startShow(player: Player): void {
  for (const { id } of player.zoo.artists) {
    if (
      buyIfTrifle(player, { type: "show", employee: id, snacks: true }) ||
      player.tries({ type: "show", employee: id })
    )
      return;
  }
}
