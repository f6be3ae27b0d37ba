import type { Executor, Job, JobResult } from "./job.js";
import type { Task } from "./worker.js";

/** Runs jobs on the calling thread. */
export function inlineExecutor(): Executor {
  return {
    capacity: 1,
    async run(job: Job): Promise<JobResult> {
      const { default: runJob } = await import("./worker.js");
      // Lets signals and timers through between jobs.
      await new Promise((resolve) => setImmediate(resolve));
      return runJob(job);
    },
    close: async () => {},
  };
}

/** Keeps threads busy while a slow job holds up the results behind it. */
const JOBS_PER_THREAD = 64;

const flags = new WeakMap<AbortSignal, Int32Array>();

/** The signal, as a thread can read it. The pool's own way to abort ends the thread, and with it the compiled rules. */
function flagFor(signal: AbortSignal): Int32Array {
  signal.throwIfAborted();
  const known = flags.get(signal);
  if (known) return known;
  const flag = new Int32Array(new SharedArrayBuffer(4));
  flags.set(signal, flag);
  signal.addEventListener("abort", () => Atomics.store(flag, 0, 1));
  return flag;
}

/** Runs jobs on worker threads, which leaves the calling thread free. */
export async function poolExecutor(threads: number): Promise<Executor> {
  const { Piscina } = await import("piscina");
  const pool = new Piscina<Task, JobResult>({
    filename: new URL("./worker.js", import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    recordTiming: false,
  });
  return {
    capacity: threads * JOBS_PER_THREAD,
    run: async (job, signal) => pool.run({ ...job, cancelled: signal && flagFor(signal) }),
    close: () => pool.destroy(),
  };
}

export const localExecutor = async (workers: number): Promise<Executor> =>
  workers > 1 ? poolExecutor(workers) : inlineExecutor();

/** Yields each item with its job's result, in order. Items are drawn only as the executor has room for them. */
export async function* inOrder<Item extends { job: Job }>(
  executor: Executor,
  items: Iterable<Item>,
  onFinished: (item: Item) => void = () => {},
): AsyncGenerator<[Item, JobResult]> {
  const waiting: Promise<[Item, JobResult]>[] = [];
  for (const item of items) {
    const done = executor.run(item.job).then((result): [Item, JobResult] => {
      onFinished(item);
      return [item, result];
    });
    // A failure is thrown when its turn comes, and must not count as unhandled before that.
    done.catch(() => {});
    waiting.push(done);
    const oldest = waiting.length >= executor.capacity ? waiting.shift() : undefined;
    if (oldest) yield await oldest;
  }
  for (const done of waiting) yield await done;
}
