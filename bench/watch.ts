import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ratio, timed } from "./timing.js";

const QUESTION = ["--player", "regular", "--days", "7", "--runs", "32"];
const SAVED = ["10%", "12%", "14%"];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** From a save to its verdicts, against a cold `compare` of the same tables. They take turns, since the machine drifts. */
export default async function watching({ quick, build }) {
  const [main, cwd] = [join(build, "cli/main.js"), mkdtempSync(join(tmpdir(), "menagerie-bench-"))];
  timed([main, "init", "game"], { cwd });
  const settings = join(cwd, "game/settings.csv");
  const args = [main, "watch", "--balance", "game", "--json", ...QUESTION];
  const child = spawn(process.execPath, args, { cwd, stdio: ["ignore", "pipe", "ignore"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  const rounds = [];
  try {
    while (!(await next()).final);
    for (const value of SAVED.slice(0, quick ? 1 : undefined)) {
      writeFileSync(settings, readFileSync(settings, "utf8").replace(/^tip_chance,[^,]*/m, `tip_chance,${value}`));
      const [saved, times] = [performance.now(), []];
      for (let line = {}; !line.final; times.push((performance.now() - saved) / 1000)) {
        line = await next();
        if (line.problems || line.changedCells !== 1) throw new Error(`Not the save's answer: ${JSON.stringify(line)}`);
      }
      const { seconds } = timed([main, "compare", "shipped", "game", ...QUESTION], { cwd });
      rounds.push({ first: times[0], final: times.at(-1), cold: seconds });
    }
  } finally {
    child.kill();
    await once(child, "close");
    rmSync(cwd, { recursive: true });
  }
  const against = (key) => [key, "cold"].map((side) => median(rounds.map((round) => round[side])));
  return [
    ratio("From a save to the first verdict, against a cold compare", against("first"), "s", { max: 0.2 }),
    ratio("From a save to the final verdict, against a cold compare", against("final"), "s", { max: 0.5 }),
  ];
}
