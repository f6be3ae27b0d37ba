import { format } from "../language.js";

/** The section on a population of players, and its findings. */
export const POPULATION_TEXT = {
  section: "Population",
  remark: "from assumptions",
  assumed: "Means, if players are as players.csv assumes.",
  assuming: (claim: string) => `If players are as assumed, ${claim}.`,
  left: (left: number, all: number, day: number) =>
    `${format.number(left)} of ${format.number(all)} ${left === 1 ? "is" : "are"} still playing on day ${day}`,
  allGone: (all: number, day: number) => `every one of ${format.number(all)} has quit by day ${day}`,
  against: (left: string, today: number | null) =>
    `${left}, ${today === null ? "as" : `against ${format.number(today)}`} today`,
  makes: (all: number, coins: string, today: string) =>
    `every ${format.number(all)} of them make ${coins} coins, against ${today} today`,
  half: (day: number) => `Half are gone by day ${day}.`,
  coins: (made: string, spent: string) => `In all they make ${made} coins and spend ${spent}.`,
  nobodyQuits: (days: number) => `Nobody quits within ${format.count(days, "day")}; a longer run would tell more.`,
  scaled: (total: string) => `The shares add up to ${total}, and are scaled to 100%.`,
  absent: (names: string, share: string) =>
    `${names} players (${share} of all) did not run, and are left out: name every kind with --player to count them.`,
  onlyPopulation: "Shares and tolerated waits are assumptions about players, not rules of the game.",
  sameGames: "They move the population, and leave each game as it was.",
  noPopulation: "To see one, run report, sweep or compare on new zoos, with a player who has a share in players.csv.",
  empty: "empty",
  everyone: "All players",
  series: { playing: "Still playing", made: "Coins made", spent: "Coins spent" },
  coinsTitle: (all: number) => `Coins made and spent for every ${format.number(all)} players who start`,
  tableTitle: (all: number) => `For every ${format.number(all)} players who start, on average`,
  columns: {
    kind: "Player",
    assumedShare: "Share of those who ran",
    wait: "Assumed to wait",
    leftOn: (day: number) => `Left on day ${day}`,
  },
  anyWait: "for ever",
  byVariant: (measure: string, all: number, day: number) =>
    `${measure} by day ${day}, for every ${format.number(all)} players`,
  how: (runs: number, days: number) =>
    `These figures follow from two assumptions in players.csv, share and quits_after, and from no real player. A player quits for good at a game over, or once a wait for something new grows too long. Nobody quits for another reason, and nobody joins.\nAll this is worked out from ${format.count(runs, "game")} of ${format.count(days, "day")} for each kind; every other figure in the report is of games played to the end.`,
  asToday: "The charts by day and the table show today's tables.",
};
