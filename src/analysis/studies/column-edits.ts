import { type Cell, cellsAt, formatValue, multiply, type Tables } from "../../tables/index.js";
import { Fault } from "../../tables/problems.js";
import type { ColumnEdit } from "../results.js";

/** The shortest that fits is taken, since a rounded count hides the factor's last digits. */
const FACTOR_DIGITS = [1, 2, 3, 4, 6];

/** `species.*.price` for `species.zebra.price`. A setting or a whole row is in no column. */
export function columnOf(address: string): string {
  const [table, , column] = address.split(".");
  return column === undefined ? address : `${table}.*.${column}`;
}

/** A formula is multiplied through its leading number. */
const sizeOf = ({ value, text }: Cell): number =>
  typeof value === "number" ? value : value === null ? 0 : Number(/^[\d.]+/.exec(text)?.[0] ?? 1);

function factorBetween(old: Cell[], now: Cell[]): number | undefined {
  const sizes = old.map((cell) => Math.abs(sizeOf(cell)));
  const largest = sizes.indexOf(Math.max(...sizes));
  const [from, to] = [old[largest], now[largest]];
  if (!from || !to || sizeOf(from) === 0) return undefined;
  return FACTOR_DIGITS.map((digits) => Number((sizeOf(to) / sizeOf(from)).toPrecision(digits))).find((factor) =>
    old.every(({ value, type }, row) => {
      const product = multiply(value, factor, type);
      return !(product instanceof Fault) && formatValue(product, type) === now[row]?.text;
    }),
  );
}

/** The columns whose several changed cells are what one `--set table.*.column=VALUE` gives, however they were made. */
export function columnEdits(before: Tables, after: Tables, changed: string[]): ColumnEdit[] {
  const columns = changed.map(columnOf);
  const repeated = new Set(columns.filter((column, index) => column.includes("*") && columns.indexOf(column) < index));
  return [...repeated].flatMap((address) => {
    const rows = new Map(cellsAt(after, address).map((cell) => [cell.row, cell]));
    const old = cellsAt(before, address).filter(({ row }) => rows.has(row));
    const now = old.flatMap(({ row }) => rows.get(row) ?? []);
    const value = now[0]?.text ?? "";
    if (now.every(({ text }) => text === value)) return [{ address, value }];
    const factor = factorBetween(old, now);
    return factor === undefined ? [] : [{ address, value: `*${factor}` }];
  });
}
