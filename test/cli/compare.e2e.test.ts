import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { menagerie } from "../support/cli.js";
import { DAY, from, HOUR, openGame } from "../support/online.js";
import { FROZEN_TABLES, readCsv } from "../support/results.js";
import { scratch } from "../support/scratch.js";

const QUICK = ["--days", "1", "--runs", "6", "--workers", "1", "--only", "first_hatch", "--out", "out"];

it("finds nothing between a copy of the tables and the shipped ones", async () => {
  const cwd = scratch();
  await menagerie(["init", "copy", "--format", "csv-fr"], { cwd });
  const { code, stdout } = await menagerie(["compare", "shipped", "copy", ...QUICK, "--json"], { cwd });
  const result = JSON.parse(stdout);
  expect([code, result.verdict, result.changes, result.worse_off]).toEqual([0, "identical", [], []]);
  expect(result.summary.filter(({ diff, clear }) => diff || clear)).toEqual([]);
});

it("says which cell of a patch does what, in French and in French CSV", async () => {
  const cwd = scratch();
  const patch = ["--set", "settings.start_hatch=90s", "--set", "settings.ticket_price=*2"];
  const { stdout } = await menagerie(
    ["compare", FROZEN_TABLES, ...patch, ...QUICK, "--player", "casual", "--lang", "fr", "--format", "csv-fr"],
    { cwd },
  );
  expect(stdout).toMatch(/Cellule +Avant +Après.*Chaque changement seul.*Leur interaction.*Rapport/s);
  const read = (name) => readCsv(join(cwd, "out", name), { delimiter: ";" });
  const hatching = read("effects.csv").filter(
    ({ metric, diff }) => metric === "minutes_to_first_hatch" && diff !== "0",
  );
  expect(hatching.map(({ cell }) => cell)).toEqual(["settings.start_hatch"]);
  expect(read("verdicts.csv").map(({ value }) => value)).toEqual(["1", "1,5"]);
});

it("keeps a quick question quick, judges the targets brought to it, and says what it left out", async () => {
  const [cwd, header] = [scratch(), "id,player,metric,statistic,days,min,max\n"];
  mkdirSync(join(cwd, "game"));
  const own = [
    "near,casual,coins_earned,median,1,1,",
    "long,casual,coins_earned,median,2,1,",
    "other,regular,visitors,median,1,1,",
  ];
  writeFileSync(join(cwd, "game/targets.csv"), header + own.join("\n"));
  writeFileSync(join(cwd, "wishes.csv"), `${header}wish,devoted,visitors,median,1,1,`);
  const quick = "--set settings.ticket_price=*2 --targets wishes.csv --days 1 --runs 2 --player casual --out out";
  const judged = async (...flags) => {
    const { stdout } = await menagerie(["compare", "game", ...quick.split(" "), ...flags], { cwd });
    const after = readCsv(join(cwd, "out/verdicts.csv")).filter(({ variant }) => variant === "after");
    return { stdout, statuses: after.map(({ status }) => status), runs: after.map(({ runs }) => runs) };
  };
  expect(await judged()).toEqual({
    stdout: expect.stringMatching(/2 targets were not checked.*add --all-targets/s),
    statuses: ["met", "not_run", "not_run", "met"],
    runs: ["2", "0", "0", "2"],
  });
  expect(readFileSync(join(cwd, "out/summary.md"), "utf8")).not.toContain("targets.wish");
  expect((await judged("--all-targets")).statuses).toEqual(["met", "met", "met", "met"]);
});

it("plays live zoos on their owners' hours, changes nothing, and names nobody", async () => {
  const [cwd, location] = [scratch(), scratch()];
  const { game, dump } = await openGame(location);
  const owners = ["811111111111111111", "822222222222222222", "833333333333333333"];
  for (const user of owners) {
    await game.start(from(user), "Secret Garden");
    for (const after of [HOUR, 9 * HOUR, DAY]) await game.turn(from(user, after), { action: null });
  }
  const stored = await dump();
  const { code, stdout } = await menagerie(
    ["compare", "--set", "settings.ticket_price=0", "--from-store", location, ...QUICK, "--json"],
    { cwd },
  );
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ runs: 3, live: { zoos: 3, skipped: 0, earnLess: 3, earnMore: 0 } });
  expect(await dump()).toBe(stored);
  const files = readdirSync(join(cwd, "out")).filter((name) => name.includes("."));
  const written = stdout + files.map((name) => readFileSync(join(cwd, "out", name), "utf8")).join();
  expect([...owners, "Secret Garden"].filter((secret) => written.includes(secret))).toEqual([]);
});

it("exits 1 on a broken target only when asked to, and writes the summary all the same", async () => {
  const cwd = scratch();
  const exitOf = async (hatch, ...flags) => {
    const patch = [
      "--set",
      `settings.start_hatch=${hatch}`,
      "--set",
      `rarities.common.hatch_time=${hatch}`,
      "--player",
      "casual",
    ];
    return (await menagerie(["compare", FROZEN_TABLES, ...patch, ...QUICK, ...flags], { cwd })).code;
  };
  expect([await exitOf("90s", "--fail-on-miss"), await exitOf("1h"), await exitOf("1h", "--fail-on-miss")]).toEqual([
    0, 0, 1,
  ]);
  expect(readFileSync(join(cwd, "out/summary.md"), "utf8")).toMatch(/^# The patch breaks 1\starget/);
});

it("applies a patch to zoos that have played without it, and gives any of those runs again", async () => {
  const cwd = scratch();
  const compare = async (set) => {
    const flags = ["--set", set, "--from-day", "2", "--player", "casual", "--json"];
    return JSON.parse((await menagerie(["compare", FROZEN_TABLES, ...flags, ...QUICK], { cwd })).stdout);
  };
  expect(await compare("settings.start_hatch=90s")).toMatchObject({ verdict: "identical", from_day: 2 });
  expect((await compare("settings.ticket_price=*2")).verdict).toBe("better");
  const { seed, coins_earned } = readCsv(join(cwd, "out/runs.csv")).at(-1);
  const { stdout } = await menagerie(["simulate", "--from", "out", "--variant", "after", "--seed", seed, "--json"], {
    cwd,
  });
  expect(JSON.parse(stdout).metrics.coins_earned).toBe(Number(coins_earned));
});

it.each([
  [["shipped", "shipped", "--from-store", "--from-day", "3"], "Give one of them"],
  [["--set", "map.hill_track.kind=paved", "--from-day", "3"], "reshapes map.hill_track.kind"],
  [[], "There is nothing to compare with"],
  [["shipped", "shipped", "--balance", "shipped"], "B and --balance both name"],
  [["shipped", "shipped", "--from-store", "--precision", "2%"], "Raise --zoos instead"],
])("explains %j", async (flags, message) => {
  expect(await menagerie(["compare", ...flags])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
