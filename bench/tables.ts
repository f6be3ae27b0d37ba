import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Format, loadTables, shippedTables, writeOutput } from "../src/tables/index.js";
import { encodeSheet, writtenRowsOf } from "../src/tables/write-tables.js";

const [FEW, MANY] = [1900, 19_000];
const MOST = 12;

/** The least processor time, in milliseconds, that reading and checking so many species takes. */
async function timeToLoad(count: number, format: Format, repeats: number): Promise<number> {
  const [header = [], ...rows] = writtenRowsOf("species", shippedTables().data.species.rows, format);
  const copies = Array.from({ length: count - rows.length }, (_, index) => [
    `copy_${index}`,
    ...rows[index % rows.length]!.slice(1),
  ]);
  const balance = mkdtempSync(join(tmpdir(), "menagerie-bench-"));
  try {
    writeOutput(balance, [await encodeSheet("species", [header, ...rows, ...copies], format)]);
    const times: number[] = [];
    for (let repeat = 0; repeat < repeats; repeat++) {
      const start = process.cpuUsage();
      await loadTables({ balance });
      const { user, system } = process.cpuUsage(start);
      times.push((user + system) / 1000);
    }
    return Math.min(...times);
  } finally {
    rmSync(balance, { recursive: true });
  }
}

/** Ten times the rows should cost about ten times the time. */
export default async function tables({ quick }: { quick: boolean }) {
  const results = [];
  for (const format of ["csv", "xlsx"] as const) {
    const many = await timeToLoad(MANY, format, quick ? 2 : 4);
    const few = await timeToLoad(FEW, format, quick ? 2 : 4);
    results.push({
      name: `Reading ${MANY} species against ${FEW}, ${format}`,
      figure: `${(many / few).toFixed(1)}x (${many.toFixed(0)} ms against ${few.toFixed(0)} ms)`,
      target: `at most ${MOST}x`,
      met: many / few <= MOST,
    });
  }
  return results;
}
