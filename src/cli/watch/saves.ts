import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SHIPPED_FOLDER } from "../../tables/load.js";

const POLL_MS = 100;
/** What a save can change. Spreadsheets also keep lock and temporary files beside it, which change nothing. */
const SPREADSHEET = /^[^._#~].*\.(csv|tsv|xlsx|xlsm)$/i;
/** No table is this large, so such a file is only told apart by its size. */
const LARGEST_READ = 64_000_000;

/** In the middle of a save, a file or its folder may be gone or locked. That is a state like any other. */
function orElse<Value>(read: () => Value, fallback: Value): Value {
  try {
    return read();
  } catch {
    return fallback;
  }
}

function filesAt(path: string): string[] {
  const inFolder = (): string[] =>
    readdirSync(path)
      .filter((name) => SPREADSHEET.test(name))
      .sort();
  return orElse(() => inFolder().map((name) => join(path, name)), [path]);
}

function stampOf(file: string): string {
  const { size, mtimeMs, ctimeMs } = statSync(file);
  return `${size} ${mtimeMs} ${ctimeMs}`;
}

function contentOf(file: string): string {
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > LARGEST_READ) return String(stats.size);
  return createHash("sha256").update(readFileSync(file)).digest("hex");
}

const survey = (paths: string[], describe: (file: string) => string): string =>
  JSON.stringify(paths.flatMap(filesAt).map((file) => [file, orElse(() => describe(file), "unreadable")]));

/**
 * Yields at once, and again after each save of these folders or files. It polls, because a spreadsheet saves by
 * replacing the file, often on a shared drive, and file events miss both. Unless `keepAlive`, the process may end meanwhile.
 */
export async function* savesOf(given: string[], keepAlive: boolean): AsyncGenerator<void> {
  const paths = given.map((path) => (path === "shipped" ? SHIPPED_FOLDER : path));
  let [stamp, ranOn] = ["", ""];
  for (let previous = survey(paths, stampOf); ; await sleep(POLL_MS, undefined, { ref: keepAlive || !ranOn })) {
    const now = survey(paths, stampOf);
    // A save comes in several steps, so a change counts once it has held still.
    const settled = now === previous && now !== stamp;
    previous = now;
    if (!settled) continue;
    stamp = now;
    const content = survey(paths, contentOf);
    if (content === ranOn) continue;
    ranOn = content;
    yield;
  }
}
