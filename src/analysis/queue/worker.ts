import { once } from "node:events";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { ENGINE } from "../runs/engine.js";
import { poolExecutor } from "../runs/executors.js";
import type { Job, JobResult } from "../runs/job.js";
import { connect, PREFIX, queueName, shownUrl } from "./connection.js";
import { type Member, newMember, ROLL_CALL_EVERY_MS, rollCall, signOut } from "./roll-call.js";

/** A killed worker's jobs go to another within about this long. Runs are on threads, so the lock is always renewed. */
const LOCK_MS = 5000;
const STALL_CHECK_MS = 1000;
/** A job that has outlived this many workers is probably what kills them. */
const MAX_STALLS = 10;

/**
 * Takes jobs until `stop` is aborted, then finishes those in hand. Resolves to the number of runs done. If Redis is away
 * by then, BullMQ goes on trying to reach it, so the caller must end the process.
 */
export async function serveQueue(
  url: string,
  { threads, stop, tell }: { threads: number; stop: AbortSignal; tell: (message: string) => void },
): Promise<number> {
  const redis = await connect(url, { maxRetriesPerRequest: null });
  const pool = await poolExecutor(threads);
  const self = newMember("worker", ENGINE, threads);
  let runs = 0;
  const worker = new Worker<Job, JobResult>(queueName(ENGINE), ({ data }) => pool.run(data), {
    connection: redis,
    prefix: PREFIX,
    // One more than the threads, so that none waits for the network.
    concurrency: threads + 1,
    lockDuration: LOCK_MS,
    stalledInterval: STALL_CHECK_MS,
    maxStalledCount: MAX_STALLS,
    runRetryDelay: STALL_CHECK_MS,
  });
  worker.on("completed", (_, result) => {
    runs += result.runs.length;
  });
  worker.on("failed", (_, error) => tell(`A job failed: ${error.message}`));
  worker.on("error", (error) => redis.status === "ready" && tell(`The queue failed: ${error.message}`));
  tell(`Worker ${ENGINE} is listening on ${shownUrl(url)}. Threads: ${threads}. Ctrl-C stops it.`);

  const attendance = attend(redis, self, tell);
  if (!stop.aborted) await once(stop, "abort");
  clearInterval(attendance);
  tell("Stopping: finishing the jobs in hand.");

  // Finishing a job needs Redis, and would wait for ever without it. Another worker will take what is left.
  if (redis.status === "ready") {
    await Promise.race([worker.close().then(() => signOut(redis, self)), once(redis, "close")]).catch(() => {});
  }
  redis.disconnect();
  await pool.close();
  return runs;
}

/** Answers the roll call every second, and tells of commands of another version and of Redis coming and going. */
function attend(redis: Redis, self: Member, tell: (message: string) => void): NodeJS.Timeout {
  const strangers = new Set<string>();
  let wasConnected = true;
  const answer = async () => {
    const connected = redis.status === "ready";
    if (connected !== wasConnected) tell(connected ? "Redis is back." : "Redis has gone away. Waiting for it.");
    wasConnected = connected;
    for (const { id, host, engine } of connected ? await rollCall(redis, self).catch(() => []) : []) {
      if (engine === ENGINE || strangers.has(id)) continue;
      strangers.add(id);
      tell(`A command on ${host} refuses this worker: it runs version ${engine}. Install the same version on both.`);
    }
  };
  void answer();
  return setInterval(answer, ROLL_CALL_EVERY_MS);
}
