import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";

const cwd = fileURLToPath(new URL("../..", import.meta.url));
const node = (...args) => execFileSync(process.execPath, args, { cwd, stdio: ["ignore", 2, 2] });

/** Compiles the source for this run. Source maps let a failure name its line in `src/`. */
export default function build(project) {
  const folder = project.getProvidedContext().build;
  const flags = ["--noCheck", "--noEmitOnError", "--sourceMap", "--declaration", "false"];
  node("node_modules/typescript/bin/tsc", "--outDir", folder, ...flags);
  node("scripts/join-worker.mjs", folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
