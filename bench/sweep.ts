import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ratio, timed } from "./timing.js";

const PLAN = fileURLToPath(new URL("unchanged.csv", import.meta.url));

/** `seconds` is the whole command, report included; `runSeconds` is from the first run to the last. */
function sweep(main, runs, workers, days = 30) {
  const out = mkdtempSync(join(tmpdir(), "menagerie-bench-"));
  try {
    const flags = ["--player", "regular", "--days", days, "--runs", runs, "--workers", workers, "--out", out].map(
      String,
    );
    const used = timed([main, "sweep", PLAN, ...flags]);
    const manifest = JSON.parse(readFileSync(join(out, "manifest.json"), "utf8"));
    return { ...used, runs: manifest.runs, runSeconds: manifest.simulate_seconds };
  } finally {
    rmSync(out, { recursive: true });
  }
}

function millisecondsOf(args) {
  const started = performance.now();
  execFileSync(process.execPath, args);
  return performance.now() - started;
}

function startUp(main) {
  const rounds = Array.from({ length: 15 }, () =>
    [
      [main, "--help"],
      ["-e", ""],
    ].map(millisecondsOf),
  );
  return [0, 1].map((side) => rounds.map((round) => round[side]).sort((a, b) => a - b)[7]);
}

/** A short sweep, where each thread's compiling of the rules and the report weigh the most. */
export async function coldSweep({ build }) {
  const [one, two] = [1, 2].map((workers) => sweep(join(build, "cli/main.js"), 64, workers, 7));
  const name = `a cold sweep of ${two.runs} runs of 7 days`;
  return [
    ratio(`One worker against two, for ${name}`, [one.seconds, two.seconds], "s"),
    ratio("Its processor time, on two workers against one", [two.cpuSeconds, one.cpuSeconds], "s"),
    ratio("Cores that one worker already keeps busy, with V8's own threads", [one.cpuSeconds, one.seconds], "s"),
    ratio("Its runs alone, on one worker against two", [one.runSeconds, two.runSeconds], "s"),
    ratio(
      "What is not runs, against the whole command, on two workers",
      [two.seconds - two.runSeconds, two.seconds],
      "s",
    ),
  ];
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
