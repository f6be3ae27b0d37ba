import { offers } from "../sim/engine/offers.js";
import type { Balance } from "../sim/model/balance.js";
import type { Zoo } from "../sim/model/zoo.js";
import type { Action } from "../sim/rules/actions.js";
import { nextResearch } from "../sim/rules/legacy/research.js";
import type { Park } from "../sim/rules/park.js";
import { KEEPER } from "../sim/rules/staff/employment.js";

/** The row that an action would buy or choose, as `table.row`. Ask before it is done. */
export function rowTakenBy(action: Action, { zoo, balance }: Pick<Park, "zoo" | "balance">): string | null {
  switch (action.type) {
    case "buyEgg":
    case "buyAdult":
      return `species.${action.species}`;
    case "research":
      return `rarities.${nextResearch(zoo, balance)?.id}`;
    case "build":
      return `buildings.${action.building}`;
    case "fit":
      return `fittings.${action.fitting}`;
    case "buyItem":
      return `items.${action.item}`;
    case "upgradeNursery":
      return `nursery.${zoo.nurseryLevel + 1}`;
    case "hire":
      return action.job === KEEPER ? null : `artists.${action.job}`;
    case "promote":
      return `artist_levels.${(zoo.artists.find(({ id }) => id === action.employee)?.level ?? 0) + 1}`;
    case "buyNode":
      return `tree.${action.node}`;
    default:
      return null;
  }
}

/** Every row that can be bought or chosen. A zoo starts with the first rarity and the first of each level. */
export function choosableRows(balance: Balance): string[] {
  const named = (["species", "buildings", "fittings", "items", "artists", "tree"] as const).flatMap((table) =>
    balance[table].map(({ id }) => `${table}.${id}`),
  );
  const levels = (table: string, rows: unknown[]): string[] => rows.slice(1).map((_, index) => `${table}.${index + 2}`);
  return [
    ...named,
    ...balance.rarities.slice(1).map(({ id }) => `rarities.${id}`),
    ...levels("nursery", balance.nursery),
    ...levels("artist_levels", balance.artistLevels),
  ];
}

/** An adult comes before an egg, because it goes straight on show. */
const TAKEN_BY: Record<string, Action["type"][]> = {
  species: ["buyAdult", "buyEgg"],
  rarities: ["research"],
  buildings: ["build"],
  fittings: ["fit"],
  items: ["buyItem"],
  nursery: ["upgradeNursery"],
  artists: ["hire"],
  artist_levels: ["promote"],
  tree: ["buyNode"],
};

/** The actions that would take a row of a table, and that the rules accept now. */
export const waysToTake = (table: string, zoo: Zoo, balance: Balance): Action[] =>
  (TAKEN_BY[table] ?? [])
    .flatMap((type) => offers(zoo, balance, { type }))
    .flatMap(({ action, refusal }) => (refusal === null ? action : []));

export function rowsOnOffer(zoo: Zoo, balance: Balance): string[] {
  const ways = Object.keys(TAKEN_BY).flatMap((table) => waysToTake(table, zoo, balance));
  return [...new Set(ways.flatMap((action) => rowTakenBy(action, { zoo, balance }) ?? []))];
}
