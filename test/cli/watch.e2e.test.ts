import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { menagerie } from "../support/cli.js";
import { TARGETS_HEADER, writeLines } from "../support/results.js";
import { scratch } from "../support/scratch.js";
import { PATIENCE, startWatch } from "../support/watch.js";

const SMALL = ["--player", "casual", "--days", "1"];

describe("a page that watches", () => {
  let watch;
  beforeAll(async () => {
    watch = await startWatch([...SMALL, "--runs", "16"]);
    expect((await watch.until()).at(-1)).toMatchObject({ runs: 16, changedCells: 0, verdict: "identical" });
  });
  afterAll(async () => {
    expect((await watch.stop()).code).toBe(130);
    expect(readdirSync(watch.cwd)).toEqual(["game"]);
  });

  async function statusOf(path, { body, ...options } = {}) {
    const sent = request(new URL(path, watch.url), options);
    const [response] = await once(sent.end(body), "response");
    response.destroy();
    return response.statusCode;
  }
  const tryOut = (tried, headers) => statusOf("/tried", { method: "PUT", body: JSON.stringify(tried), headers });

  it("answers a save roughly, then as compare does", async () => {
    watch.save({ ticket_price: 40 });
    const lines = await watch.until();
    expect(lines.slice(0, 2)).toMatchObject([4, 8].map((runs) => ({ runs, final: false, changedCells: 1 })));
    const old = new URL("../fixtures/tables-v2", import.meta.url).pathname;
    const cold = await menagerie(
      ["compare", old, "game", ...SMALL, "--runs", "16", "--workers", "1", "--json", "--out", join(scratch(), "out")],
      { cwd: watch.cwd },
    );
    const { verdict, summary, findings, targets } = JSON.parse(cold.stdout);
    expect(lines.at(-1)).toMatchObject({ runs: 16, verdict, summary, findings, targets });
  });

  it("keeps the last good result under a broken cell, and needs no run to go back", async () => {
    const report = async () => (await fetch(new URL("/report", watch.url))).text();
    const good = await report();
    watch.save({ ticket_price: "#REF!" });
    const [{ problems }] = await watch.until((line) => line.problems);
    expect(problems.join()).toMatch(/settings\.csv, row \d+.*#REF!/);
    expect(await report()).toBe(good);
    watch.save({});
    expect((await watch.until()).filter(({ runs }) => runs < 16)).toEqual([]);
  });

  it("tries a value without writing it, and says what is wrong with a bad one", async () => {
    const saved = watch.saved();
    expect(await tryOut([{ address: "settings.ticket_price", value: "40" }])).toBe(204);
    expect((await watch.until()).at(-1)).toMatchObject({ changedCells: 1, set: ["settings.ticket_price=40"] });
    await tryOut([{ address: "settings.tip_chance", value: "lots" }]);
    expect((await watch.until((line) => line.problems)).at(-1).problems.join()).toContain("settings.tip_chance=lots");
    expect([await tryOut({}), await statusOf("/tried", { method: "PUT", body: "{" })]).toEqual([400, 400]);
    expect(watch.saved()).toBe(saved);
  });

  it("refuses a foreign Host or Origin", async () => {
    const { hostname, port } = new URL(watch.url);
    expect(hostname).toBe("127.0.0.1");
    for (const path of ["/", "/states", "/report", "/cells?q=tip"]) {
      expect(await statusOf(path, { headers: { host: `localhost:${port}` } })).toBe(200);
      expect(await statusOf(path, { headers: { host: `zoo.example:${port}` } })).toBe(403);
    }
    for (const origin of ["http://zoo.example", "http://127.0.0.1:1", "null"])
      expect(await tryOut([], { origin })).toBe(403);
  });

  it("says when its port is taken", async () => {
    const { code, stderr } = await menagerie(["watch", "--port", new URL(watch.url).port, "--workers", "1"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("--port")]);
  });
});

it("refuses a path that is not there", async () => {
  const { code, stderr } = await menagerie(["watch", "--balance", "my-zo"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("my-zo: there is no such file")]);
});

it("waits for tables that can be read, and drops endless work for a newer save", async () => {
  const watch = await startWatch([...SMALL, "--runs", "40000"], { ticket_price: "free" });
  onTestFinished(watch.stop);
  await watch.until((line) => line.problems);
  watch.save({});
  await watch.until(({ runs, changedCells }) => runs > 0 && changedCells === 0);
  watch.save({ ticket_price: 40 });
  const lines = await watch.until(({ changedCells }) => changedCells === 1);
  expect([lines.at(-1).runs, lines.some(({ final }) => final)]).toEqual([4, false]);
});

it("compares with --against, writes --out, and exits 1 on a broken target with --fail-on-miss", async () => {
  const old = new URL("../fixtures/tables-v2", import.meta.url).pathname;
  const folder = scratch();
  const targets = join(
    folder,
    writeLines(folder, "wishes.csv", TARGETS_HEADER, "steady,casual,coins_earned,mean,1,,*1.03,"),
  );
  const flags = ["--against", old, "--targets", targets, "--fail-on-miss", "--out", "out", "--runs", "4"];
  const watch = await startWatch([...SMALL, ...flags], { ticket_price: 40 });
  onTestFinished(watch.stop);
  expect((await watch.until()).at(-1)).toMatchObject({ changedCells: 1, verdict: "breaks_targets" });
  await expect.poll(() => watch.output.stderr, PATIENCE).toContain("Save to run again");
  expect([existsSync(join(watch.cwd, "out/index.html")), (await watch.stop()).code]).toEqual([true, 1]);
});
