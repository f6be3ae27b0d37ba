import { COMPARISON_TEXT } from "../../../text/index.js";
import type { MetricId } from "../../metrics.js";
import type { Attribution, Comparison, Standing, Verdict } from "../../results.js";
import type { Change } from "../change.js";
import type { Voice } from "../voice.js";
import { TOTALS } from "./effects.js";

/** Of the whole effect: what a cause gives alone, and what a part must take away to be named against it. */
const [MOST, AGAINST] = [0.5, -0.25];

const phrases = (voice: Voice, parts: { label: string }[]): string =>
  voice.format.list(parts.map(({ label }) => voice.cell(label).phrase));

/** `share` is a part's clear effect alone, over that of the whole patch. */
function sentenceOn(voice: Voice, parts: { label: string; share: number }[]): string[] {
  const text = COMPARISON_TEXT[voice.language];
  const [causes, against] = [parts.filter(({ share }) => share > MOST), parts.filter(({ share }) => share < AGAINST)];
  if (causes.length === 0) return [];
  const from = phrases(voice, causes);
  return [against.length > 0 ? text.fromDespite(from, phrases(voice, against)) : text.mostlyFrom(from)];
}

function causeOfLateLoss(voice: Voice, { progress: whole, parts = [] }: NonNullable<Standing["playedOn"]>): string[] {
  const shares = parts.flatMap(({ label, progress: { clear, mean } }) =>
    clear && mean && whole.mean ? { label, share: mean / whole.mean } : [],
  );
  const sentence = sentenceOn(voice, shares);
  return sentence.length > 0 || parts.length === 0 ? sentence : [COMPARISON_TEXT[voice.language].noOneCause];
}

/** The part of a patch that gives most of an effect on its own, if one does, and any that works against it. */
export function causeOf(
  voice: Voice,
  { attributions, after, standings }: Comparison,
  { player, metric, difference }: Change,
): string[] {
  const way = Math.sign(difference.mean ?? 0);
  const along = ({ effects }: Attribution, measure: MetricId): number => way * (effects[player]?.[measure].mean ?? 0);
  // A part that speeds a player up may leave the last day just after a prestige, and so look like the cause of a loss.
  const isTotal = TOTALS.includes(metric);
  const playedOn = standings.find((standing) => standing.player === player)?.playedOn;
  if (playedOn?.parts && way < 0 && (isTotal || metric === "progress")) return causeOfLateLoss(voice, playedOn);
  // The parts' first runs say nothing of a figure from the longer ones.
  if (difference === playedOn?.progress) return [];
  const progress = after.players.find((result) => result.player === player)?.metrics.progress.difference;
  const byProgress = isTotal && way < 0 && progress?.clear === true && (progress.mean ?? 0) < 0;
  const [measure, whole]: [MetricId, number | null] = byProgress
    ? ["progress", progress.mean]
    : [metric, difference.mean];
  if (attributions.length < 2 || !whole) return [];
  const sure = attributions.filter(
    (part) => part.effects[player]?.[measure].clear && !(isTotal && along(part, measure) * along(part, "progress") < 0),
  );
  return sentenceOn(
    voice,
    sure.map((part) => ({ label: part.label, share: along(part, measure) / Math.abs(whole) })),
  );
}

/** The parts that each break a target when tried alone; undefined when the parts were not all judged on it. */
function breakersOf({ attributions }: Comparison, { id }: Verdict): Attribution[] | undefined {
  const statusOf = ({ targets }: Attribution) => targets?.find((target) => target.id === id)?.status;
  const breakers = attributions.filter((part) => statusOf(part) === "missed");
  const judged = attributions.length > 1 && attributions.every((part) => statusOf(part) === "met");
  return breakers.length > 0 || judged ? breakers : undefined;
}

/** Why a target broke, or nothing when that is not known. */
export function causeOfBreak(voice: Voice, comparison: Comparison, target: Verdict): string {
  const text = COMPARISON_TEXT[voice.language];
  const breakers = breakersOf(comparison, target);
  if (!breakers) return "";
  return breakers.length > 0 ? text.brokenBy(phrases(voice, breakers), breakers.length) : text.brokenTogether;
}
