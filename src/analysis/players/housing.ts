import {
  type Animal,
  type Building,
  buildingAt,
  type Comfort,
  collectionOf,
  comfortIn,
  enclosureFor,
  gapAt,
  isBaby,
  lastingAppeal,
  speciesOf,
  stageOf,
  weakestExhibit,
} from "../../sim/index.js";
import type { Player } from "./player.js";

/** Adds heaters and shades until an animal would be comfortable by day all year. Returns whether it would be. */
function temper(player: Player, animal: Animal, enclosure: Building): boolean {
  const { balance } = player;
  const comfortNow = (): Comfort => comfortIn(enclosure, speciesOf(animal, balance), animal.genes.hardiness, balance);
  let comfort = comfortNow();
  for (const { biomeShift } of balance.seasons) {
    for (let gap = gapAt(comfort, biomeShift); gap !== 0; gap = gapAt(comfort, biomeShift)) {
      if (!player.tries({ type: "fit", plot: enclosure.plot, fitting: gap < 0 ? "heater" : "shade" })) return false;
      comfort = comfortNow();
    }
  }
  return true;
}

export function temperAir(player: Player): void {
  if (!player.animalsMoved) return;
  player.animalsMoved = false;
  for (const animal of player.zoo.animals) {
    const enclosure = buildingAt(player.zoo, animal.plot);
    if (enclosure && !temper(player, animal, enclosure)) player.animalsMoved = true;
  }
}

/** A place for an animal of the nursery: a free one, or that of a weaker animal. One that betters nothing is sold. */
function house(player: Player, animal: Animal): void {
  const { zoo, balance } = player;
  const { biome } = speciesOf(animal, balance);
  const free = enclosureFor(biome, zoo, balance);
  const rival = free ? undefined : weakestExhibit(collectionOf(zoo, balance), biome);
  const enclosure =
    free ?? (rival && rival.weakestAppeal < lastingAppeal(animal, balance) ? rival.enclosure : undefined);
  if (!enclosure) {
    player.tries({ type: "sell", animal: animal.id });
    return;
  }
  if (isBaby(animal) && !(stageOf(animal, balance)?.leavesNursery && temper(player, animal, enclosure))) return;
  if (rival?.weakest) player.tries({ type: "sell", animal: rival.weakest.id });
  if (animal.plot === null) player.tries({ type: "move", animal: animal.id, plot: enclosure.plot, confirmed: true });
}

/** Babies go on show as soon as it is safe, because they draw twice the crowd. */
export function houseAnimals(player: Player): void {
  for (const animal of player.zoo.animals.filter(({ plot }) => plot === null)) {
    if (animal.plot === null) house(player, animal);
  }
  temperAir(player);
}
