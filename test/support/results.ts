import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { digest } from "../../src/analysis/runs/digest.js";

/** Tables that retuning the shipped game cannot move. */
export const FROZEN_TABLES = fileURLToPath(new URL("../fixtures/tables-v1", import.meta.url));

/** Only the starting egg can hatch early, so `settings.start_hatch` alone decides the first hatching. */
export const SLOW_EGGS = ["--set", "rarities.common.hatch_time=30min"];

export const readCsv = (path, options = {}) => parse(readFileSync(path), { columns: true, bom: true, ...options });

/** Writes lines in a folder, and gives the file's name back. */
export function writeLines(folder, name, ...lines) {
  writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
  return name;
}

/** A digest of each file in a folder, the manifest's timing apart. */
export function digestsIn(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  const untimed = (path) => readFileSync(join(folder, path), "latin1").replace(/"simulate_seconds": [\d.]+/, "");
  return Object.fromEntries(files.map((path) => [path, digest(untimed(path))]));
}

export const TARGETS_HEADER = "id,player,metric,statistic,days,min,max,note";
