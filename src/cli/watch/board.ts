import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import { composeReport } from "../../analysis/report/compose.js";
import type { Finding } from "../../analysis/report/document.js";
import { findingsOf } from "../../analysis/report/findings.js";
import { contentOf } from "../../analysis/report/page/page.js";
import { Voice } from "../../analysis/report/voice.js";
import type { Study } from "../../analysis/results.js";
import { studentCritical } from "../../analysis/statistics/distributions.js";
import type { Override, Tables } from "../../tables/index.js";
import { WATCH_TEXT } from "../../text/index.js";
import type { Language } from "../../text/language.js";
import { shellLine } from "../shell.js";
import { findLevers, type Lever, leverAt } from "./levers.js";

/** A study on `runs` of the `planned` runs. Until it is `final`, it lacks whatever takes further runs. */
export interface Shown<Kind extends Study = Study> {
  study: Kind;
  runs: number;
  planned: number;
  final: boolean;
}

const intervalWidth = (runs: number): number => studentCritical(runs - 1) / Math.sqrt(runs);

/** All that the page shows, for every browser that has it open. It emits `change`. */
export class Board extends EventEmitter {
  /** The last tables that could be read. */
  saved: Tables | null = null;
  /** A cell with an empty value is on the page, and left as it is saved. */
  #tried: Override[] = [];
  #latest: (Shown & { id: string; headline: Pick<Finding, "tone" | "claim">; content?: string }) | null = null;
  #isStale = true;
  #problems: string[] = [];

  constructor(
    readonly language: Language,
    private readonly set: string[],
  ) {
    super();
    this.setMaxListeners(0);
  }

  /** The values being tried, as `--set` takes them. */
  get overrides(): string[] {
    return this.#tried.flatMap(({ address, value }) => (value === "" ? [] : `${address}=${value}`));
  }

  /** True if that changes what is played. */
  try(tried: Override[]): boolean {
    const before = this.overrides.join("\n");
    this.#tried = tried;
    this.emit("change");
    return this.overrides.join("\n") !== before;
  }

  /** What is shown is now about older tables. */
  begin(): void {
    this.#isStale = true;
    this.#problems = [];
    this.emit("change");
  }

  fail(problems: string[]): void {
    this.#problems = problems;
    this.emit("change");
  }

  show(shown: Shown): { status: string; headline: string } {
    const { study } = shown;
    const [first] = findingsOf(new Voice(study, this.language), study);
    const isUnchanged = study.kind === "comparison" && study.changes.length === 0;
    const headline = first && !isUnchanged ? first : { tone: "none" as const, claim: this.#text.unchanged };
    this.#latest = { ...shown, id: randomUUID(), headline };
    this.#isStale = false;
    this.emit("change");
    return { status: this.#roughness(shown), headline: headline.claim };
  }

  /** The report, which is set only when a browser asks for it. */
  content(): string {
    const latest = this.#latest;
    if (!latest) return "";
    latest.content ??= contentOf(composeReport(latest.study, this.language), new Map()).source;
    return latest.content;
  }

  find(words: string): Lever[] {
    return this.saved ? findLevers(this.saved, words, this.language) : [];
  }

  state(): object {
    const [latest, problems, text, { saved }] = [this.#latest, this.#problems, this.#text, this];
    const isBroken = problems.length > 0;
    const isFresh = latest !== null && !this.#isStale;
    return {
      content: latest?.id,
      phase: isBroken ? "broken" : !isFresh ? "playing" : latest.final ? "final" : "rough",
      tone: latest?.headline.tone ?? "none",
      headline: latest?.headline.claim ?? "",
      status: isBroken
        ? latest
          ? text.lastGood(latest.runs)
          : text.noneYet
        : isFresh
          ? this.#roughness(latest)
          : text.playing,
      share: isFresh ? Math.min(1, latest.runs / latest.planned) : 0,
      problems,
      tried: this.#tried.map(({ address, value }) => ({ ...leverAt(saved, address, this.language), value })),
      setLine: shellLine([...this.set, ...this.overrides].flatMap((cell) => ["--set", cell])),
    };
  }

  get #text(): (typeof WATCH_TEXT)[Language] {
    return WATCH_TEXT[this.language];
  }

  #roughness({ runs, planned, final }: Shown): string {
    if (final) return this.#text.final(runs);
    if (runs === planned) return this.#text.checking(runs);
    return this.#text.rough(runs, planned, intervalWidth(runs) / intervalWidth(planned));
  }
}
