import { type Books, SINKS, SOURCES } from "../../sim/model/books.js";
import { STAY_SERIES, type Stay } from "../measure/stay.js";
import { METRIC_IDS, type MetricId, metricsIn, SERIES, type SeriesId } from "../metrics.js";
import { recordOf } from "../records.js";
import { tidy } from "../statistics/math.js";
import { type Band, bandOf, brief, RUNS_IN_A_BAND } from "./band.js";
import type { RunResult, Trail } from "./job.js";
import { LimitTally } from "./limit-tally.js";
import { type Pacing, pacingOf } from "./pacing.js";

const ACCOUNTS = [...SOURCES, ...SINKS];

/** The runs of one player on one set of tables, in the order of their seeds, at eight bytes for each metric. */
export class Sample {
  /** NaN stands for no value. */
  readonly columns = recordOf<MetricId, number[]>(METRIC_IDS, () => []);
  /** Of the first runs, as many as make a band. */
  readonly firsts: RunResult["firsts"][] = [];
  /** Of the runs that were asked to leave one. */
  readonly trails: Trail[] = [];
  readonly limits = new LimitTally();
  readonly #books: Books = recordOf(ACCOUNTS, () => 0);
  readonly #stay: Stay = recordOf(STAY_SERIES, () => []);
  #days: RunResult[] = [];
  #fixed: { bands: Record<SeriesId, Band>; pacing: Pacing } | undefined;

  get runs(): number {
    return this.columns.coins_earned.length;
  }

  add(run: RunResult): void {
    const { metrics, books, firsts, limits, pacing } = run;
    this.limits.add(limits);
    if (run.trail) this.trails.push(run.trail);
    if (this.firsts.length < RUNS_IN_A_BAND) this.firsts.push(firsts);
    for (const metric of metricsIn(metrics)) {
      this.columns[metric] ??= [];
      this.columns[metric].push(metrics[metric] ?? Number.NaN);
    }
    for (const account of ACCOUNTS) this.#books[account] += books[account];
    for (const series of STAY_SERIES) {
      this.#stay[series] = pacing.stay[series].map((value, day) => value + (this.#stay[series][day] ?? 0));
    }
    if (!this.#fixed && this.#days.length < RUNS_IN_A_BAND) this.#days.push(run);
  }

  /** The daily bands of the runs so far. The first call fixes them, and frees the days that they were made from. */
  bands(): Record<SeriesId, Band> {
    return this.#fix().bands;
  }

  /** Of the same runs as the bands, and fixed with them. */
  pacing(): Pacing {
    return this.#fix().pacing;
  }

  #fix(): { bands: Record<SeriesId, Band>; pacing: Pacing } {
    this.#fixed ??= {
      bands: recordOf(SERIES, (id) => bandOf(this.#days.map(({ series }) => series[id]))),
      pacing: pacingOf(this.#days),
    };
    this.#days = [];
    return this.#fixed;
  }

  meanStay(): Stay {
    return recordOf(STAY_SERIES, (series) => this.#stay[series].map((sum) => brief(sum / this.runs)));
  }

  meanBooks(): Books {
    return recordOf(ACCOUNTS, (account) => tidy(this.#books[account] / this.runs) ?? 0);
  }

  /** Whether the runs that both have gave the very same metrics. */
  matches(other: Sample): boolean {
    return metricsIn(this.columns).every((metric) =>
      this.columns[metric].every((value, run) => run >= other.runs || Object.is(value, other.columns[metric][run])),
    );
  }
}
