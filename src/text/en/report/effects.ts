import { openingOf } from "../../phrases.js";

/** The parts of a sentence on what a change does: a subject, a predicate, and the doubt around it. */
export const EFFECT_TEXT = {
  subject: {
    doubling: (cell: string) => `doubling ${cell}`,
    halving: (cell: string) => `halving ${cell}`,
    raisingBy: (cell: string, share: string) => `raising ${cell} by ${share}`,
    loweringBy: (cell: string, share: string) => `lowering ${cell} by ${share}`,
    raisingTo: (cell: string, value: string) => `raising ${cell} to ${value}`,
    loweringTo: (cell: string, value: string) => `lowering ${cell} to ${value}`,
    setting: (cell: string, value: string) => `setting ${cell} to “${value}”`,
    variant: (name: string) => `the variant “${name}”`,
    it: "it also",
  },
  predicate: {
    sooner: (noun: string, amount: string) => `brings ${noun} ${amount} sooner`,
    later: (noun: string, amount: string) => `delays ${noun} by ${amount}`,
    more: (noun: string, amount: string) => `raises ${noun} by ${amount}`,
    less: (noun: string, amount: string) => `cuts ${noun} by ${amount}`,
    times: (noun: string, factor: string) => `multiplies ${noun} by ${factor}`,
    fromTo: (noun: string, before: string, after: string) => `takes ${noun} from ${before} to ${after}`,
    outOfReach: (noun: string, days: number) => `pushes ${noun} past day ${days} in every game`,
    reach: (noun: string, before: number, after: number, runs: number, days: number) =>
      `lets ${after} of ${runs} games reach ${noun} by day ${days}, against ${before} today`,
  },
  amount: {
    sooner: (amount: string) => `${amount} sooner`,
    later: (amount: string) => `${amount} later`,
    more: (amount: string) => `${amount} more`,
    less: (amount: string) => `${amount} less`,
  },
  between: (low: string, high: string) => `between ${openingOf(low, high)} and ${high}`,
  timesAsMuch: (factor: string) => `${factor} times as much`,
  exactly: (amount: string) => `${amount} in every game`,
  unclear: "no clear effect",
  unclearRange: (range: string) => `no clear effect: ${range}`,
  perhapsChance: (range: string) => `${range}, which may be chance`,
  tooFew: "too few games to tell",
  same: "no change",
  never: "never reached",
  nothing: "nothing to measure",
  reached: (reached: number, runs: number) => `reached in ${reached} of ${runs}`,
  reachedBoth: (before: number, after: number, runs: number, pairs: number) =>
    `reached in ${before} of ${runs} games before and ${after} after${pairs > 0 ? `; ${pairs} compared` : ""}`,
  players: (name: string) => `${name} players`,
  onAverage: (players: string) => `${players}, on average`,
  onMetric: (noun: string, reading: string) => `On ${noun}, ${reading}.`,
  lastDay: "That total may only show where the last day falls after a prestige: “menagerie compare” plays on to tell.",
  today: "Today",
};
