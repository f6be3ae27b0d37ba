import { format } from "../language.js";

const rows = (count: number): string => format.count(count, "row");
const days = (count: number): string => format.count(count, "day");
const is = (count: number): string => (count === 1 ? "is" : "are");

/** The audit. A `worth` is a change in progress with its interval, such as "+12% (+9% to +15%)". */
export const AUDIT_TEXT = {
  subject: "Audit",
  steps: {
    survey: "Watching who takes what, and racing the scripts.",
    rows: "Taking each row away.",
    again: "A row runs away with the game. Trying the others without it.",
    weigh: "Forcing the rows that nobody takes, and weighing them all.",
  },
  tables: {
    species: "Species",
    buildings: "Buildings",
    fittings: "Fittings",
    items: "Items",
    artists: "Artists",
    tree: "Tree",
    rarities: "Research",
    nursery: "Nursery",
    artist_levels: "Artist levels",
  },
  /** Rows whose own name would not say what is bought. */
  named: {
    rarities: (name: string) => `${name} research`,
    nursery: (level: string) => `Nursery level ${level}`,
    artist_levels: (level: string) => `Artist level ${level}`,
  },
  verdicts: {
    dominant: "Dominant",
    trap: "Trap",
    twin: "Twin",
    ignored: "Ignored",
    unreached: "Untested",
    fine: "Fine",
  },
  counted: {
    dominant: (count: number) => `${count} dominant`,
    trap: (count: number) => format.count(count, "trap"),
    twin: (count: number) => format.count(count, "twin"),
    ignored: (count: number) => `${count} ignored`,
    unreached: (count: number) => `${count} untested`,
    fine: (count: number) => `${count} fine`,
  },
  range: (figure: string, low: string, high: string) => `${figure} (${low} to ${high})`,
  reasons: {
    outclasses: (worth: string, rival: string, its: string) =>
      `It changes progress by ${worth}, against ${its} for ${rival}.`,
    alone: (worth: string) => `It changes progress by ${worth}, and players take none of its alternatives.`,
    hurts: (worth: string) => `Taking it changes progress by ${worth}.`,
    displaces: (rival: string, worth: string) => `Taking it in place of ${rival} changes progress by ${worth}.`,
    hurtsForced: (worth: string) => `Few players take it, if any, and forcing it changes progress by ${worth}.`,
    copy: (others: string) => `Every figure is the same as for ${others}.`,
    lookalike: (other: string, cells: string, worth: string) =>
      `It differs from ${other} only in ${cells}, which has no measurable worth: ${worth} of progress.`,
    empty: () => "It adds nothing for its price.",
    feeble: (worth: string) => `Even ten times its effect would change progress by only ${worth}.`,
    inert: () => "Ten times its effect leaves every game as it was.",
    passedOver: (worth: string) => `No player takes it, and forcing it brings no clear gain: ${worth} of progress.`,
    outOfReach: (span: number) =>
      `No player had it within reach in ${days(span)}, or only with no time left to use it.`,
    locked: (blocker: string) => `It needs ${blocker} first, which no player got.`,
    tooLate: (span: number) => `It is reached too late in the ${days(span)} played to show what it is worth.`,
    seldomReached: (span: number) =>
      `In ${days(span)} the typical player never has it within reach, and others take it seldom or never.`,
    rushed: (worth: string) =>
      `Players wait before they take it, if they do, and rushing it changes progress by ${worth}.`,
    pays: (worth: string) => `It changes progress by ${worth}.`,
    taken: (worth: string) => `Players take it. Its worth is small, or could be chance: ${worth} of progress.`,
    missed: (worth: string) => `No player takes it, yet forcing it changes progress by ${worth}.`,
    secondChoice: (worth: string) =>
      `Players prefer other rows, but it stands in for them at no clear loss: ${worth} of progress.`,
  },
  unmeasured: "Players take it too seldom for its worth to be measured.",
  setAside: (names: string) => `Judged in games without ${names}, which would drown the rest.`,
  basis: (players: string, pairs: number, span: number) =>
    `${players}, ${format.count(pairs, "pair")} of games of ${days(span)}`,
  lookAt: (cells: string) => `Look at ${cells}.`,

  headline: (faults: number, all: number, kinds: string) =>
    `${faults} of ${rows(all)} ${faults === 1 ? "needs" : "need"} a look: ${kinds}.`,
  allFine: (all: number) => `No fault shows in the ${rows(all)} tested.`,
  how: "Each row that players got to was played with and without, on the same luck.",
  short: (span: number) => `In ${days(span)}, a row that pays off later can look like a trap.`,
  fewRuns: (runs: number) => `With ${format.count(runs, "run")} for each row, a fault can pass for chance.`,
  moreRuns: (runs: number) => `A sound row can be accused too. Confirm with --runs ${runs} before you act.`,
  rest: (kinds: string) => `The rest: ${kinds}.`,
  claims: {
    dominant: (names: string, count: number) => `${names} ${is(count)} far better than the alternatives.`,
    trap: (names: string, count: number) => (count === 1 ? `${names} is a trap.` : `${names} are traps.`),
    twin: (names: string, _count: number) => `${names} are the same choice under different names.`,
    ignored: (names: string, count: number) => `${names} ${is(count)} within reach, and not worth taking.`,
    unreached: (names: string, count: number) =>
      `${names} ${is(count)} untested: no player reached ${count === 1 ? "it" : "them"} in time.`,
  },
  copies: (names: string) => `${names} are exact copies.`,
  nearCopies: (names: string, count: number, cells: string, bound: string) =>
    `${names} ${count === 1 ? "differs" : "differ"} only in ${cells}, which moves progress by ${bound} at most.`,
  overlooked: (names: string) => `No usual player takes ${names}.`,
  noFault: {
    missed: "The simulated players misjudge that choice, which pays when it is forced. Real players may do better.",
    secondChoice: "That is no fault: choosing otherwise makes no clear difference.",
  },
  howToReach: "To test more, lower that figure, or add --days or a keener --player.",

  lead: {
    expert: (factor: string, players: string, span: number) =>
      `A script that looks ahead earns ${factor} what ${players} do in ${days(span)}, on the same visits.`,
    macro: (factor: string, players: string, span: number) =>
      `A macro that never stops earns ${factor} what ${players} do in ${days(span)}.`,
    none: (script: string, players: string, span: number) =>
      `${script} gets no clear lead over ${players} in ${days(span)}.`,
    figures: (earnings: string, progress: string) => `Earnings ${earnings}, progress ${progress}.`,
    prestiges: (ahead: string, usual: string) => `Prestiges: ${ahead}, against ${usual}.`,
    source: (source: string, share: string) => `${source} bring ${share} of the extra coins.`,
    sooner: (name: string, time: string, usual: string) => `${name} after ${time}, not ${usual}`,
    only: (name: string, time: string) => `${name} after ${time}, which they lack`,
    holdsOn: (usual: string) => `it puts off the first prestige, which they take after ${usual}`,
    skips: (name: string) => `no ${name}`,
    choices: (choices: string[]) => `Its choices: ${choices.join("; ")}.`,
  },
  prestige: "First prestige",
  pump: {
    holds: (factor: string, most: string) =>
      `An old zoo cannot pump a new one: a day of feeding makes it ${factor} as rich, and ${most} is allowed.`,
    works: (factor: string, most: string) =>
      `An old zoo can pump a new one: a day of feeding makes it ${factor} as rich, where ${most} is allowed.`,
    figures: (players: string, fed: string, unfed: string) =>
      `${players} end their first day with ${fed} in coins and animals when fed, and ${unfed} when not.`,
    bound: (cell: string) => `The cell that bounds it is ${cell}.`,
    section: "Pump",
    title: "Coins and animals' value after a first day",
    columns: ["Player", "Fed", "Unfed", "Fed over unfed"],
    most: (factor: string) => `at most ${factor}`,
    how: "An old zoo with no end of coins and animals feeds a new one all day, by sales at both ends of the market's band, gifts and swaps. Its twin has the same luck and looks in at the same moments.",
  },

  scorecard: "Rows",
  score: (fine: number, tested: number) => `${fine} of ${tested} fine`,
  outOf: (fine: number, all: number) => `${fine} of ${all}`,
  context: (count: number, pairs: number) => `${rows(count)}, each tried on ${format.count(pairs, "seed")} or more`,
  faults: { section: "To look at", title: "Each row at fault, and why", untested: "Rows that no player reached" },
  worth: {
    section: "Worth",
    title: (table: string) => `${table}: what each row is worth`,
    subtitle:
      "How far ahead a game with the row is of the same game without it, with its 95% interval. Grey: no clear difference.",
    axis: "Change in progress",
    every: (table: string) => `${table}: every row`,
    forced: "forced",
  },
  scripts: {
    section: "Scripts",
    title: "How far a script gets ahead",
    subtitle: (span: number) => `Over ${days(span)}, on the same luck, with the 95% interval. ×1 is no lead.`,
    axis: "Times the usual player's",
    versus: (script: string, usual: string, measure: string) => `${script} against ${usual} · ${measure}`,
    choices: (script: string, usual: string) => `${script} against ${usual}: where their choices part`,
    notYet: "not yet",
  },
  columns: {
    row: "Row",
    verdict: "Verdict",
    cell: "Cell to look at",
    takers: "Taken in",
    first: "First after",
    choice: "First taken after",
  },
  nobody: "no game",
  method: [
    "A row's worth is how far a player who takes it gets ahead of the same player, with the same luck, who may not. A row that nobody takes is forced. Progress is what has been earned so far, averaged over the time since the row was taken, so the last day weighs no more than another.",
    "A trap clearly costs 5% of progress or more. A dominant row is worth several times its alternatives. A twin is the same as another row, or differs only in something of no measurable worth. An ignored row is within reach, and nobody takes it or it does next to nothing. An untested one was never reached.",
    "Worth is counted in coins. A row that is there to be collected, or to keep animals safe, may be worth keeping whatever its verdict.",
  ],
};
