import { choosableRows } from "../../src/advisor/index.js";
import { typicalPlayer } from "../../src/analysis/choices.js";
import { DEFAULTS } from "../../src/analysis/defaults.js";
import { runOnce } from "../../src/analysis/measure/run.js";
import { InputError } from "../../src/sim/kit/errors.js";
import { cellsAt, cellsInRow, withOverrides } from "../../src/tables/index.js";

/** The verdicts that name each kind of fault. */
const NAMED_BY = {
  far: ["unreached"],
  runaway: ["dominant"],
  copy: ["twin"],
  worthless: ["ignored", "trap"],
};

/** A keen player's late purse can pay any price that the tables allow. The row is then no use, and its price must be blamed. */
export const isNamed = ({ kind, set }, { verdict, cell }) =>
  NAMED_BY[kind].includes(verdict) ||
  (kind === "far" && NAMED_BY.worthless.includes(verdict) && set[0].startsWith(`${cell}=`));

/** Each audit has one fault of each kind in these tables, and two more in the others. */
const MAIN_TABLES = ["species", "tree", "buildings", "artists"];
const MORE_FAULTS = [
  ["worthless", "items"],
  ["worthless", "nursery"],
  ["worthless", "artist_levels"],
  ["worthless", "fittings"],
  ["copy", "nursery"],
  ["copy", "artist_levels"],
  ["far", "rarities"],
  ["far", "nursery"],
  ["far", "artist_levels"],
  ["far", "fittings"],
];
const GAIN = {
  species: "appeal",
  tree: "value",
  buildings: "effect",
  artists: "charisma",
  items: "strength",
  fittings: "degrees",
};
const PRICE = { species: "price", artists: "hire_cost", rarities: "research_cost" };
const LABELS = /^(name_.*|emoji|branch|parent|excludes)$/;
/** A runaway must at least double what the typical player earns in this many days, on a seed that no audit uses. */
const PROOF = { days: 45, seed: 9000, factor: 2 };
/** A row is out of reach only if the keenest of the audit's players does not buy it all the same. */
const KEENEST = "devoted";
const TRIES = 6;

const textAt = (tables, address) => cellsAt(tables, address)[0].text;

/** The rows of a table that a zoo can live without. Of buildings, only stalls have an effect to spoil. */
function rowsIn(tables, table) {
  const rows = choosableRows(tables.balance).filter((row) => row.startsWith(`${table}.`));
  if (table === "buildings") return rows.filter((row) => textAt(tables, `${row}.kind`) === "stall");
  if (table === "fittings") return rows.filter((row) => textAt(tables, `${row}.degrees`) !== "");
  return table === "items" ? rows.filter((row) => textAt(tables, `${row}.kind`) !== "ration") : rows;
}

/** The row itself, and all that must be bought before it. */
function wayTo(tables, row) {
  const [table, id] = row.split(".");
  const own = rowsIn(tables, table);
  if (table === "species") return [row, ...wayTo(tables, `rarities.${textAt(tables, `${row}.rarity`)}`)];
  if (table === "tree") return id ? [row, ...wayTo(tables, `tree.${textAt(tables, `${row}.parent`)}`)] : [];
  return ["rarities", "nursery", "artist_levels"].includes(table) ? own.slice(0, own.indexOf(row) + 1) : [row];
}

const copying = (tables, row, model, skipped = /^$/) =>
  cellsInRow(tables, model)
    .filter(({ column }) => !LABELS.test(column) && !skipped.test(column))
    .map(({ column, text }) => `${row}.${column}=${text}`);

/** The cells that put a fault in a row. A copy also names its `model`. */
function editFor(tables, kind, row, pick) {
  const [table, id] = row.split(".");
  const below = `${table}.${id - 1}`;
  if (kind === "far") return { set: [`${row}.${PRICE[table] ?? "cost"}=${table === "tree" ? 1e6 : 1e12}`] };
  if (kind === "runaway") return { set: [`${row}.${GAIN[table]}=*${pick([10, 20, 50])}`] };
  if (kind === "copy") {
    const model = GAIN[table] ? pick(rowsIn(tables, table).filter((other) => other !== row)) : below;
    return { set: copying(tables, row, model), model };
  }
  if (!GAIN[table]) return { set: copying(tables, row, below, /^cost$/) };
  const factor = pick(MAIN_TABLES.includes(table) ? [0, 0.01] : [0]);
  const columns = [GAIN[table], ...(table === "artists" ? ["talent_bonus"] : [])];
  return { set: columns.map((column) => `${row}.${column}=*${factor}`) };
}

const earningsOf = (tables) =>
  runOnce({ balance: tables.balance, player: typicalPlayer(tables), days: PROOF.days }, { seed: PROOF.seed }).result
    .metrics.coins_earned;

function isBought(tables, row) {
  const player = tables.players.find(({ id }) => id === KEENEST);
  return (
    row in runOnce({ balance: tables.balance, player, days: DEFAULTS.horizon }, { seed: PROOF.seed }).result.firsts
  );
}

/** One more fault, or null if this draw is none: the tables refuse it, another fault hides it, or it has no such effect. */
function drawFault(tables, faults, [kind, table], pick) {
  const row = pick(rowsIn(tables, table));
  const fault = { kind, row, ...editFor(tables, kind, row, pick) };
  const hidden = (one) => faults.some((other) => other.kind === "far" && wayTo(tables, one).includes(other.row));
  // A zoo starts with the first level, so it is no choice that another could be the twin of.
  if (hidden(row) || (fault.model && !rowsIn(tables, table).includes(fault.model))) return null;
  try {
    const edited = withOverrides(tables, fault.set);
    if (kind === "far") return isBought(edited, row) ? null : fault;
    return kind !== "runaway" || earningsOf(edited) >= PROOF.factor * earningsOf(tables) ? fault : null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Tables with faults in rows of different tables. `draw` gives numbers from 0 up to 1. */
export function plant(sound, draw) {
  const pick = (items) => items[Math.floor(draw() * items.length)];
  const shuffled = (items) =>
    items
      .map((item) => [draw(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const kinds = Object.keys(NAMED_BY);
  const [first, ...others] = shuffled(MORE_FAULTS);
  const places = [
    ...shuffled(MAIN_TABLES).map((table, index) => [kinds[index], table]),
    first,
    others.find(([, table]) => table !== first[1]),
  ];
  // What is out of reach comes first, so that no fault is planted behind it.
  places.sort(([a], [b]) => kinds.indexOf(a) - kinds.indexOf(b));
  let tables = sound;
  const faults = [];
  for (const place of places) {
    let fault = null;
    for (let tries = 0; !fault && tries < TRIES; tries++) fault = drawFault(tables, faults, place, pick);
    if (!fault) return plant(sound, draw);
    faults.push(fault);
    tables = withOverrides(tables, fault.set);
  }
  return { tables, faults };
}
