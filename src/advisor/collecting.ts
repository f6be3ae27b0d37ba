import type { Species } from "../sim/model/balance.js";
import { plainCoat } from "../sim/model/rows.js";
import { eggPrice, isOnSale } from "../sim/rules/economy/shop.js";
import { albumCoats, albumFactor, isNewToAlbum } from "../sim/rules/legacy/album.js";
import type { Appraisal } from "./appraisal.js";
import { goalOf, type LastingGoal } from "./goal.js";
import type { Owner } from "./owner.js";
import { nextStudy } from "./research.js";

/** The first hatchling of a species adds to the album's bonus, whether or not it is then kept. */
export function appraiseAlbum(appraisal: Appraisal, onSale: Species[]): void {
  const { park, income } = appraisal;
  const { zoo, balance } = park;
  const missing = onSale.filter(({ id }) => isNewToAlbum(zoo, id));
  if (missing.length === 0) return;
  const coats = albumCoats(zoo, balance);
  const gain = income * (albumFactor([...coats, plainCoat(balance)], balance) / albumFactor(coats, balance) - 1);
  for (const species of missing)
    appraisal.consider("album", [{ type: "buyEgg", species: species.id, quantity: 1 }], eggPrice(species, park), gain);
}

/** What a collector is still after, and will not prestige before buying. */
export function collectorsGoal({ park, habits }: Owner): LastingGoal | null {
  const { zoo, balance } = park;
  if (!habits.collects) return null;
  const missing = balance.species.find((species) => !zoo.legacy.album[species.id] && isOnSale(species, zoo, balance));
  return missing && zoo.eggs.length === 0
    ? goalOf(park, [{ type: "buyEgg", species: missing.id, quantity: 1 }], "collect")
    : nextStudy(park);
}
