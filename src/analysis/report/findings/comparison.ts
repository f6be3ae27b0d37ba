import { capitalised } from "../../../text/report/cells.js";
import { COMPARISON_TEXT } from "../../../text/report/comparison.js";
import { METRICS } from "../../metrics.js";
import type { Comparison, Tuning } from "../../results.js";
import type { Change } from "../change.js";
import type { Finding, Tone } from "../document.js";
import { missed, targetName, targetSentences, turned } from "../targets.js";
import type { Voice } from "../voice.js";
import { changeOf, changesOf, evidenceOf, PACE } from "./effects.js";
import { capFindings, precisionFinding, unreachedFinding } from "./game.js";

const MOST_EFFECTS = 3;
const MOST_CELLS = 4;

const VERDICT_TONES: Record<Comparison["verdict"], Tone> = {
  identical: "none",
  no_clear_effect: "none",
  breaks_targets: "bad",
  better: "good",
  worse: "bad",
  mixed: "caution",
  different: "effect",
};

/** The changed cell that gives most of an effect on its own, if one does. */
function causeOf(voice: Voice, { attributions }: Comparison, change: Change): string[] {
  const share = ({ effects }: Comparison["attributions"][number]): number => {
    const own = effects[change.player]?.[change.metric];
    return own?.clear && change.difference.mean ? (own.mean ?? 0) / change.difference.mean : 0;
  };
  const [main, next] = attributions.toSorted((a, b) => share(b) - share(a));
  if (!main || !next || share(main) <= 0.5 || share(next) > 0.5) return [];
  return [COMPARISON_TEXT[voice.language].mostlyFrom(voice.cell(main.label).phrase)];
}

function effectFindings(voice: Voice, comparison: Comparison, changes: Change[]): Finding[] {
  const text = COMPARISON_TEXT[voice.language];
  const clear = changes.filter((change) => change.clear);
  const told = clear
    .filter((change) => clear.find(({ metric }) => metric === change.metric) === change)
    .filter((change, rank) => rank === 0 || METRICS[change.metric].headline)
    .slice(0, MOST_EFFECTS);
  const pace = changeOf(voice, comparison.after, voice.lead, PACE);
  if (pace?.clear && !told.some(({ metric }) => metric === PACE)) told.push(pace);
  const findings = told.map((change) => ({
    tone: change.tone,
    claim: `${capitalised(text.it)} ${change.predicate}.`,
    evidence: [evidenceOf(voice, change), ...causeOf(voice, comparison, change)].join(" "),
  }));
  const steady = [pace, clear.length === 0 ? changeOf(voice, comparison.after, voice.lead, "coins_earned") : null];
  for (const change of steady) {
    if (!change || change.clear || change.difference.pairs === 0) continue;
    const claim = text[change.difference.identical ? "paceSame" : "paceUnclear"](voice.noun(change.metric));
    const range = voice.format.labelled(voice.players(change.player), change.interval);
    findings.push({ tone: "none", claim, evidence: `${range}.` });
  }
  return findings;
}

function worseOffFinding(voice: Voice, { worseOff }: Comparison, changes: Change[]): Finding {
  const text = COMPARISON_TEXT[voice.language];
  const players = [...new Set(worseOff.map(({ player }) => player))];
  if (players.length === 0) return { tone: "good", claim: text.nobodyWorse, evidence: "" };
  const evidence = players.map((player) => {
    const losses = changes.filter((change) =>
      worseOff.some((one) => one.player === player && change.player === player && one.metric === change.metric),
    );
    return text.worseBy(voice.players(player), voice.format.list(losses.slice(0, 1).map(({ predicate }) => predicate)));
  });
  const claim = text.worseOff(voice.format.list(players.map((player) => voice.player(player))));
  return { tone: "bad", claim, evidence: evidence.join(" ") };
}

function liveFinding(voice: Voice, { live }: Comparison): Finding[] {
  const text = COMPARISON_TEXT[voice.language];
  if (!live) return [];
  const evidence = [text.liveHow, ...(live.skipped > 0 ? [text.liveSkipped(live.skipped)] : [])].join(" ");
  return [{ tone: "effect", claim: text.live(live.earnLess, live.earnMore, live.zoos), evidence }];
}

/** All that follows the verdict. */
function consequences(voice: Voice, comparison: Comparison): Finding[] {
  const caps = capFindings(voice, comparison.caps);
  if (comparison.verdict === "identical") return comparison.changes.length > 0 ? caps : [];
  const changes = changesOf(voice, comparison.after);
  return [
    ...liveFinding(voice, comparison),
    ...effectFindings(voice, comparison, changes),
    worseOffFinding(voice, comparison, changes),
    ...precisionFinding(voice, comparison.precision),
    ...(comparison.live ? [] : unreachedFinding(voice, comparison.after)),
    ...(comparison.verdict === "no_clear_effect" ? caps : []),
  ];
}

function changeSentences(voice: Voice, { changes }: Comparison): string[] {
  const text = COMPARISON_TEXT[voice.language];
  const value = (cell: string | null): string => (cell === null ? text.absent : voice.cellValue(cell));
  if (changes.length > MOST_CELLS) return [`${text.changedCells(changes.length)}.`];
  return changes.map(({ address, before, after }) =>
    text.change(voice.cell(address).label, value(before), value(after)),
  );
}

export function comparisonFindings(voice: Voice, comparison: Comparison): Finding[] {
  const text = COMPARISON_TEXT[voice.language];
  const { verdict, before, after, changes } = comparison;
  const [broken, mended] = [
    turned(before.targets, after.targets, "missed"),
    turned(before.targets, after.targets, "met"),
  ];
  const still = missed(after.targets).length - broken.length;
  const evidence = broken.length > 0 ? [targetSentences(voice, broken)] : changeSentences(voice, comparison);
  if (verdict === "identical") evidence.push(changes.length === 0 ? text.sameTables : text.sameGames);
  if (mended.length > 0) evidence.push(text.mends(mended.length));
  if (still > 0) evidence.push(text.stillMissed(still));
  const headline = {
    tone: VERDICT_TONES[verdict],
    claim: text.verdict[verdict](broken.length),
    evidence: evidence.join(" "),
  };
  return [headline, ...consequences(voice, comparison)];
}

export function tuningFindings(voice: Voice, { status, conflict, tried, comparison }: Tuning): Finding[] {
  const text = COMPARISON_TEXT[voice.language];
  const { targets } = comparison.after;
  const names = targets.filter(({ id }) => conflict.includes(id)).map((target) => targetName(voice, target));
  const evidence = {
    already_met: [text.nothingToChange],
    tuned: [...changeSentences(voice, comparison), text.confirmed],
    unconfirmed: [targetSentences(voice, missed(targets))],
    impossible: [text[names.length > 1 ? "conflict" : "outOfReach"](voice.format.list(names)), text.closest(tried)],
  }[status];
  const tone = status === "impossible" ? "bad" : status === "unconfirmed" ? "caution" : "good";
  const claim = text.tuning[status](comparison.changes.length);
  return [{ tone, claim, evidence: evidence.join(" ") }, ...consequences(voice, comparison)];
}
