import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PLAN = fileURLToPath(new URL("unchanged.csv", import.meta.url));
/** Loaded before the command, so that the process reports its own peak, threads included, in kilobytes. */
const REPORT_PEAK = `data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))`;

function timed(args) {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stderr}`);
  return { seconds: (performance.now() - started) / 1000, stderr };
}

/** `seconds` is the whole command, report included; `runSeconds` is from the first run to the last. */
function sweep(main, runs, workers) {
  const out = mkdtempSync(join(tmpdir(), "menagerie-bench-"));
  try {
    const flags = ["--player", "regular", "--days", "30", "--runs", runs, "--workers", workers, "--out", out].map(
      String,
    );
    const { seconds, stderr } = timed(["--import", REPORT_PEAK, main, "sweep", PLAN, ...flags]);
    const manifest = JSON.parse(readFileSync(join(out, "manifest.json"), "utf8"));
    const megabytes = Math.max(...[...stderr.matchAll(/^peak (\d+)$/gm)].map(([, peak]) => peak / 1024));
    return { runs: manifest.runs, seconds, runSeconds: manifest.simulate_seconds, megabytes };
  } finally {
    rmSync(out, { recursive: true });
  }
}

function ratio(name, [one, other], unit, { min, max }) {
  const value = one / other;
  return {
    name,
    figure: `${value.toFixed(2)}x (${one.toFixed(1)} ${unit} against ${other.toFixed(1)} ${unit})`,
    target: min ? `at least ${min}x` : `at most ${max}x`,
    met: min ? value >= min : value <= max,
  };
}

function startUp(main) {
  const rounds = Array.from({ length: 15 }, () => [timed([main, "--help"]), timed(["-e", ""])]);
  return [0, 1].map((side) => 1000 * rounds.map((round) => round[side].seconds).sort((a, b) => a - b)[7]);
}

/** How a sweep grows with its runs and shrinks with its workers, and how soon the command starts. */
export default async function sweeps({ quick, build }) {
  const main = join(build, "cli/main.js");
  const runs = quick ? 8 : 32;
  const [few, many, shared] = [sweep(main, runs, 1), sweep(main, 10 * runs, 1), sweep(main, 10 * runs, 2)];
  const tenfold = `${many.runs} runs against ${few.runs}`;
  return [
    ratio(`Time of ${tenfold}`, [many.seconds, few.seconds], "s", { max: 11 }),
    ratio(`Peak memory of ${tenfold}`, [many.megabytes, few.megabytes], "MB", { max: 1.5 }),
    ratio(`One worker against two, over ${many.runs} runs`, [many.runSeconds, shared.runSeconds], "s", { min: 1.7 }),
    ratio("--help against bare node", startUp(main), "ms", { max: 3 }),
  ];
}
