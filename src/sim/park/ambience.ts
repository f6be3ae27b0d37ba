import type { Habitat } from "../animals/habitat.js";
import { disturb, type Herd } from "../animals/herd.js";
import type { Balance } from "../balance.js";
import { clampGauge } from "../numbers.js";
import { parkDayOf, TICKS_PER_HOUR } from "../time.js";
import type { Artist, Zoo } from "../zoo.js";
import type { Sight } from "./layout.js";
import { type Spread, weightOf } from "./spread.js";

/** What the animals of an enclosure hear. Music is heard only while the crowd is calm. */
export type Ambience = "quiet" | "music" | "loud";

function anyAtWork(artists: Artist[]): boolean {
  for (let index = 0; index < artists.length; index++) if (!(artists[index] as Artist).unpaid) return true;
  return false;
}

const isLoud = (sight: Sight, spread: Spread, zoo: Zoo, { settings }: Balance): boolean =>
  (zoo.crowd.visitors * weightOf(sight.tiles, spread.weights)) / spread.totalWeight >= settings.loudCrowd;

export function ambienceAt(plot: string, spread: Spread, zoo: Zoo, balance: Balance): Ambience {
  const sight = spread.layout.sights.find(({ enclosure }) => enclosure.plot === plot);
  if (!sight) return "quiet";
  if (isLoud(sight, spread, zoo, balance)) return "loud";
  return anyAtWork(sight.musicians) ? "music" : "quiet";
}

/** At each survey of the crowd, the animals near a musician or a clown take the effect of the time since the last. */
export function overhearArtists(zoo: Zoo, balance: Balance, spread: Spread, herd: Herd): void {
  const { musicCalm, clownStress } = balance.settings;
  const hours = parkDayOf(balance).surveyTicks / TICKS_PER_HOUR;
  for (const sight of spread.layout.sights) {
    const fright = anyAtWork(sight.clowns) ? clownStress : 0;
    const music = anyAtWork(sight.musicians);
    if (fright === 0 && !music) continue;
    // The quiet ones have no stress for music to take away.
    const hearers = fright === 0 ? herd.watched : herd.sorted.length;
    for (let index = 0; index < hearers; index++) {
      const { animal, species, home } = herd.sorted[index] as Habitat;
      if (home !== sight.enclosure) continue;
      const alarm = species.sensitive ? fright : 0;
      if (alarm === 0 && animal.stress === 0) continue;
      if (animal.stress === 0) disturb(herd);
      const calm = music && !isLoud(sight, spread, zoo, balance) ? musicCalm : 0;
      animal.stress = clampGauge(animal.stress + (alarm - calm) * hours);
    }
  }
}
