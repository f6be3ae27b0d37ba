import { COMPARISON_TEXT, TARGET_TEXT, VERDICT_TEXT } from "../../../text/index.js";
import { capitalised } from "../../../text/phrases.js";
import type { Comparison, Sign, Tuning } from "../../results.js";
import { capsBearingOn } from "../../studies/summaries.js";
import type { Change } from "../change.js";
import type { Finding, Tone } from "../document.js";
import { changeSentences, gameEdits } from "../edits.js";
import { againstGoal, checked, coverageIn, missed, targetName, targetSentences, turned } from "../targets.js";
import type { Voice } from "../voice.js";
import { causeOf, causeOfBreak } from "./causes.js";
import { changeOf, changesOf, evidenceOf, PACE, TOTALS } from "./effects.js";
import { precisionFinding, unreachedFinding } from "./game.js";
import { capCuts, limitsFinding, purseFinding } from "./limits.js";
import { expertFinding, playedOnFindings, sizeOf } from "./standing.js";
import { unusedFindings } from "./unused.js";

const MOST_EFFECTS = 3;
const MOST_BROKEN = 3;

const VERDICT_TONES: Record<Comparison["verdict"], Tone> = {
  identical: "none",
  no_clear_effect: "none",
  breaks_targets: "bad",
  better: "good",
  worse: "bad",
  mixed: "caution",
  different: "effect",
};

const backing = (voice: Voice, comparison: Comparison, change: Change): string[] => [
  evidenceOf(voice, change),
  ...(change.metric === "progress" ? [VERDICT_TEXT[voice.language].progressMeans] : []),
  ...causeOf(voice, comparison, change),
];

const isAbout = ({ player, metric }: Pick<Change, "player" | "metric">, change: Change): boolean =>
  player === change.player && metric === change.metric;

/** Beside gains, and with no target broken, a loss is a price to weigh rather than an alarm. */
const lossTone = ({ verdict }: Comparison): Tone => (verdict === "mixed" ? "caution" : "bad");

/** Whether a total, or an income that only follows it, goes against what the patch does to that player's progress. */
function misleads({ standings }: Comparison, { player, metric, tone, offTopic }: Change): boolean {
  const standing = standings.find((one) => one.player === player);
  if (!standing || !(offTopic || TOTALS.includes(metric))) return false;
  return tone === "bad" ? standing.progress >= 0 : tone === "good" && standing.progress < 0;
}

/** A gain for the player is no good news when it is what breaks a target, and a loser's losses alone are bad news. */
export function toneBesideTargets(comparison: Comparison, change: Change): Tone {
  const broken = turned(comparison.before.targets, comparison.after.targets, "missed");
  if (broken.some((target) => isAbout(target, change))) return "bad";
  if (change.tone !== "bad") return misleads(comparison, change) ? "effect" : change.tone;
  return comparison.worseOff.some((loss) => isAbout(loss, change)) ? lossTone(comparison) : "effect";
}

function steadyFinding(voice: Voice, change: Change | null): Finding[] {
  if (!change || change.clear || change.difference.pairs === 0) return [];
  const text = COMPARISON_TEXT[voice.language];
  const claim = text[change.difference.identical ? "paceSame" : "paceUnclear"](voice.noun(change.metric));
  return [{ tone: "none", claim, evidence: `${voice.format.labelled(change.who, change.interval)}.` }];
}

/** `lead` is the change that the headline has told. */
function effectFindings(voice: Voice, comparison: Comparison, changes: Change[], lead?: Change): Finding[] {
  const text = COMPARISON_TEXT[voice.language];
  // DNA is paid at a prestige, so one that crosses the last day would pass for all of it won or lost.
  const isUnpaid = ({ player, metric }: Change): boolean =>
    metric === "dna" && changeOf(voice, comparison.after, player, PACE)?.isOfReach === true;
  const clear = changes.filter((change) => change.clear && !misleads(comparison, change) && !isUnpaid(change));
  // What the patch was made for comes first: the measures of the targets that it mends.
  const mended = turned(comparison.before.targets, comparison.after.targets, "met");
  const isAim = (change: Change): boolean => mended.some((target) => isAbout(target, change));
  const ranked = [...clear.filter(isAim), ...clear.filter((change) => !isAim(change))];
  const told = ranked
    .filter((change) => ranked.find(({ metric }) => metric === change.metric) === change)
    .filter((change, rank) => rank === 0 || isAim(change) || change.noteworthy)
    .filter(({ metric }) => metric !== lead?.metric)
    .slice(0, MOST_EFFECTS);
  const pace = changeOf(voice, comparison.after, voice.lead, PACE);
  if (pace?.clear && !told.some(({ metric }) => metric === PACE)) told.push(pace);
  const moved: Finding[] = told.map((change) => ({
    tone: isAim(change) ? "good" : toneBesideTargets(comparison, change),
    claim: `${capitalised(text.it)} ${change.predicate}.`,
    evidence: backing(voice, comparison, change).join(" "),
  }));
  // Where nobody gains or loses, that is the first thing to know.
  const undecided = clear.length === 0 || comparison.verdict === "different";
  const earnings = undecided ? changeOf(voice, comparison.after, voice.lead, "coins_earned") : null;
  return [...steadyFinding(voice, earnings), ...moved, ...steadyFinding(voice, pace)];
}

function worseOffFinding(voice: Voice, comparison: Comparison, changes: Change[]): Finding {
  const { worseOff } = comparison;
  const text = COMPARISON_TEXT[voice.language];
  const players = [...new Set(worseOff.map(({ player }) => player))];
  if (players.length === 0) {
    const all = comparison.players.map(({ id }) => voice.player(id));
    const fall = changes.some(({ clear, tone }) => clear && tone === "bad");
    const evidence = [...(fall ? [text.whatIsALoss] : []), ...(all.length === 1 ? [text.onlyOne] : [])].join(" ");
    return { tone: "none", claim: text.nobodyWorse(voice.format.list(all)), evidence };
  }
  const evidence = players.flatMap((player) => {
    const standing = comparison.standings.find((one) => one.player === player);
    const isLoss = (change: Change): boolean =>
      worseOff.some((one) => one.player === player && one.metric === change.metric);
    const size = standing && sizeOf(voice, comparison, standing, -1);
    const worst = size?.change ?? changes.find((change) => change.player === player && isLoss(change));
    if (!worst) return [];
    return [text.worseBy(voice.players(player), (size ?? worst).predicate), ...causeOf(voice, comparison, worst)];
  });
  const gains = comparison.standings.some(
    ({ player, progress, safety }) => players.includes(player) && Math.max(progress, safety) > 0,
  );
  const claim = text[gains ? "partlyWorseOff" : "worseOff"](
    voice.format.list(players.map((player) => voice.player(player))),
  );
  return { tone: lossTone(comparison), claim, evidence: evidence.join(" ") };
}

function liveFinding(voice: Voice, { live }: Comparison): Finding[] {
  const text = COMPARISON_TEXT[voice.language];
  if (!live) return [];
  const evidence = [text.liveHow, ...(live.skipped > 0 ? [text.liveSkipped(live.skipped)] : [])].join(" ");
  return [{ tone: "effect", claim: text.live(live.earnLess, live.earnMore, live.zoos), evidence }];
}

const unusedIn = (voice: Voice, { unused, caps, after }: Comparison): Finding[] =>
  unusedFindings(voice, unused, (label) => capCuts(capsBearingOn(label, caps), after.players));

/** All that follows the verdict. What casts doubt on it comes first. */
function consequences(voice: Voice, comparison: Comparison, lead?: Change): Finding[] {
  const { verdict, after, caps, live, fromDay, players } = comparison;
  const [purse, cuts] = [purseFinding(voice, after.players), capCuts(caps, after.players)];
  if (verdict === "identical")
    return comparison.changes.length > 0 ? [...purse, ...limitsFinding(voice, after.players, cuts)] : [];
  const changes = changesOf(voice, after);
  const playedOn = playedOnFindings(voice, comparison);
  // The headline may have said how they all fare.
  const told = lead && (players.length === 1 || comparison.standings.every(({ progress }) => progress > 0));
  const paceTold = changeOf(voice, after, voice.lead, PACE)?.difference.reachClear;
  return [
    ...purse,
    ...expertFinding(voice, comparison),
    ...playedOn.filter(({ tone }) => tone === "caution"),
    ...liveFinding(voice, comparison),
    ...unusedIn(voice, comparison).filter(({ tone }) => tone === "caution"),
    ...effectFindings(voice, comparison, changes, lead),
    ...(told ? [] : [worseOffFinding(voice, comparison, changes)]),
    ...playedOn.filter(({ tone }) => tone !== "caution"),
    ...unusedIn(voice, comparison).filter(({ tone }) => tone !== "caution"),
    ...precisionFinding(voice, comparison.precision),
    ...(live || fromDay > 0 || paceTold ? [] : unreachedFinding(voice, after)),
    ...limitsFinding(voice, after.players, cuts),
  ];
}

/** A gain or a loss, with who has it and its size for the most typical of them. */
function sizedClaim(voice: Voice, comparison: Comparison): { claim: string; change: Change } | null {
  const sign: Sign = comparison.verdict === "better" ? 1 : comparison.verdict === "worse" ? -1 : 0;
  const concerned = comparison.standings.filter(({ progress, safety }) => progress === sign || safety === sign);
  const [lead] = voice.leadFirst(concerned);
  const size = lead && sign !== 0 && sizeOf(voice, comparison, lead, sign);
  if (!size) return null;
  const players = voice.format.list(concerned.map(({ player }) => voice.player(player)));
  const predicate =
    concerned.length > 1
      ? VERDICT_TEXT[voice.language].forPlayers(size.predicate, voice.player(lead.player))
      : size.predicate;
  return { claim: COMPARISON_TEXT[voice.language].sized(sign > 0, players, predicate), change: size.change };
}

/** A patch that left every run as it was opens with why. */
function identicalFindings(voice: Voice, comparison: Comparison): Finding[] {
  const text = COMPARISON_TEXT[voice.language];
  const same = comparison.changes.length === 0;
  const unused = unusedIn(voice, comparison);
  const [only] =
    comparison.unused.length === 1 || unused.every(({ claim }) => claim === unused[0]?.claim) ? unused : [];
  const evidence = [
    ...changeSentences(voice, comparison),
    ...(same ? [text.sameTables] : []),
    ...(only ? [only.evidence] : []),
  ];
  const still = missed(comparison.after.targets).length;
  if (still > 0) evidence.push(text.stillMissed(still));
  const claim = same ? text.verdict.identical() : (only?.claim ?? text.sameGames);
  return [
    { tone: only?.tone ?? "none", claim, evidence: evidence.join(" ") },
    ...(only ? [] : unused),
    ...consequences(voice, comparison),
  ];
}

const unaskedIn = ({ language }: Voice, { unasked }: Comparison): string[] =>
  unasked ? [TARGET_TEXT[language].unasked(unasked)] : [];

export function comparisonFindings(voice: Voice, comparison: Comparison): Finding[] {
  const text = COMPARISON_TEXT[voice.language];
  const { verdict, before, after, fromDay } = comparison;
  if (verdict === "identical") return identicalFindings(voice, comparison);
  const [broken, mended] = [
    turned(before.targets, after.targets, "missed"),
    turned(before.targets, after.targets, "met"),
  ];
  const [judged, still] = [checked(after.targets).length, missed(after.targets).length - broken.length];
  const unchecked = after.targets.length - judged;
  const mendsAll = mended.length > 0 && unchecked === 0 && missed(after.targets).length === 0;
  const sized = mendsAll ? null : sizedClaim(voice, comparison);
  const evidence = [...changeSentences(voice, comparison), ...(sized ? backing(voice, comparison, sized.change) : [])];
  if (fromDay > 0) evidence.push(text.fromDayHow(fromDay));
  if (sized && judged > 0) evidence.push(text.breaksNone(judged));
  if (mended.length > 0 && !mendsAll) evidence.push(text.mends(mended.length));
  if (mendsAll) evidence.push(coverageIn(voice, after.targets));
  if (still > 0) evidence.push(text.stillMissed(still));
  if (unchecked > 0) evidence.push(TARGET_TEXT[voice.language].unchecked(unchecked));
  evidence.push(...unaskedIn(voice, comparison));
  const headline = {
    tone: mendsAll ? "good" : VERDICT_TONES[verdict],
    claim: mendsAll ? text.mendsAll(judged, mended.length) : (sized?.claim ?? text.verdict[verdict](broken.length)),
    evidence: evidence.join(" "),
  };
  const breaks = broken.slice(0, MOST_BROKEN).map((target) => ({
    tone: headline.tone,
    claim: text.nowMissed(targetName(voice, target)),
    evidence: `${capitalised(againstGoal(voice, target))}. ${causeOfBreak(voice, comparison, target)}`.trim(),
  }));
  return [headline, ...breaks, ...consequences(voice, comparison, sized?.change)];
}

export function tuningFindings(voice: Voice, { status, conflict, tried, comparison }: Tuning): Finding[] {
  const text = COMPARISON_TEXT[voice.language];
  const { targets } = comparison.after;
  const names = targets.filter(({ id }) => conflict.includes(id)).map((target) => targetName(voice, target));
  const others = missed(targets).flatMap((target) => (conflict.includes(target.id) ? [] : targetName(voice, target)));
  const evidence = {
    already_met: [text.nothingToChange, coverageIn(voice, targets)],
    tuned: [
      ...changeSentences(voice, comparison),
      text.confirmed,
      ...unaskedIn(voice, comparison),
      coverageIn(voice, targets),
    ],
    unconfirmed: [targetSentences(voice, missed(targets))],
    impossible: [
      text[names.length > 1 ? "conflict" : "outOfReach"](voice.format.list(names)),
      text.closest(tried),
      targetSentences(
        voice,
        missed(targets).filter(({ id }) => conflict.includes(id)),
      ),
      ...(others.length > 0 ? [text.alsoMisses(voice.format.list(others))] : []),
    ],
  }[status];
  const tone = status === "impossible" ? "bad" : status === "unconfirmed" ? "caution" : "good";
  const claim = text.tuning[status](gameEdits(comparison).length, checked(targets).length);
  const close = targets
    .filter((target) => target.timesTheRuns && target.status === "met")
    .map(
      (target): Finding => ({
        tone: "caution",
        claim: text.onlyJustMet(targetName(voice, target)),
        evidence: `${capitalised(againstGoal(voice, target))}. ${text.tookMoreRuns(target.runs)}`,
      }),
    );
  return [{ tone, claim, evidence: evidence.filter(Boolean).join(" ") }, ...close, ...consequences(voice, comparison)];
}
