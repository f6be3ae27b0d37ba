import { appendFileSync, closeSync, mkdirSync, openSync, readSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../../sim/kit/errors.js";
import { onDisk } from "../../tables/index.js";
import { digest } from "./digest.js";
import type { Executor, Job, JobResult } from "./job.js";

const HEADER = "menagerie resume file, format 1\n";
const BLOCK = 1 << 16;
const NEWLINE = 10;
const KEY_LENGTH = 32;

function readAt(file: number, position: number, length: number): Buffer {
  const buffer = Buffer.alloc(length);
  return buffer.subarray(0, readSync(file, buffer, 0, length, position));
}

/**
 * A file of finished jobs, so that an interrupted command need not run them again. A line is the job's digest, the
 * result's digest and the result: one that was cut short, or that belongs to other tables or rules, is never used.
 */
export class Journal {
  /** Runs that were taken from the file. */
  reused = 0;
  /** Whether an earlier command left runs in it. */
  readonly hadRuns: boolean;
  readonly #file: number;
  readonly #lines = new Map<string, { position: number; length: number }>();

  /** Earlier lines are kept in any case, and used only with `resume`. */
  constructor(
    readonly path: string,
    resume: boolean,
  ) {
    mkdirSync(dirname(path), { recursive: true });
    this.#file = openSync(path, "a+");
    const start = readAt(this.#file, 0, HEADER.length + 1).toString();
    if (!HEADER.startsWith(start) && !start.startsWith(HEADER)) {
      closeSync(this.#file);
      throw new InputError(`${path} is in the way: that is where finished runs are kept. Move it, or change --out.`);
    }
    this.hadRuns = start.length > HEADER.length;
    if (resume) this.#index();
    // A crash or a full disk may have cut the header short, or the last line.
    this.#append(this.hadRuns ? "\n" : HEADER.slice(start.length));
  }

  /** The same executor, but it notes each result here and skips the jobs that are here already. */
  around(executor: Executor): Executor {
    return {
      capacity: executor.capacity,
      close: () => executor.close(),
      run: async (job: Job): Promise<JobResult> => {
        const key = digest(job);
        const known = this.#find(key);
        if (known) {
          this.reused += known.runs.length;
          return known;
        }
        const result = await executor.run(job);
        const text = JSON.stringify(result);
        this.#append(`${key} ${digest(text)} ${text}\n`);
        return result;
      },
    };
  }

  /** The file stays only if it holds runs that may still be wanted. */
  close({ finished }: { finished: boolean }): void {
    const empty = readAt(this.#file, HEADER.length, 1).length === 0;
    closeSync(this.#file);
    if (finished || empty) rmSync(this.path, { force: true });
  }

  #append(text: string): void {
    onDisk(this.path, () => appendFileSync(this.#file, text));
  }

  #index(): void {
    let lineStart = HEADER.length;
    for (let position = lineStart; ; position += BLOCK) {
      const block = readAt(this.#file, position, BLOCK);
      if (block.length === 0) return;
      for (let end = block.indexOf(NEWLINE); end >= 0; end = block.indexOf(NEWLINE, end + 1)) {
        const key = readAt(this.#file, lineStart, KEY_LENGTH).toString();
        this.#lines.set(key, { position: lineStart, length: position + end - lineStart });
        lineStart = position + end + 1;
      }
    }
  }

  #find(key: string): JobResult | null {
    const line = this.#lines.get(key);
    if (!line) return null;
    const [, check, ...words] = readAt(this.#file, line.position, line.length).toString().split(" ");
    const text = words.join(" ");
    return check === digest(text) ? JSON.parse(text) : null;
  }
}
