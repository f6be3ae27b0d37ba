import { expect, it } from "vitest";
import { choicesFor, tidyValue } from "../../../src/analysis/tune/values.js";
import { planOf } from "../../support/analysis.js";
import { tablesWith } from "../../support/tables.js";

const tables = tablesWith({ "artists.*.hire_cost": 450, "settings.lab_fee": 50 });

async function valuesFor(row) {
  const { overrides, home } = choicesFor((await planOf(tables, "cell,min,max", row)).factors[0], tables);
  return { home, values: overrides.map((level) => level[0]?.value ?? "today") };
}

it("rounds to what a designer would write", () => {
  expect(tidyValue(0.04567, { kind: "share" }, 2)).toBe(0.046);
  expect(tidyValue(391.5, { kind: "number" }, 2)).toBe(390);
  expect(tidyValue(174, { kind: "duration" }, 2)).toBe(180);
  expect(tidyValue(754, { kind: "duration" }, 2)).toBe(780);
  expect(tidyValue(2.4, { kind: "number", whole: true }, 2)).toBe(2);
});

it("turns factors into tidy values within the range, in order around today's", async () => {
  const { values, home } = await valuesFor("artists.*.hire_cost,*0.9,*1.1");
  expect(values).toEqual(["410", "420", "430", "440", "today", "460", "470", "480", "490", "495"]);
  expect(home).toBe(4);
});

it("uses more digits in a narrow range", async () => {
  expect((await valuesFor("settings.lab_fee,50,51")).values.slice(0, 3)).toEqual(["today", "50.1", "50.2"]);
});

it("offers a timer only lengths that it would really run for", async () => {
  expect((await valuesFor("settings.start_hatch,30s,2min")).values).toEqual(["30s", "today", "1min30s", "2min"]);
  expect((await valuesFor("settings.break_minutes,10,40")).values).toEqual(["today", "20", "30", "40"]);
});

it("keeps the end of a timer's range that lies between two ticks", async () => {
  expect((await valuesFor("settings.start_hatch,30s,100s")).values.at(-1)).toBe("1min40s");
});

it("scales a formula by a tidy factor", async () => {
  const { values } = await valuesFor("settings.tip_cap,*0.5,*1.5");
  expect(values.filter((value) => !/^\*\d(\.\d\d?)?$/.test(value))).toEqual(["today"]);
});
