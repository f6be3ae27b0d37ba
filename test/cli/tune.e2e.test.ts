import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { menagerie } from "../support/cli.js";
import { FROZEN_TABLES, SLOW_EGGS, TARGETS_HEADER, writeLines } from "../support/results.js";
import { scratch } from "../support/scratch.js";

const QUICK = ["--days", "1", "--runs", "4", "--player", "casual", "--workers", "1", "--out", "out", "--json"];
const BASE = ["--balance", FROZEN_TABLES, ...SLOW_EGGS];
const set = (cells) => Object.entries(cells).flatMap(([address, value]) => ["--set", `${address}=${value}`]);

it("mends a game that was broken in three cells, leaves a fourth alone, and keeps the designer's format", async () => {
  const cwd = scratch();
  const run = (...args) => menagerie(args, { cwd });
  const healthy = { "settings.start_hatch": "1min", "rarities.common.growth_step": "30s", "settings.ticket_price": 3 };
  const broken = {
    "settings.start_hatch": "20min",
    "rarities.common.growth_step": "4min",
    "settings.ticket_price": 0.3,
  };
  const { metrics } = JSON.parse(
    (await run("simulate", "--player", "casual", "--days", "1", "--json", ...BASE, ...set(healthy))).stdout,
  );
  await run("init", "game", "--format", "csv-fr", ...BASE, ...set(broken));
  writeLines(
    cwd,
    "game/targets.csv",
    TARGETS_HEADER,
    "hatch,casual,minutes_to_first_hatch,median,1,,3,",
    "adult,casual,hours_to_first_adult,median,1,,1.5,",
    `gain,casual,first_report_coins,median,1,${Math.round(0.8 * metrics.first_report_coins)},,`,
  );
  const plan = writeLines(
    cwd,
    "plan.csv",
    "cell,min,max",
    "settings.start_hatch,30s,20min",
    "rarities.common.growth_step,20s,4min",
    "settings.ticket_price,0.3,6",
    "settings.lab_fee,10,90",
  );
  const verify = (folder) => run("verify", "--balance", folder, "--runs", "8", "--seed", "777", "--workers", "1");
  expect((await verify("game")).stdout).toContain("3 of 3 targets missed");

  const { code, stdout } = await run("tune", plan, "--balance", "game", ...QUICK);
  const { status, changes } = JSON.parse(stdout);
  expect([code, status]).toEqual([0, "tuned"]);
  expect(changes.map(({ address }) => address).sort()).toEqual(Object.keys(broken).sort());
  expect(changes.find(({ address }) => address === "settings.start_hatch").after).toBe("3min");
  expect((await verify("out/balance")).code).toBe(0);

  // A later report in the same folder must not clear the tuned tables away.
  const compared = await run("compare", "game", "out/balance", ...QUICK);
  expect(JSON.parse(compared.stdout).changes).toEqual(changes);

  const [before, after] = ["game", "out/balance"].map((folder) =>
    readFileSync(join(cwd, folder, "settings.csv"), "utf8").split("\n"),
  );
  expect(after.filter((line, index) => line !== before[index])).toEqual([
    expect.stringMatching(/^start_hatch;3min;\w/),
    expect.stringMatching(/^ticket_price;\d(,\d)?;\w/),
  ]);
});

it("exits 1, names the targets that conflict, and writes no tables", async () => {
  const cwd = scratch();
  const targets = writeLines(
    cwd,
    "wishes.csv",
    TARGETS_HEADER,
    "soon,casual,minutes_to_first_hatch,median,1,,2,",
    "late,casual,minutes_to_first_hatch,median,1,5,,",
  );
  const plan = writeLines(cwd, "plan.csv", "cell,values", "settings.start_hatch,1min | 3min | 6min");
  const { code, stdout } = await menagerie(
    ["tune", plan, ...BASE, "--targets", targets, "--only", "soon", "--only", "late", ...QUICK],
    { cwd },
  );
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ status: "impossible", conflict: ["soon", "late"], balance: null });
  expect([existsSync(join(cwd, "out/index.html")), existsSync(join(cwd, "out/balance"))]).toEqual([true, false]);
});

it.each(["tune", "compare"])("%s says how many targets --only left out", async (command) => {
  const cwd = scratch();
  const plan = writeLines(cwd, "plan.csv", "cell,values", "settings.start_hatch,1min | 6min");
  const slow = [...SLOW_EGGS, "--set", "settings.start_hatch=6min"];
  const tables = command === "tune" ? [plan, "--balance", FROZEN_TABLES] : [FROZEN_TABLES];
  const flags = QUICK.filter((flag) => flag !== "--json");
  const { stdout } = await menagerie([command, ...tables, ...slow, "--only", "first_hatch", ...flags], { cwd });
  expect(stdout.replace(/\s+/g, " ")).toContain("18 other targets were left out by --only");
});
