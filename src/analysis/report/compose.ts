import { eventsOf, parkDayOf } from "../../sim/index.js";
import { DEFAULT_LANGUAGE } from "../../text/default-language.js";
import {
  AUDIT_TEXT,
  COMPARISON_TEXT,
  PAGE_TEXT,
  SCHEDULE_TEXT,
  SWEEP_TEXT,
  TARGET_TEXT,
  VERDICT_TEXT,
} from "../../text/index.js";
import type { Language } from "../../text/language.js";
import { capitalised } from "../../text/phrases.js";
import type { Audit, BranchResult, Comparison, Sensitivity, Study, Sweep, TablesUsed } from "../results.js";
import { onlyAssumptions } from "../runs/population.js";
import { auditScorecard, auditSections } from "./audit/sections.js";
import type { Report, Section } from "./document.js";
import { editsOf } from "./edits.js";
import { causeOfBreak } from "./findings/causes.js";
import { findingsOf } from "./findings.js";
import { changesSection, effectsSection } from "./sections/comparison.js";
import { economySection } from "./sections/economy.js";
import { growthSection } from "./sections/growth.js";
import { capModesSection, offlineSection } from "./sections/offline.js";
import { pacingSection } from "./sections/pacing.js";
import type { Exhibit } from "./sections/parts.js";
import { populationSection } from "./sections/population.js";
import { prestigeSection } from "./sections/prestige.js";
import { sensitivitySection } from "./sections/sensitivity.js";
import { sweepSection } from "./sections/sweep.js";
import { tipsSection } from "./sections/tips.js";
import { scorecardOf, targetsSection } from "./targets.js";
import { fileName, realVariants, Voice } from "./voice.js";

type Body = Pick<Report, "subject" | "context" | "scorecard" | "sections">;

function tablesUsed({ language }: Voice, { source, changedCells }: TablesUsed): string {
  const text = PAGE_TEXT[language];
  if (source !== "shipped") return text.tables(text.tablesNamed(fileName(source)), changedCells);
  return changedCells === 0 ? text.shipped : text.shippedChanged(changedCells);
}

const gameSections = (exhibit: Exhibit, branches: BranchResult[] = [], longest = exhibit.variant): Section[] => [
  economySection(exhibit),
  ...pacingSection(exhibit.voice, longest.players, exhibit.before?.variant.players),
  prestigeSection(exhibit, branches),
  growthSection(exhibit),
  offlineSection(exhibit),
  tipsSection(exhibit),
];

/** The population follows the pacing that it rests on, or replaces the `effects` when it is all that can move. */
function withPopulation(voice: Voice, sections: Section[], population: Section[], effects: string): Section[] {
  const leads = onlyAssumptions(voice.addresses);
  const kept = sections.filter(({ id }) => !leads || id !== effects);
  return kept.toSpliced(kept.findIndex(({ id }) => id === (leads ? "changes" : "pacing")) + 1, 0, ...population);
}

function methodSection(voice: Voice, kind: Study["kind"]): Section {
  const { language, setup, format } = voice;
  const { method: text } = PAGE_TEXT[language];
  const rows = setup.players.map(({ id, visits, visitLength }) => [
    { text: voice.player(id) },
    { text: format.number(visits, 2) },
    { text: format.duration(visitLength) },
  ]);
  const notes = [
    text.simulated,
    ...(kind === "audit" ? AUDIT_TEXT[language].method : []),
    ...(kind === "sensitivity" ? [] : [text.paired(setup.runs, setup.seed)]),
    text.typical,
    VERDICT_TEXT[language].progressMeans,
    text.parkDay(format.ticks(parkDayOf(setup.balance).ticks)),
  ];
  return {
    id: "method",
    title: text.section,
    appendix: true,
    blocks: [
      { type: "note", text: notes.join("\n"), narrow: true },
      { type: "table", title: text.players, columns: text.columns, rows, narrow: true },
    ],
  };
}

function warningsSection({ language, setup: { warnings } }: Voice): Section[] {
  if (warnings.length === 0) return [];
  const title = PAGE_TEXT[language].warnings(warnings.length);
  return [
    {
      id: "warnings",
      title,
      blocks: [
        { type: "note", text: warnings.map((warning) => warning[language] ?? warning[DEFAULT_LANGUAGE]).join("\n") },
      ],
    },
  ];
}

function sweepBody(voice: Voice, sweep: Sweep): Body {
  const [text, targets] = [PAGE_TEXT[voice.language], TARGET_TEXT[voice.language]];
  const [variant] = sweep.variants;
  if (!variant) throw new Error("A sweep always has its baseline.");
  const exhibit = { voice, balance: sweep.balance, variant };
  const swept = sweepSection(voice, sweep);
  const game = gameSections(exhibit, sweep.branches, sweep.horizon).map((section) =>
    swept.length > 0 ? { ...section, remark: text.asToday } : section,
  );
  const sections = [...swept, ...game, ...targetsSection(voice, variant.targets), capModesSection(exhibit)];
  const population = populationSection(voice, sweep.horizon ?? variant, { variants: realVariants(sweep) });
  const games = text.perCase(text.games(sweep.runs, sweep.days));
  const variants = swept.map(() => SWEEP_TEXT[voice.language].variants(realVariants(sweep).length));
  return {
    subject: sweep.plan === null ? text.subject.plain : text.subject.sweep(fileName(sweep.plan)),
    context: [...variants, games, tablesUsed(voice, sweep.tables)],
    scorecard: scorecardOf(voice, swept.length > 0 ? targets.titleToday : targets.title, variant.targets),
    sections: withPopulation(voice, sections, population, "sweep"),
  };
}

function comparisonBody(voice: Voice, comparison: Comparison): Body {
  const text = PAGE_TEXT[voice.language];
  const { before, after, tables, afterTables, runs, days } = comparison;
  const exhibit = {
    voice,
    balance: comparison.afterBalance,
    variant: after,
    before: { balance: comparison.balance, variant: before },
  };
  const alike = fileName(tables.source) === fileName(afterTables.source);
  const name = ({ source }: TablesUsed, whole = false): string =>
    source === "shipped" ? text.shipped : whole ? source : fileName(source);
  const count = editsOf(comparison).length;
  const edits = count > 0 ? COMPARISON_TEXT[voice.language].edits(count) : null;
  const patched = tables.source === afterTables.source;
  const { columns } = TARGET_TEXT[voice.language];
  const sections = [
    ...changesSection(voice, comparison),
    ...effectsSection(voice, comparison),
    ...targetsSection(voice, after.targets, before.targets, (target) => causeOfBreak(voice, comparison, target)),
    ...gameSections(exhibit),
    capModesSection(exhibit),
  ];
  return {
    subject: patched
      ? text.subject.patch(name(tables), edits)
      : text.subject.comparison(name(tables, alike), name(afterTables, alike)),
    context: [
      text.perCase(text.games(runs, days)),
      ...(voice.fromDay > 0 ? [COMPARISON_TEXT[voice.language].fromDay(voice.fromDay)] : []),
      voice.format.labelled(columns.before, tablesUsed(voice, tables)),
      voice.format.labelled(columns.after, patched ? text.sameWith(edits) : tablesUsed(voice, afterTables)),
    ],
    scorecard: scorecardOf(voice, TARGET_TEXT[voice.language].titleAfter, after.targets, before.targets),
    sections: withPopulation(voice, sections, populationSection(voice, after, { before }), "effects"),
  };
}

function sensitivityBody(voice: Voice, study: Sensitivity): Body {
  const text = PAGE_TEXT[voice.language];
  const games = study.results.reduce((sum, { runs }) => sum + runs, 0);
  return {
    subject: text.subject.sensitivity(fileName(study.plan)),
    context: [text.games(games, study.days), tablesUsed(voice, study.tables)],
    scorecard: null,
    sections: [sensitivitySection(voice, study)],
  };
}

function auditBody(voice: Voice, audit: Audit): Body {
  const text = AUDIT_TEXT[voice.language];
  return {
    subject: text.subject,
    context: [text.context(audit.rows.length, audit.runs), tablesUsed(voice, audit.tables)],
    scorecard: auditScorecard(voice, audit),
    sections: auditSections(voice, audit),
  };
}

function bodyOf(voice: Voice, study: Study): Body {
  switch (study.kind) {
    case "sweep":
      return sweepBody(voice, study);
    case "comparison":
      return comparisonBody(voice, study);
    case "sensitivity":
      return sensitivityBody(voice, study);
    case "audit":
      return auditBody(voice, study);
    case "tuning":
      return {
        ...comparisonBody(voice, study.comparison),
        subject: PAGE_TEXT[voice.language].subject.tuning(fileName(study.plan)),
      };
  }
}

/** Everything that a study's report says and shows. */
export function composeReport(study: Study, language: Language): Report {
  const voice = new Voice(study, language);
  const { context, sections, ...body } = bodyOf(voice, study);
  if (!voice.live && voice.balances.some((balance) => eventsOf(balance).length > 0)) {
    context.push(SCHEDULE_TEXT[language].runsBegin(voice.format.instant(voice.setup.start)));
  }
  const warnings = warningsSection(voice);
  return {
    ...body,
    language,
    version: voice.setup.version,
    context: [...context, ...warnings.map(({ title }) => title)].map(capitalised),
    findings: findingsOf(voice, study),
    sections: [...warnings, ...sections, methodSection(voice, study.kind)],
  };
}
