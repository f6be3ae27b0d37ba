import { type Balance, draw, paidSeconds, randomState, TICK_MS, TICK_SECONDS } from "../../sim/index.js";
import type { PlayerProfile } from "../../tables/index.js";

export interface Visit {
  /** Milliseconds. */
  at: number;
  ticks: number;
}

const HOUR_SECONDS = 3600;
const DAY_SECONDS = 24 * HOUR_SECONDS;
/** Far from the numbers of the zoo's own streams. */
const SCHEDULE_STREAM = 100;

const visitTicks = (profile: PlayerProfile): number => Math.round(profile.visitLength / TICK_SECONDS);

/** Seconds after the day's first visit, evenly spread. */
function habits({ visits, firstHour, lastHour }: PlayerProfile): number[] {
  const gap = ((lastHour - firstHour) * HOUR_SECONDS) / Math.max(1, visits - 1);
  return Array.from({ length: visits }, (_, visit) => visit * gap);
}

/** When a player visits. The first visit is at 0 ms, and the schedule of fewer days is the start of that of more. */
export function schedule(profile: PlayerProfile, days: number, seed: number): Visit[] {
  const random = randomState(seed, SCHEDULE_STREAM);
  const ticks = visitTicks(profile);
  const times = habits(profile);
  const visits: Visit[] = [];
  let free = 0;
  for (let day = 0; day < days; day++) {
    for (const time of times) {
      const jitter = visits.length === 0 ? 0 : (2 * draw(random) - 1) * profile.jitter;
      const start = Math.max(free, Math.round((day * DAY_SECONDS + time + jitter) / TICK_SECONDS));
      if ((start + ticks) * TICK_SECONDS > days * DAY_SECONDS) return visits;
      visits.push({ at: start * TICK_MS, ticks });
      free = start + ticks + 1;
    }
  }
  return visits;
}

/** How a player's habits turn real time into the zoo's time. */
export interface Pace {
  /** Ticks at full pay that a real day is worth. */
  paidTicksADay: number;
  /** The share of awake ticks that is paid. */
  paidShare: number;
  /** The longest payback that the player accepts, in ticks at full pay. */
  patience: number;
}

export function paceOf(profile: PlayerProfile, balance: Balance, offlineCap: number): Pace {
  const times = habits(profile);
  let paid = 0;
  let awake = 0;
  for (const [index, time] of times.entries()) {
    const away = Math.max(0, (times[index + 1] ?? DAY_SECONDS) - time - profile.visitLength);
    paid += profile.visitLength + paidSeconds(away, balance, offlineCap);
    awake += profile.visitLength + Math.min(away, balance.settings.sleepAfter);
  }
  const paidTicksADay = paid / TICK_SECONDS;
  return {
    paidTicksADay,
    paidShare: paid / Math.max(1, awake),
    patience: (paidTicksADay * profile.patience) / DAY_SECONDS,
  };
}
