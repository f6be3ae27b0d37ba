import type { Balance } from "../balance.js";
import { type Place, parkMap } from "../map.js";
import { layoutOf } from "../park/layout.js";
import { spreadOver } from "../park/spread.js";
import { buildingAt } from "../rows.js";
import { artistStats } from "../staff/artists.js";
import { vacancies } from "../staff/employment.js";
import { audienceGauge, spotProblem } from "../staff/spots.js";
import type { Artist, Zoo } from "../zoo.js";
import type { Performer } from "./economy.js";

export interface Opening {
  spot: string;
  performer: Performer;
}

/** The audiences that artists have and could have. Measuring them is dear, and they barely move as animals are bought. */
export interface Troupe {
  performers: Performer[];
  /** In the order of `performers`, each with the performer that the next level would make. */
  artists: { artist: Artist; promoted: Performer | null }[];
  /** For the next artist: the best free spot, and the best free plot were a stage built on it. */
  hire: { job: string; spot: Opening | null; stage: Opening | null } | null;
}

/** The kind of artist who offers the most charisma for the price, among those that the zoo has fewest of. */
function nextJob(zoo: Zoo, balance: Balance): string | undefined {
  const hired = (id: string): number => zoo.artists.filter((artist) => artist.kind === id).length;
  const worth = ({ charisma, hireCost }: Balance["artists"][number]): number => charisma / Math.max(1, hireCost);
  return balance.artists.toSorted((a, b) => worth(b) - worth(a) || hired(a.id) - hired(b.id))[0]?.id;
}

export function troupeOf(zoo: Zoo, balance: Balance): Troupe {
  const spread = spreadOver(layoutOf(zoo, balance), balance);
  const { pitches } = spread.layout;
  const totalWeight = pitches.reduce((total, pitch) => total + pitch.stagePull, spread.totalWeight);
  const performers = pitches.map(({ artist, stats, weight, stagePull }) => ({
    stats,
    level: artist.level,
    share: (weight + stagePull) / totalWeight,
  }));

  const artists = pitches.map(({ artist, place, stats: before }, index) => {
    const level = artist.level + 1;
    if (level > balance.artistLevels.length) return { artist, promoted: null };
    const stats = artistStats({ kind: artist.kind, level }, balance);
    const share =
      stats.radius === before.radius
        ? (performers[index] as Performer).share
        : audienceGauge(spread, balance, artist)(place, stats.radius);
    return { artist, promoted: { stats, level, share } };
  });

  const job = vacancies(zoo, balance) > 0 ? nextJob(zoo, balance) : undefined;
  if (job === undefined) return { performers, artists, hire: null };
  const stats = artistStats({ kind: job, level: 1 }, balance);
  const audienceAt = audienceGauge(spread, balance);
  const bestOf = (places: Place[], usable: (place: Place) => boolean): Opening | null => {
    let best: Opening | null = null;
    for (const place of places) {
      const share = audienceAt(place, stats.radius);
      if (share > (best?.performer.share ?? 0) && usable(place))
        best = { spot: place.id, performer: { stats, level: 1, share } };
    }
    return best;
  };
  const { plots, tiles } = parkMap(balance);
  const spot = bestOf([...plots, ...tiles], ({ id }) => spotProblem(id, zoo, balance) === null);
  const stage = bestOf(plots, ({ id, reachable }) => reachable && !buildingAt(zoo, id));
  return { performers, artists, hire: { job, spot, stage } };
}
