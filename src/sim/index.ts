// What the other folders may use. The package's own, smaller API is src/index.ts.
export { EVENTS_KEPT } from "./absence.js";
export { act, offerFor } from "./act.js";
export type * from "./actions.js";
export { type AdvanceOptions, Advancer, advance } from "./advance.js";
export { addAnimal } from "./animals/birth.js";
export { ADULT, growthPerTick, isBaby, stageOf } from "./animals/growth.js";
export {
  animalById,
  enclosureCapacity,
  enclosureFor,
  freeSlots,
  headCount,
  isOnShow,
  roomIn,
} from "./animals/housing.js";
export { isCritical, moodOf } from "./animals/mood.js";
export { type Comfort, comfortIn, gapAt, temperatureOf, weatherShift } from "./animals/temperature.js";
export { appealOf, valueFactor, valueOfAnimal } from "./animals/value.js";
export * from "./balance.js";
export { type AbsenceHazard, absenceHazards, type MoneyLoop, moneyLoops } from "./check-balance.js";
export { checkZoo } from "./check-zoo.js";
export { createZoo, type NewZoo } from "./create.js";
export * from "./errors.js";
export type * from "./events.js";
export { copyZoo, forecast, restock, type Warning } from "./forecast.js";
export { evaluate, type Formula } from "./formula.js";
export { held, stockOf } from "./inventory.js";
export type { Investment } from "./investments/appraisal.js";
export { collectionOf, lastingAppeal, weakestExhibit } from "./investments/collection.js";
export { investments, type Outlook, outlookOf } from "./investments/index.js";
export { type Troupe, troupeOf } from "./investments/troupe.js";
export { achievementProgress } from "./legacy/achievements.js";
export { ownedCosmetics } from "./legacy/cosmetics.js";
export { earningsToNextDna, newDna, type PrestigePreview, prestigePreview } from "./legacy/prestige.js";
export { type Bonuses, bonusesOf, type NodeState, nodeState, treeReset } from "./legacy/tree.js";
export { distance, type ParkMap, type PathTile, type Place, parkMap, placeOf, type Rectangle } from "./map.js";
export { addBooks, COIN, earningsIn, emptyBooks, MONEY_MAX, netOf, priceOf, sinksIn, sourcesIn } from "./money.js";
export { NAME_LIMITS } from "./naming.js";
export { GAUGE_MAX } from "./numbers.js";
export { hireAction, offers } from "./offers.js";
export { efficiencyAt, isAsleep, paidSeconds, sleepTicks, ticksUntilSleep } from "./offline.js";
export { totalAppeal } from "./park/appeal.js";
export { FITS, freePlot } from "./park/buildings.js";
export { cheer } from "./park/buzz.js";
export { crowdByTile, type TileCrowd } from "./park/spread.js";
export { draw, drawWhole, randomState } from "./random.js";
export { buildingAt, hasBuilding, kindOf, nurseryOf, rowsOf, speciesOf } from "./rows.js";
export { isResearched, nextResearch, researchSpeed } from "./science.js";
export { listingBand } from "./selling.js";
export * from "./settings.js";
export { adultPrice, deliveryOf, eggPrice } from "./shop.js";
export {
  type ArtistState,
  type ArtistStats,
  artistState,
  artistStats,
  listenerHappiness,
  performanceOf,
} from "./staff/artists.js";
export { KEEPER, NURSERY_POST, vacancies } from "./staff/employment.js";
export { freeSpots, quietenClown, type Spot } from "./staff/spots.js";
export { meanTips, rollTips, tipCap, tipChance } from "./staff/tips.js";
export { emptyCounts } from "./step.js";
export {
  isOpen,
  parkDayOf,
  parkTemperature,
  parkTicks,
  parkTime,
  seasonOf,
  seasonOn,
  TICK_MS,
  TICK_SECONDS,
  TICKS_PER_HOUR,
  tickAt,
  ticksFor,
  yearOf,
} from "./time.js";
export { tourValue } from "./tour.js";
export { type Trade, type TradeOffer, trade, tradeOffer } from "./trade.js";
export { warmedUp } from "./warm-up.js";
export * from "./zoo.js";
