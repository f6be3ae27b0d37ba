import { tagOf } from "../model/animal.js";
import type { Balance } from "../model/balance.js";
import type { AnimalTag, Harm } from "../model/events.js";
import { copyZoo, type Zoo } from "../model/zoo.js";
import { ticksUntilSleep } from "../rules/economy/offline.js";
import { Step } from "../rules/step.js";
import { runTicks } from "./advance.js";

/** Harm that will come to one animal before the zoo sleeps, if its owner does nothing. */
export interface Warning {
  animal: AnimalTag;
  /** It has yet to hatch or be born. */
  toCome: boolean;
  /** What does it the most harm when its health is lowest. */
  cause: Harm;
  /** Ticks until the harm begins; 0 when it already has. */
  inTicks: number;
  lowestHealth: number;
  /** Ticks until it dies, or null when it lives. */
  diesInTicks: number | null;
  /** It dies, and the game is over before the zoo sleeps. */
  closesZoo: boolean;
}

/** A cool night costs a fraction of a point, which is back by morning. */
const WORTH_A_WARNING = 1;

/** Runs a copy of the zoo until it sleeps, and lists the harm due, the worst first. Sickness yet to come is luck, and is left out. */
export function forecast(zoo: Zoo, balance: Balance): Warning[] {
  const copy = copyZoo(zoo);
  const harmed = new Map<number, Pick<Warning, "cause" | "inTicks" | "lowestHealth">>();
  const step = new Step(copy, balance, true);
  step.onHarm = ({ id, health }, cause) => {
    const ticks = copy.time.tick - zoo.time.tick;
    const known = harmed.get(id);
    if (known && known.lowestHealth <= health) return;
    harmed.set(id, { cause, inTicks: known?.inTicks ?? ticks - 1, lowestHealth: health });
  };
  step.spared = "sickness";
  if (zoo.over === null) runTicks(step, ticksUntilSleep(zoo, balance));

  const babies = step.outcome.events.flatMap((event) =>
    event.type === "BABY_CREATED" ? { ...event.animal, health: balance.settings.startHealth } : [],
  );
  const warnings = [...zoo.animals, ...babies].flatMap((animal, index): Warning[] => {
    const harm = harmed.get(animal.id);
    const death = step.outcome.events.find((event) => event.type === "ANIMAL_DIED" && event.animal.id === animal.id);
    if (!harm || (!death && animal.health - harm.lowestHealth < WORTH_A_WARNING)) return [];
    const fate = death
      ? { lowestHealth: 0, diesInTicks: death.tick - zoo.time.tick, closesZoo: copy.over !== null }
      : { diesInTicks: null, closesZoo: false };
    return [{ animal: tagOf(animal), toCome: index >= zoo.animals.length, ...harm, ...fate }];
  });
  return warnings.sort((a, b) => a.lowestHealth - b.lowestHealth || (a.diesInTicks ?? 0) - (b.diesInTicks ?? 0));
}
