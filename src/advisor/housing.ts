import { ADULT, isBaby, stageOf } from "../sim/model/animal.js";
import type { FittingId, Species } from "../sim/model/balance.js";
import { seasonsIn, TICKS_PER_HOUR } from "../sim/model/time.js";
import type { Building } from "../sim/model/zoo.js";
import type { ActionOf } from "../sim/rules/actions.js";
import { looksFactor, withMoreCharm } from "../sim/rules/animals/genes.js";
import { charmToCome, growthPerTick } from "../sim/rules/animals/growth.js";
import type { Habitat } from "../sim/rules/animals/habitat.js";
import { enclosureFor } from "../sim/rules/animals/housing.js";
import { type Comfort, comfortIn, gapAt } from "../sim/rules/animals/temperature.js";
import { youthFactor } from "../sim/rules/animals/value.js";
import type { Park } from "../sim/rules/park.js";
import { drawOf, weakestFirst, weakestIn } from "./draw.js";
import { type Ideas, idea } from "./idea.js";
import type { Owner } from "./owner.js";
import { sparePlots } from "./plots.js";

/** A waiting animal is no reason to build for a biome that has this many more enclosures than another. */
const BIOME_LEAD = 2;

/** The fitting that an animal lacks, to be comfortable by day all year. */
function lacking(comfort: Comfort, { zoo, balance }: Park): FittingId | null {
  for (const { biomeShift } of seasonsIn(zoo, balance)) {
    const gap = gapAt(comfort, biomeShift);
    if (gap !== 0) return gap < 0 ? "heater" : "shade";
  }
  return null;
}

/** Returns whether the animal would now be comfortable there. */
function* temper(park: Park, { animal, species }: Habitat, enclosure: Building): Ideas<boolean> {
  for (;;) {
    const fitting = lacking(comfortIn(enclosure, species, animal.genes.hardiness, park.balance), park);
    if (fitting === null) return true;
    if (!(yield idea({ type: "fit", plot: enclosure.plot, fitting }, { why: "temper", name: animal.name })))
      return false;
  }
}

export function* temperIdeas({ park }: Owner): Ideas {
  for (const habitat of park.habitats) {
    if (habitat.home && lacking(habitat.comfort, park)) yield* temper(park, habitat, habitat.home);
  }
}

export function enclosureToBuild({ balance }: Park, biome: string): ActionOf<"build"> {
  return { type: "build", building: balance.buildings.find(({ kind }) => kind === "enclosure")?.id ?? "", biome };
}

/** An enclosure for each birth would fill the park with one species. */
function overbuilt({ zoo, balance }: Park, biome: string): boolean {
  const count = (id: string): number => zoo.buildings.filter((building) => building.biome === id).length;
  return balance.biomes.some(({ id }) => count(biome) - count(id) >= BIOME_LEAD);
}

/** Whether the charm of a whole nursery outweighs a youth on show, if the zoo lasts as long again as it has. */
function gainsByWaiting(park: Park, { animal, appeal }: Habitat, reared: number, loss: number): boolean {
  const youth = (ADULT - animal.growth) / growthPerTick(animal, park);
  const onShow = appeal * youthFactor(animal.growth, park.balance.settings) - loss;
  return (reared - appeal) * park.zoo.record.awakeTicks > Math.max(0, onShow) * youth;
}

/** Some species fret beside a baby, and a slow one would be there long enough to harm them. */
function upsetBy(park: Park, { animal }: Habitat, enclosure: Building): Habitat[] {
  if (!isBaby(animal)) return [];
  const { uneasyFrom, stressedFrom } = park.balance.settings;
  const pace = growthPerTick({ species: animal.species, plot: enclosure.plot }, park);
  const hours = (ADULT - animal.growth) / pace / TICKS_PER_HOUR;
  return park.habitats.filter(
    ({ home, species, animal: { stress } }) =>
      home === enclosure &&
      species.babyStress > 0 &&
      stress + species.babyStress * hours >= (uneasyFrom ?? stressedFrom),
  );
}

/** An enclosure, those who must leave it for a newcomer, and the appeal that goes with them. */
interface Place {
  enclosure: Building;
  leaving: Habitat[];
  loss: number;
  why: "makeRoom" | "upset";
}

/** Where it displaces least: nobody, those whom it would upset, or else the weakest. */
function bestPlace(park: Park, habitat: Habitat): Place | undefined {
  const places = drawOf(park).exhibits.flatMap(({ enclosure, room, spare }): Place[] => {
    if (enclosure.biome !== habitat.species.biome) return [];
    const upset = upsetBy(park, habitat, enclosure);
    const leaving = room + upset.length > 0 ? upset : weakestFirst(spare).slice(0, 1);
    const fits = room + leaving.length > 0 && upset.every((other) => spare.includes(other));
    const loss = leaving.reduce((total, { appeal }) => total + appeal, 0);
    return fits ? [{ enclosure, leaving, loss, why: upset.length > 0 ? "upset" : "makeRoom" }] : [];
  });
  return places.sort((a, b) => a.loss - b.loss || b.enclosure.level - a.enclosure.level)[0];
}

/** A place for an animal of the nursery: a free one, or that of weaker animals. One that betters nothing is sold. */
export function* house(park: Park, habitat: Habitat): Ideas {
  const { zoo, balance } = park;
  const { animal, species } = habitat;
  const appeal = species.appeal * looksFactor(withMoreCharm(animal.genes, charmToCome(animal, balance)), balance);
  const { name, id } = animal;
  const free = enclosureFor(species.biome, zoo, balance);
  const rival = free ? undefined : weakestIn(species.biome, drawOf(park))[0];
  if (!free && !(rival && rival.appeal < appeal)) {
    const builds = !isBaby(animal) && !overbuilt(park, species.biome) && sparePlots(park) > 0;
    if (builds && (yield idea(enclosureToBuild(park, species.biome), { why: "home", name }))) return;
    // With nobody of its biome on show, it is worth the wait for an enclosure.
    if (rival && !animal.locked) yield idea({ type: "sell", animal: id }, { why: "surplus", name });
    return;
  }
  const fit = stageOf(animal, balance)?.leavesNursery && animal.health >= balance.settings.startHealth;
  const place = fit || !isBaby(animal) ? bestPlace(park, habitat) : undefined;
  if (!place || place.loss >= appeal) return;
  const { enclosure, leaving, loss, why } = place;
  if (isBaby(animal) && (gainsByWaiting(park, habitat, appeal, loss) || !(yield* temper(park, habitat, enclosure))))
    return;
  for (const { animal: resident } of leaving) {
    if (!(yield idea({ type: "sell", animal: resident.id }, { why, name, resident: resident.name }))) return;
  }
  if (animal.plot === null)
    yield idea({ type: "move", animal: id, plot: enclosure.plot, confirmed: true }, { why: "showBaby", name });
}

/** Babies go on show once it is safe and worth it, because they draw a larger crowd. */
export function* housingIdeas(owner: Owner): Ideas {
  const { park } = owner;
  const { zoo, balance } = park;
  if (zoo.animals.length === 0 && zoo.eggs.length === 0) {
    const housed = ({ biome }: Species): number => Number(enclosureFor(biome, zoo, balance) !== undefined);
    for (const { id } of balance.species.toSorted((a, b) => housed(b) - housed(a) || b.appeal - a.appeal)) {
      if (yield idea({ type: "buyEgg", species: id, quantity: 1 }, { why: "empty" })) break;
    }
  }
  for (const habitat of park.habitats) {
    const { plot, listing, arrivesIn } = habitat.animal;
    if (plot === null && !listing && arrivesIn === 0) yield* house(park, habitat);
  }
  yield* temperIdeas(owner);
}
