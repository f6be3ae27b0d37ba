import { createZoo, TICK_MS, tickAt } from "../../sim/index.js";
import type { Balance } from "../../sim/model/balance.js";
import type { Zoo } from "../../sim/model/zoo.js";
import type { PlayerProfile } from "../../tables/index.js";
import { DEFAULTS } from "../defaults.js";
import type { MetricId } from "../metrics.js";
import { type Observer, play, schedule, withLuck } from "../players/index.js";
import type { Fork, Past, RunResult, Start } from "../runs/job.js";
import type { Firsts } from "./firsts.js";
import type { Formulas } from "./formulas.js";
import { Recorder } from "./recorder.js";
import { DAY_MS } from "./time.js";
import { TrailMaker } from "./trail.js";
import { repeatVisits } from "./visits.js";

export interface Scenario {
  balance: Balance;
  player: PlayerProfile;
  days: number;
  /** When a new zoo opens, in milliseconds since 1970. A live one keeps its own clock. */
  start?: number;
  /** The run stops early once these metrics are settled, and its other metrics then mean nothing. */
  until?: MetricId[];
  /** A designer's own metrics, to measure beside the built-in ones. */
  formulas?: Formulas;
  past?: Past;
  fork?: Fork;
  leavesTrail?: boolean;
}

/** Plays a new zoo through its past, and returns the rows that it took on the way, as taken from the start. */
function playPast(zoo: Zoo, { balance, players, days }: Past, player: PlayerProfile, seed: number): Firsts {
  const profile = players.find(({ id }) => id === player.id) ?? player;
  const opened = zoo.time.tick * TICK_MS;
  const visits = schedule(profile, days, seed).map(({ at, ticks }) => ({ at: opened + at, ticks }));
  const firsts: Firsts = {};
  const observer: Observer = {
    outcome: (_outcome, _action, row) => {
      if (row) firsts[row] = 0;
    },
    visitEnded: () => false,
  };
  play(zoo, balance, profile, visits, opened + days * DAY_MS, observer, seed);
  return firsts;
}

/** Plays one run. `watch` may put an observer of its own in front of the one that measures. */
export function runOnce(
  { balance, player, days, start = DEFAULTS.start, until, formulas, past, fork, leavesTrail }: Scenario,
  { seed, live }: Start,
  watch: (recorder: Observer, zoo: Zoo) => Observer = (recorder) => recorder,
): { result: RunResult; zoo: Zoo } {
  const zoo =
    (fork && withLuck(fork.zoo, seed)) ??
    structuredClone(live?.zoo) ??
    createZoo(past?.balance ?? balance, { seed, now: start, name: "Menagerie" });
  if (live) zoo.report = null;
  const opened = tickAt(start) * TICK_MS;
  const origin = zoo.time.tick * TICK_MS + (past?.days ?? 0) * DAY_MS;
  const held = past && playPast(zoo, past, player, seed);
  const end = origin + days * DAY_MS;
  const visits = live
    ? repeatVisits(live.visits, origin, days)
    : schedule(player, Math.ceil((end - opened) / DAY_MS), seed)
        .map(({ at, ticks }) => ({ at: opened + at, ticks }))
        .filter(({ at, ticks }) => at >= origin && at + ticks * TICK_MS <= end);
  const recorder = new Recorder(zoo, balance, visits, days, until);
  const maker = leavesTrail ? new TrailMaker(zoo, balance, recorder) : null;
  play(zoo, balance, player, visits, end, watch(maker ?? recorder, zoo), seed, fork?.prestiges);
  const result = recorder.finish(player.quitsAfter, formulas);
  if (maker) result.trail = maker.trail;
  Object.assign(result.firsts, held);
  return { result, zoo };
}
