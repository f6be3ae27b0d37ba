import type { Language } from "../language.js";
import { SETTING_NAMES } from "./setting-names.js";

type Names = Record<string, readonly [string, string]>;

const COLUMN_NAMES: Names = {
  price: ["price", "le prix"],
  appeal: ["appeal", "l'attrait"],
  rarity: ["rarity", "la rareté"],
  biome: ["biome", "le biome"],
  min_temperature: ["lowest temperature", "la température minimale"],
  max_temperature: ["highest temperature", "la température maximale"],
  sensitive: ["sensitivity", "la sensibilité"],
  baby_stress: ["stress beside a baby", "le stress près d'un petit"],
  growth_step: ["growth time", "le temps de croissance"],
  hatch_time: ["hatching time", "le temps d'éclosion"],
  research_cost: ["research cost", "le coût de recherche"],
  research_time: ["research time", "la durée de recherche"],
  from_growth: ["starting growth", "le début"],
  fragility: ["fragility", "la fragilité"],
  hunger_rate: ["hunger rate", "la vitesse de la faim"],
  plays: ["ability to play", "la capacité à jouer"],
  leaves_nursery: ["right to leave the nursery", "le droit de quitter la nurserie"],
  temperature: ["temperature", "la température"],
  biome_shift: ["shift in biomes", "l'écart des biomes"],
  park_temperature: ["park temperature", "la température du parc"],
  arrivals: ["arrivals", "les arrivées"],
  tips: ["tips", "les pourboires"],
  performance_loss: ["performance loss", "la perte de forme"],
  from_hour: ["starting hour", "l'heure de début"],
  temperature_shift: ["temperature shift", "l'écart de température"],
  weight: ["frequency", "la fréquence"],
  cost: ["cost", "le coût"],
  growth_bonus: ["growth bonus", "le bonus de croissance"],
  slots: ["slots", "les places"],
  temperature_relief: ["temperature relief", "la protection thermique"],
  care_protocol: ["care protocol", "le protocole de soins"],
  hire_cost: ["hire cost", "le coût d'embauche"],
  wage: ["wage", "le salaire"],
  charisma: ["charisma", "le charisme"],
  radius: ["radius", "le rayon"],
  animal_effect: ["effect on animals", "l'effet sur les animaux"],
  charisma_bonus: ["charisma bonus", "le bonus de charisme"],
  radius_bonus: ["radius bonus", "le bonus de rayon"],
  tips_bonus: ["tips bonus", "le bonus de pourboires"],
  show_appeal: ["show appeal", "l'attrait du spectacle"],
  show_minutes: ["show length", "la durée du spectacle"],
  max_count: ["limit", "le nombre maximal"],
  upgrade_cost: ["upgrade cost", "le coût d'amélioration"],
  effect: ["effect", "l'effet"],
  max_level: ["top level", "le niveau maximal"],
  degrees: ["degrees", "les degrés"],
  strength: ["strength", "la force"],
  away: ["time away", "la durée d'absence"],
  efficiency: ["efficiency", "l'efficacité"],
  value: ["value", "la valeur"],
  threshold: ["threshold", "le seuil"],
  pull: ["pull", "l'attrait"],
  capacity: ["capacity", "la capacité"],
  visits: ["visits a day", "les visites par jour"],
  visit_length: ["visit length", "la durée des visites"],
  tours: ["tours", "les visites guidées"],
  patience: ["patience", "la patience"],
  prestige_min: ["least DNA for a prestige", "l'ADN minimal d'un prestige"],
  prestige_gain: ["gain wanted from a prestige", "le gain attendu d'un prestige"],
  branch: ["branch", "la branche"],
};

/** Whose cell it is, when an address covers every row. */
const TABLE_OWNERS: Names = {
  species: ["species'", "des espèces"],
  rarities: ["rarities'", "des raretés"],
  stages: ["stages'", "des stades"],
  biomes: ["biomes'", "des biomes"],
  seasons: ["seasons'", "des saisons"],
  hours: ["opening hours'", "des heures d'ouverture"],
  moods: ["moods'", "des humeurs"],
  coats: ["coats'", "des robes"],
  nursery: ["nursery's", "de la nurserie"],
  artists: ["artists'", "des artistes"],
  artist_levels: ["artist levels'", "des niveaux d'artiste"],
  buildings: ["buildings'", "des bâtiments"],
  fittings: ["fittings'", "des équipements"],
  items: ["items'", "des objets"],
  offline: ["offline curve's", "de la courbe d'absence"],
  tree: ["tree nodes'", "des évolutions"],
  achievements: ["achievements'", "des succès"],
  surfaces: ["paths'", "des allées"],
  players: ["players'", "des joueurs"],
};

export interface CellName {
  /** Inside a sentence, with its article: "the tip chance". */
  phrase: string;
  /** On its own: "Tip chance". */
  label: string;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function lookUp(names: Names, id: string, language: Language): string {
  const known = Object.hasOwn(names, id) ? names[id] : undefined;
  return known?.[language === "fr" ? 1 : 0] ?? id.replaceAll("_", " ");
}

/** An address in words. `rowName` is what its row is called, where rows have names. */
export function cellName(address: string, rowName: string | undefined, language: Language): CellName {
  const [table = "", row = "*", column = "*"] = address.split(".");
  const rowWords = rowName ?? row.replaceAll("_", " ");
  const french = language === "fr";
  const owner = lookUp(TABLE_OWNERS, table, language);
  const what = column === "*" ? (french ? "les valeurs" : "values") : lookUp(COLUMN_NAMES, column, language);
  let name = french ? `${what} ${owner}` : `${owner} ${what}`;
  if (table === "settings") name = lookUp(SETTING_NAMES, row, language);
  else if (table === "targets") name = french ? `l'objectif « ${rowWords} »` : `target “${rowWords}”`;
  else if (row !== "*" && column === "*") name = french ? `la ligne ${rowWords}` : `${rowWords} row`;
  else if (rowName !== undefined) name = french ? `${what} (${rowName})` : `${rowName} ${what}`;
  else if (/^\d+$/.test(row)) name += ` (${french ? "niveau" : "level"} ${row})`;
  else if (row !== "*") name += ` (${rowWords})`;
  return {
    phrase: french ? name : `the ${name}`,
    label: capitalised(french ? name.replace(/^(l[ea] |les |l')/, "") : name),
  };
}

/** A cell's text as a reader of the language writes it: `*0.8` is `×0,8` in French. A formula stays as it is. */
export function cellValue(text: string, language: Language): string {
  const [, factor, digits, unit] = /^([*x]?)(-?[\d.]+)(%|[a-z]*)$/.exec(text) ?? [];
  if (digits === undefined) return text;
  const gap = unit && (unit !== "%" || language === "fr") ? "\u00a0" : "";
  return `${factor ? "×" : ""}${language === "fr" ? digits.replace(".", ",") : digits}${gap}${unit}`;
}
