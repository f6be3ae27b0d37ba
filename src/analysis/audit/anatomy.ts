import { choosableRows } from "../../advisor/index.js";
import { evaluate, type Formula } from "../../sim/kit/formula.js";
import { type Cell, cellsAt, cellsInRow, type Tables } from "../../tables/index.js";

/** What the columns of a table are for. The audit knows this much of each table, and nothing of any row. */
interface Columns {
  price: string;
  /** What must pass before it is on sale. */
  wait?: string;
  /** What the row is bought for. */
  gives: string[];
  /** Rows that differ in one of these do different jobs. */
  job?: string[];
  /** Each row needs the one above it. */
  ladder?: "totals" | "steps";
  /** More of what it gives always earns more, so ten times as much must show. Care stops helping once it suffices. */
  earns?: true;
  /** Its worth may show only in the zoo after the next prestige. */
  lasts?: true;
  /** It may earn nothing for days after it is bought. */
  matures?: true;
}

const TABLES: Record<string, Columns> = {
  species: {
    price: "price",
    wait: "found_after",
    gives: ["appeal"],
    job: ["biome", "park"],
    earns: true,
    matures: true,
  },
  buildings: { price: "cost", gives: ["effect"], job: ["kind"], earns: true },
  artists: {
    price: "hire_cost",
    wait: "troupe_level",
    gives: ["charisma", "talent_bonus"],
    job: ["talent"],
    earns: true,
  },
  tree: { price: "cost", gives: ["value"], job: ["effect"], earns: true, lasts: true },
  items: { price: "price", gives: ["strength"], job: ["kind"] },
  fittings: { price: "cost", gives: ["degrees"], job: ["id"] },
  rarities: { price: "research_cost", gives: [], ladder: "steps", lasts: true },
  nursery: { price: "cost", gives: ["growth_bonus", "slots", "temperature_relief", "care_protocol"], ladder: "totals" },
  artist_levels: {
    price: "cost",
    gives: ["charisma_bonus", "tips_bonus", "radius_bonus", "show_appeal", "show_minutes"],
    ladder: "totals",
  },
};

/** They say what a row is called and where it hangs, not what it is. */
const LABELS = /^(id|name_.*|emoji|branch|parent|excludes)$/;

/** A row that can be bought or chosen. */
export interface Option {
  /** As `table.row`. */
  address: string;
  table: string;
  cells: Cell[];
  /** Those that differ from the shipped tables. */
  edited: Cell[];
  price: Cell;
  /** What must pass before it is on sale, if anything. */
  wait: Cell | undefined;
  /** The cell most likely to keep it out of reach: its wait, unless it has none or its price was edited. */
  hurdle: Cell;
  /** The cells of what it gives. None when the rules alone say what that is. */
  gains: Cell[];
  earns: boolean;
  lasts: boolean;
  matures: boolean;
  givesNothing: boolean;
  /** Rows with the same job can be twins. */
  job: string;
  /** Rows with the same market are each other's alternatives. Null for one that has none. */
  market: string | null;
  /** The row that must be taken first. */
  needs: string | null;
  /** The node that cannot be held with it. */
  excludes: string | null;
  /** The rows of its own table that it opens the way to. */
  opens: string[];
}

export const tableOf = (address: string): string => address.slice(0, address.indexOf("."));

/** A formula counts as nothing if it is 0 at the first two levels. */
const isZero = ({ value }: Cell): boolean =>
  typeof value === "object" && value !== null
    ? [1, 2].every((level) => evaluate(value as Formula, level) === 0)
    : value === 0;

function optionAt(tables: Tables, address: string, all: string[], changed: string[]): Omit<Option, "opens"> {
  const table = tableOf(address);
  const {
    price,
    wait,
    gives,
    job = [],
    ladder,
    earns = false,
    lasts = false,
    matures = false,
  } = TABLES[table] as Columns;
  const cells = cellsInRow(tables, address);
  const textOf = (column: string, row = cells): string => row.find((cell) => cell.column === column)?.text ?? "";
  const gains = gives.flatMap((column) => cells.filter((cell) => cell.column === column && cell.value !== null));
  const ids = cellsAt(tables, `${table}.*.${price}`).map(({ row }) => `${table}.${row}`);
  const above = (ladder && ids[ids.indexOf(address) - 1]) ?? "";
  const centre = table === "rarities" ? tables.balance.buildings.find(({ kind }) => kind === "research") : undefined;
  // The first of these that is a row to be bought.
  const needs = [above, `rarities.${textOf("rarity")}`, `tree.${textOf("parent")}`, `buildings.${centre?.id}`];
  const addsNothing = (cell: Cell): boolean =>
    above ? cell.text === textOf(cell.column, cellsInRow(tables, above)) : isZero(cell);
  const figures = cells.filter(({ column }) => !LABELS.test(column));
  const edited = figures.filter((cell) => changed.includes(cell.address));
  const cost = cells.find(({ column }) => column === price) as Cell;
  const waiting = cells.find(({ column, value }) => column === wait && value);
  return {
    address,
    table,
    cells: figures,
    edited,
    price: cost,
    wait: waiting,
    hurdle: waiting && !edited.includes(cost) ? waiting : cost,
    gains,
    earns,
    lasts,
    matures,
    givesNothing: gains.length > 0 && gains.every(addsNothing),
    job: [table, ...job.map((column) => (column === "id" ? address : textOf(column)))].join(" "),
    market: ladder === "steps" || table === "fittings" ? null : `${table} ${textOf("kind")}`,
    excludes: textOf("excludes") ? `${table}.${textOf("excludes")}` : null,
    needs: needs.find((row) => all.includes(row)) ?? null,
  };
}

export function optionsIn(tables: Tables): Option[] {
  const all = choosableRows(tables.balance);
  const changed = tables.changes.map(({ address }) => address);
  const options = all.map((address) => optionAt(tables, address, all, changed));
  return options.map((option) => ({
    ...option,
    opens: options
      .filter(({ needs, table }) => needs === option.address && table === option.table)
      .map(({ address }) => address),
  }));
}

/** All that must be taken before a row, the nearest first. */
export function pathTo({ needs }: Option, options: Option[]): Option[] {
  const before = options.find(({ address }) => address === needs);
  return before ? [before, ...pathTo(before, options)] : [];
}
