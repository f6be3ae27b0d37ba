import type { Game, Stats } from "../modifiers/modifier.js";
import type { Habitat } from "./animals/habitat.js";
import type { Layout } from "./park/layout.js";
import type { Jam, Spread } from "./park/spread.js";

/** A game, and what follows from its zoo. Through a tick it all stays as it was when the tick began. */
export interface Park extends Game {
  /** One for each animal, in the zoo's order. */
  readonly habitats: readonly Habitat[];
  /** Those of the animals that have arrived. On the truck, nothing changes. */
  readonly residents: readonly Habitat[];
  readonly layout: Layout;
  readonly spread: Spread;
  readonly jam: Jam;
}

/** The same park, with other stats. */
export function withStats(park: Park, stats: Stats, statsOf: Game["statsOf"]): Park {
  const { zoo, balance, habitats, residents, layout, spread, jam } = park;
  return { zoo, balance, habitats, residents, layout, spread, jam, stats, statsOf };
}

export const habitatOf = ({ id }: { id: number }, { habitats }: Park): Habitat =>
  habitats.find(({ animal }) => animal.id === id) as Habitat;
