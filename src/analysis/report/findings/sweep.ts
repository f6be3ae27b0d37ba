import { EFFECT_TEXT, FINDING_TEXT } from "../../../text/index.js";
import type { Sweep, SweptCell, Unused, Variant } from "../../results.js";
import { isAssumption } from "../../runs/population.js";
import type { Finding } from "../document.js";
import type { Voice } from "../voice.js";
import { brokenBy, type Candidate, decisionFindings, decisionOn } from "./decision.js";
import { effectFinding } from "./effects.js";
import {
  branchesFinding,
  capFindings,
  gameFindings,
  precisionFinding,
  targetsFinding,
  unreachedFinding,
} from "./game.js";
import { capCuts, isPurse, limitsFinding, purseFinding } from "./limits.js";
import { rhythmFindings, wallFinding } from "./pacing.js";
import { populationFinding } from "./population.js";
import { trendFinding } from "./trend.js";
import { unusedFindings } from "./unused.js";

const MOST_EFFECTS = 4;
/** More changes than this make a sentence too long to have them as its subject. */
const SPELT_OUT = 2;

export const isSampled = ({ design }: Sweep): boolean => design === "lhs" || design === "sobol";

/** "doubling the tip chance". */
function changeSubject(voice: Voice, cell: SweptCell, variant: Variant, baseline: Variant): string {
  const { subject } = EFFECT_TEXT[voice.language];
  const { phrase } = voice.cell(cell.address);
  const [from, to] = [baseline.cells[cell.address]?.number ?? null, variant.cells[cell.address]];
  const value = voice.cellValue(to?.text ?? "");
  if (from === null || typeof to?.number !== "number") return subject.setting(phrase, value);
  const factor = from > 0 ? Number((to.number / from).toPrecision(9)) : Number.NaN;
  if (factor === 2) return subject.doubling(phrase);
  if (factor === 0.5) return subject.halving(phrase);
  if (!cell.relative) return subject[to.number > from ? "raisingTo" : "loweringTo"](phrase, value);
  return subject[factor > 1 ? "raisingBy" : "loweringBy"](phrase, voice.quantities.share(Math.abs(factor - 1)));
}

function variantFinding(
  voice: Voice,
  sweep: Sweep,
  baseline: Variant,
  { variant, cells, changes }: Candidate,
): Finding {
  const spelt = sweep.design === "grid" && cells.length <= SPELT_OUT;
  const parts = sweep.cells.filter(({ address }) => cells.includes(address));
  const subject = spelt
    ? voice.format.list(parts.map((cell) => changeSubject(voice, cell, variant, baseline)))
    : EFFECT_TEXT[voice.language].subject.variant(variant.id);
  const finding = effectFinding(voice, subject, changes, FINDING_TEXT[voice.language].unclear(subject));
  const text = FINDING_TEXT[voice.language];
  const which = spelt ? text.which(variant.id) : sweep.design === "variants" ? "" : `${voice.values(variant, cells)}.`;
  const evidence = (spelt ? [finding.evidence, which] : [which, finding.evidence]).join(" ").trim();
  const broken = brokenBy(variant, baseline).length;
  if (broken === 0) return { ...finding, evidence };
  return {
    tone: finding.tone === "bad" ? "bad" : "caution",
    claim: text.butBreaks(finding.claim.slice(0, -1), broken),
    evidence,
  };
}

/** The strongest variant of each cell alone, since that names a cause; then the strongest that mix several. */
function worthTelling(sweep: Sweep, candidates: Candidate[]): Candidate[] {
  if (sweep.design === "variants") return candidates.slice(0, MOST_EFFECTS);
  if (isSampled(sweep)) return candidates.slice(0, 1);
  const alone = candidates.filter(({ cells }) => cells.length === 1);
  const told = alone.filter((one) => alone.find(({ cells }) => cells[0] === one.cells[0]) === one);
  const mixed = candidates.filter(({ cells }) => cells.length > 1);
  // With one cell, what is left to tell is its other direction.
  const [strongest] = told;
  const opposite = alone.find(({ changes: [own] }) => own?.clear && own.tone !== strongest?.changes[0]?.tone);
  const more = mixed.length > 0 ? mixed.slice(0, told.length > 0 ? 1 : 2) : opposite ? [opposite] : [];
  const chosen = [...new Set([...told, ...more])].slice(0, MOST_EFFECTS);
  return chosen.toSorted((a, b) => Number(b.importance > 0) - Number(a.importance > 0));
}

/** A folder that is older than `unused` knows only that a cell is inert. */
function inertFindings(voice: Voice, { cells, unused }: Sweep, baseline: Variant): Finding[] {
  const idle = cells.flatMap(
    ({ address, inert }): Unused | Unused[] =>
      unused.find(({ label }) => label === address) ??
      (inert ? { label: address, why: "unknown", hours: null, reach: null } : []),
  );
  return unusedFindings(voice, idle, (label) =>
    capCuts(cells.find(({ address }) => address === label)?.caps ?? [], baseline.players),
  );
}

/** For today's tables, or else the first variant that fills the purse. */
function sweptPurse(voice: Voice, { variants }: Sweep, baseline: Variant): Finding[] {
  const full = variants.find(({ players }) => players.some(({ limits }) => limits?.some(isPurse)));
  return full ? purseFinding(voice, full.players, full === baseline ? undefined : voice.variant(full, baseline)) : [];
}

/** What a sweep found, the most important first. With nothing swept, it is the game as it stands. */
export function sweepFindings(voice: Voice, sweep: Sweep): Finding[] {
  const [baseline] = sweep.variants;
  if (!baseline) return [];
  const closing = [
    ...precisionFinding(voice, sweep.precision),
    ...capFindings(voice, capCuts(sweep.caps, baseline.players)),
    ...limitsFinding(voice, baseline.players),
  ];
  const purse = sweptPurse(voice, sweep, baseline);
  const decision = decisionOn(voice, sweep, baseline);
  const { candidates } = decision;
  if (candidates.length === 0) {
    const longest = sweep.horizon ?? baseline;
    return [
      ...purse,
      ...targetsFinding(voice, baseline),
      ...wallFinding(voice, longest.players),
      ...populationFinding(voice, longest),
      ...gameFindings(voice, baseline),
      ...rhythmFindings(voice, longest.players),
      ...branchesFinding(voice, sweep.branches),
      ...closing,
    ];
  }
  const inert = sweep.cells.filter((cell) => cell.inert);
  const movesNoMetric = (cell: string): boolean => isAssumption(cell) || inert.some(({ address }) => address === cell);
  const live = candidates.filter(({ cells }) =>
    sweep.design === "grid" ? !cells.some(movesNoMetric) : cells.length === 0 || !cells.every(isAssumption),
  );
  // When no variant keeps an inert cell at today's value, any of its values will stand for all.
  const moving = (candidate: Candidate): Candidate => ({
    ...candidate,
    cells: candidate.cells.filter((cell) => !movesNoMetric(cell)),
  });
  const pool = live.length > 0 ? live : candidates.map(moving).filter(({ cells }) => cells.length > 0);
  const told = worthTelling(sweep, pool);
  const effects = [
    ...(isSampled(sweep) ? trendFinding(voice, sweep) : []),
    ...told.map((candidate) => variantFinding(voice, sweep, baseline, candidate)),
  ];
  const [verdict, ...breaking] = pool.length > 0 ? decisionFindings(voice, decision) : [];
  // The largest effect is no headline when it breaks a target, or when there is a target to mend.
  const mends = decision.choice !== undefined && !decision.choice.gain;
  const leads = mends || told.slice(0, 1).some(({ variant }) => brokenBy(variant, baseline).length > 0);
  return [
    ...(verdict ? effects.toSpliced(leads ? 0 : 1, 0, verdict) : effects),
    ...breaking,
    ...purse,
    ...inertFindings(voice, sweep, baseline),
    ...targetsFinding(voice, baseline).filter(({ tone }) => tone === "bad"),
    ...unreachedFinding(voice, baseline),
    ...closing,
  ];
}
