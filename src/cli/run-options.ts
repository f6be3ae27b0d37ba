import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULTS, LIMITS } from "../analysis/defaults.js";
import type { Scope } from "../analysis/targets/goals.js";
import { readInstant, writeInstant } from "../tables/cells/dates.js";
import type { Language } from "../text/language.js";
import { languageOption } from "./language-option.js";

export { LIMITS };

/** A parser for commander that takes plain digits within a range. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Write a whole number from ${min} to ${max}.`);
  };
}

function percentage(text: string): number {
  const [, digits, sign] = /^(\d*[.,]?\d+)\s*(%?)$/.exec(text.trim()) ?? [];
  const value = Number(digits?.replace(",", ".")) / (sign ? 100 : 1);
  if (value > 0 && value < 1) return value;
  throw new InvalidArgumentError("Write a percentage between 0% and 100%, such as 2%.");
}

function queueAddress(text: string): string {
  if (/^rediss?:\/\/./.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError("Write the address of a Redis server, such as redis://localhost:6379.");
}

export const startOption = (meaning: string): Option =>
  new Option("--start <date>", `${meaning}, in UTC, for scheduled events`)
    .argParser((text) => readInstant(text, "--start"))
    .default(DEFAULTS.start, writeInstant(DEFAULTS.start));

export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** Every common flag, once parsed. A command declares those it takes with `addRunOptions`. */
export interface RunOptions {
  /** Absent: the players that players.csv marks as reported. */
  player?: string[];
  days: number;
  runs: number;
  seed: number;
  /** Milliseconds since 1970. */
  start: number;
  workers: number;
  maxRuns: number;
  queue?: string;
  resume?: boolean;
  precision?: number;
  /** What `precision` is about. */
  metric?: string[];
  targets?: string;
  only?: string[];
  allTargets?: boolean;
  out: string;
  lang: Language;
  json?: boolean;
  port?: number;
}

export type RunFlag = keyof RunOptions;

const FLAGS: Record<RunFlag, () => Option> = {
  player: () => new Option("--player <id>", "a row of players.csv; repeat it for several").argParser(repeatable),
  days: () =>
    new Option("--days <n>", "real days in a run").argParser(wholeNumber(1, LIMITS.days)).default(DEFAULTS.days),
  runs: () =>
    new Option("--runs <n>", "runs for each variant and player")
      .argParser(wholeNumber(1, LIMITS.runs))
      .default(DEFAULTS.runs),
  seed: () =>
    new Option("--seed <n>", "the first run's seed").argParser(wholeNumber(0, LIMITS.seed)).default(DEFAULTS.seed),
  start: () => startOption("when each run begins"),
  workers: () =>
    new Option("--workers <n>", "threads to run on")
      .argParser(wholeNumber(1, LIMITS.workers))
      .default(availableParallelism(), "one for each core"),
  maxRuns: () =>
    new Option("--max-runs <n>", "refuse work that needs more runs than this in all")
      .argParser(wholeNumber(1, LIMITS.maxRuns))
      .default(DEFAULTS.maxRuns),
  queue: () =>
    new Option("--queue <url>", "hand the runs to `menagerie worker` processes through Redis").argParser(queueAddress),
  resume: () => new Option("--resume", "carry on from the runs of an interrupted command"),
  precision: () =>
    new Option("--precision <percent>", "add runs until the intervals are this tight, such as 2%").argParser(
      percentage,
    ),
  metric: () =>
    new Option(
      "--metric <name>",
      "what --precision is about; repeat it for several (default: coins_earned and hours_to_first_prestige)",
    ).argParser(repeatable),
  targets: () => new Option("--targets <file>", "more targets, besides targets.csv"),
  only: () => new Option("--only <id>", "keep to this target; repeat it for several").argParser(repeatable),
  allTargets: () => new Option("--all-targets", "also judge the targets that need other players or more --days"),
  out: () => new Option("--out <dir>", "the folder to write").default("reports/latest"),
  lang: () => languageOption("the language of the results"),
  port: () =>
    new Option("--port <n>", "where the page is served, on this machine only (default: any free port)").argParser(
      wholeNumber(0, 65_535),
    ),
  json: () => new Option("--json", "print for machines"),
};

/** What every command that plays many runs takes. */
export const BATCH_FLAGS = ["runs", "seed", "start", "workers", "maxRuns", "queue", "lang", "json"] as const;

/** Declares common flags on a command, with any defaults of its own. */
export function addRunOptions(
  command: Command,
  flags: readonly RunFlag[],
  defaults: Partial<RunOptions> = {},
): Command {
  for (const flag of flags) {
    const option = FLAGS[flag]();
    command.addOption(flag in defaults ? option.default(defaults[flag]) : option);
  }
  return command;
}

/** Gives a common flag the meaning that it has in one command. */
export function reword(command: Command, flag: string, description: string): void {
  for (const option of command.options) if (option.long === flag) option.description = description;
}

/** A typed `--days` or `--player` asks a quick question, which the targets beyond it would make slow. */
export function scopeOf(command: Command): Scope {
  const { days, player, only, allTargets } = command.opts<RunOptions>();
  if (allTargets || only) return {};
  return { days: command.getOptionValueSource("days") === "cli" ? days : undefined, players: player };
}

/** Examples at the end of a command's help. */
export const addExamples = (command: Command, ...examples: string[]): Command =>
  command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  menagerie ${example}`).join("\n")}`);
