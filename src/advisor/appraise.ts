import { kindOf } from "../sim/model/rows.js";
import type { Action } from "../sim/rules/actions.js";
import { buildingCost } from "../sim/rules/park/buildings.js";
import { appraiseAnimals } from "./animals.js";
import { Appraisal } from "./appraisal.js";
import { isPossible, priceIn } from "./idea.js";
import type { Owner } from "./owner.js";
import { buildable, clearing } from "./plots.js";
import { trialsOf } from "./trials.js";

export function appraiseBuildings(appraisal: Appraisal): void {
  const { park } = appraisal;
  const { zoo, balance } = park;
  for (const building of zoo.buildings) {
    const { plot, level } = building;
    const { effectAt, upgradeCostAt, maxLevel } = kindOf(building, balance);
    if (level >= maxLevel) continue;
    const step = effectAt(level + 1) - effectAt(level);
    const exhibit = appraisal.draw.exhibits.find(({ enclosure }) => enclosure === building);
    const gain = exhibit ? appraisal.gainFromAppeal(exhibit.appeal * step) : appraisal.gainFromSales(step);
    appraisal.consider(plot, [{ type: "upgrade", plot }], buildingCost(upgradeCostAt(level), park).price, gain);
  }
  for (const { id, effectAt } of buildable(park, "stall")) {
    const build: Action = { type: "build", building: id };
    const price = priceIn(park, build);
    if (price !== null) appraisal.consider(id, [build], price, appraisal.gainFromSales(effectAt(1)));
  }
}

/** All that is worth buying, whether or not the purse allows it yet. */
export function appraise(owner: Owner): Appraisal {
  const appraisal = new Appraisal(owner);
  appraiseAnimals(appraisal, clearing(owner.park));
  appraiseBuildings(appraisal);
  const { found, draw } = appraisal;
  for (const [index, trial] of trialsOf(owner.park.balance).entries()) {
    const { price, gain } = found.trials[index] ?? { price: 0, gain: 0 };
    const actions = gain > 0 ? trial(owner, { books: found.books, sales: draw.sales }) : [];
    if (!actions[0] || !isPossible(owner.park, actions[0])) continue;
    appraisal.consider("trial", actions, price, gain, price / gain, actions[0].type === "hire" ? gain : 0);
  }
  return appraisal;
}
