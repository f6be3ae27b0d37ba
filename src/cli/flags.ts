// What each study command is given. A command declares its flags, and loads its study only when it is run.

import type { BATCH_FLAGS, RunOptions } from "./run-options.js";
import type { FormatFlags, TableFlags } from "./table-options.js";

export interface SweepFlags extends Omit<RunOptions, "only" | "targets">, TableFlags, FormatFlags {
  design?: "grid" | "lhs" | "sobol";
  samples?: number;
  watch?: boolean;
}

export type ReportFlags = SweepFlags;

export interface CompareFlags extends Omit<RunOptions, "targets">, TableFlags, FormatFlags {
  fromStore?: string | true;
  zoos: number;
  fromDay?: number;
  failOnMiss?: boolean;
}

/** It writes a folder only if it is given one. */
export type WatchFlags = Omit<CompareFlags, "out"> & { out?: string; against?: string };

export interface AuditFlags extends Omit<RunOptions, "targets">, TableFlags, FormatFlags {
  failOnMiss?: boolean;
}

export interface SensitivityFlags extends Omit<RunOptions, "metric" | "targets">, TableFlags, FormatFlags {
  metric: string;
  samples: number;
}

export interface SimulateFlags extends Pick<RunOptions, "player" | "lang" | "json">, TableFlags {
  days?: number;
  seed?: number;
  start?: number | undefined;
  from?: string;
  variant?: string;
  picture?: string;
  verbose?: boolean;
}

export interface TuneFlags extends Omit<RunOptions, "targets">, TableFlags, FormatFlags {}

export interface VerifyFlags extends Pick<RunOptions, (typeof BATCH_FLAGS)[number] | "player" | "only">, TableFlags {
  baseline: string;
  quick?: boolean;
}
