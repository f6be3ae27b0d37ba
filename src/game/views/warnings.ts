import { type Alert, alertsOf, restock } from "../../advisor/index.js";
import { isBaby, isOnShow, parkOf } from "../../sim/index.js";
import { ADVICE, FORMATS } from "../../text/index.js";
import { choiceFor } from "./choices.js";
import type { Advice } from "./view.js";
import { animalOf, nounIn, typed, type Viewer, when } from "./viewer.js";

/** Advice about harm to come, and the alerts that it sums up. */
export interface Caution extends Advice {
  alerts: Alert[];
}

const NAMES_LISTED = 3;

/** What deaths would mean for the game. It is said as soon as an animal is due to be critical, ahead of any death. */
function stakes(viewer: Viewer, due: Alert[]): string[] {
  const words = ADVICE[viewer.language];
  const { criticalBelow, deathReputation, babyDeathReputation } = viewer.balance.settings;
  if (due.some(({ closesZoo }) => closesZoo)) return [words.willClose];
  const atRisk = due.filter(({ lowestHealth }) => lowestHealth < criticalBelow);
  if (atRisk.length === 0 || deathReputation === 0) return [];
  const here = atRisk.flatMap(({ animal }) => animalOf(viewer, animal.id) ?? []);
  const babyInSight = babyDeathReputation > 1 && here.some((animal) => isBaby(animal) && isOnShow(animal));
  return [
    words.stakes(deathReputation, viewer.zoo.reputation),
    ...(babyInSight ? [words.babyStakes(babyDeathReputation)] : []),
  ];
}

function warningAdvice(viewer: Viewer, group: Alert[], atStake: string[]): Caution {
  const words = ADVICE[viewer.language];
  const { cause, diesInTicks, mend, toCome } = group[0] as Alert;
  const names = group.map(({ animal }) =>
    toCome ? words.babyToCome(nounIn(viewer, viewer.balance.species, animal.species)) : typed(viewer, animal.name),
  );
  const listed = names.length > NAMES_LISTED ? names.slice(0, NAMES_LISTED - 1) : names;
  const who = FORMATS[viewer.language].list([
    ...listed,
    ...(listed.length < names.length ? [words.others(names.length - listed.length)] : []),
  ]);
  const soonest = Math.min(...group.map(({ inTicks }) => inTicks));
  const sentences = [
    soonest === 0 ? words.harming(cause, who) : words.willHarm(cause, who, when(viewer, soonest)),
    ...(diesInTicks === null ? [] : [words.willKill(names[0] as string, when(viewer, diesInTicks))]),
    ...atStake,
    ...(mend ? [] : [toCome ? words.comeBackForBaby : words.noMend[cause]]),
  ];
  return {
    text: sentences.join(" "),
    tone: diesInTicks === null ? "warning" : "danger",
    alerts: group,
    choice: mend && choiceFor(viewer, mend),
  };
}

/** Several sick animals are cured by one press, or by two when their potions have to be bought. */
function curedTogether({ zoo, balance }: Viewer, alerts: Alert[]): Alert[] {
  const sick = alerts.filter(({ cause, mend }) => cause === "sickness" && mend);
  if (sick.length < 2) return alerts;
  const lackPotions = sick.some(({ mend }) => mend?.type === "buyItem");
  const mend: Alert["mend"] = lackPotions ? restock("potion", sick.length, parkOf(zoo, balance)) : { type: "heal" };
  return alerts.map((alert) => (sick.includes(alert) ? { ...alert, mend } : alert));
}

/** Harm due before the zoo sleeps, the worst first. Animals that one action would help share a warning. */
export function warnings(viewer: Viewer): Caution[] {
  const groups = new Map<string, Alert[]>();
  const due = curedTogether(viewer, alertsOf(viewer.zoo, viewer.balance));
  for (const warning of due) {
    const key = JSON.stringify([warning.cause, warning.mend, warning.toCome]);
    groups.set(key, [...(groups.get(key) ?? []), warning]);
  }
  return [...groups.values()].map((group, index) =>
    warningAdvice(viewer, group, index === 0 ? stakes(viewer, due) : []),
  );
}
