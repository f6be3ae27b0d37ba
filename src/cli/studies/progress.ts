import type { Progress } from "../../analysis/runs/lab.js";
import { RUN_TEXT } from "../../text/analysis/runs.js";
import type { Language } from "../../text/language.js";
import { plain } from "./layout.js";

/** A terminal's line is redrawn; a log gets a new one now and then. */
const PAUSE_MS = { terminal: 100, log: 10_000 };
/** The first runs also pay for starting threads, and would give a wild estimate. */
const FIRST_ESTIMATE_MS = 1000;
const BAR = 20;

/** Shows on standard error how far the runs have come, and how long is left. */
export class ProgressLine {
  readonly #text;
  readonly #terminal = Boolean(process.stderr.isTTY);
  readonly #started = performance.now();
  #nextAt = this.#started + (this.#terminal ? 0 : FIRST_ESTIMATE_MS);
  #runs = 0;

  constructor(language: Language) {
    this.#text = RUN_TEXT[language];
  }

  update({ runs, work, plannedRuns, plannedWork }: Progress): void {
    const now = performance.now();
    this.#runs = runs;
    if (now < this.#nextAt || runs === plannedRuns) return;
    this.#nextAt = now + (this.#terminal ? PAUSE_MS.terminal : PAUSE_MS.log);
    const secondsLeft = (((now - this.#started) / work) * (plannedWork - work)) / 1000;
    const estimate = now - this.#started >= FIRST_ESTIMATE_MS ? `, ${this.#text.timeLeft(secondsLeft)}` : "";
    const line = plain(this.#text.progress(runs, plannedRuns) + estimate);
    const filled = Math.floor((BAR * work) / plannedWork);
    process.stderr.write(
      this.#terminal ? `\r${"█".repeat(filled)}${"░".repeat(BAR - filled)} ${line}\x1b[K` : `${line}\n`,
    );
  }

  /** A line that stays. */
  say(line: string): void {
    this.clear();
    console.error(plain(line));
  }

  clear(): void {
    if (this.#terminal) process.stderr.write("\r\x1b[K");
  }

  finish(): void {
    this.say(this.#text.finished(this.#runs, (performance.now() - this.#started) / 1000));
  }
}
