import type { Executor, Job, JobResult } from "./job.js";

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
const JOBS_PER_THREAD = 16;

/** Runs jobs on worker threads, which leaves the calling thread free. */
export async function poolExecutor(threads: number): Promise<Executor> {
  const { Piscina } = await import("piscina");
  const pool = new Piscina<Job, JobResult>({
    filename: new URL("./worker.js", import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    recordTiming: false,
  });
  return { capacity: threads * JOBS_PER_THREAD, run: (job) => pool.run(job), close: () => pool.destroy() };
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
