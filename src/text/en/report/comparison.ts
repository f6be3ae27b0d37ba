import { format } from "../language.js";

const allOf = (targets: number): string => ["the target", "both targets"][targets - 1] ?? `all ${targets} targets`;

/** The words of a comparison, and of a tuning, which ends in one. */
export const COMPARISON_TEXT = {
  verdict: {
    identical: () => "The patch changes nothing in play.",
    no_clear_effect: () => "The patch has no clear effect.",
    breaks_targets: (count: number) => `The patch breaks ${format.count(count, "target")}.`,
    better: () => "The patch leaves players better off.",
    worse: () => "The patch leaves players worse off.",
    mixed: () => "The patch has both gains and losses for players.",
    different: () => "The patch changes the game, with no clear winner or loser.",
  },
  sized: (gain: boolean, players: string, predicate: string) =>
    `The patch leaves ${players} players ${gain ? "better" : "worse"} off: it ${predicate}.`,
  breaksNone: (count: number) =>
    count === 1 ? "It does not break the one target checked." : `It breaks none of the ${count} targets checked.`,
  fromDay: (days: number) => `the patch comes after ${format.count(days, "day")} without it`,
  fromDayHow: (days: number) =>
    `Each zoo first played ${format.count(days, "day")} without the patch, and days count from then. Targets are judged on new zoos.`,
  mendsAll: (all: number, mended: number) =>
    all === mended
      ? "The patch meets every target that was missed."
      : `The patch meets ${allOf(all)}, ${mended} more than today.`,
  editedTargets: (count: number) => `${format.count(count, "target")} added, dropped or edited.`,
  sameTables: "The two sets of tables hold the same values.",
  sameGames: "Every game played out exactly as before.",
  mends: (count: number) => `It meets ${format.count(count, "target")} that ${count === 1 ? "was" : "were"} missed.`,
  stillMissed: (count: number) => `${format.count(count, "target is", "targets are")} still missed.`,
  nowMissed: (target: string) => `${target} now misses its target.`,
  it: "it",
  paceUnclear: (noun: string) => `It has no clear effect on ${noun}.`,
  paceSame: (noun: string) => `It leaves ${noun} where it was.`,
  mostlyFrom: (cell: string) => `Most of that comes from ${cell}.`,
  fromDespite: (cell: string, other: string) => `That comes from ${cell}, in spite of ${other}.`,
  noOneCause: "No edit clearly gives most of that alone.",
  brokenBy: (cells: string, count: number) =>
    count === 1 ? `The cause is ${cells}, which breaks it alone.` : `The causes are ${cells}: each breaks it alone.`,
  brokenTogether: "No edit breaks it alone: it takes them together.",
  worseOff: (players: string) => `${players} players are worse off.`,
  partlyWorseOff: (players: string) => `${players} players are worse off in some ways.`,
  worseBy: (players: string, predicate: string) => `${players}: it ${predicate}.`,
  nobodyWorse: (players: string) => `${players} players are not clearly worse off.`,
  whatIsALoss:
    "A loss is a fall in progress over the whole game, or more deaths or game overs. No other fall counts as one.",
  onlyOne: "No other kind of player was simulated.",
  live: (less: number, more: number, zoos: number) =>
    `Of ${format.count(zoos, "live zoo")}, ${format.number(more)} would earn more and ${format.number(less)} less.`,
  liveHow: "Each was played forward on its owner's own visit times.",
  liveSkipped: (count: number) => `${format.count(count, "save")} could not be used.`,
  tuning: {
    already_met: (_cells: number, targets: number) => `The tables already meet ${allOf(targets)}.`,
    tuned: (cells: number, targets: number) => `Changing ${format.count(cells, "value")} meets ${allOf(targets)}.`,
    unconfirmed: () => "The values found did not hold on fresh games.",
    impossible: () => "No values tried within the plan meet every target.",
  },
  nothingToChange: "Nothing needs to change.",
  confirmed: "Confirmed on games that the search never saw.",
  onlyJustMet: (target: string) => `It took more games to confirm: ${target}.`,
  tookMoreRuns: (runs: number) =>
    `That is on ${runs} games. The usual number left it in doubt, so “menagerie verify” may miss it.`,
  conflict: (targets: string) => `These cannot be met together: ${targets}.`,
  outOfReach: (target: string) => `Out of reach: ${target}.`,
  closest: (tried: number) => `Below is the closest of the ${format.number(tried)} tried.`,
  alsoMisses: (targets: string) => `That one also misses: ${targets}.`,
  change: (cell: string, before: string, after: string) => `${cell}: ${before} → ${after}.`,
  sections: { changes: "What changes", effects: "Effects" },
  edits: (count: number) => format.count(count, "edit"),
  cells: (count: number) => format.count(count, "cell"),
  everyCell: "Every changed cell",
  varied: "varies",
  columns: { cell: "Value", before: "Before", after: "After", measure: "Measure" },
  absent: "absent",
  present: "present",
  added: (row: string) => `${row}: added.`,
  removed: (row: string) => `${row}: removed.`,
  newFormula: "a new formula",
  byPlayer: "What each kind of player gets, on average",
  others: "Other measures, on average",
  causes: {
    title: (noun: string) => `What moves ${noun}`,
    subtitle: (players: string) =>
      `${players}. Mean effect of each edit tried alone, with its 95% interval. Grey: no clear effect.`,
    whole: "The whole patch",
    together: "Extra from the changes together",
    rest: (count: number) => `${format.count(count, "smaller change")} not shown.`,
  },
  was: (now: string, before: string) => `${now} (was ${before})`,
  before: "Dashed: before the change.",
  ringBefore: "Ring: before the change.",
};
