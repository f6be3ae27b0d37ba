import { METRIC_IDS, SERIES } from "../../../src/analysis/metrics.js";
import { SINKS, SOURCES } from "../../../src/sim/index.js";
import { tablesWith } from "../../support/tables.js";

// Studies with figures set by the test, so that a sentence can be stated whole whatever the shipped tables hold.

const RUNS = 32;
const DAYS = 10;
const TODAY = {
  coins_earned: 100_000,
  hours_to_first_prestige: 96,
  artist_income_share: 0.08,
  deaths: 0,
  game_over: 0,
};
const tables = tablesWith({ "settings.offline_cap": "25%", "settings.offline_cap_mode": "total" });
const profile = (id, nameEn, nameFr, visits) => ({ ...tables.players[0], id, nameEn, nameFr, visits, feeds: true });
export const PLAYERS = [profile("casual", "Casual", "Occasionnel", 2), profile("regular", "Regular", "Régulier", 5)];

/** A difference from today. It is clear unless its interval holds zero, or `rest` says otherwise. */
export const moved = (mean, low, high, rest = {}) => ({
  mean,
  low,
  high,
  identical: false,
  clear: low * high > 0,
  ...rest,
});

function summary(metric, isBaseline, given = {}) {
  const before = TODAY[metric] ?? 0.5;
  const same = { mean: 0, low: 0, high: 0, identical: true, clear: false, reachClear: false };
  const difference = { pairs: RUNS, reachedBefore: RUNS, reachedAfter: RUNS, before, ...same, ...given };
  const reached = difference.reachedAfter;
  const at = (factor) => (reached === 0 ? null : (before + difference.mean) * factor);
  const figures = { mean: at(1), low: at(0.95), high: at(1.05), p10: at(0.75), p50: at(1), p90: at(1.25) };
  return { runs: RUNS, reached, ...figures, difference: isBaseline ? null : difference };
}

const from = (keys, value) => Object.fromEntries(keys.map((key, index) => [key, value(key, index)]));

/** `effects` are the regular player's, by metric. */
export function variant(id, cells = {}, effects = {}, targets = []) {
  const line = (scale) => Array.from({ length: DAYS }, (_, day) => scale * day ** 3);
  const players = PLAYERS.map(({ id: player, visits }) => ({
    player,
    metrics: from(METRIC_IDS, (metric) =>
      summary(metric, id === "baseline", player === "regular" ? effects[metric] : {}),
    ),
    series: from(SERIES, () => ({ p10: line(visits * 10), p50: line(visits * 20), p90: line(visits * 30) })),
    books: from([...SOURCES, ...SINKS], (_, index) => 1000 * (index + 1)),
  }));
  return { id, cells, players, targets };
}

/** "5%", "*1.2", "3" or a word, as a plan gives it. */
export function value(text) {
  const number = Number.parseFloat(text.replace("*", "")) / (text.endsWith("%") ? 100 : 1);
  return { text, number: Number.isNaN(number) ? null : number };
}

export const target = (status, hours, rest = {}) => ({
  ...{
    id: "prestige",
    player: "regular",
    metric: "hours_to_first_prestige",
    statistic: "median",
    days: DAYS,
    note: "",
  },
  ...{ min: 72, max: 168, minFactor: null, maxFactor: null, ratio: null, runs: RUNS, reached: RUNS },
  status,
  measured: hours === null ? null : { value: hours, low: hours - 6, high: hours + 6 },
  ...rest,
});

const setup = {
  version: "1.0.0",
  tables: { source: "shipped", changedCells: 0 },
  balance: tables.balance,
  players: PLAYERS,
  profiles: PLAYERS,
  ownMetrics: [],
  warnings: [],
  days: DAYS,
  runs: RUNS,
  seed: 1,
  start: Date.UTC(2027, 0, 4, 8),
  idleEvents: [],
  unused: [],
};

/** The first variant is the baseline. */
export function sweep(variants, rest = {}) {
  const cells = Object.entries(variants[0].cells).map(([address, { text }]) => ({
    address,
    relative: text.startsWith("*"),
    inert: false,
    caps: [],
  }));
  const plan = variants.length > 1 ? "plans/tips.csv" : null;
  return {
    ...setup,
    kind: "sweep",
    plan,
    design: "grid",
    cells,
    variants,
    caps: [],
    branches: [],
    precision: null,
    ...rest,
  };
}

export const TIP_CHANCE = "settings.tip_chance";

/** Today's 5% against one other value. */
export const tipSweep = (text, effects, rest = {}) =>
  sweep(
    [variant("baseline", { [TIP_CHANCE]: value("5%") }), variant("v1", { [TIP_CHANCE]: value(text) }, effects)],
    rest,
  );

/** `across` tip chances by `up` price factors. Earnings rise with the first and fall with the second. */
export function grid(across, up, rest = {}) {
  const cells = (chance, price) => ({ [TIP_CHANCE]: value(`${chance}%`), "species.*.price": value(`*${price}`) });
  const variants = Array.from({ length: across * up }, (_, index) => {
    const [chance, price] = [1 + (index % across), (5 + Math.floor(index / across)) / 10];
    const change = 4000 * (chance - 5) - 20_000 * (price - 1);
    const effects = { coins_earned: moved(change, change - 1500, change + 1500) };
    return variant(`v${index + 1}`, cells(chance, price), effects);
  });
  return sweep([variant("baseline", cells(5, 1), {}, [target("met", 96)]), ...variants], rest);
}

/** Cells with long names, one of which holds words. */
export function wordySweep(design) {
  const cells = (mode, cost) => ({
    "settings.offline_cap_mode": value(mode),
    "artist_levels.*.charisma_bonus": value(`*${cost}`),
  });
  const variants = ["total", "rate", "scale", "none"].flatMap((mode, row) =>
    [0.5, 1, 1.5].map((cost, column) => {
      const days = 0.1 * (row - column);
      const effects = { artist_payback_days: moved(days, days - 0.05, days + 0.05) };
      return variant(`v${3 * row + column + 1}`, cells(mode, cost), effects, [
        target(row < 3 ? "met" : "missed", 96 - 10 * row),
      ]);
    }),
  );
  return sweep([variant("baseline", cells("total", 1), {}, [target("met", 96)]), ...variants], { design });
}

export const branch = (id, dna) => {
  const [, result] = variant("baseline").players;
  return {
    ...result,
    metrics: { ...result.metrics, dna_worth: { ...result.metrics.dna, p10: dna, p50: dna, p90: dna } },
    branch: id,
    days: 30,
  };
};

export const effectsOf = (effects) =>
  Object.fromEntries(
    variant("after", {}, effects).players.map(({ player, metrics }) => [
      player,
      from(METRIC_IDS, (metric) => metrics[metric].difference),
    ]),
  );

/** A patch of two cells, of which the offline cap does most. */
export function comparison(rest = {}) {
  const effects = { night_coins: moved(0.2, 0.15, 0.25), hours_to_first_prestige: moved(-2.5, -9, 4) };
  const part = (label, share) => ({
    label,
    addresses: [label],
    effects: effectsOf({ night_coins: moved(0.2 * share, 0.15 * share, 0.25 * share) }),
  });
  return {
    ...setup,
    kind: "comparison",
    afterTables: { source: "games/patched", changedCells: 2 },
    afterBalance: tablesWith({ "settings.offline_cap": "35%", "settings.tip_chance": "8%" }).balance,
    verdict: "better",
    changes: [
      { address: "settings.offline_cap", before: "25%", after: "35%", note: "Cap on production while away" },
      { address: TIP_CHANCE, before: "5%", after: "8%", note: "" },
    ],
    before: variant("baseline", {}, {}, [target("met", 96)]),
    after: variant("after", {}, effects, [target("met", 93.5)]),
    attributions: [part("settings.offline_cap", 0.8), part(TIP_CHANCE, 0.15)],
    interaction: effectsOf({ night_coins: moved(0.01, -0.01, 0.03) }),
    standings: [],
    expert: null,
    fromDay: 0,
    worseOff: [],
    caps: [],
    precision: null,
    live: null,
    ...rest,
  };
}

export const tuning = (status, rest = {}) => ({
  kind: "tuning",
  plan: "levers.csv",
  status,
  conflict: [],
  tried: 40,
  comparison: comparison(),
  ...rest,
});

/** `totals` are the total indices by address, each give or take 0.05. */
export function sensitivity(totals, rest = {}) {
  const index = (share) => ({ value: share, low: share - 0.05, high: share + 0.05, clear: share > 0.05 });
  const cells = Object.entries(totals).map(([address, share]) => ({
    address,
    min: "1",
    max: "9",
    first: index(share),
    total: index(share),
  }));
  const result = { player: "regular", cells, mean: 1, deviation: 1, luck: index(0), unreached: 0, runs: 320, ...rest };
  return {
    ...setup,
    kind: "sensitivity",
    plan: "wide.csv",
    metric: "hours_to_first_prestige",
    samples: 64,
    results: [result],
  };
}

export const HOSTILE = [
  "</script><script>document.title='broken'</script>",
  "=1+1",
  "a|b",
  '"><img src=x onerror=alert(1)>',
  "\\'{x} $& [l](u) *b* <!--",
  "constructor",
];

/** Hostile text wherever a table or a plan can put some. */
export function hostileSweep() {
  const rename = (rows) => rows.map((row, index) => ({ ...row, nameEn: HOSTILE[index % HOSTILE.length] }));
  const cells = (text) => ({ "settings.start_plot": { text, number: null } });
  const variants = HOSTILE.map((name, index) =>
    variant(name, cells(name), { coins_earned: moved(1000 * (index + 1), 500, 9000) }),
  );
  const { balance } = setup;
  return sweep(
    [variant("baseline", cells("n"), {}, [target("missed", 20, { note: HOSTILE.join("\n") })]), ...variants],
    {
      design: "variants",
      plan: `<b>${HOSTILE[2]}.csv`,
      players: rename(PLAYERS),
      balance: {
        ...balance,
        rarities: rename(balance.rarities),
        stages: rename(balance.stages),
        branches: rename(balance.branches),
      },
    },
  );
}
