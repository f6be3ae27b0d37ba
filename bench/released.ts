import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const RELEASED = "203d745";
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Builds the first release from git, on today's packages, and gives its folder. Null where git does not have it. */
export function buildReleased() {
  const archive = spawnSync("git", ["archive", RELEASED], { cwd: beside(".."), maxBuffer: 2 ** 30 });
  if (archive.status !== 0) return null;
  const cwd = mkdtempSync(beside("../.build-released-"));
  execFileSync("tar", ["-x"], { cwd, input: archive.stdout });
  execFileSync(process.execPath, [beside("../node_modules/typescript/bin/tsc"), "--noCheck"], { cwd });
  execFileSync(process.execPath, ["scripts/join-worker.mjs"], { cwd });
  // It copies this package into its reports, which no benchmark opens. Today's code does not install it.
  const embed = join(cwd, "node_modules/vega-embed");
  mkdirSync(embed, { recursive: true });
  for (const file of ["index.js", "vega-embed.min.js"]) writeFileSync(join(embed, file), "");
  return cwd;
}
