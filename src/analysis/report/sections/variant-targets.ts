import { SWEEP_TEXT, TARGET_TEXT } from "../../../text/index.js";
import type { MetricId } from "../../metrics.js";
import type { Variant, Verdict } from "../../results.js";
import type { Cell, Table } from "../document.js";
import type { Decision } from "../findings/decision.js";
import { changeOf } from "../findings/effects.js";
import { goalOf, measuredOf, targetName, toneOf } from "../targets.js";
import type { Voice } from "../voice.js";

const MOST_VARIANTS = 16;

const verdictOn = ({ targets }: Variant, { id }: Verdict): Verdict | undefined => targets.find((own) => own.id === id);

/** Variants against targets, the best first, beside their effect on `metric`. A target that all meet has no column. */
export function variantTargetsTable(voice: Voice, decision: Decision, metric: MetricId): Table[] {
  const [text, targets] = [SWEEP_TEXT[voice.language].table, TARGET_TEXT[voice.language]];
  const { baseline, candidates, judged, meeting, choice } = decision;
  if (judged.length === 0) return [];
  const metBy = (variant: Variant): number => judged.filter((one) => verdictOn(variant, one)?.status === "met").length;
  const meets = new Set(meeting.map(({ variant }) => variant));
  const standing = (variant: Variant): number => (variant === choice?.variant ? 2 : Number(meets.has(variant)));
  const ranked = candidates
    .map(({ variant }) => variant)
    .sort((a, b) => standing(b) - standing(a) || metBy(b) - metBy(a));
  const shown = [baseline, ...ranked.slice(0, MOST_VARIANTS)];
  const contested = judged.filter((one) => shown.some((variant) => verdictOn(variant, one)?.status !== "met"));

  const targetCell = (verdict: Verdict | undefined): Cell =>
    verdict && verdict.status !== "not_run"
      ? { text: measuredOf(voice, verdict), tone: toneOf(verdict) }
      : { text: text.unsettled, quiet: true };
  const effectCell = (variant: Variant): Cell => {
    const change = changeOf(voice, variant, voice.lead, metric);
    if (!change) return { text: "–", quiet: true };
    const doubt = change.clear || change.difference.identical ? "" : SWEEP_TEXT[voice.language].unclear;
    return { text: change.short, detail: doubt, quiet: !change.clear };
  };
  const rows = shown.map((variant): Cell[] => {
    const misses = judged.some((one) => verdictOn(variant, one)?.status === "missed");
    return [
      { text: voice.variant(variant, baseline), detail: variant === choice?.variant ? text.recommended : "" },
      {
        text: targets.score(metBy(variant), judged.length),
        tone: misses ? "bad" : metBy(variant) === judged.length ? "good" : "caution",
      },
      ...contested.map((one) => targetCell(verdictOn(variant, one))),
      effectCell(variant),
    ];
  });
  const columns = [
    text.variant,
    targets.title,
    ...contested.map((one) =>
      text.target(targetName(voice, one), targets.statistics[one.statistic], goalOf(voice, one)),
    ),
    text.effect(voice.label(metric), voice.player(voice.lead)),
  ];
  const title = ranked.length > MOST_VARIANTS ? text.best(MOST_VARIANTS, ranked.length) : text.title;
  return [{ type: "table", title, columns, rows }];
}
