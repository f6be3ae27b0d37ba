import { EFFECT_TEXT, FORMATS, TARGET_TEXT } from "../../text/index.js";
import type { Language } from "../../text/language.js";
import { becomes } from "../../text/phrases.js";
import { isLead } from "../metrics.js";
import type { Verdict } from "../results.js";
import { mayBeNegative, signed } from "./change.js";
import type { Cell, Scorecard, Section, Table, Tone } from "./document.js";
import type { Voice } from "./voice.js";

const SCORECARD_LINES = 5;

export const checked = (targets: Verdict[]): Verdict[] => targets.filter(({ status }) => status !== "not_run");
export const missed = (targets: Verdict[]): Verdict[] => targets.filter(({ status }) => status === "missed");
const earlier = (before: Verdict[], { id }: Verdict): Verdict | undefined =>
  checked(before).find((target) => target.id === id);

/** The targets that go from one status to the other. */
export const turned = (before: Verdict[], after: Verdict[], to: "met" | "missed"): Verdict[] =>
  after.filter(
    (target) => target.status === to && earlier(before, target)?.status === (to === "met" ? "missed" : "met"),
  );

/** How far the checked targets look for each player, whom `name` names. No "met" says anything of a later day. */
export function coverageOf(targets: Verdict[], name: (player: string) => string, language: Language): string {
  const furthest = new Map<string, number>();
  for (const { player, days, daysPlayed = days } of checked(targets)) {
    furthest.set(player, Math.max(Math.ceil(daysPlayed), furthest.get(player) ?? 0));
  }
  const [text, { list }] = [TARGET_TEXT[language], FORMATS[language]];
  const spans = [...new Set(furthest.values())]
    .sort((a, b) => a - b)
    .map((day) => {
      const players = [...furthest].flatMap(([player, days]) => (days === day ? name(player) : []));
      return text.upTo(day, list(players), players.length);
    });
  return text.coverage(spans, checked(targets).length);
}

export const coverageIn = (voice: Voice, targets: Verdict[]): string =>
  coverageOf(targets, (player) => voice.player(player), voice.language);

export const toneOf = ({ status }: Verdict): Tone => (status === "met" ? "good" : status === "missed" ? "bad" : "none");

function labelOf(voice: Voice, { metric, statistic, against = "" }: Verdict): string {
  const text = TARGET_TEXT[voice.language];
  const label = voice.label(metric);
  if (statistic === "branch_lead") return text.branchLead;
  if (statistic === "player_lead") return text.leadOver(label, voice.player(against));
  if (statistic === "median" || (statistic === "share" && metric === "game_over")) return label;
  if (statistic === "share") return metric === "deaths" ? text.gamesWithDeath : text.gamesWith(label);
  return statistic === "mean" ? label : `${label}, ${text.statistics[statistic]}`;
}

/** "First prestige (Regular)". */
export const targetName = (voice: Voice, target: Verdict): string =>
  `${labelOf(voice, target)} (${voice.player(target.player)})`;

function figureOf(voice: Voice, { metric, statistic }: Verdict, value: number): string {
  const isShare = statistic === "share" || isLead(statistic);
  return isShare ? voice.quantities.share(value) : voice.value(metric, value);
}

const factorOf = (voice: Voice, factor: number): string => signed(factor - 1, voice.quantities.share);

/** A floor of `*0.97` on a time is "at most 3% sooner than today". */
function relativeGoal(voice: Voice, { metric, statistic }: Verdict, factor: number, bound: "min" | "max"): string {
  const text = TARGET_TEXT[voice.language];
  const rises = factor === 1 ? bound === "max" : factor > 1;
  const isTime = voice.metric(metric).milestone && statistic !== "share";
  const way = isTime ? (rises ? "later" : "sooner") : rises ? "more" : "less";
  if (factor === 1) return text.noneOfToday[way];
  const amount = EFFECT_TEXT[voice.language].amount[way](voice.quantities.share(Math.abs(factor - 1)));
  return text.ofToday(text[rises === (bound === "min") ? "atLeast" : "atMost"](amount));
}

export function goalOf(voice: Voice, target: Verdict): string {
  const text = TARGET_TEXT[voice.language];
  const bounds = (min: number | null, max: number | null, write: (bound: number) => string): string[] => {
    if (min !== null && max !== null) return [text.range(write(min), write(max))];
    return min !== null ? [text.atLeast(write(min))] : max !== null ? [text.atMost(write(max))] : [];
  };
  const { min, max, minFactor, maxFactor, days } = target;
  // Over another length of game, its figure would seem to contradict the rest of the report.
  const span = days === voice.setup.days || voice.metric(target.metric).settles ? "" : text.over(days);
  return (
    [
      ...bounds(minFactor === null ? min : null, maxFactor === null ? max : null, (bound) =>
        figureOf(voice, target, bound),
      ),
      ...(minFactor === null ? [] : [relativeGoal(voice, target, minFactor, "min")]),
      ...(maxFactor === null ? [] : [relativeGoal(voice, target, maxFactor, "max")]),
    ].join(", ") + span
  );
}

export function measuredOf(voice: Voice, target: Verdict): string {
  const text = EFFECT_TEXT[voice.language];
  if (target.measured) {
    const { value } = target.measured;
    const figure = figureOf(voice, target, value);
    // Rounding must not make a miss read the same as its goal.
    const looksLike = (bound: number): boolean => figureOf(voice, target, bound) === figure;
    const { justUnder, justOver } = TARGET_TEXT[voice.language];
    if (target.min !== null && value < target.min && looksLike(target.min)) return justUnder(figure);
    return target.max !== null && value > target.max && looksLike(target.max) ? justOver(figure) : figure;
  }
  return target.reached === 0 ? voice.noValue(target.metric) : text.reached(target.reached, target.runs);
}

/** The interval, which is what a relative goal is judged on. */
function doubtOf(voice: Voice, target: Verdict): string {
  const { low = null, high = null } = target.ratio ?? target.measured ?? {};
  if (low === null || high === null) return "";
  const signedOrLead = mayBeNegative(target.metric) || isLead(target.statistic);
  const [from, to] = [signedOrLead ? low : Math.max(0, low), high].map((end) =>
    target.ratio ? factorOf(voice, end) : figureOf(voice, target, end),
  );
  return from && to && from !== to ? EFFECT_TEXT[voice.language].between(from, to) : "";
}

/** "2.6 days in the median game (goal: 3 to 7 days)". */
export function againstGoal(voice: Voice, target: Verdict): string {
  const figure = (target.ratio && doubtOf(voice, target)) || measuredOf(voice, target);
  const text = TARGET_TEXT[voice.language];
  const { statistic, measured } = target;
  const isMiddle = measured !== null && (statistic === "median" || statistic === "mean");
  return text.against(isMiddle ? text.middle[statistic](figure) : figure, goalOf(voice, target));
}

/** A sentence for each of the first few targets, with its figure and its goal. */
export function targetSentences(voice: Voice, targets: Verdict[], most = 2): string {
  const text = TARGET_TEXT[voice.language];
  const sentences = targets
    .slice(0, most)
    .map((target) => `${voice.format.labelled(targetName(voice, target), againstGoal(voice, target))}.`);
  return [...sentences, ...(targets.length > most ? [`… ${text.others(targets.length - most)}.`] : [])].join(" ");
}

/** The score, and the targets that a producer would ask about: the missed, the newly met, the main ones. */
export function scorecardOf(voice: Voice, title: string, all: Verdict[], before: Verdict[] = []): Scorecard | null {
  const text = TARGET_TEXT[voice.language];
  const targets = checked(all);
  if (targets.length === 0) return null;
  const mended = turned(before, targets, "met");
  const interest = (target: Verdict): number =>
    16 * Number(target.status === "missed") +
    8 * Number(mended.includes(target)) +
    4 * Number(target.ratio !== null) +
    2 * Number(voice.metric(target.metric).headline) +
    Number(target.player === voice.lead);
  const lines = targets
    .toSorted((a, b) => interest(b) - interest(a))
    .filter(
      (target, rank, ranked) =>
        target.status === "missed" ||
        !ranked.slice(0, rank).some((other) => targetName(voice, other) === targetName(voice, target)),
    )
    .slice(0, SCORECARD_LINES)
    .map((target) => {
      const old = earlier(before, target);
      return {
        tone: toneOf(target),
        label: labelOf(voice, target),
        detail: [voice.player(target.player), text.statistics[target.statistic], text.goal(goalOf(voice, target))].join(
          " · ",
        ),
        figure: becomes(old ? measuredOf(voice, old) : "", measuredOf(voice, target)),
      };
    });
  const met = targets.length - missed(targets).length;
  const others = all.length > targets.length ? [text.notRun(all.length - targets.length)] : [];
  const note = [coverageIn(voice, targets), ...others].join(" ");
  return { title, met, missed: targets.length - met, score: text.score(met, targets.length), lines, note };
}

/** Every target that was checked, the missed ones first; with `before`, as it was and as it is. */
export function targetsSection(
  voice: Voice,
  all: Verdict[],
  before?: Verdict[],
  causeOf?: (target: Verdict) => string,
): Section[] {
  const text = TARGET_TEXT[voice.language];
  const targets = [...missed(all), ...all.filter(({ status }) => status === "met")];
  if (targets.length === 0) return [];
  const result = (target: Verdict | undefined): Cell => {
    if (!target) return { text: text.notPlayed, quiet: true };
    const details = [doubtOf(voice, target), target.runs === voice.setup.runs ? "" : text.games(target.runs)];
    return { text: measuredOf(voice, target), detail: details.filter(Boolean).join("\n"), tone: toneOf(target) };
  };
  const row = (target: Verdict): Cell[] => [
    {
      text: targetName(voice, target),
      detail: [voice.note(target.note), causeOf?.(target)].filter(Boolean).join("\n"),
    },
    { text: goalOf(voice, target), detail: text.statistics[target.statistic], quiet: true },
    ...(before ? [result(earlier(before, target))] : []),
    result(target),
  ];
  const { columns } = text;
  const results = before ? [columns.before, columns.after] : [columns.measured];
  const table = (title: string, own: Verdict[]): Table => ({
    type: "table",
    title,
    columns: [columns.target, columns.goal, ...results],
    rows: own.map(row),
  });
  const mended = turned(before ?? [], targets, "met");
  const notable = targets.filter((target) => target.status === "missed" || target.ratio || mended.includes(target));
  const steady = targets.filter((target) => !notable.includes(target));
  const blocks =
    notable.length > 0 && steady.length > SCORECARD_LINES
      ? [table(text.notable, notable), { ...table(text.steady(steady.length), steady), folded: true }]
      : [table(text.everyTarget, targets)];
  return [{ id: "targets", title: text.title, blocks }];
}
