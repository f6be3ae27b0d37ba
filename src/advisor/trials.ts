import type { ArtistKind, Habits } from "../sim/model/balance.js";
import type { Books } from "../sim/model/books.js";
import { perBalance } from "../sim/model/derived.js";
import type { Place } from "../sim/model/map.js";
import type { Artist, Zoo } from "../sim/model/zoo.js";
import type { Action } from "../sim/rules/actions.js";
import { vacantPlots } from "../sim/rules/park/buildings.js";
import type { Pitch } from "../sim/rules/park/layout.js";
import type { Park } from "../sim/rules/park.js";
import { hireFor, vacancies } from "../sim/rules/staff/employment.js";
import { audienceGauge } from "../sim/rules/staff/spots.js";
import { isCalm } from "./mends.js";
import { buildable, sparePlots } from "./plots.js";

/** An artist is moved only for an audience this much larger. */
export const WORTH_A_MOVE = 1.4;

type Buyer = { park: Park; habits: Habits };

/** Gives its actions, or none, knowing today's books and what the stalls sell. */
type Trial = (buyer: Buyer, today: { books: Books; sales: number }) => Action[];

export const leastWatched = ({ spread }: Park): Pitch | undefined =>
  spread.audiences.toSorted((a, b) => a.weight - b.weight)[0]?.pitch;

/** A stage on the free plot that would do most for the artist with the smallest audience, if that is enough for a move. */
function newStage({ park }: Buyer): Action[] {
  const [kind] = buildable(park, "stage");
  const pitch = kind && sparePlots(park) > 0 ? leastWatched(park) : undefined;
  if (!kind || !pitch) return [];
  const audienceAt = audienceGauge(park, pitch.artist);
  const audience = (place: Place): number => audienceAt(place, pitch.stats.radius);
  const free = vacantPlots(park.zoo, park.balance);
  const [plot] = free.filter(({ id }) => isCalm(park, pitch.artist, id)).sort((a, b) => audience(b) - audience(a));
  if (!plot || audience(plot) <= audience(pitch.place) * WORTH_A_MOVE) return [];
  return [
    { type: "build", building: kind.id, plot: plot.id },
    { type: "assign", employee: pitch.artist.id, spot: plot.id },
  ];
}

/** The artist of the lowest level, among those with a spot. */
export function junior({ artists }: Zoo, among: (artist: Artist) => boolean = () => true): Artist | undefined {
  let found: Artist | undefined;
  for (const artist of artists)
    if (artist.spot !== null && among(artist) && !(found && found.level <= artist.level)) found = artist;
  return found;
}

/** What a rehearsal can tell of a kind of artist. Kinds that are alike in it are rehearsed once. */
const termsOf = ({ hireCost, wage, charisma, radius, talent, talentBonus, troupeLevel }: ArtistKind): string =>
  String([hireCost, wage, charisma, radius, talent, talentBonus, troupeLevel]);

/** A dismissal waits for the end of a show. */
const isOffStage = ({ showMinutes }: Artist): boolean => showMinutes === 0;

/** Of kinds that are alike, the one that the zoo has fewest of. With no vacancy, it takes the junior's place. */
function hiring(kinds: ArtistKind[]): Trial {
  return ({ park, habits }) => {
    const { zoo, balance } = park;
    const hired = (id: string): number => zoo.artists.filter(({ kind }) => kind === id).length;
    const [kind] = kinds
      .filter(({ id }) => !habits.shuns?.includes(`artists.${id}`))
      .sort((a, b) => hired(a.id) - hired(b.id));
    if (!kind) return [];
    if (vacancies(zoo, balance) > 0) return [hireFor(kind.id, park)];
    const mayGo = (artist: Artist): boolean => isOffStage(artist) && !kinds.some(({ id }) => id === artist.kind);
    // A talent counts once.
    const leaving =
      (kind.talent && junior(zoo, (artist) => mayGo(artist) && hired(artist.kind) > 1)) || junior(zoo, mayGo);
    return leaving
      ? [
          { type: "dismiss", employee: leaving.id },
          { type: "hire", job: kind.id, spot: leaving.spot as string },
        ]
      : [];
  };
}

/** So many levels at once, because a dull level may be the way to a good one. */
function promotion(levels: number): Trial {
  return ({ park: { zoo, balance } }) => {
    const artist = junior(zoo);
    const fits = artist && artist.level + levels <= balance.artistLevels.length;
    return fits ? Array.from({ length: levels }, () => ({ type: "promote", employee: artist.id })) : [];
  };
}

const firstStall: Trial = ({ park, habits }, { sales }) => {
  const stalls =
    sales > 0 ? [] : buildable(park, "stall").filter(({ id }) => !habits.shuns?.includes(`buildings.${id}`));
  const [stall] = stalls.filter(({ effectAt }) => effectAt(1) > 0).sort((a, b) => a.costAt(0) - b.costAt(0));
  return stall ? [{ type: "build", building: stall.id }] : [];
};

const layingOff: Trial = ({ park: { zoo } }, { books }) => {
  const artist = books.wages > books.tips ? junior(zoo, isOffStage) : undefined;
  return artist ? [{ type: "dismiss", employee: artist.id }] : [];
};

/** Choices whose worth only a rehearsal can tell. */
export const trialsOf = perBalance(({ artists, artistLevels }): Trial[] => [
  ...[...new Set(artists.map(termsOf))].map((terms) => hiring(artists.filter((kind) => termsOf(kind) === terms))),
  ...artistLevels.slice(1).map((_, index) => promotion(index + 1)),
  newStage,
  firstStall,
  layingOff,
]);
