import { capitalised } from "../../phrases.js";
import { format } from "../language.js";

/** How far a verdict can be trusted: what longer runs and an expert make of it, what was never tested, what binds. */
export const VERDICT_TEXT = {
  progressMeans: "Progress is what had been earned so far, averaged over the whole game.",
  over: (predicate: string, days: number) => `${predicate} over ${format.count(days, "day")}`,
  forPlayers: (predicate: string, players: string) => `${predicate} for ${players} players`,
  playedOn: {
    lasts: (gain: boolean, days: number) => `The ${gain ? "gain" : "loss"} lasts when play goes on to day ${days}.`,
    fades: (gain: boolean, day: number, days: number) =>
      `The ${gain ? "lead" : "dip"} on day ${day} is no longer clear when play goes on to day ${days}.`,
    turns: (gain: boolean, day: number, days: number) =>
      `The ${gain ? "lead" : "dip"} on day ${day} turns into a ${gain ? "loss" : "gain"} when play goes on to day ${days}.`,
    atFirst: (players: string, day: number, noun: string, change: string) =>
      `${players} on day ${day}: ${noun} ${change}.`,
    inTheEnd: (days: number, range: string) => `Progress over ${format.count(days, "day")}: ${range}.`,
  },
  expert: {
    agrees: (gain: boolean) => `A player who looks ahead ${gain ? "gains" : "loses"} too.`,
    disagrees: (gain: boolean, players: string) =>
      `A player who looks ahead disagrees with ${players} players, and ${gain ? "loses" : "gains"}.`,
    unsure: (gain: boolean) => `A player who looks ahead does not confirm the ${gain ? "gain" : "loss"}.`,
    alone: (gain: boolean) => `A player who looks ahead ${gain ? "gains" : "loses"} by it.`,
    leaning: (players: string) =>
      `${players} players favour another branch, so they come to it late. Empty their branch in players.csv to let them choose by value.`,
    found: (players: string, games: number, days: number, range: string) =>
      `${players}, progress in ${format.count(games, "game")} of ${format.count(days, "day")}: ${range}.`,
    habits: "The verdict may come from how the simulated players choose, and not from the patch.",
  },
  unused: {
    unreached: (cell: string, days: number) => `Untested: no player reached ${cell} in ${format.count(days, "day")}.`,
    passed_over: (cell: string) => `Untested: no player chose ${cell}, though it was within reach.`,
    not_run: (cell: string) => `Untested: the player with ${cell} did not play.`,
    used: (cell: string, days: number) =>
      `Changing ${cell} had no effect in ${format.count(days, "day")}, though players took it.`,
    unknown: (cell: string) => `Changing ${cell} had no effect on the games played.`,
    soNothing: (cell: string) => `These games say nothing of ${cell}.`,
    same: "Tried alone, it left every game exactly as it was.",
    couldHave: (day: number) => `A player who insists on it has it on day ${day}.`,
    takenOn: (day: number) => `It was first taken on day ${day}.`,
    actsLater: (flags: string) => `It acts later: to see it, run with ${flags}.`,
    perhaps: (days: number) =>
      `It may be untested, if no player met it in ${format.count(days, "day")}: try another --player.`,
    reach: (flags: string) => `To reach it, run with ${flags}.`,
    cheapen: "To reach it, lower its price with --set, or that of what comes before it.",
    audit: "To test it, make it cheaper or better with --set; menagerie audit measures it by forcing it.",
    more: (cells: string) => `${capitalised(cells)} also left every game as it was.`,
  },
  limits: {
    names: {
      purse: "Purse's limit",
      lifetime: "Limit on lifetime earnings",
      plots: "Number of plots",
      nursery: "Nursery's top level",
      artist_levels: "Artists' top level",
    },
    purse: (coins: string) => `Income stops at the purse's limit of ${coins} coins.`,
    purseWhen: (day: number, share: string) => `the purse is full from day ${day}, at ${share} of visits`,
    purseMeans: "From then on, earnings measure that limit and not the tables.",
    some: (count: number) => (count === 1 ? "One limit binds." : `${count} limits bind.`),
    from: (day: number) => `from day ${day}`,
    columns: ["Limit that binds", "From day", "Share of visits"],
    onAverageFor: (cut: string, players: string) => `${cut} for ${players}, on average`,
    ofPaidTime: (share: string) => `${share} of paid time`,
    ofPerformances: (share: string) => `${share} of performances`,
  },
};
