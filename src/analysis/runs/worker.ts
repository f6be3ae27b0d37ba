import { runOnce } from "../measure/run.js";
import type { Job, JobResult } from "./job.js";

/** The entry point of a worker thread. It loads the rules and no package, so that a thread starts quickly. */
export default function runJob(job: Job): JobResult {
  return { runs: job.starts.map((start) => runOnce(job, start).result) };
}
