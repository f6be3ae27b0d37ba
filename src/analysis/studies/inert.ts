import type { CellValue } from "../results.js";
import type { Sample } from "../runs/sample.js";

/** A variant with its runs, a sample for each player. */
export interface Played {
  cells: Record<string, CellValue>;
  samples: Sample[];
}

const keyOf = (value: CellValue | undefined): string | number | undefined => value?.number ?? value?.text;

export const sameRuns = (one: Sample[], other: Sample[]): boolean =>
  one.every((sample, player) => other[player]?.matches(sample));

/** Whether variants that differ only in this cell always gave the same runs. Null when no two differ only in it. */
export function isInert(cell: string, variants: Played[]): boolean | null {
  const firstOfKind = new Map<string, Played>();
  let inert: boolean | null = null;
  for (const variant of variants) {
    const others = Object.entries(variant.cells).flatMap(([address, value]) => (address === cell ? [] : keyOf(value)));
    const key = JSON.stringify(others);
    const twin = firstOfKind.get(key);
    if (!twin) firstOfKind.set(key, variant);
    else if (keyOf(twin.cells[cell]) !== keyOf(variant.cells[cell])) {
      if (!sameRuns(twin.samples, variant.samples)) return false;
      inert = true;
    }
  }
  return inert;
}
