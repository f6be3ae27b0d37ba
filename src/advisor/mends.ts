import { largestPurchase } from "../sim/engine/afford.js";
import { forecast } from "../sim/engine/forecast.js";
import { offerIn } from "../sim/engine/offers.js";
import { parkOf } from "../sim/engine/reuse.js";
import { isBaby } from "../sim/model/animal.js";
import type { Balance, ItemKind } from "../sim/model/balance.js";
import type { Harm } from "../sim/model/events.js";
import { distance, placeAt } from "../sim/model/map.js";
import type { Artist, Building, Zoo } from "../sim/model/zoo.js";
import type { Action } from "../sim/rules/actions.js";
import type { Habitat } from "../sim/rules/animals/habitat.js";
import { enclosureFor } from "../sim/rules/animals/housing.js";
import { stockOf } from "../sim/rules/economy/inventory.js";
import { habitatOf, type Park } from "../sim/rules/park.js";
import { artistStats } from "../sim/rules/staff/artists.js";
import { bestSpot } from "../sim/rules/staff/spots.js";
import { type Alert, isPossible } from "./idea.js";

/** Buying as many as are wanted and can be paid for, and at least one. */
export function restock(kind: ItemKind, wanted: number, park: Park): Action | null {
  const item = park.balance.items.find((row) => row.kind === kind);
  return item ? largestPurchase(park, { type: "buyItem", item: item.id, quantity: 1 }, wanted) : null;
}

/** A clown is kept out of earshot of sensitive animals. */
export function isCalm({ balance, layout, habitats }: Park, artist: Artist, spot: string): boolean {
  const { radius, animalEffect } = artistStats(artist, balance);
  const hears = ({ plot }: Building): boolean =>
    distance(placeAt(plot, layout.map), placeAt(spot, layout.map)) <= radius;
  return animalEffect !== "startles" || !habitats.some(({ home, species }) => home && species.sensitive && hears(home));
}

/** The artist's best free spot, if its audience is `over` some share. */
export function calmSpot(park: Park, artist: Artist, over = -1): string | null {
  const { radius } = artistStats(artist, park.balance);
  return bestSpot(park, radius, artist, (spot, share) => share > over && isCalm(park, artist, spot));
}

function quietenClown({ animal, species }: Habitat, park: Park): Action | null {
  const clown = park.layout.sights.find(({ enclosure }) => enclosure.plot === animal.plot)?.clowns[0];
  return clown && species.sensitive ? { type: "assign", employee: clown.id, spot: calmSpot(park, clown) } : null;
}

/** The next step that spares an animal some harm. It may still be refused, for want of coins. */
export function mendFor(park: Park, id: number, cause: Harm): Action | null {
  const { zoo, balance } = park;
  const habitat = habitatOf({ id }, park);
  const { animal, species, home } = habitat;
  const firstPossible = (actions: Action[]): Action | null =>
    actions.find((action) => isPossible(park, action)) ?? null;
  const better = home && home.biome !== species.biome ? enclosureFor(species.biome, zoo, balance) : undefined;
  const moves: Action[] = [
    ...(better ? [{ type: "move", animal: id, plot: better.plot } as const] : []),
    ...(isBaby(animal) ? [{ type: "move", animal: id, plot: null } as const] : []),
  ];
  switch (cause) {
    case "hunger":
      return stockOf(zoo, balance, "ration") > 0
        ? firstPossible([{ type: "feed" }])
        : restock("ration", zoo.animals.length, park);
    case "sickness": {
      const heal: Action = { type: "heal", animal: id };
      return offerIn(park, heal).refusal?.code === "NO_STAFF" ? restock("potion", 1, park) : heal;
    }
    case "stress":
      return quietenClown(habitat, park) ?? firstPossible(moves);
    default: {
      const fit: Action = home
        ? { type: "fit", plot: home.plot, fitting: cause === "cold" ? "heater" : "shade" }
        : { type: "upgradeNursery" };
      return firstPossible(better ? [...moves, fit] : [fit, ...moves]);
    }
  }
}

/** For a baby yet to come, only the nursery can be made ready. */
function mendAhead(park: Park, cause: Harm): Action | null {
  const upgrade: Action = { type: "upgradeNursery" };
  return (cause === "cold" || cause === "heat") && isPossible(park, upgrade) ? upgrade : null;
}

/** The forecast, with what to do about it. */
export function alertsOf(zoo: Zoo, balance: Balance): Alert[] {
  const park = parkOf(zoo, balance);
  return forecast(zoo, balance).map((harm) => ({
    ...harm,
    mend: harm.toCome ? mendAhead(park, harm.cause) : mendFor(park, harm.animal.id, harm.cause),
  }));
}
