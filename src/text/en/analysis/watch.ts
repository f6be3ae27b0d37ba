import { format } from "../language.js";

/** What `watch` says, in the terminal and around the report on its page. */
export const WATCH_TEXT = {
  open: (url: string) => `Open ${url}`,
  watching: (paths: string[]) => `Watching ${format.list(paths)}. Save to run again; Ctrl-C stops.`,
  portTaken: (port: number) => `Port ${port} is in use, or not allowed. Pick another with --port, or leave it out.`,
  foreign: "This page answers only at the address that menagerie printed.",
  unchanged: "No change yet. Save a table, or try a value.",
  playing: "Playing the first runs…",
  rough: (runs: number, planned: number, width: number) =>
    `Rough: ${runs} of ${format.count(planned, "run")}, with margins ${format.number(width, 1)} times the final ones.`,
  checking: (runs: number) => `Not final: ${format.count(runs, "run")} in. Checking targets, causes and later days…`,
  final: (runs: number) => `Final: ${format.count(runs, "run")}.`,
  lastGood: (runs: number) => `This is the last good result, on ${format.count(runs, "run")}.`,
  noneYet: "Nothing has been played yet.",
  page: {
    title: "Watch",
    purpose: "The report will appear here, and follow each save of the tables.",
    tryValue: "Try a value",
    close: "Close",
    find: "Find a cell: tip chance, species price…",
    nothingFound: "No cell has those words.",
    saved: "Saved:",
    asSaved: "As saved",
    remove: "Stop trying this cell",
    copy: "Copy",
    copied: "Copied",
    writesNothing: "No table is written. To keep a value, type it into your spreadsheet.",
    problems: "This cannot be played until it is mended:",
    stopped: "Menagerie has stopped, so this page no longer follows the tables.",
  },
};
