import { expect, it } from "vitest";
import { menagerie } from "../support/cli.js";
import { COATS, folderWith } from "../tables/support.js";

it("lists the cells that differ from the shipped ones", async () => {
  const { code, stdout } = await menagerie(["check", "--set", "settings.tip_chance=0.1"]);
  expect([code, stdout]).toEqual([
    0,
    "Tables: shipped (1 cell differs from the shipped ones).\n  settings.tip_chance: 5% -> 10%\nThe tables are valid.\n",
  ]);
});

it("warns, and still succeeds, when one absence can kill a healthy animal", async () => {
  const { code, stderr } = await menagerie([
    "check",
    "--set",
    "settings.hunger_per_hour=500",
    "--set",
    "settings.starving_damage=500",
  ]);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/Warning: .* a healthy zebra .* dies of hunger/)]);
});

it("warns of a plan that a sweep would refuse", async () => {
  const cwd = folderWith({ "dates.csv": "cell,values\nevents.carnival.from,2027-02-09|2027-03-01" });
  const { code, stderr } = await menagerie(["check", "dates.csv"], { cwd });
  expect(code).toBe(0);
  expect(stderr).toMatch(/sweep would refuse dates.csv.*from=2027-03-01:\ndates.csv, row 2: the event would never run/);
});

it("exits 2 with the place and the mend, and no stack trace", async () => {
  const balance = folderWith({ "coats.csv": COATS.replace("1250", '"12,5,0"') });
  const problem = 'coats.csv, row 2, weight: "12,5,0" is not a number. Write 1250 or 12.5.';
  const { code, stdout, stderr } = await menagerie(["check", "--balance", balance, "--json"]);
  expect([code, stderr, JSON.parse(stdout)]).toEqual([2, `${problem}\n`, { valid: false, problems: [problem] }]);
});

it("checks the metrics of targets together with the plans", async () => {
  const cwd = folderWith({
    "mine.csv": "id,player,metric,statistic,days,min\nrich,regular,coins_erned,median,3,1",
    "plan.csv": "cell,values\nsettings.tip_chance,5",
  });
  const { code, stderr } = await menagerie(["check", "plan.csv", "--targets", "mine.csv"], { cwd });
  expect(code).toBe(2);
  expect(stderr).toMatch(/^mine.csv, row 2, metric: .*coins_earned.*\nplan.csv, row 2, values: .*\n2 problems.\n$/);
});

it("warns when a tour does not pay for a ration", async () => {
  const { code, stderr } = await menagerie([
    "check",
    "--set",
    "settings.click_coins=2",
    "--set",
    "items.ration.price=5",
  ]);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/Warning: .*click_coins.* pays 2 and a ration costs 5/)]);
});
