/** What is wrong across cells, with a target, or probably not meant. */
export const RULES = {
  unknownReference: (id: string, table: string, hint: string) => `${id} is not an id of ${table}. ${hint}`,
  period: (from: string, until: string) => `from ${from} until ${until}`,
  frozenGrowth: (least: string) =>
    `babies would have no time at which they are adult. For growth, write x${least} or more.`,
  neverRuns: (period: string) =>
    `the event would never run, ${period}. Put until after from, in the next year if it runs over New Year; for one whole day, write the same date in both with no time.`,
  leapDay: "29 February does not come every year. Use 28 February or 1 March.",
  outlastsRepeat: (period: string, repeat: string) =>
    `the event runs ${period}, so it would not be over when it repeats ${repeat}. Write in until the end of its first occurrence, or empty repeat.`,
  offMap: (id: string, side: string) =>
    `${id} reaches past ${side} tiles, the side of the largest map. Move or shrink it.`,
  overlapsArea: (id: string, other: string) =>
    `${id} overlaps ${other}. Nothing may share a tile with a plot or the nursery, or lie over the gate. Move one of the two.`,
  noGate: "no row has the kind gate. Add one.",
  noGateIn: (park: string) => `no row of the park ${park} has the kind gate. Add one, with ${park} in its park column.`,
  sameShortId: (id: string, short: string) =>
    `${id} is shown as ${short}, which is another row of its park. Rename one.`,
  addRow: "Add that row, or empty the cell.",
  foundNowhere: "only a native is found by expeditions. Name its park, or empty the cell.",
  noTalent: "the cell is empty. Write the stat that talent_bonus adds to, or empty that too.",
  noRival: "player_lead needs a player here. Write the one to be ahead of.",
  unusedRival: "only the statistic player_lead uses it. Empty the cell.",
  secondArea: (id: string, kind: string) =>
    `${id} is already the ${kind}, and a map has only one. Change or delete one of the two.`,
  addPlot: "Add one to the map.",
  notAPlot: (id: string, hint: string) => `${id} is not a plot of that park. ${hint}`,
  loopSpecies: (count: string) => ` (${count} species allow it)`,
  moneyLoop: (species: string, buy: string, sell: string, others: string) =>
    `the tables make a money loop: an adult ${species} with the best genes is bought for ${buy} and sold for ${sell}${others}. Raise adult_premium, or lower resale_share, charm_factor or the appeal of the best coat.`,
  zooTooLarge: (room: number, limit: number) =>
    `one zoo would have room for ${room < 1e15 ? room.toLocaleString("en") : room.toExponential(0)} animals, and the limit is ${limit.toLocaleString("en")}. Lower enclosure_room, or the enclosures' max_count or max_level.`,
  lacksRows: (ids: string) => `it has no row for ${ids}. Each needs one.`,
  levelOutOfPlace: (id: string, level: string) =>
    `${id} stands where level ${level} should. Number the rows 1, 2, 3 and so on, in order.`,
  notRising: (value: string, before: string) =>
    `${value} is not above ${before}, in the row before. Put the rows in rising order.`,
  reversedTemperatures: (min: string, max: string) =>
    `min_temperature is ${min}, above max_temperature, which is ${max}. Change one of the two.`,
  lateFirstStage: (growth: string) => `${growth} leaves a newborn with no stage. The first row starts at 0.`,
  lateFirstAbsence: (time: string) => `${time} leaves the start of an absence out. The first row is at 0.`,
  fewerSlots: (slots: string, before: string) =>
    `${slots} is fewer than the level before has. Write the total, ${before} or more.`,
  noWeight: "every weight is 0, so no coat can be drawn. Raise one.",
  noRation: "no row has the kind ration, so nothing could be fed. Add one.",
  keeperTaken: '"keeper" names the other job. Choose another id.',
  noDegrees: (id: string) => `the cell is empty. Write the degrees that one ${id} makes up for.`,
  noEnclosure: "no row has the kind enclosure, and a new zoo needs one. Add it.",
  noFirstEnclosure: "0 is too low, as a new zoo has one. Write 1 or more.",
  noWare: "the cell is empty. Write what this stall sells: drink, snack or souvenir.",
  unusedWare: (ware: string) => `${ware} is not used, as only a stall sells. Empty the cell.`,
  noUpgradeCost: "the cell is empty. Write a formula of level, or set max_level to 1.",
  noEffect: "the cell is empty. Write a formula of level.",
  reversedHours: (first: string, last: string) =>
    `${first} is after last_hour, which is ${last}. Change one of the two.`,
  tooManyVisits: (visits: string, length: string) =>
    `${visits} visits of ${length} do not fit in a day. Lower one of the two.`,
  noBounds: "min and max are both empty, so it could never be missed. Fill in one.",
  reversedBounds: "it is above max, so the target could never be met. Swap the two.",
  mustBeBelow: (id: string, value: string, other: string, limit: string) =>
    `${id} is ${value} and must be below ${other}, which is ${limit}. Change one of the two.`,
  mustBeAtMost: (id: string, value: string, other: string, limit: string) =>
    `${id} is ${value} and must be at most ${other}, which is ${limit}. Change one of the two.`,
  ownParent: (id: string) => `${id} is its own parent`,
  parentCycle: (ids: string) => `${ids} need each other in a cycle`,
  neverBought: (cause: string) => `${cause}, and could never be bought. Empty or change a parent.`,
  excludesItself: (id: string) => `${id} is the node itself or its parent. Name another node, or empty the cell.`,
  oneWayExclusion: (id: string, rival: string) =>
    `${id} excludes ${rival}, but not the reverse. Write ${id} here, or empty both cells.`,
  effectOverAll: (value: string, effect: string) =>
    `${value} is over 100%, which ${effect} cannot be. Write a share such as 0.15 or 15%.`,
  partTick: (address: string, written: string, runs: string, tick: string) =>
    `${address} is ${written} but runs for ${runs}, as the game moves in whole ticks of ${tick} seconds.`,
  likewise: (rows: string) => `So it is with ${rows}.`,
  adult: "adult",
  theNursery: "the nursery",
  itsEnclosure: (biome: string) => `its ${biome} enclosure`,
  healthyAnimal: (species: string, stage: string, home: string) => `a healthy ${species} (${stage}, in ${home})`,
  widenTemperatures: "Widen its range of temperatures",
  slowHarm: "Slow that harm down in settings",
  diesAway: (animal: string, cause: string, time: string, season: string, mend: string) =>
    `${animal} dies of ${cause} after ${time} away in ${season}, before the zoo sleeps. ${mend}, unless that is meant.`,
  noPath: (id: string) => `no path leads from the gate to plot ${id}. Lay one beside it.`,
  cannotFeed: (pay: string, price: string) =>
    `a guided tour pays ${pay} and a ration costs ${price}, so a player with no coins cannot feed at once. Raise it to ${price}, unless that is meant.`,
  newbornsPay: (times: string) =>
    `the average newborn sells for ${times} times the price of its egg, so hatching to sell makes coins. Lower baby_premium or resale_share, unless that is meant.`,
  cheapEggsPay: (factor: string, least: string) =>
    `with egg prices at x${factor} in all, the average newborn sells for more than its egg, so hatching to sell makes coins. Keep them at x${least} or more, unless that is meant.`,
  repeatedEvent: (id: string, first: string) =>
    `${id} has the stat and the dates of ${first}, so the two multiply. Delete one, unless that is meant.`,
  notAMetric: (name: string, hint: string) => `${name} is not a metric. ${hint}`,
  notAStatistic: (name: string, hint: string) => `${name} is not a statistic. ${hint}`,
  beforeFourthWeek: (days: string, least: string) =>
    `${days} days end before the fourth week does. Write ${least} or more.`,
  wholeDays: (metric: string, days: string) => `${metric} is measured over whole days. Write ${days}.`,
  oneBranch: "branch_lead needs at least two rows in branches.csv.",
  orUnitOfTime: ", or give the metric a unit of time in metrics.csv",
  percentBound: (metric: string, value: string) =>
    `${metric} is not a share, so this percentage would be the plain figure ${value}. For a share of the baseline, write *${value}.`,
  negativeShare: "a share cannot be under 0. For 3% less than the baseline, write *0.97.",
  notATime: (otherwise: string) => `this is not measured in real time. Write a plain number${otherwise}.`,
  boundOverAll: (value: string) => `${value} is more than a share can be. Write ${value}% if that is what you mean.`,
  minOverMax: (min: string, max: string) => `${min} is above the max, ${max}. Swap them.`,
  unknownTarget: (id: string, hint: string) => `there is no target ${id}. ${hint}`,
};
