import { EFFECT_TEXT, FINDING_TEXT, OWN_METRIC_TEXT, SENSITIVITY_TEXT } from "../../../text/index.js";
import { isBuiltIn } from "../../metrics.js";
import type { CellIndices, Sensitivity, SobolIndex } from "../../results.js";
import type { Finding } from "../document.js";
import type { Voice } from "../voice.js";
import { isUntested } from "./idle-events.js";
import { limitsFinding, purseFinding } from "./limits.js";
import { unusedFindings } from "./unused.js";

const MOST_CELLS = 3;
/** The share of a cell's effect that must come through others before it is worth a sentence. */
const INTERPLAY = 0.25;

/** An estimate may stray past the ends of what a share can be. */
export const asShare = (value: number): number => Math.min(1, Math.max(0, value));

/** An index that is not clear may still be above zero, and only too small to tell from luck. */
export const aboveZero = ({ low }: SobolIndex): boolean => (low ?? 0) > 0;

export function indexInterval(voice: Voice, { low, high }: SobolIndex): string {
  const text = EFFECT_TEXT[voice.language];
  if (low === null || high === null) return text.tooFew;
  return text.between(voice.format.percent(asShare(low)), voice.format.percent(asShare(high)));
}

function cellFinding(voice: Voice, player: string, { address, first, total, min, max }: CellIndices): Finding {
  const text = SENSITIVITY_TEXT[voice.language];
  const shared = first.clear && (first.high ?? 1) < total.value * (1 - INTERPLAY);
  const evidence = [
    `${voice.format.labelled(voice.players(player), indexInterval(voice, total))}.`,
    text.range(voice.cellValue(min), voice.cellValue(max)),
    ...(shared ? [text.interplay(voice.format.percent(asShare(first.value)))] : []),
  ];
  const claim = text.share(voice.cell(address).phrase, voice.format.percent(asShare(total.value)));
  return { tone: "effect", claim, evidence: evidence.join(" ") };
}

/** Shares that pass 100% between them look like a mistake, unless the reader is told why. */
function overlapFinding(voice: Voice, { cells, luck }: Sensitivity["results"][number]): Finding[] {
  const text = SENSITIVITY_TEXT[voice.language];
  // As they are printed, so that a reader's own sum agrees.
  const sum = [...cells.map(({ total }) => total), luck].reduce(
    (all, { value }) => all + Math.round(100 * asShare(value)),
    0,
  );
  return sum > 100
    ? [{ tone: "none", claim: text.overlap(voice.format.percent(sum / 100)), evidence: text.overlapWhy }]
    : [];
}

export function sensitivityFindings(voice: Voice, study: Sensitivity): Finding[] {
  const text = SENSITIVITY_TEXT[voice.language];
  const [result, ...others] = voice.leadFirst(study.results);
  if (!result) return [];
  const noun = voice.noun(study.metric);
  const phrase = ({ address }: CellIndices): string => voice.cell(address).phrase;
  const clear = result.cells.filter(({ total }) => total.clear);
  const isIdle = (address: string): boolean =>
    isUntested(address, study) || study.unused.some(({ label }) => label === address);
  const unclear = result.cells.filter(({ address, total }) => !total.clear && !isIdle(address));
  const [top, second] = clear;
  const findings: Finding[] = [];
  if (top) {
    // Two cells whose intervals overlap cannot be ranked.
    const tied = second && (second.total.high ?? 1) >= (top.total.low ?? 0);
    const claim = tied ? text.tie(phrase(top), phrase(second), noun) : text.top(phrase(top), noun);
    const [first, ...rest] = clear.slice(0, MOST_CELLS).map((cell) => cellFinding(voice, result.player, cell));
    const own = tied ? "" : `${text.ownShare(voice.format.percent(asShare(top.total.value)))} ${first?.evidence}`;
    findings.push({ tone: "effect", claim, evidence: own }, ...(tied && first ? [first] : []), ...rest);
  } else {
    findings.push({
      tone: "none",
      claim: text.none(noun),
      evidence: result.deviation === 0 ? text.constant : text.moreSamples,
    });
  }
  if (top && unclear.length > 0) {
    const bound = asShare(Math.max(...unclear.map(({ total }) => total.high ?? 1)));
    const evidence =
      bound === 0
        ? FINDING_TEXT[voice.language].inertWhy
        : text.negligibleBound(
            voice.quantities.share(bound),
            unclear.length,
            unclear.some(({ total }) => aboveZero(total)),
          );
    const claim = text.negligible(voice.format.list(unclear.map(phrase), "or"));
    findings.push({ tone: "none", claim, evidence });
  }
  findings.push(...overlapFinding(voice, result));
  const idle = unusedFindings(voice, study.unused);
  // When no cell had a chance to act, that is the headline.
  findings.splice(study.unused.length === result.cells.length ? 0 : findings.length, 0, ...idle);
  findings.push(...purseFinding(voice, study.results));
  if (result.unreached > 0) {
    const { milestone } = voice.metric(study.metric);
    const standIn = isBuiltIn(study.metric) ? "" : OWN_METRIC_TEXT[voice.language].countAsMean;
    const claim = text[milestone ? "unreached" : "unmeasured"](noun, result.unreached, result.runs);
    findings.push({ tone: "caution", claim, evidence: milestone ? text.unreachedMeans : standIn });
  }
  if (result.luck.clear) {
    findings.push({
      tone: "none",
      claim: text.luck(voice.quantities.share(asShare(result.luck.value))),
      evidence: text.luckMeans,
    });
  }
  for (const {
    player,
    cells: [own],
  } of others) {
    if (!own?.total.clear || own.address === top?.address) continue;
    findings.push({ ...cellFinding(voice, player, own), claim: text.otherPlayer(voice.players(player), phrase(own)) });
  }
  return [...findings, ...limitsFinding(voice, study.results)];
}
