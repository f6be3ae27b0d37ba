import { spawnSync } from "node:child_process";

/** Loaded before the command, so that the process reports what it used, threads included. */
const REPORT_USE = `data:text/javascript,process.on("exit",()=>console.error("used",JSON.stringify(process.resourceUsage())))`;

/** Runs node to its end. */
export function timed(args, { codes = [0], ...options } = {}) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", REPORT_USE, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  const seconds = (performance.now() - started) / 1000;
  if (!codes.includes(status)) throw new Error(`node ${args.join(" ")} failed:\n${stderr}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse([...stderr.matchAll(/^used (.*)$/gm)].at(-1)[1]);
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024, stdout };
}

/** A benchmark's line, with a target if it is given `min` or `max`. */
export function ratio(name, [one, other], unit, { min, max } = {}) {
  const value = one / other;
  return {
    name,
    figure: `${value.toFixed(2)}x (${one.toFixed(1)} ${unit} against ${other.toFixed(1)} ${unit})`,
    target: min ? `at least ${min}x` : max && `at most ${max}x`,
    met: min ? value >= min : value <= max,
  };
}
