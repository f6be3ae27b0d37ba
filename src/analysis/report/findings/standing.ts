import { EFFECT_TEXT, nameOf, VERDICT_TEXT } from "../../../text/index.js";
import type { MetricId } from "../../metrics.js";
import type { Comparison, Recheck, Sign, Standing } from "../../results.js";
import { Change } from "../change.js";
import type { Finding } from "../document.js";
import type { Voice } from "../voice.js";
import { changeOf } from "./effects.js";

const toneOf = (sign: Sign): Finding["tone"] => (sign > 0 ? "good" : "bad");

const progressIn = (voice: Voice, player: string, { progress }: Recheck): Change =>
  new Change(voice, player, "progress", progress);

/** The first of these metrics that clearly goes this way for a player. */
function going(voice: Voice, { after }: Comparison, player: string, sign: Sign, metrics: MetricId[]) {
  return metrics.map((metric) => changeOf(voice, after, player, metric)).find((one) => one?.tone === toneOf(sign));
}

/** The figure that a player's gain or loss comes down to. It may have taken longer runs to show. */
export function sizeOf(
  voice: Voice,
  comparison: Comparison,
  { player, progress, safety, playedOn }: Standing,
  sign: Sign,
): { change: Change; predicate: string } | null {
  const [coins = 0, pace = 0] = (["coins_earned", "progress"] as const).map((metric) =>
    Math.abs(changeOf(voice, comparison.after, player, metric)?.value ?? 0),
  );
  // Earnings are the plainer figure, unless the last day hides most of the change.
  const totals: MetricId[] = 2 * coins < pace ? ["progress", "coins_earned"] : ["coins_earned", "progress"];
  const metrics: MetricId[] = [
    ...(safety === sign ? (["game_over", "deaths"] as const) : []),
    ...(progress === sign ? totals : []),
  ];
  const change = going(voice, comparison, player, sign, metrics);
  if (change) return { change, predicate: change.predicate };
  if (playedOn?.sign !== sign) return null;
  const longer = progressIn(voice, player, playedOn);
  return { change: longer, predicate: VERDICT_TEXT[voice.language].over(longer.predicate, playedOn.days) };
}

/** What became of each gain or loss that was played on. */
export function playedOnFindings(voice: Voice, comparison: Comparison): Finding[] {
  const text = VERDICT_TEXT[voice.language].playedOn;
  const findings = new Map<string, Finding>();
  for (const { player, playedOn } of voice.leadFirst(comparison.standings)) {
    if (!playedOn) continue;
    const { seemed, sign, days } = playedOn;
    const claim =
      sign === seemed
        ? text.lasts(sign > 0, days)
        : text[sign === 0 ? "fades" : "turns"](seemed > 0, comparison.days, days);
    const first =
      going(voice, comparison, player, seemed, ["coins_earned", "progress", "dna_worth"]) ??
      changeOf(voice, comparison.after, player, "progress");
    const evidence = [
      findings.get(claim)?.evidence,
      first && text.atFirst(voice.players(player), comparison.days, voice.noun(first.metric), first.short),
      text.inTheEnd(days, progressIn(voice, player, playedOn).interval),
    ];
    findings.set(claim, {
      tone: sign === seemed ? "effect" : "caution",
      claim,
      evidence: evidence.filter(Boolean).join(" "),
    });
  }
  return [...findings.values()];
}

export function expertFinding(voice: Voice, { expert, standings }: Comparison): Finding[] {
  if (!expert) return [];
  const { language } = voice;
  const text = VERDICT_TEXT[language].expert;
  const doubted = standings.filter(({ player }) => expert.doubted.includes(player));
  const gain = doubted.some(({ progress }) => progress > 0);
  const players = EFFECT_TEXT[language].players(nameOf(expert.player, language));
  const found = text.found(
    players,
    expert.progress.pairs,
    expert.days,
    progressIn(voice, expert.player.id, expert).interval,
  );
  const others = voice.format.list(doubted.map(({ player }) => voice.player(player)));
  if (doubted.every(({ progress }) => progress === 0)) {
    const evidence = `${found} ${text.leaning(others)}`;
    return expert.sign === 0 ? [] : [{ tone: "caution", claim: text.alone(expert.sign > 0), evidence }];
  }
  if (expert.sign === (gain ? 1 : -1)) return [{ tone: "effect", claim: text.agrees(gain), evidence: found }];
  const claim = expert.sign === 0 ? text.unsure(gain) : text.disagrees(gain, others);
  return [{ tone: "caution", claim, evidence: `${found} ${text.habits}` }];
}
