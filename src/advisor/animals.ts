import { createZoo } from "../sim/engine/create.js";
import { offerIn } from "../sim/engine/offers.js";
import { parkOf } from "../sim/engine/reuse.js";
import { GAUGE_MAX } from "../sim/kit/numbers.js";
import { ADULT, isBaby, youngestOnShow } from "../sim/model/animal.js";
import type { Balance, Habits, Species } from "../sim/model/balance.js";
import { perBalance } from "../sim/model/derived.js";
import { kindOf, plainCoat, rowsOf, speciesOf } from "../sim/model/rows.js";
import { ticksFor } from "../sim/model/time.js";
import type { Building } from "../sim/model/zoo.js";
import type { Action } from "../sim/rules/actions.js";
import { looksFactor, shopGenes, withMoreCharm } from "../sim/rules/animals/genes.js";
import { growthPerTick } from "../sim/rules/animals/growth.js";
import type { Habitat } from "../sim/rules/animals/habitat.js";
import { enclosureCapacity, enclosureFor, freeSlots } from "../sim/rules/animals/housing.js";
import { valueOfAnimal, youthFactor } from "../sim/rules/animals/value.js";
import { adultPrice, adultsLeft, deliveryOf, eggPrice, isOnSale } from "../sim/rules/economy/shop.js";
import type { Park } from "../sim/rules/park.js";
import type { Appraisal } from "./appraisal.js";
import { appraiseAlbum } from "./collecting.js";
import { dayOf } from "./day.js";
import { weakestIn } from "./draw.js";
import type { Goal } from "./goal.js";
import { enclosureToBuild } from "./housing.js";
import { sparePlots } from "./plots.js";

/** A newcomer's genes are unknown, so one that is only a little better on average may well be worse. */
const WORTH_A_SWAP = 1.3;
/** Below this factor, the better animal makes up for the wait by staying on show. */
const FAR_QUICKER = 2;

/** Where a newcomer would go: into a free place, or into that of an animal less worth keeping. */
interface Vacancy {
  enclosure: Building;
  leaving: Habitat | undefined;
}

/** For an adult bought now, and for an egg, which comes after the eggs and babies that are already waiting. */
function vacanciesIn(biome: string, { park, draw }: Appraisal): { now: Vacancy | null; later: Vacancy | null } {
  const { zoo, balance } = park;
  let room = 0;
  let claims = 0;
  let adultWaits = false;
  for (const exhibit of draw.exhibits) if (exhibit.room > 0 && exhibit.enclosure.biome === biome) room += exhibit.room;
  for (const egg of zoo.eggs) if (speciesOf(egg, balance).biome === biome) claims++;
  for (const { animal, species, home } of park.habitats) {
    if (home || species.biome !== biome) continue;
    claims++;
    adultWaits ||= !isBaby(animal);
  }
  const enclosure = room > 0 ? enclosureFor(biome, zoo, balance) : undefined;
  const free = enclosure ? { enclosure, leaving: undefined } : null;
  if (room > claims) return { now: free, later: free };
  const weakest = weakestIn(biome, draw);
  // An adult that waits in the nursery would take the freed place first.
  const inPlaceOf = (leaving: Habitat | undefined): Vacancy | null =>
    leaving?.home && !adultWaits ? { enclosure: leaving.home, leaving } : null;
  // A place that was just freed by a sale is meant for a newcomer.
  const now = (zoo.record.lastAction === "sell" && free) || inPlaceOf(weakest[0]);
  return { now, later: inPlaceOf(weakest[claims - room]) };
}

/** What a bought adult and a hatchling would draw, against the species' own appeal. */
const looksOf = perBalance((balance) => {
  const bought = shopGenes(balance);
  const average = { charm: GAUGE_MAX / 2, hardiness: 0, coat: plainCoat(balance) };
  const hatched = looksFactor(withMoreCharm(average, balance.settings.nurseryCharm ?? 0), balance);
  return { bought: bought ? looksFactor(bought, balance) : hatched, hatched };
});

/** Another of the same species is worth a swap only for one that came plain from the shop. */
function betters(species: Species, appeal: number, leaving: Habitat | undefined, balance: Balance): boolean {
  if (!leaving) return true;
  const { bought, hatched } = looksOf(balance);
  const usual = leaving.species.appeal * (leaving.animal.homegrown ? hatched : bought);
  return appeal > leaving.appeal * WORTH_A_SWAP && appeal > usual && species.appeal >= leaving.species.appeal;
}

/** Awake ticks until it has hatched and may go on show. */
function eggDelay(species: Species, park: Park): number {
  const { balance } = park;
  const growing = youngestOnShow(balance) / growthPerTick({ species: species.id, plot: null }, park);
  return ticksFor(rowsOf(balance).rarities.get(species.rarity).hatchTime) + growing;
}

/** The same in a new zoo, in real days with these habits. */
export function daysToShow(species: Species, balance: Balance, habits: Habits): number {
  const park = parkOf(createZoo(balance, { seed: 0, now: 0 }), balance);
  return eggDelay(species, park) / dayOf(park, habits).awake;
}

/** The nursery is soon full, so a slow egg is passed over while a cheaper one adds far more for its time there. */
function worthASlot(
  eggs: Species[],
  added: (species: Species) => number,
  { park, found, owner }: Appraisal,
): Species[] {
  const betweenVisits = found.day / found.paidShare / owner.habits.visits;
  let best = 0;
  return eggs
    .toSorted((a, b) => a.price - b.price)
    .filter((species) => {
      const rate = added(species) / (Math.ceil(eggDelay(species, park) / betweenVisits) || 1);
      best = Math.max(best, rate);
      return rate * FAR_QUICKER >= best;
    });
}

/** What a baby brings beyond an adult, from when it may go on show until it has grown up. */
function youthBonus(appraisal: Appraisal, species: Species, { plot }: Building, boost: number): number {
  const { park, found } = appraisal;
  const { balance } = park;
  const ticks = (ADULT - youngestOnShow(balance)) / growthPerTick({ species: species.id, plot }, park);
  const extra = species.appeal * (youthFactor(youngestOnShow(balance), balance.settings) - 1);
  return appraisal.gainFromAppeal(extra * boost) * ticks * found.paidShare;
}

function appraiseNewcomers(appraisal: Appraisal, candidates: Species[], vacancy: Vacancy, as: "adult" | "egg"): void {
  const { enclosure, leaving } = vacancy;
  const { park, found } = appraisal;
  const { balance } = park;
  const boost = kindOf(enclosure, balance).effectAt(enclosure.level);
  const proceeds = leaving ? valueOfAnimal(leaving.animal, balance) : 0;
  const wouldDraw = (species: Species): number =>
    species.appeal * looksOf(balance)[as === "egg" ? "hatched" : "bought"];
  const better = candidates.filter((species) => betters(species, wouldDraw(species), leaving, balance));
  const added = (species: Species): number => wouldDraw(species) - (leaving?.appeal ?? 0);
  for (const species of as === "egg" ? worthASlot(better, added, appraisal) : better) {
    const { id, biome } = species;
    const appeal = wouldDraw(species);
    const gain = appraisal.gainFromAppeal(added(species) * boost, species);
    const fills = leaving ? 0 : appeal;
    if (as === "adult") {
      const price = adultPrice(species, balance.settings) - proceeds;
      const sale: Action[] = leaving ? [{ type: "sell", animal: leaving.animal.id }] : [];
      const truck = deliveryOf(false, balance.settings).ticks * found.paidShare;
      appraisal.consider(biome, [...sale, { type: "buyAdult", species: id }], price, gain, price / gain + truck, fills);
      continue;
    }
    const price = eggPrice(species, park);
    const outlay = price - proceeds - youthBonus(appraisal, species, enclosure, boost);
    const payback = outlay / gain + eggDelay(species, park) * found.paidShare;
    appraisal.consider(biome, [{ type: "buyEgg", species: id, quantity: 1 }], price, gain, payback, fills);
  }
}

/** An enclosure is judged on what it would bring when full. It comes with its first animal or egg, if the nursery has room. */
function appraiseEnclosure(
  appraisal: Appraisal,
  candidates: Species[],
  biome: string,
  first: Goal,
  canHatch: boolean,
): void {
  const { park, found } = appraisal;
  const { balance } = park;
  const build = enclosureToBuild(park, biome);
  const places = enclosureCapacity(1, balance);
  const boost = rowsOf(balance).buildings.get(build.building).effectAt(1);
  // The last plots go one at a time, or those kept for stalls would go with them.
  const subject = sparePlots(park) < balance.biomes.length ? "plot" : biome;
  for (const species of candidates) {
    const filledBy = (purchase: Action | null, price: number, looks: number, wait: number): void => {
      const gain = appraisal.gainFromAppeal(species.appeal * looks * boost * places, species);
      const payback = (first.price + price * places) / gain + wait * found.paidShare;
      const actions = [...first.actions, build, ...(purchase ? [purchase] : [])];
      appraisal.consider(subject, actions, first.price + (purchase ? price : 0), gain / places, payback);
    };
    const { bought, hatched } = looksOf(balance);
    if (adultsLeft(park.zoo, balance) > 0)
      filledBy({ type: "buyAdult", species: species.id }, adultPrice(species, balance.settings), bought, 0);
    const egg: Action = { type: "buyEgg", species: species.id, quantity: 1 };
    if (hatched > bought) filledBy(canHatch ? egg : null, eggPrice(species, park), hatched, eggDelay(species, park));
  }
}

export function appraiseAnimals(appraisal: Appraisal, clearing: Action[] | null): void {
  const { zoo, balance } = appraisal.park;
  const onSale = balance.species.filter((species) => isOnSale(species, zoo, balance));
  const canHatch = zoo.eggs.length < balance.settings.eggLimit && freeSlots(zoo, balance) > 0;
  const { price, refusal } = offerIn(appraisal.park, enclosureToBuild(appraisal.park, balance.biomes[0]?.id ?? ""));
  const first = clearing && refusal?.code !== "BUILDING_LIMIT" ? { actions: clearing, price } : null;
  if (canHatch) appraiseAlbum(appraisal, onSale);
  for (const { id } of balance.biomes) {
    const candidates = onSale.filter(({ biome }) => biome === id);
    const { now, later } = vacanciesIn(id, appraisal);
    const freed = now?.leaving && !now.leaving.animal.homegrown ? 1 : 0;
    if (now && (appraisal.owner.swaps || !now.leaving) && adultsLeft(zoo, balance) + freed > 0)
      appraiseNewcomers(appraisal, candidates, now, "adult");
    if (later && canHatch) appraiseNewcomers(appraisal, candidates, later, "egg");
    if (first && (!now || now.leaving)) appraiseEnclosure(appraisal, candidates, id, first, canHatch);
  }
}
