import { type Balance, warmedUp } from "../../sim/index.js";
import { runOnce } from "../measure/run.js";
import type { Job, JobResult } from "./job.js";

let latest: { text: string; balance: Balance } | undefined;

/** Jobs come in stretches on equal tables, each with its own copy. Keeping one keeps all that the rules derive from it. */
function prepared(balance: Balance): Balance {
  const text = JSON.stringify(balance);
  if (latest?.text !== text) latest = { text, balance: warmedUp(balance) };
  return latest.balance;
}

/** The entry point of a worker thread. It loads the rules and no package, so that a thread starts quickly. */
export default function runJob(job: Job): JobResult {
  const scenario = { ...job, balance: prepared(job.balance) };
  return { runs: job.starts.map((start) => runOnce(scenario, start).result) };
}
