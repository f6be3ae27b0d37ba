import { type Animal, type ItemKind, KEEPER, quietenClown, restock, stockOf } from "../../sim/index.js";
import { isTrifle } from "./comforts.js";
import type { Player } from "./player.js";

/** Meals kept in stock for each animal when a keeper can serve them. */
const KEEPER_MEALS = 2;
/** The player acts on stress at this share of the level that harms. */
const NEARLY = 0.75;

function stockUp(player: Player, kind: ItemKind, wanted: number, onlyIfTrifle = false): boolean {
  const { zoo, balance } = player;
  const missing = wanted - stockOf(zoo, balance, kind);
  if (missing <= 0) return true;
  const purchase = restock(kind, missing, zoo, balance);
  return purchase !== null && (!onlyIfTrifle || isTrifle(player, purchase)) && player.tries(purchase);
}

function feed(player: Player): void {
  const { animals, keepers } = player.zoo;
  stockUp(player, "ration", animals.length * (keepers.length > 0 ? 1 + KEEPER_MEALS : 1));
  player.tries({ type: "feed" });
}

function heal(player: Player): void {
  const { zoo, balance, profile } = player;
  const { poorHealthBelow, starvingFrom } = balance.settings;
  // Potions are no cure for an empty trough.
  const needsCare = ({ sick, health, hunger }: Animal): boolean =>
    (sick || health < poorHealthBelow) && hunger < starvingFrom;
  for (const { id } of zoo.animals.filter(needsCare)) {
    if (player.tries({ type: "heal", animal: id })) continue;
    const cured = stockUp(player, "potion", 1) || (profile.feeds && player.tries({ type: "hire", job: KEEPER }));
    if (cured) player.tries({ type: "heal", animal: id });
  }
}

/** Happy animals draw more visitors, so the player keeps them above the line until the next visit. */
function amuse(player: Player): void {
  const { zoo, balance } = player;
  const { happyFrom, playFun, tiredBelow, playEnergy } = balance.settings;
  if (zoo.animals.some(({ fun }) => fun < happyFrom + playFun / 2)) {
    const tiring = zoo.animals.some(({ energy }) => energy < tiredBelow + 2 * playEnergy);
    player.tries({ type: "play", toy: tiring && stockUp(player, "toy", zoo.animals.length, true) });
  }
  if (zoo.animals.some(({ energy }) => energy < tiredBelow + playEnergy)) player.tries({ type: "rest" });
}

function calm(player: Player): void {
  const { zoo, balance } = player;
  const stressed = zoo.animals.find(({ stress }) => stress >= balance.settings.stressedFrom * NEARLY);
  const mend = stressed && quietenClown(stressed, zoo, balance);
  if (mend) player.tries(mend);
}

export function careForAnimals(player: Player): void {
  if (player.profile.feeds) feed(player);
  heal(player);
  amuse(player);
  calm(player);
}
