import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { buildReleased, RELEASED } from "./released.js";
import { ratio, timed } from "./timing.js";

/** Slow enough that a casual player's first baby is not an adult by the second visit. */
const BROKEN = "rarities.common.growth_step=90s";

const targetsOf = (root) =>
  parse(readFileSync(join(root, "balance/targets.csv")), { columns: true, bom: true }).map(({ id }) => id);

function tune(root, out, flags) {
  const args = [join(root, "dist/cli/main.js"), "tune", join(root, "balance/plans/growth.csv"), "--set", BROKEN];
  const { cpuSeconds, stdout } = timed([...args, ...flags, "--workers", "1", "--out", out, "--json"], {
    codes: [0, 1],
  });
  const { runs, ticks } = JSON.parse(readFileSync(join(out, "manifest.json"), "utf8"));
  return { status: JSON.parse(stdout).status, cpuSeconds, runs, ticks };
}

/** Each build mends the same break, on every target that both have: in the release's tables, and today's in its own too. */
export default async function tuning({ quick, build }) {
  const [today, released] = [join(build, ".."), buildReleased()];
  if (!released) return [{ name: `tune against ${RELEASED}`, figure: "left out: git does not have that commit" }];
  try {
    const targets = targetsOf(released).filter((id) => targetsOf(today).includes(id));
    const flags = [...targets.flatMap((id) => ["--only", id]), "--runs", quick ? "8" : "16"];
    const then = tune(released, join(released, "out"), flags);
    const sides = { "its own tables": [], "the release's tables": ["--balance", join(released, "balance")] };
    return Object.entries(sides).flatMap(([tables, balance], side) => {
      const now = tune(today, join(released, `out-${side}`), [...flags, ...balance]);
      const name = `tune at ${RELEASED} (${then.status}) against today (${now.status}) on ${tables}, for ${targets.length} targets`;
      const time = ratio(`${name}, in processor time`, [then.cpuSeconds, now.cpuSeconds], "s", { min: 4 });
      return [
        { ...time, met: time.met && now.status === "tuned" },
        ratio("The same in ticks played, whatever each costs", [then.ticks / 1e6, now.ticks / 1e6], "million"),
        ratio("The same in runs", [then.runs / 1000, now.runs / 1000], "thousand"),
      ];
    });
  } finally {
    rmSync(released, { recursive: true });
  }
}
