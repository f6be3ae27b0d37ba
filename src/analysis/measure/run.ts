import { copyZoo, createZoo, TICK_MS, tickAt } from "../../sim/index.js";
import type { Balance } from "../../sim/model/balance.js";
import type { Zoo } from "../../sim/model/zoo.js";
import type { PlayerProfile } from "../../tables/index.js";
import { DEFAULTS } from "../defaults.js";
import { type Observer, play, schedule, withLuck } from "../players/index.js";
import type { Aged, Fork, Past, RunResult, Start } from "../runs/job.js";
import type { Firsts } from "./firsts.js";
import type { Formulas } from "./formulas.js";
import type { Question } from "./questions.js";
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
  /** The run stops early once these are answered, and its other metrics then mean nothing. */
  until?: Question[];
  /** A designer's own metrics, to measure beside the built-in ones. */
  formulas?: Formulas;
  past?: Past;
  fork?: Fork;
  leavesTrail?: boolean;
}

/** May put an observer of its own in front of the one that measures. */
type Watch = (observer: Observer, zoo: Zoo) => Observer;

const newZoo = (balance: Balance, seed: number, now: number): Zoo =>
  createZoo(balance, { seed, now, name: "Menagerie" });

/** Plays a new zoo through the scenario's past, if it has one. */
export function age(
  { past, player, start = DEFAULTS.start }: Scenario,
  seed: number,
  watch: Watch = (observer) => observer,
): Aged | undefined {
  if (!past) return undefined;
  const { balance, players, days } = past;
  const zoo = newZoo(balance, seed, start);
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
  play(zoo, balance, profile, visits, opened + days * DAY_MS, watch(observer, zoo), seed);
  return { zoo, firsts };
}

/** Plays one run. */
export function runOnce(
  scenario: Scenario,
  { seed, live, aged = age(scenario, seed) }: Start,
  watch: Watch = (recorder) => recorder,
): { result: RunResult; zoo: Zoo } {
  const { balance, player, days, start = DEFAULTS.start, until, formulas, past, fork, leavesTrail } = scenario;
  const given = (live ?? aged)?.zoo;
  const zoo = fork ? withLuck(fork.zoo, seed) : given ? copyZoo(given) : newZoo(balance, seed, start);
  if (live) zoo.report = null;
  const opened = tickAt(start) * TICK_MS;
  const origin = past ? opened + past.days * DAY_MS : zoo.time.tick * TICK_MS;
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
  Object.assign(result.firsts, aged?.firsts);
  return { result, zoo };
}
