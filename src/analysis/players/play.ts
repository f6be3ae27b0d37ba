import { type Balance, TICK_MS, type Zoo } from "../../sim/index.js";
import type { PlayerProfile } from "../../tables/index.js";
import { Expert } from "./expert.js";
import type { Observer } from "./observer.js";
import { Player, type Prestige } from "./player.js";
import { rescuesOf } from "./rescues.js";
import type { Visit } from "./schedule.js";

/**
 * Plays a zoo through some visits and on to `until`, in milliseconds. A game over ends it early. `seed` is
 * the luck of the player's server. Given `prestiges`, the player makes those and no other.
 */
export function play(
  zoo: Zoo,
  balance: Balance,
  profile: PlayerProfile,
  visits: readonly Visit[],
  until: number,
  observer: Observer,
  seed = 0,
  prestiges?: readonly Prestige[],
): void {
  const habits = prestiges ? { ...profile, prestigeMin: Number.MAX_SAFE_INTEGER } : profile;
  const player = new (profile.looksAhead ? Expert : Player)(zoo, balance, habits, observer);
  player.appointments.push(...(prestiges ?? []));
  if (profile.serverSize) {
    const season = { visits, from: zoo.time.tick * TICK_MS, until, seed, adopted: zoo.legacy.adopted };
    player.join(profile.serverSize, rescuesOf(balance, profile, season));
  }
  player.play(visits, until);
}
