import { forecast, type Warning } from "../../sim/index.js";
import { FORMATS } from "../../text/format.js";
import { ADVICE } from "../../text/game/advice.js";
import { choiceFor } from "./choices.js";
import { type Scene, typed, when } from "./scene.js";
import type { Advice } from "./view.js";

const NAMES_LISTED = 3;

function warningAdvice(scene: Scene, group: Warning[]): Advice {
  const words = ADVICE[scene.language];
  const { animal, cause, diesInTicks, mend } = group[0] as Warning;
  const names = group.map((warning) => typed(scene, warning.animal.name));
  const listed = names.length > NAMES_LISTED ? names.slice(0, NAMES_LISTED - 1) : names;
  const who = FORMATS[scene.language].list([
    ...listed,
    ...(listed.length < names.length ? [words.others(names.length - listed.length)] : []),
  ]);
  const soonest = Math.min(...group.map(({ inTicks }) => inTicks));
  const sentences = [
    soonest === 0 ? words.harming(cause, who) : words.willHarm(cause, who, when(scene, soonest)),
    ...(diesInTicks === null ? [] : [words.willKill(typed(scene, animal.name), when(scene, diesInTicks))]),
    ...(mend ? [] : [words.noMend[cause]]),
  ];
  return {
    text: sentences.join(" "),
    tone: diesInTicks === null ? "warning" : "danger",
    choice: mend && choiceFor(scene, mend),
  };
}

/** Harm due before the zoo sleeps, the worst first. Animals that one action would help share a warning. */
export function warnings(scene: Scene): Advice[] {
  const groups = new Map<string, Warning[]>();
  for (const warning of forecast(scene.zoo, scene.balance)) {
    const key = JSON.stringify([warning.cause, warning.mend]);
    groups.set(key, [...(groups.get(key) ?? []), warning]);
  }
  return [...groups.values()].map((group) => warningAdvice(scene, group));
}
