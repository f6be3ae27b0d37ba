import type { Cell } from "../../tables/index.js";
import type { Option } from "./anatomy.js";

/** A figure stands out when it is this many times above or below all those of its peers. */
const STANDS_OUT = 3;

const rarityOf = ({ cells }: Option): string | undefined => cells.find(({ column }) => column === "rarity")?.text;

/** The cell most likely to be behind a row's worth: one that stands out, or was edited, or else what the row gives. */
export function culpritIn(option: Option, options: Option[]): Cell {
  const peers = options.filter(
    (other) => other !== option && other.table === option.table && rarityOf(other) === rarityOf(option),
  );
  const standsOut = ({ value }: Cell, index: number): boolean => {
    const usual = peers.map(({ cells }) => Number(cells[index]?.value));
    const [least, most] = [Math.min(...usual), Math.max(...usual)];
    if (typeof value !== "number" || peers.length < 2 || !(least > 0) || most > STANDS_OUT * least) return false;
    return value > STANDS_OUT * most || value < least / STANDS_OUT;
  };
  const usual = [...option.gains, option.price];
  const suspects = [...option.cells.filter(standsOut), ...option.edited];
  return (
    usual.find(({ address }) => suspects.some((cell) => cell.address === address)) ??
    suspects[0] ??
    option.gains[0] ??
    option.price
  );
}
