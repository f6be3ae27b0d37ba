import { FINDING_TEXT, nameOf, TARGET_TEXT } from "../../../text/index.js";
import { capBindsAfter } from "../../curves/offline.js";
import type { MetricId } from "../../metrics.js";
import type { BranchResult, Precision, Variant } from "../../results.js";
import type { Finding } from "../document.js";
import { checked, coverageIn, missed, targetSentences } from "../targets.js";
import { resultOf, type Voice } from "../voice.js";
import { PACE } from "./effects.js";
import type { CapCut } from "./limits.js";

const MILESTONES: MetricId[] = ["hours_to_first_adult", "hours_to_first_artist", PACE];

export function targetsFinding(voice: Voice, { targets }: Variant): Finding[] {
  const text = TARGET_TEXT[voice.language];
  const [all, failing] = [checked(targets).length, missed(targets)];
  if (all === 0) return [];
  if (failing.length === 0) {
    const others = targets.length - all;
    const evidence = [coverageIn(voice, targets), ...(others > 0 ? [text.unchecked(others)] : [])].join(" ");
    return [{ tone: "good", claim: text[others > 0 ? "checkedMet" : "allMet"](all), evidence }];
  }
  return [{ tone: "bad", claim: text.someMissed(failing.length, all), evidence: targetSentences(voice, failing) }];
}

function paceFinding(voice: Voice, variant: Variant): Finding[] {
  const text = FINDING_TEXT[voice.language];
  const time = (hours: number): string => voice.value(PACE, hours);
  const [first, ...others] = voice.leadFirst(variant.players).flatMap(({ player, metrics }) => {
    const { p10, p50, p90, reached, runs } = metrics[PACE];
    return p10 !== null && p50 !== null && p90 !== null && reached === runs ? [{ player, p10, p50, p90 }] : [];
  });
  if (!first) return [];
  const evidence = [
    ...(time(first.p10) === time(first.p90) ? [] : [text.mostGames(time(first.p10), time(first.p90))]),
    ...others.map(({ player, p50 }) => `${voice.format.labelled(voice.players(player), time(p50))}.`),
  ];
  return [
    {
      tone: "effect",
      claim: text.prestige(voice.players(first.player), time(first.p50)),
      evidence: evidence.join(" "),
    },
  ];
}

/** The earliest milestone that some runs never reach, for the player who reaches it least. */
export function unreachedFinding(voice: Voice, variant: Variant): Finding[] {
  const text = FINDING_TEXT[voice.language];
  for (const metric of MILESTONES) {
    const [worst] = variant.players.toSorted((a, b) => a.metrics[metric].reached - b.metrics[metric].reached);
    if (!worst) continue;
    const { reached, runs } = worst.metrics[metric];
    if (reached === runs) continue;
    const alike = variant.players.filter(({ metrics }) => metrics[metric].reached === reached);
    const players = voice.format.list(alike.map(({ player }) => voice.players(player)));
    const claim = text.unreached(players, voice.noun(metric), reached, runs, voice.setup.days);
    return [{ tone: "caution", claim, evidence: text.unreachedMeans(reached > 0) }];
  }
  return [];
}

function artistsFinding(voice: Voice, variant: Variant): Finding[] {
  const text = FINDING_TEXT[voice.language];
  const metrics = resultOf(variant, voice.lead)?.metrics;
  if (!metrics?.artist_income_share.p50) return [];
  const [players, payback] = [voice.players(voice.lead), metrics.artist_payback_days.p50];
  return [
    {
      tone: "effect",
      claim: text.artists(voice.quantities.share(metrics.artist_income_share.p50)),
      evidence: payback === null ? text.noPayback(players) : text.payback(players, voice.quantities.park_days(payback)),
    },
  ];
}

function deathsFinding(voice: Voice, variant: Variant): Finding[] {
  const text = FINDING_TEXT[voice.language];
  const [worst] = variant.players.toSorted((a, b) => (b.metrics.deaths.mean ?? 0) - (a.metrics.deaths.mean ?? 0));
  if (!worst?.metrics.deaths.mean) return [];
  const lost = worst.metrics.game_over.mean;
  const claim = text.deaths(voice.players(worst.player), voice.quantities.count(worst.metrics.deaths.mean));
  return [{ tone: "caution", claim, evidence: lost ? text.gameOver(voice.quantities.share(lost)) : "" }];
}

export function capFindings(voice: Voice, caps: CapCut[]): Finding[] {
  const text = FINDING_TEXT[voice.language];
  return caps.map(({ cap, share, player }) => {
    const held = voice.quantities.share(share);
    if (cap === "tips")
      return { tone: "caution", claim: text.tipCap(voice.players(player), held), evidence: text.tipCapMeans };
    const from = capBindsAfter(voice.setup.balance);
    const evidence = from === null ? "" : text.offlineCapFrom(`${voice.format.number(from, 1)}\u00a0min`);
    return { tone: "caution", claim: text.offlineCap(voice.players(player), held), evidence };
  });
}

export function branchName(voice: Voice, id: string): string {
  const branch = voice.setup.balance.branches.find((row) => row.id === id);
  return branch ? nameOf(branch, voice.language) : id;
}

export function branchesFinding(voice: Voice, branches: BranchResult[]): Finding[] {
  const text = FINDING_TEXT[voice.language];
  const dna = ({ metrics }: BranchResult): number => metrics.dna_worth.p50 ?? 0;
  const ranked = branches.toSorted((a, b) => dna(b) - dna(a));
  const [best, worst] = [ranked[0], ranked.at(-1)];
  if (!best || !worst || best === worst || dna(best) === 0) return [];
  const lead = dna(worst) > 0 ? voice.quantities.share(dna(best) / dna(worst) - 1) : voice.quantities.count(dna(best));
  const claim =
    dna(best) === dna(worst)
      ? text.branchesLevel
      : text.branches(branchName(voice, best.branch), branchName(voice, worst.branch), lead);
  const apart = (best.metrics.dna_worth.low ?? 0) > (worst.metrics.dna_worth.high ?? Number.POSITIVE_INFINITY);
  const doubt = apart || dna(best) === dna(worst) ? "" : ` ${text.gapMayBeChance}`;
  return [{ tone: "effect", claim, evidence: `${text.branchesWho(voice.players(best.player), best.days)}${doubt}` }];
}

/** What keeps the figures from being as sure as they were meant to be. */
export function precisionFinding(voice: Voice, precision: Precision | null): Finding[] {
  const text = FINDING_TEXT[voice.language];
  const { share } = voice.quantities;
  if (voice.setup.runs < 2) return [{ tone: "caution", claim: text.oneRun, evidence: text.oneRunMend }];
  if (!precision || (precision.reached ?? Number.POSITIVE_INFINITY) <= precision.asked) return [];
  const evidence = precision.reached === null ? "" : text.impreciseBy(share(precision.reached));
  return [{ tone: "caution", claim: text.imprecise(share(precision.asked)), evidence }];
}

/** The game as it stands. */
export const gameFindings = (voice: Voice, variant: Variant): Finding[] =>
  [paceFinding, unreachedFinding, artistsFinding, deathsFinding].flatMap((find) => find(voice, variant));
