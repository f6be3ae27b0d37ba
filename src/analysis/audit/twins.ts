import type { Cell } from "../../tables/index.js";
import type { Option } from "./anatomy.js";

/** Figures this close are taken for the same, until a trial says otherwise. */
const NEARLY = 0.03;

function isNear(one: Cell, other: Cell | undefined): boolean {
  const [a, b] = [one.value, other?.value];
  return typeof a === "number" && typeof b === "number" ? Math.abs(a - b) <= NEARLY * a : one.text === other?.text;
}

export const differingCells = (one: Option, other: Option): Cell[] =>
  one.cells.filter(({ text }, index) => text !== other.cells[index]?.text);

/** The other rows that do the same job and give as much for the same price, whatever else they differ in. */
export const lookalikesOf = (option: Option, options: Option[]): Option[] =>
  options.filter(
    (other) =>
      other !== option &&
      other.job === option.job &&
      isNear(option.price, other.price) &&
      option.gains.slice(0, 1).every((gain) => isNear(gain, other.gains[0])),
  );

export const copiesOf = (option: Option, options: Option[]): Option[] =>
  lookalikesOf(option, options).filter((other) => differingCells(option, other).length === 0);

/** The lookalike against which a row with no copy is tried: one that has copies, or else the first. */
export function modelFor(option: Option, options: Option[]): Option | undefined {
  if (copiesOf(option, options).length > 0) return undefined;
  const lookalikes = lookalikesOf(option, options);
  return lookalikes.find((other) => copiesOf(other, options).length > 0) ?? lookalikes[0];
}
