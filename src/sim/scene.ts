import { type Habitat, habitatsOf } from "./animals/habitat.js";
import { isNursed } from "./animals/nursery.js";
import type { Balance, Season } from "./balance.js";
import { type Bonuses, bonusesOf } from "./legacy/tree.js";
import { surveyAppeal } from "./park/appeal.js";
import { layoutOf } from "./park/layout.js";
import { type Spread, spreadOver } from "./park/spread.js";
import { rowsOf } from "./rows.js";
import { researchSpeed } from "./science.js";
import { type ParkDay, parkDayOf, seasonOf } from "./time.js";
import type { Animal, Zoo } from "./zoo.js";

/**
 * What many ticks share. It follows from the zoo alone and is made again whenever a tick changes what it rests on, so
 * one made at the start of a call equals one carried over: slicing time cannot change a result.
 */
export interface Scene {
  day: ParkDay;
  season: Season;
  bonuses: Bonuses;
  habitats: Habitat[];
  spread: Spread;
  /** On the truck or resting. */
  waiting: Animal[];
  nursed: number;
  researchSpeed: number;
  /** In the order of the zoo's artists. */
  artistWages: number[];
}

/** With `survey`, the crowd first takes note of the animals' appeal. */
export function sceneOf(zoo: Zoo, balance: Balance, survey: boolean): Scene {
  const habitats = habitatsOf(zoo, balance);
  if (survey) surveyAppeal(zoo, balance, habitats);
  return {
    day: parkDayOf(balance),
    season: seasonOf(zoo, balance),
    bonuses: bonusesOf(zoo, balance),
    habitats,
    spread: spreadOver(layoutOf(zoo, balance), zoo, balance),
    waiting: zoo.animals.filter((animal) => animal.arrivesIn > 0 || animal.restMinutes > 0),
    nursed: zoo.animals.filter(isNursed).length,
    researchSpeed: zoo.legacy.study ? researchSpeed(zoo, balance) : 0,
    artistWages: zoo.artists.map((artist) => rowsOf(balance).artists.get(artist.kind).wage),
  };
}

export function resurvey(scene: Scene, zoo: Zoo, balance: Balance): void {
  surveyAppeal(zoo, balance, scene.habitats);
  scene.spread = spreadOver(scene.spread.layout, zoo, balance);
}
