import { cellsAt, type Tables } from "../../tables/index.js";
import { endOfRun } from "../measure/time.js";
import type { MetricId } from "../metrics.js";
import { metricIds, metricsIn } from "../metrics.js";
import { itemAt, recordOf } from "../records.js";
import type { CellValue, Comparison, Effects, Sensitivity, Setup, Summary, Sweep, Variant } from "../results.js";
import type { Sample } from "../runs/sample.js";
import { tidy } from "../statistics/math.js";
import type { Sampling } from "../studies/sensitivity.js";

export type Row = Record<string, string | number | boolean | null>;

/** A file of results. Its rows are made as they are written, since runs.csv may have a million. */
export interface Sheet {
  name: string;
  columns: string[];
  rows: Iterable<Row>;
}

/** The swept cells' columns, and their values in a variant. */
export interface CellColumns {
  addresses: string[];
  of(variant: Variant): Row;
}

export const NO_CELLS: CellColumns = { addresses: [], of: () => ({}) };

/** Values are numbers where a spreadsheet can use one, and text where the unit matters. `--set` takes either. */
export function cellColumns({ cells }: Sweep, tables: Tables): CellColumns {
  const addresses = cells.map(({ address }) => address);
  const asText = cells.map(
    ({ address, relative }) => relative || cellsAt(tables, address)[0]?.type.kind === "duration",
  );
  const written = (value: CellValue | undefined, text: boolean): string | number | null =>
    value ? (text ? value.text : (value.number ?? value.text)) : null;
  return {
    addresses,
    of: (variant) => recordOf(addresses, (address, index) => written(variant.cells[address], itemAt(asText, index))),
  };
}

const SUMMARY_COLUMNS =
  "player,metric,runs,reached,mean,ci_low,ci_high,p10,p50,p90,diff,diff_low,diff_high,pairs,clear," +
  "reached_share,reached_before,reach_clear,mean_all,diff_all";

/** The mean over every run, where one that never reached a milestone counts as reaching it at the very end. */
function meanOverAll(metric: MetricId, { runs, reached, mean }: Summary, days: number): number {
  if (reached === runs) return mean ?? Number.NaN;
  return ((mean ?? 0) * reached + endOfRun(metric, days) * (runs - reached)) / runs;
}

/** The first variant is the baseline. */
export function summarySheet({ days }: Setup, variants: Variant[], cells: CellColumns): Sheet {
  function* rows(): Generator<Row> {
    for (const variant of variants) {
      const lead = { variant: variant.id, ...cells.of(variant) };
      for (const [place, { player, metrics }] of variant.players.entries()) {
        const baseline = itemAt(itemAt(variants, 0).players, place).metrics;
        for (const metric of metricsIn(metrics)) {
          const { runs, reached, mean, low, high, p10, p50, p90, difference } = metrics[metric];
          const overAll = meanOverAll(metric, metrics[metric], days);
          yield {
            ...lead,
            ...{ player, metric, runs, reached, mean, ci_low: low, ci_high: high, p10, p50, p90 },
            diff: difference?.mean ?? null,
            diff_low: difference?.low ?? null,
            diff_high: difference?.high ?? null,
            pairs: difference?.pairs ?? null,
            clear: difference?.clear ?? null,
            reached_share: tidy(reached / runs),
            reached_before: difference?.reachedBefore ?? null,
            reach_clear: difference?.reachClear ?? null,
            mean_all: tidy(overAll),
            diff_all:
              difference &&
              (difference.pairs === runs
                ? difference.mean
                : tidy(overAll - meanOverAll(metric, baseline[metric], days))),
          };
        }
      }
    }
  }
  return { name: "summary", columns: ["variant", ...cells.addresses, ...SUMMARY_COLUMNS.split(",")], rows: rows() };
}

/** `samples` has a list for each variant, with a sample for each player. */
export function runsSheet(
  { seed, ownMetrics }: Setup,
  variants: Variant[],
  samples: Sample[][],
  cells: CellColumns,
): Sheet {
  const metrics = metricIds(ownMetrics);
  function* rows(): Generator<Row> {
    for (const [index, variant] of variants.entries()) {
      const lead = { variant: variant.id, ...cells.of(variant) };
      for (const [place, { columns, runs }] of itemAt(samples, index).entries()) {
        const { player } = itemAt(variant.players, place);
        for (let run = 0; run < runs; run++) {
          yield {
            ...lead,
            player,
            seed: seed + run,
            ...recordOf(metrics, (metric) => tidy(itemAt(columns[metric], run))),
          };
        }
      }
    }
  }
  return { name: "runs", columns: ["variant", ...cells.addresses, "player", "seed", ...metrics], rows: rows() };
}

export function targetsSheet(variants: Variant[]): Sheet {
  const rows = variants.flatMap(({ id: variant, targets }) =>
    targets.map(({ id, player, metric, statistic, days, min, max, measured, status, runs }) => ({
      ...{ variant, target: id, player, metric, statistic, days, min, max, status, runs },
      value: measured?.value ?? null,
      ci_low: measured?.low ?? null,
      ci_high: measured?.high ?? null,
    })),
  );
  const columns = "variant,target,player,metric,statistic,days,min,max,value,ci_low,ci_high,status,runs".split(",");
  return { name: "verdicts", columns, rows };
}

/** What each part of a patch does alone, and what they do only together. */
export function effectsSheet({ attributions, interaction }: Comparison): Sheet {
  const rowsOf = (cell: string, effects: Effects): Row[] =>
    Object.entries(effects).flatMap(([player, metrics]) =>
      metricsIn(metrics).map((metric) => {
        const { mean, low, high, pairs, clear, reachClear, reachedBefore, reachedAfter } = metrics[metric];
        return {
          cell,
          player,
          metric,
          diff: mean,
          diff_low: low,
          diff_high: high,
          pairs,
          clear,
          reached: reachedAfter,
          reached_before: reachedBefore,
          reach_clear: reachClear,
        };
      }),
    );
  return {
    name: "effects",
    columns: "cell,player,metric,diff,diff_low,diff_high,pairs,clear,reached,reached_before,reach_clear".split(","),
    rows: [
      ...attributions.flatMap(({ label, effects }) => rowsOf(label, effects)),
      ...rowsOf("interaction", interaction ?? {}),
    ],
  };
}

export function sensitivitySheet({ results, metric }: Sensitivity): Sheet {
  const rows = results.flatMap(({ player, cells }) =>
    cells.map(({ address, first, total, min, max }) => ({
      ...{ cell: address, first: first.value, total: total.value },
      ...{ first_low: first.low, first_high: first.high, total_low: total.low, total_high: total.high },
      ...{ clear: total.clear, min, max, player, metric },
    })),
  );
  const columns = "cell,first,total,first_low,first_high,total_low,total_high,clear,min,max,player,metric".split(",");
  return { name: "sensitivity", columns, rows };
}

/** Every run of a sensitivity, with the values that it was played on. */
export function samplesSheet({ ownMetrics, players }: Sensitivity, { cells, points, samples }: Sampling): Sheet {
  const metrics = metricIds(ownMetrics);
  function* rows(): Generator<Row> {
    for (const [index, { sample, matrix, seed, values }] of points.entries()) {
      const lead = { sample, matrix, ...recordOf(cells, (_, axis) => itemAt(values, axis)) };
      for (const [place, { columns, runs }] of samples.entries()) {
        const each = runs / points.length;
        for (let run = 0; run < each; run++) {
          const measured = recordOf(metrics, (metric) => tidy(itemAt(columns[metric], index * each + run)));
          yield { ...lead, player: itemAt(players, place).id, seed: seed + run, ...measured };
        }
      }
    }
  }
  return { name: "samples", columns: ["sample", "matrix", ...cells, "player", "seed", ...metrics], rows: rows() };
}
