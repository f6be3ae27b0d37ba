import { choosableRows } from "../../../src/advisor/index.js";
import { Lab } from "../../../src/analysis/runs/lab.js";
import { runAudit } from "../../../src/analysis/studies/audit.js";
import { evaluate } from "../../../src/sim/kit/formula.js";
import { loadTables, withOverrides } from "../../../src/tables/index.js";
import { formulaExecutor, normalDraws, trialOn } from "../../support/analysis.js";
import { FROZEN_TABLES } from "../../support/results.js";

const frozen = await loadTables({ balance: FROZEN_TABLES });
const GAINS = { buildings: "effect", species: "appeal", tree: "value", artists: "charisma" };
const USUAL_WORTH = 0.08;
const LUCK = 0.004;

const rowAt = (balance, address) => balance[address.split(".")[0]]?.find(({ id }) => address.endsWith(`.${id}`));

/** How many times its frozen effect a row has. */
function scaleOf(balance, address) {
  const field = GAINS[address.split(".")[0]];
  const [now, then] = [balance, frozen.balance].map((tables) => rowAt(tables, address)?.[field]);
  return then?.type ? evaluate(now, 1) / evaluate(then, 1) : then ? now / then : 1;
}

/**
 * A game whose answers are known. Each row is taken at once and adds its `worth` to the logarithm of progress, unless
 * it is `avoided` (until forced), `beyond` reach, taken only `at` a later hour, or needs a row that was not taken.
 * A `capped` row gains no more from a larger effect, and a `delayed` one only from the first prestige, on day 8.
 * One that `hastens` adds that much when the player may prestige freely, and `offered` gives a row's only days on offer.
 * A row that is `paidBy` another cannot be had without it. One that is `onlyFor` a player is on offer to no other.
 * One that is `slow` adds that much to earnings after four days, and so to progress only by degrees.
 * A `troupe` adds that much once an artist who needs none is hired.
 * `besides` is what a row adds whatever its effect, and `luck` how far apart the least change sets two games.
 */
function toyGame({
  worth = {},
  capped = {},
  delayed = [],
  hastens = {},
  offered = {},
  paidBy = {},
  avoided = [],
  beyond = [],
  at = {},
  drowns = {},
  onSeeds = {},
  script = {},
  onlyFor = {},
  besides = {},
  slow = {},
  troupe = 0,
  luck = LUCK,
}) {
  return ({ balance, player, seed, days, fork, leavesTrail }) => {
    const { shuns = [], insists = [] } = player;
    const firsts = {};
    const scripted = player.id === "expert" ? script : {};
    let progress = 10 + (scripted.lead ?? 0);
    let toCome = 0;
    const rows = choosableRows(balance).filter((row) => (onlyFor[row] ?? player.id) === player.id);
    for (const address of [...Object.keys(drowns), ...rows.filter((row) => row.startsWith("rarities.")), ...rows]) {
      const [row, [table, level]] = [rowAt(balance, address), address.split(".")];
      const needs = row?.rarity ? `rarities.${row.rarity}` : `${table}.${row?.parent ?? level - 1}`;
      const hours = Math.max(0, (scripted.at?.[address] ?? at[address] ?? 1) - (fork?.zoo.time.tick ?? 0) / 120);
      const drowned = Object.entries(drowns).some(([by, all]) => by in firsts && all.includes(address));
      if (address in paidBy && !(paidBy[address] in firsts)) continue;
      const rival = `tree.${row?.excludes}`;
      if (address in firsts || shuns.includes(address) || beyond.includes(address) || hours >= 24 * days) continue;
      if (rival in firsts || insists.includes(rival) || (rows.includes(needs) && !(needs in firsts))) continue;
      if ((avoided.includes(address) || drowned || onSeeds[address]?.(seed) === false) && !insists.includes(address))
        continue;
      firsts[address] = hours;
      const scale = scaleOf(balance, address);
      const { gain, price } = capped[address] ?? {};
      const own = gain ? gain * Math.min(1, scale) - price : (worth[address] ?? USUAL_WORTH) * scale;
      const from = delayed.includes(address) ? (fork?.prestiges?.[0]?.at ?? 0) / 36e5 : hours;
      progress += (besides[address] ?? 0) + (slow[address] ?? 0) * (1 - 4 / days);
      toCome += (slow[address] ?? 0) * (4 / days);
      progress += own * Math.max(0, 1 - from / 24 / days) + (fork?.prestiges ? 0 : (hastens[address] ?? 0));
    }
    if (balance.artists.some(({ id, troupeLevel }) => !troupeLevel && `artists.${id}` in firsts)) progress += troupe;
    // Any other choice deals a run other luck.
    progress += luck * normalDraws(seed + Math.round(progress * 1e4))();
    const offeredOn = (day) => rows.filter((row) => !beyond.includes(row) && offered[row]?.includes(day) !== false);
    const trail = leavesTrail && {
      days: Array.from({ length: days }, (_, day) => ({
        zoo: { time: { tick: day * 2880 } },
        rowsOnOffer: offeredOn(day),
      })),
      prestiges: [8, 16].filter((day) => day < days).map((day) => ({ at: day * 864e5, park: null })),
    };
    return {
      trail,
      progress: Math.exp(progress),
      coins_earned: Math.exp(progress + toCome),
      hours_to_first_prestige: scripted.prestige ?? 80,
      prestiges: 1,
      firsts,
    };
  };
}

/** Audits the toy game. `row` gives the verdict on an address, and `jobs` all that was played. */
export async function auditToy({ set = [], ...rules } = {}, request = {}) {
  const tables = withOverrides(frozen, set);
  const executor = formulaExecutor(toyGame(rules));
  const lab = new Lab({ executor, workers: 1 });
  const audit = await runAudit(lab, { tables, ...trialOn(tables, { days: 28, runs: 4 }), pump: false, ...request });
  return { audit, jobs: executor.jobs, row: (address) => audit.rows.find((row) => row.address === address) };
}
