import type { Scenario } from "../measure/run.js";
import { digest } from "./digest.js";
import type { Aged, RunResult, Start } from "./job.js";

/** A run is kept in about 15 kB, and an aged zoo in up to ten times that. */
const MOST_RUNS = 4000;
const MOST_ZOOS = 600;

const digests = new WeakMap<object, string>();

/** For large data that never changes, and that many runs share. */
function digestOnce(data: object | undefined): string | undefined {
  if (data && !digests.has(data)) digests.set(data, digest(data));
  return data && digests.get(data);
}

/** Equal for two scenarios only if they give the same runs. */
export const keyOf = ({ balance, player, days, start, until, formulas, past, fork, leavesTrail }: Scenario): string =>
  digest([digestOnce(balance), player, days, start, until, formulas, digestOnce(past), digestOnce(fork), leavesTrail]);

/** The same for the zoos that their runs begin with. */
export const pastKeyOf = ({ player, start, past }: Scenario): string =>
  digest([past?.players.find(({ id }) => id === player.id) ?? player, start, digestOnce(past)]);

/** Values by scenario and start. When it is full, the one that has gone unused the longest is dropped. */
class Shelf<Value> {
  readonly #values = new Map<string, Value>();

  constructor(private readonly room: number) {}

  get(key: string, start: Start): Value | undefined {
    const value = this.#values.get(placeOf(key, start));
    if (value) this.set(key, start, value);
    return value;
  }

  set(key: string, start: Start, value: Value): void {
    const place = placeOf(key, start);
    this.#values.delete(place);
    this.#values.set(place, value);
    const [oldest = place] = this.#values.keys();
    if (this.#values.size > this.room) this.#values.delete(oldest);
  }
}

const placeOf = (key: string, { seed, live }: Start): string => `${key} ${seed} ${digestOnce(live)}`;

/** Work that need not be done twice: finished runs by `keyOf`, and zoos that have played their past by `pastKeyOf`. */
export class Kept {
  readonly runs = new Shelf<RunResult>(MOST_RUNS);
  readonly zoos = new Shelf<Aged>(MOST_ZOOS);
}
