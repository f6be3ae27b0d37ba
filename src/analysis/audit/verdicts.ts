import type { Option } from "./anatomy.js";
import { daysToNextZoo } from "./outsets.js";
import { type Reason, VERDICT_OF } from "./results.js";
import type { Trial } from "./trials.js";

/** All that is known of one row. */
export interface Case {
  option: Option;
  /** None for a row that no player got to. */
  trial?: Trial | undefined;
  amplified?: Trial | undefined;
  muted?: Trial | undefined;
  /** Ten times its effect must add this much. */
  feebleBelow: number;
  /** Against the lookalike `model`. */
  swap?: { model: Option; trial: Trial };
  copies: Option[];
  /** Set once it is found far better than its alternatives, of which players may take none at all. */
  outclasses?: { rival: Case | undefined };
  setAside: string[];
  /** Some player usually takes it, or the typical one could. */
  common: boolean;
}

export const trialsIn = (cases: Case[], which: "trial" | "amplified" | "muted" = "trial"): Trial[] =>
  cases.flatMap((one) => one[which] ?? []);

// Leads are logarithms.
/** A smaller lead or loss is not worth a designer's time, however sure. */
export const MATTERS = Math.log(1.05);
/** A dominant row gives this many times the lead of its alternatives, and that much on top. */
const TIMES_BETTER = 2.5;
const ON_TOP = Math.log(1.1);

const leadOf = ({ trial }: Case): number => trial?.lead.value || 0;

/** Those that were measured, the best first. */
const alternativesTo = ({ option: own }: Case, cases: Case[]): Case[] =>
  cases
    .filter(
      ({ option, trial }) =>
        option !== own && own.market !== null && option.market === own.market && trial?.leads.length,
    )
    .sort((a, b) => leadOf(b) - leadOf(a));

/** The best of a row's alternatives; among many, the second best, lest two runaways excuse each other. */
export function rivalOf(one: Case, cases: Case[]): Case | undefined {
  const rivals = alternativesTo(one, cases);
  return rivals[rivals.length > 3 ? 1 : 0];
}

/** A row that is worth next to nothing is feeble if, at ten times, it still adds less than any alternative does as it is. */
export function feebleBarOf(one: Case, cases: Case[]): number {
  const weakest = alternativesTo(one, cases).at(-1);
  return weakest && one.trial && one.trial.lead.high < MATTERS / 2 ? Math.max(MATTERS, leadOf(weakest)) : MATTERS;
}

/** The lead from which a row is far better than this one. */
export const barOver = (rival: Case | undefined): number =>
  ON_TOP + TIMES_BETTER * Math.max(0, rival ? leadOf(rival) : 0);

/** What the rest of the audit knows of a row. */
export interface Hearing {
  isClear(trial: Trial): boolean;
  /** Some player takes it when left to choose. */
  chosen: boolean;
  /** Some player does in most runs. */
  usual: boolean;
  /** A script takes it, or a player who is denied another row, or it comes for free. */
  standsIn: boolean;
  /** It needs a row that nobody got to. */
  locked: boolean;
}

/** Ten times its effect adds little, and not because the effect is at its ceiling. */
const isFeeble = ({ amplified, muted, feebleBelow }: Case): boolean =>
  amplified !== undefined &&
  amplified.lead.high < feebleBelow &&
  !(muted && muted.lead.low > 0 && muted.lead.value >= MATTERS);

/** That a row is sound for the rare player who gets to it says little of it. */
export function reasonFor(one: Case, hearing: Hearing): Reason {
  const reason = firstReason(one, hearing);
  return VERDICT_OF[reason] === "fine" && !one.common ? "seldomReached" : reason;
}

function firstReason(one: Case, { isClear, chosen, usual, standsIn, locked }: Hearing): Reason {
  const { option, trial, muted, swap, copies } = one;
  if (copies.length > 0) return "copy";
  if (!trial && option.givesNothing) return "empty";
  if (!trial) return chosen ? "taken" : locked ? "locked" : "outOfReach";
  const isSlight = (tried: Trial): boolean =>
    tried.leads.length > 1 && Math.abs(tried.lead.value) < (isClear(tried) ? MATTERS / 2 : MATTERS);
  if (swap && isSlight(swap.trial)) return "lookalike";
  if (one.outclasses) return "outclasses";
  const hadTime = !option.lasts || daysToNextZoo(trial.outset) < trial.outset.days;
  const hurts = isClear(trial) && trial.lead.value <= -MATTERS;
  // That a row hurts when it is rushed says nothing against those who take it in their own time.
  if (hurts && hadTime && !(usual && trial.forced)) return "hurts";
  if (option.givesNothing) return "empty";
  const paysWithoutEffect = !option.lasts && isFeeble(one) && (muted?.lead.high ?? Infinity) < trial.lead.value / 2;
  if (isClear(trial) && trial.lead.value >= MATTERS / 2 && !paysWithoutEffect) return chosen ? "pays" : "missed";
  if (!hadTime && !(trial.lead.low > 0)) return "tooLate";
  if (!chosen && !standsIn) return "passedOver";
  if (isFeeble(one)) return "feeble";
  return hurts ? "rushed" : chosen ? "taken" : "secondChoice";
}
