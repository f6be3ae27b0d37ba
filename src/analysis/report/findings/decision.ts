import { FINDING_TEXT, TARGET_TEXT } from "../../../text/index.js";
import type { MetricId } from "../../metrics.js";
import type { Sweep, Variant, Verdict } from "../../results.js";
import type { Change } from "../change.js";
import type { Finding } from "../document.js";
import { checked, missed, targetSentences, turned } from "../targets.js";
import { changedCells, realVariants, type Voice } from "../voice.js";
import { changesOf } from "./effects.js";

/** As in a comparison, no other metric makes a loss. */
const LOSSES: MetricId[] = ["progress", "deaths", "game_over"];

export interface Candidate {
  variant: Variant;
  cells: string[];
  /** The most important first. */
  changes: Change[];
  importance: number;
}

/** A sweep's variants, weighed against its targets. */
export interface Decision {
  baseline: Variant;
  /** Those that change the game most come first. */
  candidates: Candidate[];
  /** Today's verdicts on the targets that the variants' runs could judge too. */
  judged: Verdict[];
  meeting: Candidate[];
  /** Always one of `meeting`. It has a `gain` unless it was chosen for mending a target. */
  choice: (Candidate & { gain?: Change }) | undefined;
}

/** Of those that meet the targets: the nearest to today if today misses one, or else the largest gain with no loss. */
function choose(meeting: Candidate[], mustMend: boolean): Decision["choice"] {
  if (mustMend) return meeting.toSorted((a, b) => a.cells.length - b.cells.length || a.importance - b.importance)[0];
  return meeting
    .filter(({ changes }) => !changes.some(({ metric, tone }) => tone === "bad" && LOSSES.includes(metric)))
    .flatMap((one) => {
      const gain = one.changes.find(({ tone, noteworthy }) => tone === "good" && noteworthy);
      return gain ? [{ ...one, gain }] : [];
    })
    .sort((a, b) => b.gain.importance - a.gain.importance)[0];
}

export function decisionOn(voice: Voice, sweep: Sweep, baseline: Variant): Decision {
  const candidates = realVariants(sweep)
    .map((variant) => {
      const changes = changesOf(voice, variant);
      return { variant, cells: changedCells(variant, baseline), changes, importance: changes[0]?.importance ?? 0 };
    })
    .sort((a, b) => b.importance - a.importance);
  const ids = new Set(sweep.variants.slice(1).flatMap(({ targets }) => checked(targets).map(({ id }) => id)));
  const judged = baseline.targets.filter(({ id }) => ids.has(id));
  // One that puts a milestone past the last day leaves its target unsettled, which is not meeting it.
  const meets = ({ variant: { targets } }: Candidate): boolean =>
    missed(targets).length === 0 && checked(judged).every(({ id }) => checked(targets).some((own) => own.id === id));
  const meeting = judged.length > 0 ? candidates.filter(meets) : [];
  return { baseline, candidates, judged, meeting, choice: choose(meeting, missed(judged).length > 0) };
}

export const brokenBy = (variant: Variant, baseline: Variant): Verdict[] =>
  turned(baseline.targets, variant.targets, "missed");

function breakingFinding(voice: Voice, { baseline, candidates }: Decision): Finding[] {
  const text = FINDING_TEXT[voice.language];
  const breaking = candidates.filter(({ variant }) => brokenBy(variant, baseline).length > 0);
  return breaking.slice(0, 1).map(({ variant }) => ({
    tone: "bad",
    claim: text.breaking(breaking.length, candidates.length),
    evidence: [
      text[breaking.length > 1 ? "instance" : "culprit"](voice.variant(variant, baseline)),
      targetSentences(voice, brokenBy(variant, baseline), 1),
    ].join(" "),
  }));
}

/** Which variant to take, if any, and then those to avoid. Nothing when the targets and the players are indifferent. */
export function decisionFindings(voice: Voice, decision: Decision): Finding[] {
  const text = FINDING_TEXT[voice.language];
  const { baseline, candidates, judged, meeting, choice } = decision;
  const breaking = breakingFinding(voice, decision);
  const others = baseline.targets.length - judged.length;
  const unchecked = others > 0 ? [TARGET_TEXT[voice.language].unchecked(others)] : [];
  const count = text.meeting(meeting.length, candidates.length, judged.length);
  if (choice) {
    const { gain, variant } = choice;
    const why = gain ? text.largestGain(gain.who, gain.predicate) : text.closest;
    const claim = text.recommended(voice.variant(variant, baseline));
    return [{ tone: "good", claim, evidence: [count, why, ...unchecked].join(" ") }, ...breaking];
  }
  const today = checked(judged).length > 0 && missed(judged).length === 0 ? [text.todayMeets] : [];
  if (judged.length > 0 && meeting.length === 0) {
    const evidence = [...today, ...breaking.map(({ evidence }) => evidence), ...unchecked].join(" ");
    return [{ tone: "bad", claim: text.noneMeets, evidence }];
  }
  if (breaking.length === 0) return [];
  return [
    { tone: "caution", claim: text.noneBetter, evidence: [count, ...today, ...unchecked].join(" ") },
    ...breaking,
  ];
}
