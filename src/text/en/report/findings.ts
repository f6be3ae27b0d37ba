import { capitalised, openingOf } from "../../phrases.js";
import { format } from "../language.js";

/** Findings on the game as it stands, and on a sweep. */
export const FINDING_TEXT = {
  prestige: (players: string, time: string) => `${players} first prestige after ${time} in the median game.`,
  mostGames: (low: string, high: string) => `8 games in 10 fall between ${openingOf(low, high)} and ${high}.`,
  unreached: (players: string, noun: string, reached: number, runs: number, days: number) =>
    `${players} ${reached === 0 ? `never reach ${noun}` : `reach ${noun} in only ${reached} of ${runs} games`} within ${format.count(days, "day")}.`,
  unreachedMeans: (some: boolean) =>
    `${some ? "Times are over the games that got there. " : ""}A longer run would tell more.`,
  artists: (share: string) => `Artists bring ${share} of earnings up to the first prestige, in the median game.`,
  payback: (players: string, time: string) => `${players} earn back the first hire in ${time}.`,
  noPayback: (players: string) => `${players} never earn back the first hire.`,
  deaths: (players: string, count: string) => `${players} lose animals: ${count} a game on average.`,
  gameOver: (share: string) => `${share} of their games end in a game over.`,
  offlineCap: (players: string, share: string) =>
    `The offline cap costs ${players} ${share} of their paid time, on average.`,
  offlineCapFrom: (time: string) => `It binds after ${time} away.`,
  tipCap: (players: string, share: string) => `The tip cap cuts ${share} of performances for ${players}, on average.`,
  tipCapMeans: "At the cap, a larger crowd or a higher tip chance earns nothing more.",
  branches: (best: string, worst: string, lead: string) =>
    `Taking the ${best} branch first earns ${lead} more DNA than ${worst}.`,
  gapMayBeChance: "A gap this small may be chance.",
  branchesLevel: "No branch of the tree ends ahead of another in DNA.",
  branchesWho: (players: string, days: number) => `${players}, in the median game, after ${format.count(days, "day")}.`,
  unclear: (subject: string) => `${capitalised(subject)} has no clear effect.`,
  inertWhy: "Every value tried gave the very same result.",
  inertCap: (cap: string, share: string, players: string) =>
    `${capitalised(cap)} binds ${share} of the time for ${players}, and may be why.`,
  trend: (cell: string, from: string, to: string, predicate: string) =>
    `Taking ${cell} from ${from} to ${to} ${predicate}.`,
  trendWho: (players: string, variants: number) =>
    `${players}: a straight line fitted through the means of ${variants} variants.`,
  breaking: (count: number, all: number) =>
    `${count} of ${format.count(all, "variant")} ${count === 1 ? "misses" : "miss"} a target that is met today.`,
  meeting: (count: number, all: number, targets: number) =>
    `${count} of ${format.count(all, "variant")} ${count === 1 ? "meets" : "meet"} the ${targets === 1 ? "one target" : `${targets} targets`} checked.`,
  recommended: (variant: string) => `Recommended: ${variant}.`,
  largestGain: (players: string, predicate: string) =>
    `Within the targets, it gives players the most. ${players}: it ${predicate}.`,
  noneMeets: "No variant meets every target, so none is recommended.",
  noneBetter: "No variant that meets the targets is clearly better than today.",
  todayMeets: "Today's values meet those checked.",
  butBreaks: (claim: string, count: number) => `${claim}, but breaks ${format.count(count, "target")}.`,
  which: (id: string) => `This is variant ${id}.`,
  culprit: (variant: string) => `${variant}.`,
  instance: (variant: string) => `For one: ${variant}.`,
  closest: "Today's values do not, and this is the closest to them that does.",
  imprecise: (asked: string) => `The runs stopped short of the precision asked for, ${asked}.`,
  impreciseBy: (reached: string) => `The widest margin is ${reached}.`,
  oneRun: "One game of each kind cannot tell an effect from luck.",
  oneRunMend: "Run again with more games: --runs 32.",
};
