import { EFFECT_TEXT } from "../../../text/index.js";
import { capitalised } from "../../../text/phrases.js";
import type { MetricId } from "../../metrics.js";
import type { Variant } from "../../results.js";
import { Change } from "../change.js";
import type { Finding } from "../document.js";
import { resultOf, type Voice } from "../voice.js";

/** The game's pace. A finding speaks of it even when it does not clearly move. */
export const PACE: MetricId = "hours_to_first_prestige";

/** They swing with the day on which the runs stop. */
export const TOTALS: MetricId[] = ["coins_earned", "progress", "dna", "dna_worth", "prestiges"];

export function changeOf(voice: Voice, variant: Variant, player: string, metric: MetricId): Change | null {
  const difference = resultOf(variant, player)?.metrics[metric].difference;
  return difference ? new Change(voice, player, metric, difference) : null;
}

/** Every difference of a variant from today, the most important first. */
export function changesOf(voice: Voice, variant: Variant): Change[] {
  return variant.players
    .flatMap(({ player }) => voice.metrics.flatMap((metric) => changeOf(voice, variant, player, metric) ?? []))
    .map((change) => ({ change, importance: change.importance }))
    .sort((a, b) => b.importance - a.importance)
    .map(({ change }) => change);
}

/** The metrics worth a chart: those that clearly move most in any of these variants, or else earnings. */
export function movingMetrics(voice: Voice, variants: Variant[], most: number): [MetricId, ...MetricId[]] {
  const strongest = new Map<MetricId, number>();
  for (const change of variants.flatMap((variant) => changesOf(voice, variant))) {
    if (change.clear) strongest.set(change.metric, Math.max(change.importance, strongest.get(change.metric) ?? 0));
  }
  const [first = "coins_earned", ...rest] = [...strongest].sort((a, b) => b[1] - a[1]).map(([metric]) => metric);
  return [first, ...rest.slice(0, most - 1)];
}

/** "Regular players, on average: between 3 h and 7 h sooner." */
export const evidenceOf = (voice: Voice, change: Change): string =>
  `${voice.format.labelled(change.who, change.doubt)}.`;

/** "On the first prestige, no clear effect: between 9 h sooner and 4 h later." */
function readingOf(voice: Voice, change: Change): string {
  return EFFECT_TEXT[voice.language].onMetric(voice.noun(change.metric), change.doubt);
}

/** What `subject` does, from its changes in order of importance. */
export function effectFinding(voice: Voice, subject: string, changes: Change[], unclear: string): Finding {
  const [first] = changes;
  const player = first?.clear ? first.player : voice.lead;
  const own = changes.filter((change) => change.player === player);
  const pace = own.find(({ metric, difference }) => metric === PACE && difference.pairs > 0);
  if (!first?.clear) {
    const shown = [pace, own.find(({ metric }) => metric === "coins_earned")].filter((change) => change !== undefined);
    return { tone: "none", claim: unclear, evidence: shown.map((change) => readingOf(voice, change)).join(" ") };
  }
  const next = own.find(
    (change) =>
      change !== first && change !== pace && change.metric !== "progress" && change.clear && change.noteworthy,
  );
  const also = [next, pace].filter((change): change is Change => change !== first && change?.clear === true);
  const evidence = [evidenceOf(voice, first)];
  if (also.length > 0) {
    const predicates = voice.format.list(also.map(({ predicate }) => predicate));
    evidence.push(`${capitalised(EFFECT_TEXT[voice.language].subject.it)} ${predicates}.`);
  }
  const progress = own.find(({ metric, difference }) => metric === "progress" && difference.pairs > 0);
  // A total that progress does not bear out may only show where the last day fell.
  if (progress && TOTALS.includes(first.metric) && progress.tone !== first.tone)
    evidence.push(readingOf(voice, progress));
  // Earnings dip after a prestige, so a later one can pass for a gain, and a sooner one for a loss.
  const followsPace = ({ metric, value }: Change): boolean =>
    TOTALS.includes(metric) && pace?.clear === true && (value ?? 0) * (pace.value ?? 0) > 0;
  if ([first, ...also].some(followsPace)) evidence.push(EFFECT_TEXT[voice.language].lastDay);
  if (pace && !pace.clear) evidence.push(readingOf(voice, pace));
  const deadly = first.tone === "bad" && ["deaths", "away_deaths", "game_over"].includes(first.metric);
  return {
    tone: deadly ? "bad" : "effect",
    claim: `${capitalised(subject)} ${first.predicate}.`,
    evidence: evidence.join(" "),
  };
}
