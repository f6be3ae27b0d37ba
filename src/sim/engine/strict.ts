import type { Modifier, Stats } from "../modifiers/modifier.js";
import { type Park, withStats } from "../rules/park.js";
import { BONUSES } from "./order.js";
import { areSame } from "./totals.js";
import { ALBUM, ANIMALS, APPEAL, ARTISTS, BABIES, BUILDINGS, LEVELS, OFF_SHOW, UPGRADES } from "./watch.js";

// What a strict park tells the writer of a rule.

/** The parts that are not looked at after a tick in which nothing was reported. */
const REPORTED = Object.entries({ ALBUM, ANIMALS, APPEAL, ARTISTS, BABIES, BUILDINGS, LEVELS, OFF_SHOW, UPGRADES });

export function refuseUnreported(changed: number): void {
  for (const [name, part] of REPORTED) {
    if (changed & part)
      throw new Error(`A rule changed the zoo's ${name} in a tick. It must call step.emit or step.turnHeads.`);
  }
}

function refuseStats(): never {
  throw new Error("A bonus may not read the stats, which it goes to make up. Read the zoo instead.");
}

const UNREADABLE = new Proxy({} as Stats, { get: refuseStats });

export function refuseStaleBonuses(park: Park, kept: Modifier[][]): void {
  const blind = withStats(park, UNREADABLE, refuseStats);
  for (const [index, { of }] of BONUSES.entries()) {
    if (!areSame(of(blind), kept[index] as Modifier[]))
      throw new Error(`${of.name} has changed, but nothing that it rests on has. Give it restsOn: ALWAYS in order.ts.`);
  }
}
