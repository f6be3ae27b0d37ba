import { isSurveyTick } from "../model/time.js";
import type { Modifier } from "../modifiers/modifier.js";
import { incubate } from "../rules/animals/birth.js";
import { breed } from "../rules/animals/breeding.js";
import { waitOffShow } from "../rules/animals/housing.js";
import { runLab } from "../rules/animals/lab.js";
import { live } from "../rules/animals/life.js";
import { nurseryBonuses } from "../rules/animals/nursery.js";
import { breedPair } from "../rules/animals/pair.js";
import { fallSick } from "../rules/animals/sickness.js";
import { streakBonus } from "../rules/daily/quests.js";
import { payRunningCosts } from "../rules/economy/running-costs.js";
import { runTours } from "../rules/economy/tour.js";
import { albumBonus } from "../rules/legacy/album.js";
import { heritageBonus } from "../rules/legacy/heritage.js";
import { twistBonuses } from "../rules/legacy/parks.js";
import { dnaBonus } from "../rules/legacy/prestige.js";
import { runResearch } from "../rules/legacy/research.js";
import { treeBonuses } from "../rules/legacy/tree.js";
import { overhearArtists } from "../rules/park/ambience.js";
import { enclosureBonuses, reputationBonus, varietyBonus } from "../rules/park/appeal.js";
import { buzzBonus, fadeBuzz } from "../rules/park/buzz.js";
import { eventBonuses } from "../rules/park/events.js";
import { jamLosses } from "../rules/park/jams.js";
import { runPark } from "../rules/park/opening-hours.js";
import { souvenirBonus } from "../rules/park/stalls.js";
import { hourBonus, seasonBonuses, weatherEffects } from "../rules/park/weather.js";
import type { Park } from "../rules/park.js";
import { levelBonuses } from "../rules/staff/artists.js";
import { feedHungryAnimals } from "../rules/staff/keepers.js";
import { runArtistTimers } from "../rules/staff/performance.js";
import { goodiesBonus } from "../rules/staff/shows.js";
import { talentBonuses } from "../rules/staff/talents.js";
import type { Step } from "../rules/step.js";
import {
  ALBUM,
  ALWAYS,
  ANIMALS,
  ARTISTS,
  BABIES,
  BUILDINGS,
  HOUR,
  JAM,
  KEEPERS,
  LEVELS,
  OFF_SHOW,
  REPUTATION,
  SEASON,
  TIME,
  UPGRADES,
} from "./watch.js";

/** The part of a tick in which coins come and go. The advisor rehearses it. */
export function runBusiness(step: Step, park: Park): void {
  payRunningCosts(step, park);
  runTours(step, park, runPark(step, park));
  runArtistTimers(step);
}

/** One awake tick, in order. */
export function runTick(step: Step, park: Park): void {
  runBusiness(step, park);
  const anyHungry = live(step, park);
  fallSick(step, park);
  if (anyHungry) feedHungryAnimals(step);
  if (isSurveyTick(step.zoo, step.balance)) {
    overhearArtists(park);
    breedPair(step, park);
    breed(step, park);
  }
  waitOffShow(step);
  incubate(step, park);
  fadeBuzz(step);
  runLab(step);
  runResearch(step, park);
}

export interface Bonus {
  /** It may read anything but the stats. */
  of(park: Park): Modifier[];
  /** `ALWAYS` is always right. Anything narrower only saves time. */
  restsOn: number;
}

/** Every source of modifiers. */
export const BONUSES: Bonus[] = [
  { of: hourBonus, restsOn: HOUR },
  { of: seasonBonuses, restsOn: SEASON },
  { of: weatherEffects, restsOn: SEASON | HOUR | ARTISTS | BUILDINGS },
  { of: reputationBonus, restsOn: REPUTATION },
  { of: varietyBonus, restsOn: ANIMALS | OFF_SHOW },
  { of: enclosureBonuses, restsOn: BUILDINGS | LEVELS },
  { of: souvenirBonus, restsOn: BABIES | BUILDINGS },
  { of: nurseryBonuses, restsOn: UPGRADES | KEEPERS | BABIES },
  { of: levelBonuses, restsOn: ARTISTS },
  { of: talentBonuses, restsOn: ARTISTS },
  { of: goodiesBonus, restsOn: UPGRADES },
  { of: dnaBonus, restsOn: UPGRADES },
  { of: heritageBonus, restsOn: UPGRADES },
  { of: albumBonus, restsOn: ALBUM },
  { of: streakBonus, restsOn: UPGRADES },
  { of: twistBonuses, restsOn: TIME },
  { of: treeBonuses, restsOn: UPGRADES },
  { of: eventBonuses, restsOn: TIME },
  { of: jamLosses, restsOn: JAM },
  { of: buzzBonus, restsOn: ALWAYS },
];
