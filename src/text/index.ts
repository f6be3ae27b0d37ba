import type { Named } from "../sim/model/balance.js";
import type * as english from "./en/index.js";
import { inEveryLanguage, type Language } from "./language.js";
import { capitalised } from "./phrases.js";
import * as registry from "./registry.js";

type Folder = typeof english;
type Catalogues = { [Name in keyof Folder]: Record<Language, Folder[Name]> };

const folders: Record<Language, Folder> = registry;
const names = Object.keys(registry.en) as (keyof Folder)[];

/** Whatever a language's folder exports, by language: `PICTURES[language].closed`. */
export const {
  format: FORMATS,
  ABOUT,
  ACCOUNT,
  ACTIONS,
  ADVICE,
  ANIMALS,
  AUDIT_TEXT,
  CELL_TEXT,
  COMMAND_WORDS,
  COMPARISON_TEXT,
  EARNINGS,
  EFFECT_TEXT,
  EVENTS,
  FINDING_TEXT,
  FRIENDS,
  GAME_TEXT,
  HELP,
  HISTORY_TEXT,
  LEGACY,
  LIST_TEXT,
  METRIC_LABELS,
  METRIC_NOUNS,
  MISREADINGS,
  OFFLINE_TEXT,
  OPTION_WORDS,
  PACING_TEXT,
  OWN_METRIC_TEXT,
  PAGE_TEXT,
  PARK,
  PICTURES,
  POPULATION_TEXT,
  RECEIPTS,
  REFUSALS,
  REPLIES,
  REPORTS,
  RESULT_TEXT,
  RUN_TEXT,
  SCHEDULE_TEXT,
  SCREENS,
  SENSITIVITY_TEXT,
  SERVER,
  SETTING_NAMES,
  SWEEP_TEXT,
  TABLE_TEXT,
  TARGET_TEXT,
  TERMINAL,
  TIMELINE_TEXT,
  TIPS_TEXT,
  TODAY,
  TYPED_WORDS,
  UNITS,
  VERDICT_TEXT,
  WATCH_TEXT,
  WORDS,
} = Object.fromEntries(
  names.map((name) => [name, inEveryLanguage((language) => folders[language][name])]),
) as Catalogues;

/** A command or a subcommand, as it is typed in English. */
export type CommandName = keyof Folder["COMMAND_WORDS"];
export type OptionName = keyof Folder["OPTION_WORDS"];
/** The screens that a button leads to by name. */
export type LinkName = keyof Folder["SCREENS"]["links"];
/** The notices that need no more than their words. */
export type NoticeName = keyof Folder["REPLIES"]["notices"];
export type TerminalWords = Folder["TERMINAL"];

/** The field of a row that holds its name: `nameFr`, from the column `name_fr`. */
export const NAME_FIELDS = inEveryLanguage((language) => `name${capitalised(language)}`);

/** What a table's row is called: in English, where its table has no name in this language. */
export const nameOf = (row: Pick<Named, "nameEn">, language: Language): string =>
  (row as Record<string, string>)[NAME_FIELDS[language]] ?? row.nameEn;
