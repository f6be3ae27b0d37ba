import type { Balance } from "../../sim/index.js";
import { distinct, type Plan, type PlayerProfile, type Tables } from "../../tables/index.js";
import { TABLE_TEXT } from "../../text/index.js";
import { inEveryLanguage, type Language } from "../../text/language.js";
import { type Text, worded } from "../../text/message.js";
import { typicalPlayer } from "../choices.js";
import { type MetricId, metricsIn } from "../metrics.js";
import { ownMetricsOf } from "../own-metrics/index.js";
import { recordOf } from "../records.js";
import type { BindingCap, PlayerResult, Setup, TablesUsed } from "../results.js";
import type { Batch, Seeds } from "../runs/lab.js";
import type { Sample } from "../runs/sample.js";
import { mean, tidy } from "../statistics/math.js";
import { type Comparisons, summarise } from "../statistics/paired.js";
import { batchOf, type Need } from "../targets/evidence.js";
import { VERSION } from "../version.js";
import { idleEventsIn } from "./idle-events.js";

/** Who plays, for how long, and on which seeds. */
export interface Trial extends Seeds {
  players: PlayerProfile[];
  days: number;
}

export const needsFor = ({ players, days, runs }: Trial): Need[] =>
  players.map(({ id }) => ({ player: id, branch: null, days, runs }));

/** A trial's runs for a player who need not be a row of the tables. */
export const scenarioOf = (tables: Tables, player: PlayerProfile, { days, runs, ...seeds }: Trial): Batch => ({
  ...batchOf(tables, { player: typicalPlayer(tables).id, branch: null, days, runs }, seeds),
  player,
});

export const tablesUsed = ({ source, changes }: Tables): TablesUsed => ({ source, changedCells: changes.length });

export const inEachLanguage = (text: Text): Record<Language, string> =>
  inEveryLanguage((language) => worded(text, TABLE_TEXT[language]));

export const warningsAbout = (played: Tables[], plan?: Plan | null): Setup["warnings"] =>
  distinct([...played.flatMap(({ cautions }) => cautions), ...(plan?.warnings ?? [])]).map(inEachLanguage);

/** `others` are the rules that were played beside those of `tables`. */
export const setupOf = (
  tables: Tables,
  { players, days, runs, seed, start, live, past, plan }: Trial & { plan?: Plan | null },
  others: Pick<Balance, "events">[],
): Setup => ({
  version: VERSION,
  tables: tablesUsed(tables),
  warnings: warningsAbout([tables], plan),
  balance: tables.balance,
  players,
  profiles: tables.players,
  ownMetrics: ownMetricsOf(tables, days),
  days,
  runs,
  seed,
  start,
  idleEvents: idleEventsIn([tables.balance, ...others], { start, days, live, past }),
  unused: [],
});

/** Sums up a sample, with its differences from another if one is given. */
export function playerResult(
  player: string,
  sample: Sample,
  against?: { baseline: Sample; comparisons: Comparisons },
): PlayerResult {
  const metrics = recordOf(metricsIn(sample.columns), (metric) => {
    const column = sample.columns[metric];
    return summarise(column, against?.comparisons.add(against.baseline.columns[metric], column) ?? null);
  });
  return {
    player,
    metrics,
    series: sample.bands(),
    books: sample.meanBooks(),
    limits: sample.limits.binding(),
    pacing: sample.pacing(),
  };
}

const CAPS: { cap: BindingCap["cap"]; address: string; bearsOn: RegExp }[] = [
  {
    cap: "offline",
    address: "settings.offline_cap",
    bearsOn: /^(offline\.|settings\.(offline_|sleep_after))/,
  },
  {
    cap: "tips",
    address: "settings.tip_cap",
    bearsOn: /^settings\.tip_|\.(charisma|radius|tips)(_bonus)?$/,
  },
];

/** A cap that cuts less than this is not worth a sentence. */
const BINDS_FROM = 0.01;

export const capsBearingOn = (cell: string, caps: BindingCap[]): BindingCap[] =>
  caps.filter((binding) => CAPS.some(({ cap, bearsOn }) => cap === binding.cap && bearsOn.test(cell)));

export const metricOfCap = ({ cap }: Pick<BindingCap, "cap">): MetricId =>
  cap === "offline" ? "offline_capped_share" : "tips_capped_share";

export const capsBindingFor = (players: PlayerResult[]): BindingCap[] =>
  bindingCaps((metric) => mean(players.map(({ metrics }) => metrics[metric].mean ?? 0)));

export function bindingCaps(measured: (metric: MetricId) => number): BindingCap[] {
  return CAPS.flatMap(({ cap, address }) => {
    const share = tidy(measured(metricOfCap({ cap }))) ?? 0;
    return share >= BINDS_FROM ? [{ cap, address, share }] : [];
  });
}
