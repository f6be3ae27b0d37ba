import { MONEY_MAX } from "../kit/money.js";
import { ADULT } from "../model/animal.js";
import type { Balance, Season } from "../model/balance.js";
import { type Books, SINKS, SOURCES } from "../model/books.js";
import { perBalance } from "../model/derived.js";
import { parkDayOf } from "../model/time.js";
import type { Zoo } from "../model/zoo.js";
import type { Plan } from "../rules/action.js";
import type { Action } from "../rules/actions.js";
import { freshAnimal } from "../rules/animals/birth.js";
import { emptyPark, newLegacy } from "../rules/legacy/opening.js";
import { addBuilding } from "../rules/park/buildings.js";
import { freshArtist } from "../rules/staff/employment.js";
import { Step } from "../rules/step.js";
import { planOf, refusalOf } from "./act.js";
import { runBusiness } from "./order.js";
import { KeptPark } from "./reuse.js";
import { fastCopy } from "./warm-up.js";

/** The tables with no events and one season, the mean of the year's. */
export const averageYear = perBalance((balance): Balance => {
  const { seasons, events } = balance;
  if (seasons.length === 1 && events?.length === 0) return balance;
  const mean = Object.entries(seasons[0] as Season).map(([column, first]) => {
    const values = seasons.map((season) => season[column as keyof Season] as number);
    return [column, typeof first === "number" ? values.reduce((total, value) => total + value) / values.length : first];
  });
  return fastCopy({ ...balance, events: [], seasons: [Object.fromEntries(mean)] });
});

/**
 * A rich copy at dawn, its animals grown and on show. It shares with the zoo what no rehearsal changes. It is built as a
 * zoo is, because objects of other shapes, such as spreading makes, would slow every rule down several times.
 */
function understudy(zoo: Zoo, balance: Balance): Zoo {
  const legacy = Object.assign(newLegacy(), zoo.legacy, { nodes: [...zoo.legacy.nodes], totals: newLegacy().totals });
  const copy = emptyPark(balance, { ...zoo, legacy, report: null });
  copy.clock.tick = copy.crowd.visitors = copy.crowdWithoutArtists.visitors = 0;
  copy.purse = MONEY_MAX / 2;
  copy.reputation = zoo.reputation;
  copy.nurseryLevel = zoo.nurseryLevel;
  for (const animal of zoo.animals) {
    const grown = freshAnimal(animal, ADULT, balance.settings);
    grown.genesKnown = animal.genesKnown;
    copy.animals.push(grown);
  }
  for (const building of zoo.buildings)
    Object.assign(addBuilding(copy, building.plot, building.kind, building.biome), building);
  for (const { id, name, inNursery } of zoo.keepers) copy.keepers.push({ id, name, inNursery, unpaid: false });
  for (const { id, name, kind, level, spot } of zoo.artists)
    copy.artists.push(Object.assign(freshArtist({ id, name }, kind), { level, spot }));
  return copy;
}

export interface Rehearsal {
  /** Of an average tick at full pay. */
  books: Books;
  /** Of all the purchases. */
  price: number;
}

/**
 * What a zoo would earn after some purchases, whatever they cost. It runs the tick's own business
 * on a copy, for a park day of average weather with calm animals and no luck. Null if a purchase is refused.
 */
export function rehearse(zoo: Zoo, tables: Balance, purchases: readonly Action[] = []): Rehearsal | null {
  const balance = averageYear(tables);
  const copy = understudy(zoo, balance);
  const park = new KeptPark(copy, balance);
  if (purchases.length > 0) copy.random = fastCopy(zoo.random);
  let price = 0;
  for (const action of purchases) {
    const planned = planOf(park.refresh(), action);
    if (refusalOf(planned, copy)) return null;
    const { cost, apply } = planned as Plan;
    price += cost?.price ?? 0;
    apply(new Step(copy, balance, false));
  }
  park.refresh().survey("calm");
  const step = new Step(copy, balance, false);
  step.spared = "crowd";
  const { ticks } = parkDayOf(balance);
  for (; copy.clock.tick < ticks; copy.clock.tick++, copy.record.awakeTicks++) {
    park.prepare();
    runBusiness(step, park);
  }
  const { books } = step.outcome;
  for (const account of [...SOURCES, ...SINKS]) books[account] /= ticks;
  return { books, price };
}
