import { type Action, addedRows, coatsIn, explain, isNewToAlbum, type Species } from "../../sim/index.js";
import { FORMATS, LEGACY, nameOf } from "../../text/index.js";
import { type Entry, entry, type Section, type View } from "./view.js";
import { facts, nounIn, type Viewer } from "./viewer.js";

/** The species that these actions would bring to the album. An egg may be advised for that alone, which nobody could guess. */
export function newToAlbum({ zoo }: Viewer, actions: Action[]): string[] {
  const eggs = new Set(actions.flatMap((action) => (action.type === "buyEgg" ? action.species : [])));
  return [...eggs].filter((id) => isNewToAlbum(zoo, id));
}

/** In the order of the table, which may have lost one since it was found. */
function coatsFound({ zoo, balance }: Viewer, species: Species): string[] {
  const found = coatsIn(zoo, species.id, balance);
  return balance.coats.map(({ id }) => id).filter((id) => found.includes(id));
}

function speciesEntry(viewer: Viewer, species: Species): Entry {
  const { zoo, balance, language } = viewer;
  const words = LEGACY[language];
  const common = { key: species.id, title: nameOf(species, language) };
  const page = Object.hasOwn(zoo.legacy.album, species.id) ? zoo.legacy.album[species.id] : undefined;
  if (!page) return entry({ ...common, emoji: "❔", status: words.notSeen, tone: "muted" });
  const coats = coatsFound(viewer, species).map((id) => nounIn(viewer, balance.coats, id));
  return entry({
    ...common,
    emoji: species.emoji,
    status: facts(`${coats.length}/${balance.coats.length}`, coats.join(", ")),
    tone: coats.length === balance.coats.length ? "good" : "plain",
    details: [words.albumEntry(page.hatched, page.raised)],
  });
}

/** Species by coat: a section for each rarity, then for the natives of each park. The first line is the tally. */
export function albumView(viewer: Viewer): View {
  const { zoo, balance, language } = viewer;
  const words = LEGACY[language];
  const section = (id: string, title: string, belongs: (species: Species) => boolean): Section => ({
    id,
    title,
    lines: [],
    entries: balance.species.filter(belongs).map((species) => speciesEntry(viewer, species)),
  });
  const found = balance.species.flatMap((species) => coatsFound(viewer, species)).length;
  const bonus = explain(zoo, balance, "production").find(({ source }) => "table" in source && source.table === "coats");
  const worth = balance.coats.flatMap(({ id, albumBonus }) =>
    albumBonus ? `${nounIn(viewer, balance.coats, id)}\u00a0${FORMATS[language].signedPercent(albumBonus, 2)}` : [],
  );
  return {
    emoji: "📗",
    title: words.album,
    lines: [
      facts(
        words.coatsFound(found, balance.species.length * balance.coats.length),
        bonus && words.effects.production(bonus.factor - 1),
      ),
      words.albumHint,
      ...(worth.length > 0 ? [words.entriesAdd(worth.join(", "))] : []),
    ],
    sections: [
      ...balance.rarities.map((row) =>
        section(row.id, nameOf(row, language), ({ rarity, park }) => !park && rarity === row.id),
      ),
      ...addedRows(balance, "parks").map((row) =>
        section(`park ${row.id}`, nameOf(row, language), ({ park }) => park === row.id),
      ),
    ].filter(({ entries }) => entries.length > 0),
    choices: [],
  };
}
