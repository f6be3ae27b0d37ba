import { format } from "../language.js";

/** What surrounds a report's findings: what was run, and how to read it. */
export const PAGE_TEXT = {
  subject: {
    plain: "The game as it stands",
    sweep: (plan: string) => `Sweep of ${plan}`,
    comparison: (before: string, after: string) => `Comparison: ${before} → ${after}`,
    patch: (tables: string, edits: string | null) =>
      `Comparison: ${tables}, ${edits ? `before and after ${edits}` : "with no edit"}`,
    sensitivity: (plan: string) => `Sensitivity to ${plan}`,
    tuning: (plan: string) => `Tuning within ${plan}`,
  },
  shipped: "shipped tables",
  tables: (name: string, changed: number) =>
    `${name}, ${changed === 0 ? "the same as shipped" : `${format.count(changed, "value")} unlike the shipped ones`}`,
  tablesNamed: (name: string) => `tables “${name}”`,
  shippedChanged: (changed: number) => `shipped tables with ${format.count(changed, "value")} changed`,
  sameWith: (edits: string | null) => (edits ? `the same, with ${edits}` : "the same"),
  games: (games: number, days: number) => `${format.count(games, "simulated game")} of ${format.count(days, "day")}`,
  perCase: (games: string) => `${games} for each case`,
  warnings: (count: number) => `${format.count(count, "warning")} about the input`,
  findings: "Findings",
  more: (count: number) => format.count(count, "more finding"),
  contents: "Sections",
  asToday: "as it is today",
  tones: { good: "Good", bad: "Bad", caution: "Caution", effect: "Finding", none: "No clear effect" },
  figure: {
    values: "Values",
    link: "Link",
    copied: "Link copied",
    save: { png: "Save the picture as PNG", svg: "Save the picture as SVG", csv: "Save the data as CSV" },
    keys: "The arrow keys read the values one by one.",
    columns: { name: "Name", low: "Low end", high: "High end", inWords: "As shown" },
  },
  method: {
    section: "How to read this",
    players: "Who plays",
    columns: ["Player", "Visits a day", "Length of a visit"],
    simulated: "Simulated players play the game's real rules, and buy what pays back soonest. People will differ.",
    paired: (runs: number, seed: number) =>
      `Each case is played ${format.count(runs, "time")}, with the same luck as the others (seeds from ${seed}), so a difference comes from the change. A range such as “between 3 and 7 h” is a 95% interval, and an effect is clear only if it stands after allowing for the many comparisons made.`,
    parkDay: (time: string) =>
      `A park day is one day on the zoo's own clock, and takes ${time}. A prestige gives up the zoo for DNA, which makes the next one better.`,
    typical:
      "A change is a mean over the games, and a level is the median game's unless it says otherwise, so the two may not match. A milestone's time is over the games that reach it.",
  },
  fullReport: "The full, interactive report is index.html.",
};
