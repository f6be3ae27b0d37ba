import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildReleased, RELEASED } from "./released.js";

const LIMIT = 12;
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const nanoseconds = (rate) => `${(1e9 / rate).toFixed(1)} ns`;

const floorRate = () => Number(execFileSync(process.execPath, [beside("floor.mjs")], { encoding: "utf8" }));

/** Awake animal-ticks a second, from a fresh process's own manifest: its warm-up and the players' decisions count. */
function gameRate(build, runs, tables = []) {
  // The plan's one variant is the baseline again, so half the runs go to each.
  const out = mkdtempSync(join(tmpdir(), "menagerie-bench-"));
  try {
    const flags = ["--player", "regular", "--days", "30", "--runs", String(runs / 2), "--workers", "1", "--out", out];
    execFileSync(
      process.execPath,
      [join(build, "cli/main.js"), "sweep", beside("unchanged.csv"), ...flags, ...tables],
      {
        stdio: "ignore",
      },
    );
    const manifest = JSON.parse(readFileSync(join(out, "manifest.json"), "utf8"));
    return manifest.animal_ticks / manifest.simulate_seconds;
  } finally {
    rmSync(out, { recursive: true });
  }
}

/** The two builds take turns, because the machine's speed drifts. */
function againstReleased(build, runs, rounds) {
  const name = `The whole game against ${RELEASED}, per awake animal-tick, over ${runs} runs`;
  const released = buildReleased();
  if (!released) return [{ name, figure: "left out: git does not have that commit" }];
  try {
    const [today, alike] = [[], []];
    for (let round = 0; round < rounds; round++) {
      const before = gameRate(join(released, "dist"), runs);
      today.push(before / gameRate(build, runs));
      alike.push(before / gameRate(build, runs, ["--balance", join(released, "balance")]));
    }
    const figure = (ratios) => `${median(ratios).toFixed(2)}x (${ratios.map((ratio) => ratio.toFixed(2)).join(", ")})`;
    return [
      { name, figure: figure(today), target: "at most 1x", met: median(today) <= 1 },
      { name: "The same with both on the release's tables, where later mechanics are off", figure: figure(alike) },
    ];
  } finally {
    rmSync(released, { recursive: true });
  }
}

/** The whole game against the least that a zoo can cost, and Mesa beside it where PYTHON has it. */
export default async function simulation({ quick, build }) {
  const rounds = Array.from({ length: quick ? 1 : 5 }, () => ({ floor: floorRate(), game: gameRate(build, 32) }));
  const [floor, game] = [median(rounds.map((round) => round.floor)), median(rounds.map((round) => round.game))];
  const warm = gameRate(build, quick ? 64 : 320);
  const mesa = spawnSync(process.env.PYTHON ?? "python3", [beside("mesa_peer.py")], { encoding: "utf8" });
  const mesaRate = Number(mesa.stdout);
  return [
    {
      name: "The whole game against the bare loop, per awake animal-tick, over 32 runs",
      figure: `${(floor / game).toFixed(1)}x (${nanoseconds(game)} against ${nanoseconds(floor)})`,
      target: `at most ${LIMIT}x`,
      met: floor / game <= LIMIT,
    },
    {
      name: `The same over ${quick ? 64 : 320} runs, where compiling counts for less`,
      figure: `${(floor / warm).toFixed(1)}x (${nanoseconds(warm)})`,
    },
    ...againstReleased(build, quick ? 64 : 320, quick ? 1 : 3),
    {
      name: "The bare loop's model in Mesa against the bare loop",
      figure:
        mesa.status === 0
          ? `${(floor / mesaRate).toFixed(0)}x (${nanoseconds(mesaRate)})`
          : "left out: Mesa is not installed",
    },
  ];
}
