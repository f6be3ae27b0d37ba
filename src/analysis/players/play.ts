import { type Balance, TICK_MS, type Zoo } from "../../sim/index.js";
import type { PlayerProfile } from "../../tables/index.js";
import { careForAnimals } from "./care.js";
import { buyComforts, placeArtists, startShow } from "./comforts.js";
import { houseAnimals, temperAir } from "./housing.js";
import { invest } from "./investing.js";
import { type Observer, Player } from "./player.js";
import { prestigeWhenReady } from "./prestige.js";
import type { Visit } from "./schedule.js";

/** Everything but tours is decided on arrival, when the coins of the absence are in the purse. */
function doRounds(player: Player): void {
  prestigeWhenReady(player);
  careForAnimals(player);
  houseAnimals(player);
  buyComforts(player);
  invest(player);
  placeArtists(player);
  startShow(player);
}

function payVisit(player: Player, { at, ticks }: Visit): void {
  const { zoo, profile } = player;
  player.couldBuySomethingUseful = false;
  player.tries({ type: "visit" });
  if (zoo.report) player.tries({ type: "readReport" });
  if (profile.tours > 0) player.tries({ type: "tour" });
  doRounds(player);

  // The other tours are spread over the visit, and the last moment is spent looking if there is none.
  const moments = Math.min(ticks, Math.max(1, profile.tours - 1));
  for (let moment = 1; moment <= moments; moment++) {
    player.waitUntil(at + Math.round((ticks * moment) / moments) * TICK_MS);
    if (moment >= profile.tours || !player.tries({ type: "tour" })) player.tries({ type: "visit" });
  }
  if (zoo.purse >= player.savingFor) invest(player);
  temperAir(player);
}

/** Plays a zoo through some visits and on to `until`, in milliseconds. A game over ends it early. */
export function play(
  zoo: Zoo,
  balance: Balance,
  profile: PlayerProfile,
  visits: readonly Visit[],
  until: number,
  observer: Observer,
): void {
  const player = new Player(zoo, balance, profile, observer);
  for (const [index, visit] of visits.entries()) {
    player.waitUntil(visit.at);
    if (zoo.over !== null) return;
    payVisit(player, visit);
    if (observer.visitEnded({ index, couldBuySomethingUseful: player.couldBuySomethingUseful })) return;
  }
  player.waitUntil(until);
}
