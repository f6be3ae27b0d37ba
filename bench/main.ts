// npm run bench -- [--quick] [NAME...]
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

/** Each resolves to `{ name, figure, target?, met? }[]`, every figure against a baseline of the same run. */
const BENCHMARKS = {
  simulation: () => import("./simulation.js"),
  players: () => import("./players.js"),
  sweep: () => import("./sweep.js"),
  cold: async () => ({ default: (await import("./sweep.js")).coldSweep }),
  watch: () => import("./watch.js"),
  tables: () => import("./tables.js"),
  view: () => import("./bot/view.js"),
  load: () => import("./bot/load.js"),
  scale: () => import("./bot/scale.js"),
  servers: () => import("./bot/servers.js"),
};
/** These take long, so they run only when named. */
const ALONE = {
  kills: () => import("./bot/kills.js"),
  tune: () => import("./tune.js"),
  audit: () => import("./audit/main.js"),
  verdicts: () => import("./verdicts/main.js"),
};
const ALL = { ...BENCHMARKS, ...ALONE };

const { values, positionals } = parseArgs({ options: { quick: { type: "boolean" } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(ALL, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(ALL).join(", ")}.`);
  process.exit(2);
}

const options = { quick: values.quick === true, build: fileURLToPath(new URL("../dist", import.meta.url)) };
console.log(`Node ${process.version}, ${cpus().length} cores, ${cpus()[0]?.model}`);
for (const name of positionals.length > 0 ? positionals : Object.keys(BENCHMARKS)) {
  const { default: run } = await ALL[name]();
  for (const { name: what, figure, target, met } of await run(options)) {
    console.log(
      `${(target ? (met ? "met" : "MISSED") : "").padEnd(7)}${what}: ${figure}${target ? `; ${target}` : ""}`,
    );
    if (target && !met) process.exitCode = 1;
  }
}
