import { openingOf } from "../../phrases.js";
import { format } from "../language.js";

export const TARGET_TEXT = {
  title: "Targets",
  titleToday: "Targets today",
  titleAfter: "Targets after",
  score: (met: number, all: number) => `${met} of ${all} met`,
  allMet: (all: number) => (all === 1 ? "The game meets its target." : `The game meets all ${all} of its targets.`),
  someMissed: (missed: number, all: number) =>
    all === 1 ? "The game misses its target." : `The game misses ${missed} of its ${all} targets.`,
  checkedMet: (count: number) => `The game meets the ${count === 1 ? "one target" : `${count} targets`} checked.`,
  unchecked: (count: number) => `${format.count(count, "target was", "targets were")} not checked.`,
  unasked: (count: number) =>
    `${format.count(count, "other target was", "other targets were")} left out by --only, and may now be missed.`,
  games: (count: number) => format.count(count, "game"),
  notPlayed: "not checked",
  notRun: (count: number) =>
    `${format.count(count, "other target")} ${count === 1 ? "needs" : "need"} longer games or other players: run “menagerie verify”.`,
  upTo: (day: number, players: string, _count: number) => `day ${day} for ${players} players`,
  coverage: (spans: string[], targets: number) =>
    `The ${targets === 1 ? "target looks" : "targets look"} no further than ${spans.join(", and ")}.`,
  others: (count: number) => `and ${count} more`,
  against: (measured: string, goal: string) => `${measured} (goal: ${goal})`,
  range: (min: string, max: string) => `${openingOf(min, max)} to ${max}`,
  atLeast: (min: string) => `at least ${min}`,
  atMost: (max: string) => `at most ${max}`,
  ofToday: (bounds: string) => `${bounds} than today`,
  noneOfToday: {
    sooner: "no sooner than today",
    later: "no later than today",
    more: "no more than today",
    less: "no less than today",
  },
  over: (days: number) => `, over ${format.count(days, "day")}`,
  goal: (goal: string) => `goal ${goal}`,
  gamesWith: (label: string) => `${label}: share of games`,
  gamesWithDeath: "Games with a death",
  leadOver: (label: string, player: string) => `${label}, lead over ${player}`,
  branchLead: "Best branch's lead",
  middle: {
    median: (figure: string) => `${figure} in the median game`,
    mean: (figure: string) => `${figure} on average`,
  },
  statistics: {
    median: "median",
    mean: "mean",
    share: "share of games",
    branch_lead: "between medians",
    player_lead: "between medians",
    p10: "lowest tenth",
    p90: "highest tenth",
    min: "lowest",
    max: "highest",
  },
  columns: { target: "Target", goal: "Goal", measured: "Measured", before: "Before", after: "After" },
  justUnder: (figure: string) => `just under ${figure}`,
  justOver: (figure: string) => `just over ${figure}`,
  notable: "Targets to look at",
  steady: (count: number) => `${count} other targets, all met`,
  everyTarget: "Every target checked",
};
