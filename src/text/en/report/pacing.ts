import { format } from "../language.js";

const days = (count: number): string => format.count(count, "day");
const things = (count: number, span: number): string =>
  `${["nothing new", "one new thing"][count] ?? `${count} new things`} in ${days(span)}`;

/** The section on pacing, and its findings. */
export const PACING_TEXT = {
  section: "Pacing",
  games: (runs: number, span: number) => `${format.count(runs, "game")} of ${days(span)} for each kind of player`,
  kinds: { species: "Species", tree: "Nodes of the tree", parks: "Parks", cosmetics: "Cosmetics" },
  aKind: { species: "a species", tree: "a node", parks: "a park", cosmetics: "a cosmetic" },
  whatIsNew: (kinds: string) => `A new thing is ${kinds}.`,
  things,
  stretch: (after: number, count: number, span: number) => `after day ${after}, ${things(count, span)}`,
  wall: (players: string, stretch: string) => `${players} hit a wall: ${stretch}.`,
  unmet: (names: string) => `They never reach ${names}.`,
  basis: (runs: number, span: number) => `Median figures, from ${format.count(runs, "game")} of ${days(span)}.`,
  noWall: (span: number) => `No wall shows in the ${days(span)} played.`,
  tooShort: (span: number) => `The games stop after ${days(span)}: a wall may lie beyond.`,
  soFar: (players: string, met: number, all: number, wait: string) =>
    `${players} have met ${met} of the ${format.count(all, "new thing")} by then, with a longest wait of ${wait}.`,
  lookFurther: (span: number) => `To look further, run with --days ${span}.`,
  loops: (first: string, last: string) => `The first prestige loop takes ${first}, and the latest ${last}.`,
  loopsWho: (players: string, count: number, span: number, since: string | null) =>
    `${players} prestige ${count} times in ${days(span)}${since ? `, and not once in the last ${since}` : ""}.`,
  coins: (amount: string) => `${amount} coins`,
  idle: (players: string, amounts: string, day: number) => `By day ${day}, ${players} leave ${amounts} unspent.`,
  idleIncome: (time: string) => `The purse holds ${time} of their income.`,
  idleDna: "That is more DNA than any node costs.",
  timeline: (players: string) => `${players}: when each first comes`,
  timelineSubtitle: "The median game. A larger dot is several firsts at once.",
  tooShortToTell: "too short to tell",
  theWall: "The wall",
  otherFirsts: "Other first purchases",
  prestige: (rank: number) => `Prestige ${rank}`,
  outOf: (met: number, all: number) => `${met} of ${all}`,
  everyFirst: "Median time to each first",
  first: "First",
  atOnce: "at once",
  daily: {
    newThings: { title: "New things met, day by day", axis: "New things" },
    idleCoins: { title: "Coins left idle", axis: "Unspent coins" },
    idleDna: { title: "DNA left idle", axis: "Unspent DNA" },
  },
  idleSubtitle: "After the day's last visit.",
  loopsTitle: "The length of each prestige loop",
  loopsSubtitle: "The loops that most games finish.",
  loopsAxis: "Prestige",
  loopDays: "Days since the one before",
  none: "none",
  afterDay: (day: number) => `after day ${day}`,
  lastLoop: "Latest prestige loop",
  openLoop: (time: string) => `then ${time} with no prestige`,
  atTheEnd: (what: string) => `${what} at the end`,
  ofIncome: (time: string) => `${time} of income`,
};
