// Installs and builds when needed, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const modified = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const BUILT = "dist/.built";

function run(command) {
  // Standard output stays free for the command that follows.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const sources = readdirSync(join(root, "src"), { recursive: true }).map((name) => join("src", name));
const stale = ["src", "tsconfig.json", "scripts/join-worker.mjs", ...sources].some(
  (path) => modified(path) > modified(BUILT),
);
const builds = (stale && !process.argv.includes("--no-build")) || process.argv.includes("--force");

// `prepare` runs inside npm's own install, which leaves the compiler out when it is global.
const canBuild = existsSync(join(root, "node_modules/typescript"));
const isCurrent = modified("node_modules/.package-lock.json") >= modified("package-lock.json");
if (process.argv.includes("--prepare") ? builds && !canBuild : !canBuild || !isCurrent) {
  run("npm ci --global=false --include=dev --ignore-scripts");
}

if (builds) {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  run("tsc");
  run("node scripts/join-worker.mjs");
  chmodSync(join(root, "dist/cli/main.js"), 0o755);
  writeFileSync(join(root, BUILT), "");
}
