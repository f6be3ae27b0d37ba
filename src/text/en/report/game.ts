import { openingOf } from "../../phrases.js";
import { format } from "../language.js";

/** The sections on how the game plays: the economy, prestige and growth. */
export const GAME_TEXT = {
  day: (day: number) => `Day ${day}`,
  mostGames: (low: string, high: string) => `8 games in 10: ${openingOf(low, high)} to ${high}`,
  spread: "Bar: the median game. Line: 8 games in 10.",
  economy: {
    section: "Economy",
    title: (players: string, coins: string, days: number) =>
      `${players} earn ${coins} coins in ${format.count(days, "day")}`,
    subtitle: "Line: the median game. Band: 8 games in 10.",
    days: "Days played",
    series: { coins_earned: "Coins earned", daily_coins: "Coins a day", animals: "Animals", dna: "DNA" },
    over: (series: string) => `${series}, day by day`,
  },
  books: {
    title: (source: string, inShare: string, sink: string, outShare: string) =>
      `${inShare} of coins come from ${source}; ${outShare} of spending goes on ${sink}`,
    plain: "Where coins come from, and where they go",
    subtitle: (players: string, days: number) => `${players}, over ${format.count(days, "day")}, on average.`,
    sources: "Coins in",
    sinks: "Coins out",
    axis: "Coins",
  },
  glance: {
    title: "The median game of each kind of player",
    others: "Other measures, in the median game",
    measure: "Measure",
  },
  prestige: {
    section: "Prestige",
    title: (first: string, last: string) =>
      `The first prestige comes after ${openingOf(first, last)} to ${last}, by kind of player`,
    titleOne: (time: string) => `The first prestige comes after ${time}`,
    none: (days: number) => `No game reaches a prestige within ${format.count(days, "day")}.`,
    axis: "Days to the first prestige",
    branches: "DNA earned or ready to claim, by the branch of the tree taken first.",
    dna: "DNA earned",
  },
  growth: {
    section: "Growth",
    title: (fast: string, fastest: string, slow: string, slowest: string) =>
      `A baby grows up in ${fast} (${fastest}) to ${slow} (${slowest})`,
    stalled: "How babies grow",
    subtitle: (level: number) => `A healthy baby, in a level ${level} nursery.`,
    best: (level: number) => `Dashed: level ${level}.`,
    level: (level: number) => `Level ${level}`,
    nursery: (level: number) => `Nursery level ${level}`,
    time: "Time since hatching, with the zoo awake",
    growth: "Growth",
    table: "Time to grow up, by nursery level",
    rarity: "Rarity",
    valueTitle: (factor: string, growth: string) =>
      `A baby sells for ${factor} an adult's price, up to ${growth} of its growth`,
    valueSubtitle: "What the dealer pays for a healthy baby, through its stages.",
    value: "Value against an adult",
  },
};
