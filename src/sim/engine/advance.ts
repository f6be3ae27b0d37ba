import type { Balance } from "../model/balance.js";
import { earningsIn } from "../model/books.js";
import { perBalance } from "../model/derived.js";
import type { Outcome } from "../model/events.js";
import type { OfflineCapMode } from "../model/settings.js";
import { isSurveyTick, parkDayOf, TICK_SECONDS, tickAt } from "../model/time.js";
import type { Zoo } from "../model/zoo.js";
import { takePaidTime } from "../rules/daily/allowance.js";
import { offlineCapOf, paidShares, ticksUntilSleep } from "../rules/economy/offline.js";
import { fallAsleep, startDay } from "../rules/park/opening-hours.js";
import { endIfEmpty, settle } from "../rules/settle.js";
import { Step } from "../rules/step.js";
import { runTick } from "./order.js";
import { parkOf } from "./reuse.js";
import { upgradeZoo } from "./upgrade.js";

export interface AdvanceOptions {
  /** Also list what happens on most ticks: tips, breaks and steps of growth. */
  trace?: boolean;
}

const paidByCap = perBalance(() => new Map<number | "none", number[]>());

function keptShares(balance: Balance, cap: number, mode: OfflineCapMode): number[] {
  const key = mode === "none" ? mode : cap;
  let shares = paidByCap(balance).get(key);
  if (!shares) {
    shares = paidShares(balance, cap, mode);
    paidByCap(balance).set(key, shares);
  }
  return shares;
}

/** Runs so many awake ticks, or up to a game over. */
export function runTicks(step: Step, count: number): void {
  const { zoo, balance } = step;
  const { absence } = zoo;
  const { books, counts, events } = step.outcome;
  const park = parkOf(zoo, balance);
  const uncapped = keptShares(balance, 0, "none");
  let cap = -1;
  let shares = uncapped;
  // The crowd notices what the owner did on the first tick after it.
  if (absence.awakeTicks === 0) park.survey();

  for (let done = 0; done < count && zoo.over === null; done++) {
    park.prepare();
    if (offlineCapOf(park) !== cap) {
      cap = offlineCapOf(park);
      shares = keptShares(balance, cap, balance.settings.offlineCapMode);
    }
    const told = events.length;
    const away = absence.awakeTicks;
    const earnedBefore = earningsIn(books);
    step.paid = takePaidTime(park, shares[away] as number);
    zoo.time.tick++;
    runTick(step, park);
    absence.awakeTicks++;
    absence.paidTicks += step.paid;
    zoo.record.awakeTicks++;
    counts.ticks++;
    counts.animalTicks += park.residents.length;
    counts.paidTicks += step.paid;
    counts.cappedTicks += (uncapped[away] as number) - (shares[away] as number);
    if (away * TICK_SECONDS >= balance.settings.reportAfter) counts.awayEarnings += earningsIn(books) - earnedBefore;

    if (++zoo.clock.tick >= parkDayOf(balance).ticks) startDay(step);
    if (absence.awakeTicks === uncapped.length) fallAsleep(step);
    if (park.strict && !step.stirred && events.length === told) park.verify();
    if (step.stirred) settle(step, park.refresh());
    else if (zoo.animals.length === 0) endIfEmpty(step, park.refresh());
    if (step.stirred || events.length > told) park.refresh();
    if (step.stirred || isSurveyTick(zoo, balance)) park.survey();
    step.stirred = false;
  }
}

/**
 * Runs the whole ticks up to `now`, in milliseconds since 1970, and changes the zoo in place. However a span is sliced,
 * the zoo ends up the same. A time earlier than the latest one seen changes nothing.
 */
export function advance(zoo: Zoo, balance: Balance, now: number, options: AdvanceOptions = {}): Outcome {
  upgradeZoo(zoo);
  const step = new Step(zoo, balance, true);
  step.tracing = options.trace === true;
  const target = Math.max(zoo.time.tick, tickAt(now));
  const awake = zoo.over === null ? Math.min(target - zoo.time.tick, ticksUntilSleep(zoo, balance)) : 0;
  if (awake > 0) runTicks(step, awake);
  zoo.time.tick = target;
  return step.finish();
}
