import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { metricIds } from "../../src/analysis/metrics.js";
import { shippedTables } from "../../src/tables/index.js";
import { menagerie, startMenagerie } from "../support/cli.js";
import { hasRedis, needsRedis, startRedis } from "../support/redis.js";
import { digestsIn, FROZEN_TABLES, readCsv, writeLines } from "../support/results.js";
import { scratch } from "../support/scratch.js";

const METRIC_IDS = metricIds(shippedTables().metrics);
const cwd = scratch();
const plan = writeLines(
  cwd,
  "plan.csv",
  "cell,values",
  "settings.tip_chance,2% | 10%",
  "rarities.common.growth_step,30s | 1min",
  "species.*.price,*1.1",
);
const SWEEP = [
  "sweep",
  plan,
  "--days",
  "2",
  "--runs",
  "4",
  "--player",
  "casual",
  "--player",
  "regular",
  "--set",
  "settings.start_coins=900",
  "--balance",
  FROZEN_TABLES,
];
const run = (...args) => menagerie(args, { cwd });

let first;
beforeAll(async () => {
  first = await run(...SWEEP, "--workers", "1", "--out", "one");
});

describe("a sweep", () => {
  it("prints its findings, a table and the way on", () => {
    expect(first.code).toBe(0);
    expect(first.stdout).toMatch(
      /^- .*\n\nRegular players, means of 4 runs of 2 days\nVariant +tip_chance.*\nbaseline +5%.*Report: one.index\.html\nSee one run: menagerie simulate --from one/s,
    );
    expect(first.stderr).toMatch(/40 runs in \d/);
  });

  it("writes a row for each run and each metric, with empty cells for what was never reached", () => {
    const [runs, summary] = ["runs", "summary"].map((name) => readCsv(join(cwd, `one/${name}.csv`)));
    const lead = ["variant", "settings.tip_chance", "rarities.common.growth_step", "species.*.price", "player"];
    expect(Object.keys(runs[0])).toEqual([...lead, "seed", ...METRIC_IDS]);
    expect(Object.keys(summary[0]).join()).toBe(
      `${lead},metric,runs,reached,mean,ci_low,ci_high,p10,p50,p90,diff,diff_low,diff_high,pairs,clear,reached_share,reached_before,reach_clear,mean_all,diff_all`,
    );
    expect([runs.length, summary.length]).toEqual([40, 10 * METRIC_IDS.length]);
    expect(new Set(runs.map((row) => row.days_to_all_cosmetics))).toEqual(new Set([""]));

    const total = (id) =>
      runs
        .filter((row) => row.variant === id && row.player === "regular")
        .reduce((sum, row) => sum + Number(row.coins_earned), 0);
    const { diff } = summary.find(
      (row) => row.variant === "v4" && row.player === "regular" && row.metric === "coins_earned",
    );
    expect(Number(diff)).toBeCloseTo((total("v4") - total("baseline")) / 4, 3);
  });

  it("notes in its manifest what ran, and how much", () => {
    const manifest = JSON.parse(readFileSync(join(cwd, "one/manifest.json"), "utf8"));
    expect(manifest).toMatchObject({
      format: 1,
      tables: { source: FROZEN_TABLES },
      plan: { source: "plan.csv" },
      seeds: { first: 1, count: 4 },
      runs: 40,
    });
    expect(manifest.animal_ticks).toBeGreaterThan(manifest.ticks);
    expect(manifest.simulate_seconds).toBeGreaterThan(0);
  });

  it("has rows that simulate gives again, from the folder or from the row's own cells", async () => {
    const row = readCsv(join(cwd, "one/runs.csv")).find(
      ({ variant, player, seed }) => variant === "v4" && player === "casual" && seed === "3",
    );
    const expected = Object.fromEntries(
      METRIC_IDS.map((metric) => [metric, row[metric] === "" ? null : Number(row[metric])]),
    );
    const cells = Object.keys(row)
      .filter((column) => column.includes("."))
      .flatMap((cell) => ["--set", `${cell}=${row[cell]}`]);
    for (const source of [
      ["--from", "one", "--variant", "v4"],
      ["--balance", FROZEN_TABLES, "--days", "2", "--set", "settings.start_coins=900", ...cells],
    ]) {
      const { stdout } = await run("simulate", ...source, "--player", "casual", "--seed", "3", "--json");
      expect(JSON.parse(stdout).metrics).toEqual(expected);
    }
  });

  it("refuses to replay a row on tables that have changed since", async () => {
    mkdirSync(join(cwd, "edited"));
    writeLines(cwd, "edited/offline.csv", "id,away,efficiency", "left,0min,100%", "asleep,120min,50%");
    expect(await run("simulate", "--from", "one", "--balance", "edited")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("are not the ones that one was made from"),
    });
  });

  it.each(["SIGINT", "SIGKILL"])(
    "stopped by %s on one worker, resumes on two and gives the same bytes",
    async (signal) => {
      const journal = join(cwd, `${signal}.resume`);
      const { child, done } = startMenagerie([...SWEEP, "--workers", "1", "--out", signal], { cwd });
      await vi.waitFor(() => expect(statSync(journal).size).toBeGreaterThan(1000), { timeout: 60_000, interval: 5 });
      child.kill(signal);
      const stopped = await done;
      expect(stopped).toMatchObject(
        signal === "SIGINT" ? { code: 130, stderr: expect.stringContaining("--resume") } : { signal },
      );
      expect(existsSync(join(cwd, signal))).toBe(false);

      const resumed = await run(...SWEEP, "--workers", "2", "--out", signal, "--resume");
      expect(resumed.stderr).toMatch(/Resumed: \d+ runs did not have to be made again/);
      expect(digestsIn(join(cwd, signal))).toEqual(digestsIn(join(cwd, "one")));
      expect(existsSync(journal)).toBe(false);
    },
  );

  it.skipIf(process.platform === "win32")("keeps other commands out of its folder, even while suspended", async () => {
    const { child, done } = startMenagerie([...SWEEP, "--workers", "1", "--out", "busy"], { cwd });
    await vi.waitFor(() => statSync(join(cwd, "busy.resume")), { timeout: 60_000, interval: 5 });
    child.kill("SIGSTOP");
    const others = [await run(...SWEEP, "--out", "./busy/"), await run("report", "one", "--out", "busy")];
    child.kill("SIGCONT");
    const refused = { code: 2, stderr: expect.stringContaining("this folder is in use by another command") };
    expect([...others, await done]).toMatchObject([refused, refused, { code: 0 }]);
    expect(digestsIn(join(cwd, "busy"))).toEqual(digestsIn(join(cwd, "one")));
    expect(existsSync(join(cwd, "busy.lock"))).toBe(false);
  });

  it.skipIf(process.platform === "win32").each([
    ["its runs", 40, "full-40.resume"],
    ["its report", 1000, "full-1000"],
  ])("says when the disk has no room for %s, and resumes once it has", async (_, blocks, place) => {
    const args = [...SWEEP, "--out", `full-${blocks}`];
    const { code, stderr } = await menagerie(args, { cwd, shell: `ulimit -f ${blocks}` });
    expect([code, /^\s+at /m.test(stderr)]).toEqual([2, false]);
    expect(stderr).toMatch(new RegExp(`${place}: the disk is full.*\n.*--resume`));
    expect((await run(...args, "--resume")).stderr).toMatch(/Resumed: \d+ runs did not have to be made again/);
    expect(digestsIn(join(cwd, `full-${blocks}`))).toEqual(digestsIn(join(cwd, "one")));
  });

  it.skipIf(!hasRedis)(needsRedis("gives the same bytes through a queue, and prints JSON"), async () => {
    const redis = await startRedis();
    const worker = startMenagerie(["worker", "--queue", redis.url, "--workers", "1"]);
    try {
      const { code, stdout } = await run(...SWEEP, "--queue", redis.url, "--out", "queued", "--json");
      expect(code).toBe(0);
      expect(JSON.parse(stdout)).toMatchObject({
        command: "sweep",
        runs: 4,
        files: expect.arrayContaining(["runs.csv"]),
      });
      expect(digestsIn(join(cwd, "queued"))).toEqual(digestsIn(join(cwd, "one")));
    } finally {
      worker.child.kill();
      await worker.done;
      await redis.stop();
    }
  });
});

describe("a sweep that cannot be run", () => {
  it("is refused at once when too large, with the time it would take and how to allow it", async () => {
    const cells = ["lab_fee", "vet_fee", "truck_fee", "keeper_cost", "keeper_wage"].map(
      (id) => `settings.${id},1,100,100`,
    );
    const { code, stderr } = await run(
      "sweep",
      writeLines(cwd, "huge.csv", "cell,min,max,steps", ...cells),
      "--runs",
      "1",
      "--days",
      "1",
      "--player",
      "casual",
      "--out",
      "huge",
    );
    expect(code).toBe(2);
    expect(stderr).toMatch(
      /needs 10,000,000,001\sruns, and the limit is 100,000\. They would take about [\d,]+\sd.*--max-runs/s,
    );
    expect(existsSync(join(cwd, "huge.resume"))).toBe(false);
  });

  it("does not start when the folder holds someone else's index.html", async () => {
    mkdirSync(join(cwd, "site"));
    writeFileSync(join(cwd, "site/index.html"), "mine");
    const { code, stderr } = await run(...SWEEP, "--out", "site");
    expect([code, /runs in/.test(stderr), readFileSync(join(cwd, "site/index.html"), "utf8")]).toEqual([
      2,
      false,
      "mine",
    ]);
  });

  it.each([
    [["--runs", "0"], "Write a whole number from 1"],
    [["--days", "1.5"], "Write a whole number from 1 to 3650"],
    [["--precision", "2"], "such as 2%"],
    [["--queue", "localhost"], "such as redis://"],
    [["--player", "casaul"], "Did you mean casual?"],
    [["--samples", "8"], "Add --design lhs or --design sobol"],
  ])("explains %j", async (flags, message) => {
    expect(await run("sweep", plan, ...flags)).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

it("leads the help with the main commands, each with an example", async () => {
  const lines = (await run("--help")).stdout.split("\n").slice(2, 9);
  expect(lines.map((line) => /^ +(\w+) .* menagerie \1 /.exec(line)?.[1])).toEqual([
    "init",
    "check",
    "audit",
    "sweep",
    "compare",
    "watch",
    "tune",
  ]);
});

it.each([
  ["simulate", /--player <id> +a row of players.csv\n/],
  ["worker", /--queue <url> +the Redis to take runs from/],
  ["sensitivity", /my-zoo\/plans\/\S+ --balance my-zoo/],
])("gives %s help that is true of it", async (command, line) => {
  expect((await run(command, "--help")).stdout).toMatch(line);
});
