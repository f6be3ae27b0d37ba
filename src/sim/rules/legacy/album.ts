import { tagOf } from "../../model/animal.js";
import type { Balance } from "../../model/balance.js";
import { isRareCoat, plainCoat, rowsOf } from "../../model/rows.js";
import type { AlbumEntry, Animal, Zoo } from "../../model/zoo.js";
import type { Game, Modifier } from "../../modifiers/modifier.js";
import type { Step } from "../step.js";

export function albumEntry({ legacy }: Zoo, species: string): AlbumEntry {
  legacy.album[species] ??= { hatched: 0, raised: 0, coats: [] };
  return legacy.album[species];
}

/** The coats in which a species has been hatched or born. An entry from before they were kept counts as the plain one. */
export function coatsIn({ legacy }: Zoo, species: string, balance: Balance): string[] {
  const entry = legacy.album[species];
  return entry?.coats ?? (entry?.hatched ? [plainCoat(balance)] : []);
}

/** Whether one more egg of a species would be the first that the album sees. */
export const isNewToAlbum = ({ legacy, eggs }: Zoo, id: string): boolean =>
  !Object.hasOwn(legacy.album, id) && !eggs.some(({ species }) => species === id);

/** The coat of each entry. */
export function albumCoats(zoo: Zoo, balance: Balance): string[] {
  const coats: string[] = [];
  for (const species in zoo.legacy.album) for (const coat of coatsIn(zoo, species, balance)) coats.push(coat);
  return coats;
}

export function enterInAlbum(step: Step, baby: Animal): void {
  const { zoo, balance } = step;
  const { coat } = baby.genes;
  const coats = coatsIn(zoo, baby.species, balance);
  const first = !coats.includes(coat);
  const entry = albumEntry(zoo, baby.species);
  entry.hatched++;
  entry.coats = first ? [...coats, coat] : coats;
  if (first || isRareCoat(coat, balance)) step.emit({ type: "COAT_FOUND", animal: tagOf(baby), coat, first });
}

/** Entries in these coats add up to one factor on production. */
export const albumFactor = (coats: string[], balance: Balance): number =>
  1 + coats.reduce((total, coat) => total + (rowsOf(balance).coats.find(coat)?.albumBonus ?? 0), 0);

export function albumBonus({ zoo, balance }: Game): Modifier[] {
  const coats = albumCoats(zoo, balance);
  const factor = albumFactor(coats, balance);
  return factor > 1 ? [{ stat: "production", factor, source: { table: "coats", rows: [...new Set(coats)] } }] : [];
}
