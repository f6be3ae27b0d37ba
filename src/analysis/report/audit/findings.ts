import { EARNINGS, earningsIn } from "../../../sim/model/books.js";
import { AUDIT_TEXT, WORDS } from "../../../text/index.js";
import { listOfFew } from "../../../text/schedule.js";
import { tableOf } from "../../audit/anatomy.js";
import { type AuditedRow, type Choice, isFault, PRESTIGE, ROW_VERDICTS, type RowVerdict } from "../../audit/results.js";
import { DEFAULTS } from "../../defaults.js";
import { itemAt } from "../../records.js";
import type { Audit, Lead, Pump } from "../../results.js";
import type { Finding } from "../document.js";
import { purseFinding } from "../findings/limits.js";
import { rhythmFindings, wallFinding } from "../findings/pacing.js";
import { sentences } from "../sections/parts.js";
import type { Voice } from "../voice.js";
import { columnNames, evidenceOf, rowName, rowNames, TONES, tally, times, withRange } from "./words.js";

const NAMES_LISTED = 5;
const CHOICES_LISTED = 3;
/** More rows than this with one verdict share a finding. */
const ROWS_APART = 2;
/** Under this, a forced row has too little time to repay its price. */
const SHORT_DAYS = 30;

function headline(voice: Voice, { rows, days }: Audit): Finding {
  const text = AUDIT_TEXT[voice.language];
  const faults = rows.filter(({ verdict }) => isFault(verdict));
  const rest = tally(voice, rows, ["fine", "unreached"]);
  if (faults.length === 0) {
    const tested = rows.filter(({ verdict }) => verdict === "fine").length;
    return { tone: tested < rows.length ? "caution" : "good", claim: text.allFine(tested), evidence: text.how };
  }
  const claim = text.headline(faults.length, rows.length, tally(voice, faults, ROW_VERDICTS));
  const hasty = days < SHORT_DAYS && faults.some(({ verdict }) => verdict === "trap");
  return { tone: "bad", claim, evidence: sentences(text.how, rest && text.rest(rest), hasty && text.short(days)) };
}

const lookAt = (voice: Voice, rows: AuditedRow[]): string =>
  AUDIT_TEXT[voice.language].lookAt(
    listOfFew([...new Set(rows.map(({ cell }) => cell))], NAMES_LISTED, voice.language),
  );

function findingOn(voice: Voice, verdict: Exclude<RowVerdict, "fine">, rows: AuditedRow[], why: string): Finding {
  const names = rows.map(({ address }) => rowName(voice, address));
  return {
    tone: TONES[verdict],
    claim: AUDIT_TEXT[voice.language].claims[verdict](listOfFew(names, NAMES_LISTED, voice.language), rows.length),
    evidence: why,
  };
}

function rowFindings(voice: Voice, audit: Audit, verdict: "dominant" | "trap" | "ignored"): Finding[] {
  const rows = audit.rows.filter((row) => row.verdict === verdict);
  if (rows.length > ROWS_APART) {
    const setAside = rowNames(voice, [...new Set(rows.flatMap((row) => row.setAside))]);
    const why = sentences(setAside && AUDIT_TEXT[voice.language].setAside(setAside), lookAt(voice, rows));
    return [findingOn(voice, verdict, rows, why)];
  }
  return rows.map((row) => findingOn(voice, verdict, [row], sentences(evidenceOf(voice, row), lookAt(voice, [row]))));
}

/** Twins of twins are one family. */
function familiesOf(twins: AuditedRow[]): AuditedRow[][] {
  let families: Set<string>[] = [];
  for (const { address, others } of twins) {
    const kin = [address, ...others];
    const joined = families.filter((family) => kin.some((row) => family.has(row)));
    const family = new Set([...kin, ...joined.flatMap((one) => [...one])]);
    families = [...families.filter((one) => !joined.includes(one)), family];
  }
  return families.map((family) => twins.filter(({ address }) => family.has(address)));
}

function twinFindings(voice: Voice, { rows }: Audit): Finding[] {
  const text = AUDIT_TEXT[voice.language];
  const names = (some: AuditedRow[]): string =>
    rowNames(
      voice,
      some.map(({ address }) => address),
    );
  return familiesOf(rows.filter(({ verdict }) => verdict === "twin")).map((family) => {
    const copies = family.filter(({ reason }) => reason === "copy");
    const near = family.filter(({ reason }) => reason === "lookalike");
    const ends = near.flatMap(({ against }) => [against?.low ?? 0, against?.high ?? 0]);
    const columns = near.flatMap(({ differsIn }) => differsIn);
    const bound = voice.quantities.share(Math.max(...ends.map(Math.abs)));
    const why = sentences(
      ...familiesOf(copies).map((same) => text.copies(names(same))),
      near.length > 0 && text.nearCopies(names(near), near.length, columnNames(voice, columns), bound),
      lookAt(voice, family),
    );
    return findingOn(voice, "twin", family, why);
  });
}

const fewRunsFinding = ({ language }: Voice, { runs }: Audit): Finding[] => {
  const { fewRuns, moreRuns } = AUDIT_TEXT[language];
  return runs < DEFAULTS.auditRuns
    ? [{ tone: "caution", claim: fewRuns(runs), evidence: moreRuns(DEFAULTS.auditRuns) }]
    : [];
};

function unreachedFinding(voice: Voice, { rows }: Audit): Finding[] {
  // Only a few are named, and an edit is the likeliest to be a slip.
  const unreached = rows
    .filter(({ verdict }) => verdict === "unreached")
    .sort((a, b) => Number(b.edited ?? false) - Number(a.edited ?? false));
  const why = sentences(lookAt(voice, unreached), AUDIT_TEXT[voice.language].howToReach);
  return unreached.length > 0 ? [findingOn(voice, "unreached", unreached, why)] : [];
}

function overlookedFinding(voice: Voice, { rows }: Audit): Finding[] {
  const text = AUDIT_TEXT[voice.language];
  return (["missed", "secondChoice"] as const).flatMap((why): Finding[] => {
    const names = rows.filter(({ reason }) => reason === why).map(({ address }) => rowName(voice, address));
    const claim = text.overlooked(listOfFew(names, NAMES_LISTED, voice.language));
    return names.length > 0 ? [{ tone: "effect", claim, evidence: text.noFault[why] }] : [];
  });
}

function choiceWords(voice: Voice, { address, hours, usualHours }: Choice): string {
  const { lead: text } = AUDIT_TEXT[voice.language];
  const [name, time] = [rowName(voice, address), voice.quantities.hours];
  if (hours === null) return address === PRESTIGE ? text.holdsOn(time(usualHours ?? 0)) : text.skips(name);
  return usualHours === null ? text.only(name, time(hours)) : text.sooner(name, time(hours), time(usualHours));
}

function leadFinding(voice: Voice, { kind, days, ahead, usual, earnings, progress, choices }: Lead): Finding {
  const { lead: text } = AUDIT_TEXT[voice.language];
  const players = voice.players(usual.player);
  const figures = text.figures(withRange(voice, earnings, times), withRange(voice, progress, times));
  if ((earnings.low ?? earnings.value) <= 1) {
    return { tone: "none", claim: text.none(voice.player(ahead.player), players, days), evidence: figures };
  }
  const extra = (source: (typeof EARNINGS)[number]): number => ahead.books[source] - usual.books[source];
  const source = itemAt(
    EARNINGS.toSorted((a, b) => extra(b) - extra(a)),
    0,
  );
  const share = Math.min(1, extra(source) / (earningsIn(ahead.books) - earningsIn(usual.books)));
  const [more, fewer] = [ahead, usual].map(({ metrics }) => voice.quantities.count(metrics.prestiges.p50 ?? 0));
  // With no prestige there is no DNA, so going without a node is no choice.
  const holdsOn = choices.some(({ address, hours }) => address === PRESTIGE && hours === null);
  const made = choices
    .filter(({ address }) => !(holdsOn && tableOf(address) === "tree"))
    .slice(0, CHOICES_LISTED)
    .map((choice) => choiceWords(voice, choice));
  return {
    tone: "caution",
    claim: text[kind](times(voice, earnings.value), players, days),
    evidence: sentences(
      figures,
      made.length > 0 && text.choices(made),
      more !== fewer && text.prestiges(more ?? "", fewer ?? ""),
      share > 0 && text.source(WORDS[voice.language].books[source], voice.quantities.share(share)),
    ),
  };
}

function pumpFinding(voice: Voice, { ok, factor, most, fed, unfed, player, cell }: Pump): Finding {
  const { pump: text, lookAt } = AUDIT_TEXT[voice.language];
  const { coins } = voice.quantities;
  return {
    tone: ok ? "good" : "bad",
    claim: text[ok ? "holds" : "works"](times(voice, factor.value), times(voice, most)),
    evidence: sentences(
      text.figures(voice.players(player), coins(fed), coins(unfed)),
      ok ? text.bound(cell) : lookAt(cell),
    ),
  };
}

export function auditFindings(voice: Voice, audit: Audit): Finding[] {
  const leads = audit.leads
    .toSorted((a, b) => b.progress.value - a.progress.value)
    .map((lead) => leadFinding(voice, lead));
  const pump = audit.pump ? [pumpFinding(voice, audit.pump)] : [];
  return [
    headline(voice, audit),
    ...(audit.pump?.ok ? [] : pump),
    ...fewRunsFinding(voice, audit),
    ...rowFindings(voice, audit, "dominant"),
    ...rowFindings(voice, audit, "trap"),
    ...twinFindings(voice, audit),
    ...wallFinding(voice, audit.survey),
    ...purseFinding(voice, audit.survey),
    ...leads.slice(0, 1),
    ...rowFindings(voice, audit, "ignored"),
    ...leads.slice(1),
    ...(audit.pump?.ok ? pump : []),
    ...unreachedFinding(voice, audit),
    ...overlookedFinding(voice, audit),
    ...rhythmFindings(voice, audit.survey),
  ];
}
