import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, it, onTestFinished } from "vitest";
import { loadTables, tableFiles } from "../../src/tables/index.js";
import { menagerie, startMenagerie } from "../support/cli.js";
import { scratch } from "../support/scratch.js";
import { PATIENCE } from "../support/watch.js";

const tutorial = readFileSync(new URL("../../docs/tutorial.md", import.meta.url), "utf8");
const BLOCKS = /(?:as `([\w.]+)`:\n\n)?```(sh|csv)\n(.*?)```/gs;
const [, MEND] = /```text\n--set "(.*)"/.exec(tutorial);

/** Searches for the cell as the page does, then saves the mend. Gives what `watch` printed. */
async function mendWhileWatching(args, cwd) {
  const { child, output, done } = startMenagerie(args, { cwd });
  onTestFinished(() => child.kill());
  await expect.poll(() => output.stdout, PATIENCE).toContain("No change yet");
  const found = await (await fetch(`${/http:\S+/.exec(output.stderr)}cells?q=drinks+effect`)).json();
  expect(found[0].address).toBe(MEND.split("=")[0]);
  const files = await tableFiles(await loadTables({ balance: join(cwd, "my-zoo"), set: [MEND] }));
  writeFileSync(join(cwd, "my-zoo/buildings.csv"), files.find(({ path }) => path === "buildings.csv").content);
  await expect.poll(() => output.stdout, PATIENCE).toMatch(/Final.*\n- .*\n/);
  child.kill("SIGINT");
  const { code, ...printed } = await done;
  return { ...printed, code: code === 130 ? 0 : code };
}

// It plays the shipped tables, as a reader does. If retuning them breaks it, the page is no longer true: mend the page.
it("follows the tutorial as written, to a report that a producer can approve", { timeout: 1_800_000 }, async () => {
  const cwd = scratch();
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  const printed = {};
  for (const [, file, kind, content] of tutorial.matchAll(BLOCKS)) {
    if (kind === "csv") writeFileSync(join(cwd, file), content);
    for (const line of kind === "sh" ? content.trim().split("\n") : []) {
      const [program, ...args] = line.replaceAll('"', "").split(" ");
      const { code, stdout, stderr } = await (args[0] === "watch"
        ? mendWhileWatching(args, cwd)
        : menagerie(args, { cwd }));
      expect([program, code], `${line}\n${stdout}\n${stderr}`).toEqual(["menagerie", 0]);
      printed[args[0]] = stdout;
    }
  }

  expect(Object.keys(printed)).toEqual(["init", "audit", "watch", "tune", "compare", "report"]);
  expect(parse(read("audit/audit.csv"), { columns: true }).find(({ row }) => row === "drinks")).toMatchObject({
    verdict: "dominant",
    cell: "buildings.drinks.effect",
  });
  expect(printed.watch).toMatch(/Rough: 4 of 8 runs.*Final.*Regular players worse off.*still missed/s);
  expect(printed.tune).toContain("meets both targets");

  const verdicts = parse(read("approval/verdicts.csv"), { columns: true });
  const statuses = (id) => verdicts.filter(({ target }) => target === id).map(({ status }) => status);
  expect(["prestige_regular", "artists"].map(statuses)).toEqual([
    ["missed", "met"],
    ["met", "met"],
  ]);
  expect(read("approval/index.html").match(/<h1>.*?<\/h1>/)[0]).toContain("The patch meets");
  expect(read("approval/summary.md")).toMatch(/Drinks stall effect: ×0\.\d.*players are worse off/s);
  expect(read("approval-fr/summary.md")).toContain("Le correctif atteint");
});
