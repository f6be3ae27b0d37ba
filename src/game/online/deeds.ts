import { type Balance, coatsIn, isRareCoat, starsIn, type Zoo } from "../../sim/index.js";
import { timeOf } from "../history.js";
import type { Save } from "../save.js";
import { DAY_MS, weekOf } from "./calendar.js";
import { type Find, newWeek, type Profile } from "./profile.js";

const FINDS_KEPT = 3;
export const FIND_LIFE_MS = DAY_MS;

/** What the weekly boards, the goal and the news go by. Comparing it misses nothing, whoever moved the zoo on. */
export interface Deeds {
  quests: number;
  rescues: number;
  album: [species: string, coat: string][];
  parks: string[];
}

export function deedsOf(zoo: Zoo, balance: Balance): Deeds {
  const { totals, album, parks } = zoo.legacy;
  return {
    quests: totals.quests,
    rescues: totals.rescues,
    album: Object.keys(album).flatMap((species) =>
      coatsIn(zoo, species, balance).map((coat): [string, string] => [species, coat]),
    ),
    parks: parks.map(({ id }) => id),
  };
}

/** Adds what a zoo has done since its `deeds` to its owner's week, and keeps its finds for the last server played in. */
export function noteDeeds(player: { profile: Profile; save: Save; deeds: Deeds }, balance: Balance): void {
  const { profile, save, deeds: before } = player;
  const [now, at] = [deedsOf(save.zoo, balance), timeOf(save.zoo)];
  if (profile.week.id < weekOf(at)) {
    const { id, servers } = profile.week;
    if (starsIn(profile.week) > 0 && servers.length > 0) profile.lastWeek = { id, servers };
    profile.week = newWeek(weekOf(at));
  }
  const known = new Set(before.album.map(String));
  const entries = now.album.filter((entry) => !known.has(String(entry)));
  profile.week.quests += now.quests - before.quests;
  profile.week.rescues += now.rescues - before.rescues;
  profile.week.album += entries.length;

  const server = profile.preferences.private ? undefined : profile.servers.at(-1);
  const found: Find[] = [
    ...entries.filter(([, coat]) => isRareCoat(coat, balance)).map(([species, coat]) => ({ species, coat })),
    ...now.parks.filter((park) => !before.parks.includes(park)).map((park) => ({ park })),
  ];
  profile.finds = [
    ...profile.finds.filter((kept) => at < kept.at + FIND_LIFE_MS),
    ...(server ? found.map((find) => ({ server, at, find })) : []),
  ].slice(-FINDS_KEPT);
  player.deeds = now;
}
