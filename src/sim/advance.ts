import type { Balance } from "./balance.js";
import type { Outcome } from "./events.js";
import { ticksUntilSleep } from "./offline.js";
import { Step } from "./step.js";
import { runTicks } from "./tick.js";
import { tickAt } from "./time.js";
import type { Zoo } from "./zoo.js";

export interface AdvanceOptions {
  /** Also list what happens on most ticks: tips, breaks and steps of growth. */
  trace?: boolean;
}

/**
 * Runs the whole ticks up to `now`, in milliseconds since 1970, and changes the zoo in place. However a span is sliced,
 * the zoo ends up the same. A time earlier than the latest one seen changes nothing.
 */
export function advance(zoo: Zoo, balance: Balance, now: number, options: AdvanceOptions = {}): Outcome {
  const step = new Step(zoo, balance, true);
  const target = Math.max(zoo.time.tick, tickAt(now));
  const awake = zoo.over === null ? Math.min(target - zoo.time.tick, ticksUntilSleep(zoo, balance)) : 0;
  step.tracing = options.trace === true;
  if (awake > 0) runTicks(step, awake);
  zoo.time.tick = target;
  return step.finish();
}
