import type { PlayerProfile, Tables } from "../../tables/index.js";
import type { Firsts } from "../measure/firsts.js";
import type { Sample } from "../runs/sample.js";
import { ascending, quantile, tidy } from "../statistics/math.js";
import type { Option } from "./anatomy.js";
import type { Taker } from "./results.js";

/** Each player left to choose, for the whole length of the audit. */
export type Survey = { player: PlayerProfile; sample: Sample }[];

/** The game in which rows are tried. */
export interface World {
  tables: Tables;
  options: Option[];
  days: number;
  /** The player who tries a row, unless another takes it and they do not. */
  typical: PlayerProfile;
  /** Rows that nobody takes in it. */
  setAside: string[];
  survey: Survey;
}

export const median = (values: number[]): number => quantile(ascending(values), 0.5);

/** The share of these runs that took a row, and their median hours until they did. */
export function uptakeOf(address: string, runs: Firsts[]): { share: number; firstHours: number | null } {
  const hours = runs.flatMap((firsts) => firsts[address] ?? []);
  return { share: hours.length / runs.length, firstHours: tidy(median(hours)) };
}

export const takersOf = (address: string, survey: Survey): Taker[] =>
  survey.flatMap(({ player, sample }) => {
    const { share, firstHours } = uptakeOf(address, sample.firsts);
    return firstHours === null ? [] : { player: player.id, share, firstHours };
  });

export const isUsual = ({ share }: { share: number }): boolean => share >= 0.5;

/** Whether some player usually takes a row, or the typical one ever has it on offer. */
export const isCommon = (address: string, { survey, typical }: World): boolean =>
  takersOf(address, survey).some(isUsual) ||
  survey.some(
    ({ player, sample }) =>
      player.id === typical.id &&
      sample.trails.some(({ days }) => days.some(({ rowsOnOffer }) => rowsOnOffer.includes(address))),
  );
