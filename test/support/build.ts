import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** Tests that start the real process get a build of their own, so an edit or a second test run cannot disturb them. */
export default function build(project) {
  const folder = mkdtempSync(join(root, ".build-test-"));
  const compiler = join(root, "node_modules/typescript/bin/tsc");
  spawnSync(process.execPath, [compiler, "--outDir", folder, "--noCheck", "--declaration", "false"], { cwd: root });
  execFileSync(process.execPath, ["scripts/join-worker.mjs", folder], { cwd: root });
  project.provide("build", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
