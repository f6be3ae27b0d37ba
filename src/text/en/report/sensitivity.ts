import { capitalised } from "../../phrases.js";
import { format } from "../language.js";

export const SENSITIVITY_TEXT = {
  top: (cell: string, noun: string) => `${capitalised(cell)} matters most for ${noun}.`,
  tie: (one: string, other: string, noun: string) => `${capitalised(one)} and ${other} matter most for ${noun}.`,
  share: (cell: string, share: string) => `${capitalised(cell)} accounts for ${share} of the variation.`,
  ownShare: (share: string) => `It accounts for ${share} of the variation.`,
  none: (noun: string) => `No value in the plan clearly moves ${noun}.`,
  constant: "Every game gave the same result.",
  moreSamples: "More samples would narrow the doubt.",
  range: (min: string, max: string) => `Tried from ${min} to ${max}.`,
  interplay: (share: string) => `Alone it accounts for ${share}; the rest depends on the other values.`,
  negligible: (cells: string) => `No clear effect from ${cells}.`,
  negligibleBound: (share: string, count: number, luck: boolean) =>
    `${count === 1 ? "Its" : "Each one's"} share cannot be told from ${luck ? "luck" : "zero"}, and is at most ${share}.`,
  luck: (share: string) => `Luck accounts for ${share} of the variation.`,
  overlap: (sum: string) => `The shares overlap, so with luck's they add up to ${sum}.`,
  overlapWhy:
    "What two values, or a value and luck, do only together counts in full for each. Each share is also an estimate, with its own error.",
  luckMeans: "No table can tune that part away.",
  otherPlayer: (players: string, cell: string) => `${players} depend most on ${cell}.`,
  unreached: (noun: string, count: number, runs: number) =>
    `${capitalised(noun)} is not reached in ${format.number(count)} of ${format.count(runs, "game")}.`,
  unmeasured: (noun: string, count: number, runs: number) =>
    `There was nothing to measure for ${noun} in ${format.number(count)} of ${format.count(runs, "game")}.`,
  unreachedMeans: "They count as reaching it at the very end, which understates the slowest values.",
  section: "What matters",
  title: (noun: string) => `Which values move ${noun}`,
  subtitle: (players: string) =>
    `${players}. Bar: a value's share of the variation, with its 95% interval. Ring: its share alone. What values and luck do only together counts for each, so the bars may add up to more than 100%.`,
  axis: "Share of the variation",
  luckLabel: "Luck",
  likeLuck: "cannot be told from luck",
  zero: "cannot be told from zero",
  columns: { cell: "Value", range: "Range tried", first: "Alone", total: "With the others (these overlap)" },
};
