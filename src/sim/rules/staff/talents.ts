import type { ArtistKind } from "../../model/balance.js";
import type { Zoo } from "../../model/zoo.js";
import type { Game, Modifier } from "../../modifiers/modifier.js";

/** The levels of all the artists, added up. */
export const troupeLevel = ({ artists }: Zoo): number => artists.reduce((total, { level }) => total + level, 0);

export const talentFactor = ({ talentBonus }: ArtistKind, level: number): number => 1 + (talentBonus ?? 0) * level;

/** Only the best of a kind counts, among those with a spot, so a mixed troupe does most. */
export function talentBonuses({ zoo, balance }: Game): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const kind of balance.artists) {
    let level = 0;
    for (const one of zoo.artists) if (one.kind === kind.id && one.spot !== null) level = Math.max(level, one.level);
    if (!kind.talent || level === 0) continue;
    modifiers.push({
      stat: kind.talent,
      factor: talentFactor(kind, level),
      source: { table: "artists", rows: [kind.id] },
    });
  }
  return modifiers;
}
