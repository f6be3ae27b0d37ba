import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../sim/errors.js";
import type { OutputFile } from "../../tables/index.js";
import type { Study } from "../results.js";

const RESULTS_FILE = "results.json";
const FORMAT = 1;

/** The file from which a report can be drawn again. */
export const studyFile = (study: Study): OutputFile => ({
  path: RESULTS_FILE,
  content: `${JSON.stringify({ format: FORMAT, ...study })}\n`,
});

/** Reads back what `sweep`, `compare`, `sensitivity` or `tune` wrote in a folder. */
export function readStudy(folder: string): Study {
  const path = join(folder, RESULTS_FILE);
  try {
    const { format: _, ...study } = JSON.parse(readFileSync(path, "utf8"));
    return study;
  } catch {
    throw new InputError(`${path} cannot be read.`);
  }
}
