import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { inOrder } from "../../../src/analysis/runs/executors.js";
import { formulaLab } from "../../support/analysis.js";
import { tablesWith } from "../../support/tables.js";

it("gives results in order whichever ends first, with no more jobs out than the executor has room for", async () => {
  let [out, most] = [0, 0];
  const executor = {
    capacity: 3,
    async run(job) {
      most = Math.max(most, ++out);
      await sleep(job % 3 === 0 ? 10 : 0);
      out -= 1;
      return job * 10;
    },
  };
  const results = [];
  for await (const [, result] of inOrder(
    executor,
    [0, 1, 2, 3, 4, 5, 6].map((job) => ({ job })),
  ))
    results.push(result);
  expect(results).toEqual([0, 10, 20, 30, 40, 50, 60]);
  expect(most).toBe(3);
});

it("throws a job's failure in its turn, even if it came early", async () => {
  const executor = {
    capacity: 3,
    run: (job) => (job === 0 ? sleep(10, "first") : Promise.reject(new Error(`job ${job}`))),
  };
  const results = inOrder(
    executor,
    [0, 1, 2].map((job) => ({ job })),
  );
  expect((await results.next()).value[1]).toBe("first");
  await expect(results.next()).rejects.toThrow("job 1");
});

it("runs a batch once however often it is asked for, and reports progress up to the whole", async () => {
  const { balance, players } = tablesWith();
  let progress;
  const lab = formulaLab(({ seed }) => ({ coins_earned: seed }), { onProgress: (now) => (progress = { ...now }) });
  const batch = { balance, player: players[0], days: 100, seed: 7, runs: 5 };
  const [one, same] = await lab.samples([batch, structuredClone(batch)]);
  expect(one.columns.coins_earned).toEqual([7, 8, 9, 10, 11]);
  expect(same).toBe(one);
  expect(lab.totals).toMatchObject({ runs: 5, ticks: 50, animalTicks: 150 });
  expect(progress).toMatchObject({ runs: 5, plannedRuns: 5, work: progress.plannedWork });
});
