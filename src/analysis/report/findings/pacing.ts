import { FINDING_TEXT, PACING_TEXT } from "../../../text/index.js";
import { listOfFew } from "../../../text/schedule.js";
import { DEFAULTS } from "../../defaults.js";
import { noveltiesIn, noveltyAt } from "../../measure/novelties.js";
import type { PlayerResult } from "../../results.js";
import type { Pacing } from "../../runs/pacing.js";
import type { Finding } from "../document.js";
import type { Voice } from "../voice.js";
import { isPurse } from "./limits.js";

export type Paced = PlayerResult & { pacing: Pacing };

/** From the end of day `after`, the typical game has only so many new `things` in the `days` that are left. */
export interface Wall {
  after: number;
  things: number;
  days: number;
}

/** The days of waiting that one new thing makes up for. A wall leaves at least as many with nothing to show. */
export const DAYS_A_THING = 14;
/** A purse is idle once it holds this many days of income. */
const IDLE_DAYS = 3;
const NAMES_LISTED = 4;

/** Folders saved before pacing was measured have none. */
export const paced = (results: PlayerResult[]): Paced[] =>
  results.filter((result): result is Paced => result.pacing !== undefined);

/** The last stretch of the typical game in which waiting most outweighs what is new, if it does by enough. */
export function wallOf({ newThings }: Pick<Pacing, "newThings">): Wall | null {
  const counts = newThings.p50.map(Math.round);
  const barren = ({ days, things }: Wall): number => days - DAYS_A_THING * things;
  const [worst] = counts
    .map((count, day) => ({ after: day + 1, things: (counts.at(-1) ?? 0) - count, days: counts.length - day - 1 }))
    .sort((a, b) => barren(b) - barren(a));
  return worst && barren(worst) >= DAYS_A_THING ? worst : null;
}

/** "after day 38, one new thing in 82 days". */
export const wallWords = (voice: Voice, { after, things, days }: Wall): string =>
  PACING_TEXT[voice.language].stretch(after, things, days);

/** How many new things the typical game meets, and how many there were to meet. */
export const metOf = ({ newThings, firsts }: Pacing): [met: number, all: number] => [
  Math.round(newThings.p50.at(-1) ?? 0),
  Object.keys(firsts).filter(noveltyAt).length,
];

/** How many days of its latest income the typical game leaves in the purse. A full purse stops that income. */
export function idleDaysOf({ pacing, series, limits }: Paced): number | null {
  if (limits?.some(isPurse)) return null;
  const income = series.daily_coins.p50.at(-1);
  return income ? (pacing.idleCoins.p50.at(-1) ?? 0) / income : null;
}

export function whatIsNew({ language, format, setup }: Voice): string {
  const text = PACING_TEXT[language];
  const kinds = noveltiesIn(setup.balance).map((table) => text.aKind[table]);
  return text.whatIsNew(format.list(kinds, "or"));
}

function noWall(voice: Voice, { player, pacing, metrics }: Paced): Finding {
  const text = PACING_TEXT[voice.language];
  const short = pacing.days < DEFAULTS.horizon;
  const wait = voice.quantities.days(metrics.longest_dry_days.p50 ?? 0);
  return {
    tone: short ? "caution" : "effect",
    claim: text[short ? "tooShort" : "noWall"](pacing.days),
    evidence: [
      text.soFar(voice.players(player), ...metOf(pacing), wait),
      whatIsNew(voice),
      ...(short ? [text.lookFurther(DEFAULTS.horizon)] : []),
    ].join(" "),
  };
}

/** Where the game stops offering anything new; or else how far the runs looked for that. */
export function wallFinding(voice: Voice, results: PlayerResult[]): Finding[] {
  const text = PACING_TEXT[voice.language];
  const players = voice.leadFirst(paced(results));
  const [first, ...others] = players.flatMap((result) => {
    const wall = wallOf(result.pacing);
    return wall ? [{ ...result, stretch: wallWords(voice, wall) }] : [];
  });
  if (!first) return players.slice(0, 1).map((result) => noWall(voice, result));
  const { firsts, runs, days } = first.pacing;
  const unmet = Object.keys(firsts).flatMap((address) => (firsts[address] ? [] : voice.row(address)));
  const lost = first.metrics.game_over.mean;
  const evidence = [
    ...(lost ? [FINDING_TEXT[voice.language].gameOver(voice.quantities.share(lost))] : []),
    ...(unmet.length > 0 ? [text.unmet(listOfFew(unmet, NAMES_LISTED, voice.language))] : []),
    ...others.map(({ player, stretch }) => `${voice.format.labelled(voice.players(player), stretch)}.`),
    whatIsNew(voice),
    text.basis(runs, days),
  ];
  return [{ tone: "bad", claim: text.wall(voice.players(first.player), first.stretch), evidence: evidence.join(" ") }];
}

function loopsFinding(voice: Voice, { player, pacing: { loops, openLoop, days } }: Paced): Finding[] {
  const text = PACING_TEXT[voice.language];
  const [first, last] = [loops[0], loops.at(-1)];
  if (!first || !last || first === last || !openLoop) return [];
  const time = voice.quantities.days;
  const stalled = openLoop.p50 > Math.max(...loops.map(({ p50 }) => p50));
  return [
    {
      tone: stalled ? "caution" : "effect",
      claim: text.loops(time(first.p50), time(last.p50)),
      evidence: text.loopsWho(voice.players(player), loops.length, days, stalled ? time(openLoop.p50) : null),
    },
  ];
}

function idleFinding(voice: Voice, result: Paced): Finding[] {
  const text = PACING_TEXT[voice.language];
  const { quantities, format, setup } = voice;
  const { idleCoins, idleDna, days } = result.pacing;
  const [dna, income] = [idleDna.p50.at(-1) ?? 0, idleDaysOf(result) ?? 0];
  // Less DNA than the dearest node may be savings.
  const idleDnaToo = dna > Math.max(0, ...setup.balance.tree.map(({ cost }) => cost));
  const idle = [
    ...(income >= IDLE_DAYS ? [text.coins(quantities.coins(idleCoins.p50.at(-1) ?? 0))] : []),
    ...(idleDnaToo ? [quantities.dna(dna)] : []),
  ];
  if (idle.length === 0) return [];
  const evidence = [
    ...(income >= IDLE_DAYS ? [text.idleIncome(quantities.days(income))] : []),
    ...(idleDnaToo ? [text.idleDna] : []),
  ];
  const claim = text.idle(voice.players(result.player), format.list(idle), days);
  return [{ tone: "caution", claim, evidence: evidence.join(" ") }];
}

/** The lead player's prestige loops, and what they find no use for. */
export const rhythmFindings = (voice: Voice, results: PlayerResult[]): Finding[] =>
  voice
    .leadFirst(paced(results))
    .slice(0, 1)
    .flatMap((result) => [...loopsFinding(voice, result), ...idleFinding(voice, result)]);
