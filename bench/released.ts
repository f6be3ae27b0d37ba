import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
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
  return cwd;
}
