import type { Habitat } from "../animals/habitat.js";
import type { Balance } from "../balance.js";
import { clampGauge } from "../numbers.js";
import { parkDayOf, TICKS_PER_HOUR } from "../time.js";
import type { Zoo } from "../zoo.js";
import type { Sight } from "./layout.js";
import { type Spread, weightOf } from "./spread.js";

/** What the animals of an enclosure hear. Music is heard only while the crowd is calm. */
export type Ambience = "quiet" | "music" | "loud";

function overhears(sight: Sight, effect: "soothes" | "startles", { layout }: Spread): boolean {
  return layout.pitches.some(
    ({ artist, stats, overheardBy }) => stats.animalEffect === effect && !artist.unpaid && overheardBy.includes(sight),
  );
}

const isLoud = (sight: Sight, spread: Spread, zoo: Zoo, { settings }: Balance): boolean =>
  (zoo.crowd.visitors * weightOf(sight.tiles, spread.weights)) / spread.totalWeight >= settings.loudCrowd;

export function ambienceAt(plot: string, spread: Spread, zoo: Zoo, balance: Balance): Ambience {
  const sight = spread.layout.sights.find(({ enclosure }) => enclosure.plot === plot);
  if (!sight) return "quiet";
  if (isLoud(sight, spread, zoo, balance)) return "loud";
  return overhears(sight, "soothes", spread) ? "music" : "quiet";
}

/** At each survey of the crowd, the animals near a musician or a clown take the effect of the time since the last. */
export function overhearArtists(zoo: Zoo, balance: Balance, spread: Spread, habitats: Habitat[]): void {
  if (spread.layout.pitches.every(({ overheardBy }) => overheardBy.length === 0)) return;
  const { musicCalm, clownStress } = balance.settings;
  const hours = parkDayOf(balance).surveyTicks / TICKS_PER_HOUR;
  for (const sight of spread.layout.sights) {
    const calm = overhears(sight, "soothes", spread) && !isLoud(sight, spread, zoo, balance) ? musicCalm : 0;
    const fright = overhears(sight, "startles", spread) ? clownStress : 0;
    if (calm === 0 && fright === 0) continue;
    for (const { animal, species, home } of habitats) {
      if (home !== sight.enclosure) continue;
      animal.stress = clampGauge(animal.stress + ((species.sensitive ? fright : 0) - calm) * hours);
    }
  }
}
