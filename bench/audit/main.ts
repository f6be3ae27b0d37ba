import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { isFault } from "../../src/analysis/audit/results.js";
import { choosePlayers } from "../../src/analysis/choices.js";
import { DEFAULTS } from "../../src/analysis/defaults.js";
import { seededDraws } from "../../src/analysis/statistics/random.js";
import { shippedTables } from "../../src/tables/index.js";
import { isNamed, plant } from "./plant.js";

const AUDITS = 10;

/** $AUDIT_SEED plants other faults. */
export default async function run({ quick, build }) {
  const built = (path) => import(pathToFileURL(`${build}/analysis/${path}.js`).href);
  const [{ runAudit }, { Lab }, { localExecutor }] = await Promise.all(
    ["studies/audit", "runs/lab", "runs/executors"].map(built),
  );
  const [first, workers] = [Number(process.env.AUDIT_SEED ?? 1), availableParallelism()];
  const executor = await localExecutor(workers);
  const counts = { planted: 0, named: 0, sound: 0, accused: 0 };
  for (let seed = first; seed < first + (quick ? 1 : AUDITS); seed++) {
    const { tables, faults } = plant(shippedTables(), seededDraws(seed));
    const { rows } = await runAudit(new Lab({ executor, workers }), {
      ...{ tables, players: choosePlayers(tables), days: DEFAULTS.horizon, runs: DEFAULTS.auditRuns },
      ...{ seed, start: DEFAULTS.start, leads: false, pump: false },
    });
    for (const fault of faults) {
      const found = rows.find(({ address }) => address === fault.row);
      const named = isNamed(fault, found);
      counts.planted += 1;
      counts.named += Number(named);
      console.error(
        `${seed}: ${named ? "named" : "NOT NAMED"}, ${fault.kind} ${fault.set.join(" ")}: ${found.verdict}`,
      );
    }
    const touched = faults.flatMap(({ row, model }) => [row, model]);
    const sound = rows.filter(({ address }) => !touched.includes(address));
    const accused = sound.filter(({ verdict }) => isFault(verdict));
    counts.sound += sound.length;
    counts.accused += accused.length;
    for (const { address, verdict, reason } of accused)
      console.error(`${seed}: ACCUSED ${address}: ${verdict} (${reason})`);
  }
  await executor.close();
  const { planted, named, sound, accused } = counts;
  return [
    {
      name: "Planted faults named",
      figure: `${named} of ${planted}`,
      target: "at least 19 in 20",
      met: 20 * named >= 19 * planted,
    },
    {
      name: "Sound rows accused",
      figure: `${accused} of ${sound}`,
      target: "at most 1 in 20",
      met: 20 * accused <= sound,
    },
  ];
}
