import { type Balance, copyZoo, randomState, STREAMS, TICK_MS, type Zoo } from "../../sim/index.js";
import type { PlayerProfile } from "../../tables/index.js";
import { UNSEEN } from "./observer.js";
import { Player } from "./player.js";
import type { Visit } from "./schedule.js";

/** Far from the numbers of the zoo's own streams. */
const IMAGINED_STREAM = 200;

/** A copy with luck of its own, from a seed. */
export function withLuck(zoo: Zoo, seed: number): Zoo {
  const copy = copyZoo(zoo);
  for (const [index, stream] of STREAMS.entries()) copy.random[stream] = randomState(seed, IMAGINED_STREAM + index);
  return copy;
}

/** Every copy made at one moment has the same luck. */
export const imagined = (zoo: Zoo): Zoo => withLuck(zoo, zoo.time.tick);

/** What is still to come of a run. Times are in milliseconds. */
export class Future {
  constructor(
    private readonly balance: Balance,
    private readonly profile: PlayerProfile,
    private readonly visits: readonly Visit[],
    readonly until: number,
  ) {}

  /** When the first visit after a time begins, or the one so many `later`. */
  visitAfter(time: number, later = 0): number {
    return this.visits.filter(({ at }) => at > time)[later]?.at ?? this.until;
  }

  /** Plays a copy on by the advisor, from a visit now and with no prestige, and returns its lifetime earnings. */
  playOn(copy: Zoo, to: number): number {
    const [from, end] = [copy.time.tick * TICK_MS, Math.min(to, this.until)];
    const player = new Player(copy, this.balance, this.profile, UNSEEN);
    player.owner.holdsOn = true;
    const visits = this.visits.filter(({ at }) => at > from && at < end);
    player.play([{ at: from, ticks: 0 }, ...visits], end);
    return copy.legacy.earnings;
  }
}
