import { type Balance, warmedUp } from "../../sim/index.js";
import { age, runOnce } from "../measure/run.js";
import type { Observer } from "../players/index.js";
import type { Job, JobResult } from "./job.js";

/** The two sides of a comparison, and a past. */
const MOST_BALANCES = 3;
const balances = new Map<string, Balance>();

/** Jobs come in stretches on equal tables, each with its own copy. Keeping one keeps all that the rules derive from it. */
function prepared(tables: Balance): Balance {
  const text = JSON.stringify(tables);
  const balance = balances.get(text) ?? warmedUp(tables);
  balances.delete(text);
  balances.set(text, balance);
  const [oldest = text] = balances.keys();
  if (balances.size > MOST_BALANCES) balances.delete(oldest);
  return balance;
}

/** `cancelled` is shared memory, since a thread in the middle of a run reads no message. */
export type Task = Job & { cancelled?: Int32Array };

/** The entry point of a worker thread. It loads the rules and no package, so that a thread starts quickly. */
export default function runJob({ cancelled, ...job }: Task): JobResult {
  const stopIfCancelled = (): void => {
    if (cancelled && Atomics.load(cancelled, 0)) throw new Error("The job was cancelled.");
  };
  const watch = (observer: Observer): Observer => ({
    outcome: observer.outcome.bind(observer),
    visitEnded: (visit) => {
      stopIfCancelled();
      return observer.visitEnded(visit);
    },
  });
  stopIfCancelled();
  const past = job.past && { ...job.past, balance: prepared(job.past.balance) };
  const scenario = { ...job, past, balance: prepared(job.balance) };
  const starts = job.starts.map((start) => ({ ...start, aged: start.aged ?? age(scenario, start.seed, watch) }));
  const runs = starts.map((start) => runOnce(scenario, start, watch).result);
  const isNew = past && job.starts.some(({ aged }) => !aged);
  return isNew ? { runs, aged: starts.flatMap(({ aged }) => aged ?? []) } : { runs };
}
