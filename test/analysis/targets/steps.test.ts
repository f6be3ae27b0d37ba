import { expect, it } from "vitest";
import { DEFAULTS } from "../../../src/analysis/defaults.js";
import { verify } from "../../../src/analysis/studies/verify.js";
import { formulaLab, goalWith } from "../../support/analysis.js";
import { tablesWith } from "../../support/tables.js";

const tables = tablesWith();

async function quickly(formula, goal, runs = 40) {
  const lab = formulaLab(formula);
  const seeds = { seed: 1, runs, start: DEFAULTS.start };
  const [verdict] = await verify(lab, [goalWith(goal)], tables, tables, seeds, true);
  const [whole] = await verify(formulaLab(formula), [goalWith(goal)], tables, tables, seeds);
  expect(verdict.status).toBe(whole.status);
  return { verdict, whole, played: lab.totals.runs };
}
const noisy = ({ luck }) => ({ dna: 100 + luck() });

it("gives a target no more runs once it is clearly met", async () => {
  expect(await quickly(noisy, { metric: "dna", min: 90 })).toMatchObject({ verdict: { runs: 8 }, played: 8 });
});

it.each([
  ["is close", noisy, { metric: "dna", min: 99.9 }],
  ["is missed", noisy, { metric: "dna", min: 110 }],
  [
    "is about something rare",
    ({ seed }) => ({ deaths: Number(seed > 37) }),
    { metric: "deaths", statistic: "share", max: 0.05 },
  ],
  [
    "is a mean that has not moved",
    ({ seed }) => ({ deaths: Number(seed > 37) }),
    { metric: "deaths", statistic: "mean", max: 0.05 },
  ],
])("plays every run, once, for a target that %s", async (_, formula, goal) => {
  const { verdict, whole, played } = await quickly(formula, goal);
  expect([verdict, played]).toEqual([whole, 40]);
});

it("stops a median of few runs when most are within its bounds, whatever the rest would be", async () => {
  const lastIsFar = ({ seed }) => ({ dna: seed < 3 ? 100 : 0 });
  expect((await quickly(lastIsFar, { metric: "dna", min: 90 }, 3)).played).toBe(2);
  const firstIsNear = ({ seed }) => ({ dna: seed < 2 ? 100 : 0 });
  expect(await quickly(firstIsNear, { metric: "dna", min: 40 }, 3)).toMatchObject({
    verdict: { status: "missed" },
    played: 3,
  });
});
