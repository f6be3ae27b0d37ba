import { join } from "node:path";
import { COMMAND_OF, manifestFile, type Provenance } from "../../analysis/output/manifest.js";
import type { Sheet } from "../../analysis/output/rows.js";
import { studyFile } from "../../analysis/output/saved.js";
import { findings, setupOf } from "../../analysis/report/findings.js";
import type { Study, Verdict } from "../../analysis/results.js";
import { encodeRows, writeOutput } from "../../tables/index.js";
import { RESULT_TEXT } from "../../text/index.js";
import type { RunOptions } from "../run-options.js";
import type { FormatFlags } from "../table-options.js";
import { bullets, printBlocks, printJson } from "./layout.js";

export type OutputFlags = Pick<RunOptions, "out" | "lang" | "json"> & FormatFlags & { silent?: boolean };

export interface Publication {
  study: Study;
  provenance: Provenance;
  sheets: Sheet[];
  /** What `--json` prints besides the findings and the paths. */
  json: () => object;
  /** Printed between the findings and the report's path. */
  blocks: () => string[];
  /** Printed after the report's path. */
  closing: string[];
}

/** A closing line, if some targets were not judged. */
export function leftOut(targets: Verdict[], language: OutputFlags["lang"]): string[] {
  const count = targets.filter(({ status }) => status === "not_run").length;
  return count > 0 ? [RESULT_TEXT[language].leftOut(count)] : [];
}

/** Writes a study's folder, and prints what it found unless it is to be `silent`. */
export async function publish(flags: OutputFlags, { study, provenance, sheets, ...shown }: Publication): Promise<void> {
  const { out, lang, format } = flags;
  const setup = setupOf(study);
  const { reportFiles } = await import("../../analysis/report/index.js");
  const written = [
    ...(await reportFiles(study, lang)),
    ...(await Promise.all(sheets.map(({ name, columns, rows }) => encodeRows(name, columns, rows, format)))),
    manifestFile(study.kind, setup, provenance),
    studyFile(study),
  ];
  writeOutput(out, written);
  if (flags.silent) return;

  const report = join(out, "index.html");
  const found = findings(study, lang);
  if (!flags.json) {
    printBlocks(bullets(found), ...shown.blocks(), [RESULT_TEXT[lang].report(report), ...shown.closing].join("\n"));
    return;
  }
  const { version, tables, days, runs, seed, start } = setup;
  const paths = written.map(({ path }) => path);
  printJson({
    command: COMMAND_OF[study.kind],
    version,
    tables,
    days,
    runs,
    seed,
    start: new Date(start).toISOString(),
    out,
    report,
    files: paths,
    findings: found,
    warnings: setup.warnings.map((warning) => warning[lang]),
    ...shown.json(),
  });
}
