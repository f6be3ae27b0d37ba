import { COMPARISON_TEXT } from "../../../text/index.js";
import type { MetricId } from "../../metrics.js";
import type { Attribution, Comparison, Verdict } from "../../results.js";
import type { Change } from "../change.js";
import type { Voice } from "../voice.js";
import { TOTALS } from "./effects.js";

/** Of the whole effect: what a cause gives alone, and what a part must take away to be named against it. */
const [MOST, AGAINST] = [0.5, -0.25];

const phrases = (voice: Voice, parts: Attribution[]): string =>
  voice.format.list(parts.map(({ label }) => voice.cell(label).phrase));

/** The part of a patch that gives most of an effect on its own, if one does, and any that works against it. */
export function causeOf(
  voice: Voice,
  { attributions, after }: Comparison,
  { player, metric, difference }: Change,
): string[] {
  const text = COMPARISON_TEXT[voice.language];
  const way = Math.sign(difference.mean ?? 0);
  const along = ({ effects }: Attribution, measure: MetricId): number => way * (effects[player]?.[measure].mean ?? 0);
  // A part that speeds a player up may leave the last day just after a prestige, and so look like the cause of a loss.
  const isTotal = TOTALS.includes(metric);
  const progress = after.players.find((result) => result.player === player)?.metrics.progress.difference;
  const byProgress = isTotal && way < 0 && progress?.clear === true && (progress.mean ?? 0) < 0;
  const [measure, whole]: [MetricId, number | null] = byProgress
    ? ["progress", progress.mean]
    : [metric, difference.mean];
  if (attributions.length < 2 || !whole) return [];
  const sure = attributions.filter(
    (part) => part.effects[player]?.[measure].clear && !(isTotal && along(part, measure) * along(part, "progress") < 0),
  );
  const causes = sure.filter((part) => along(part, measure) / Math.abs(whole) > MOST);
  const against = sure.filter((part) => along(part, measure) / Math.abs(whole) < AGAINST);
  if (causes.length === 0) return [];
  const from = phrases(voice, causes);
  return [against.length > 0 ? text.fromDespite(from, phrases(voice, against)) : text.mostlyFrom(from)];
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
