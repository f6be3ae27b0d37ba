import { absenceHazards, newbornsWorth } from "../sim/index.js";
import { reaches, roundUp } from "../sim/kit/numbers.js";
import { eventsOf } from "../sim/model/calendar.js";
import { parkMap, shortId } from "../sim/model/map.js";
import { TICK_SECONDS } from "../sim/model/time.js";
import { say, type Text } from "../text/message.js";
import { warned } from "./assemble.js";
import { writeDuration } from "./cells/durations.js";
import { writeNumber } from "./cells/numbers.js";
import { placeOf } from "./checks/index.js";
import type { Tables } from "./model.js";

function hazards({ balance, data }: Tables): Text[] {
  return absenceHazards({ ...balance, events: [] }).map(({ species, stage, biome, season, cause, afterTicks }) => {
    const animal = say.healthyAnimal(
      species,
      stage ?? say.adult,
      biome === null ? say.theNursery : say.itsEnclosure(biome),
    );
    const mend = /cold|heat/.test(cause) ? say.widenTemperatures : say.slowHarm;
    return say.at(
      placeOf(data, "species", species, null),
      say.diesAway(animal, cause, writeDuration(afterTicks * TICK_SECONDS), season, mend),
    );
  });
}

function unreachablePlots({ balance, data }: Tables): Text[] {
  return balance.map
    .filter(({ id, park = null }) => parkMap({ park }, balance).plotsById.get(shortId(id, park))?.reachable === false)
    .map(({ id }) => say.at(placeOf(data, "map", id, null), say.noPath(id)));
}

function stuckPlayers({ balance, data }: Tables): Text[] {
  const cheapest = Math.min(...balance.items.filter(({ kind }) => kind === "ration").map(({ price }) => price));
  const { clickCoins } = balance.settings;
  if (clickCoins >= cheapest) return [];
  return [say.at(placeOf(data, "settings", "click_coins", null), say.cannotFeed(clickCoins, cheapest))];
}

function eggsThatPay({ balance, data }: Tables): Text[] {
  const worth = newbornsWorth(balance);
  const least = writeNumber(roundUp(worth * 100) / 100);
  if (worth > 1) return [say.at(placeOf(data, "settings", "baby_premium", null), say.newbornsPay(least))];
  return (["events", "twists"] as const).flatMap((table) =>
    (balance[table] ?? [])
      .filter(({ stat, factor }) => stat === "egg_price" && !reaches(factor, worth))
      .map(({ id }) => say.at(placeOf(data, table, id, "factor"), say.cheapEggsPay(least))),
  );
}

function repeatedEvents({ balance, data }: Tables): Text[] {
  const firsts = new Map<string, string>();
  return eventsOf(balance).flatMap(({ id, stat, from, until, repeat }) => {
    const key = String([stat, from, until, repeat ?? "never"]);
    const first = firsts.get(key);
    firsts.set(key, first ?? id);
    return first ? say.at(placeOf(data, "events", id, null), say.repeatedEvent(id, first)) : [];
  });
}

/** What is allowed but is probably a mistake. It runs the sim for each species, so loading the tables does not ask for it. */
export const adviceOn = (tables: Tables): Text[] => [
  ...hazards(tables),
  ...unreachablePlots(tables),
  ...stuckPlayers(tables),
  ...eggsThatPay(tables),
  ...repeatedEvents(tables),
];

export const withAdvice = (tables: Tables): Tables => ({
  ...tables,
  ...warned([...tables.cautions, ...adviceOn(tables)]),
});
