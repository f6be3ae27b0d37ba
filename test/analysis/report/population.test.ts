import { describe, expect, it } from "vitest";
import { stayOf } from "../../../src/analysis/measure/stay.js";
import { composeReport } from "../../../src/analysis/report/compose.js";
import { findings } from "../../../src/analysis/report/findings.js";
import { Lab } from "../../../src/analysis/runs/lab.js";
import { runComparison } from "../../../src/analysis/studies/compare.js";
import { runSweep } from "../../../src/analysis/studies/sweep.js";
import { withOverrides } from "../../../src/tables/index.js";
import { planOf, runWith, trialOn } from "../../support/analysis.js";
import { FROZEN } from "../../support/zoo.js";

const OLD = { ...FROZEN, targets: [] };
const ASSUMED = withOverrides(FROZEN, [
  "players.casual.share=75%",
  "players.casual.quits_after=4d",
  "players.regular.share=25%",
]);
const tablesWith = (...cells) => ({ ...withOverrides(ASSUMED, cells), targets: [] });

/** Nothing new ever comes, unless tickets are free. A day makes 10 coins a visit and spends half. */
function run({ player, days, balance, formulas }) {
  const totals = Array.from({ length: days }, (_, day) => player.visits * (day + 1)).map((visits) => ({
    made: 10 * visits,
    spent: 5 * visits,
  }));
  const quits = player.quitsAfter && balance.settings.ticketPrice > 0 ? player.quitsAfter / 86_400 : Infinity;
  const result = runWith({ coins_earned: 1000 }, days, formulas);
  return { ...result, pacing: { ...result.pacing, stay: stayOf(totals, quits, Infinity) } };
}

const lab = () =>
  new Lab({ workers: 1, executor: { capacity: 1, run: async (job) => ({ runs: job.starts.map(() => run(job)) }) } });
const trial = (tables) =>
  trialOn(tables, { players: tables.players.filter(({ id }) => id === "casual" || id === "regular") });

async function swept(tables, ...lines) {
  const plan = lines.length > 0 ? await planOf(tables, "cell,values", ...lines) : null;
  return (await runSweep(lab(), { ...trial(tables), tables, plan, design: { name: "grid" } })).study;
}

async function compared(...cells) {
  const [before, after] = [tablesWith(), tablesWith(...cells)];
  return (await runComparison(lab(), { ...trial(before), before, after, goals: [] })).study;
}

const sectionsOf = (study) => composeReport(study, "en").sections.map(({ id }) => id);
const told = (study) => findings(study, "en").find((finding) => finding.startsWith("If players are as assumed"));
const NO_CHANGE = /changes nothing|no clear effect|untested/i;

describe("a report", () => {
  it("weighs each kind by its share, and counts coins only while it plays", async () => {
    const study = await swept(tablesWith());
    // 750 casual players make 20 coins a day for 4 days, and 250 regular ones 50 for 10.
    expect(told(study)).toBe(
      "If players are as assumed, 250 of 1,000 are still playing on day 10. Half are gone by day 4. " +
        "In all they make 185K coins and spend 92.5K.",
    );
    expect(sectionsOf(study)).toContain("population");
  });

  it("names the day by which everyone has gone", async () => {
    expect(told(await swept(tablesWith("players.regular.quits_after=7d")))).toContain("has quit by day 7.");
  });

  it("scales shares that do not add up, and says so", async () => {
    const finding = told(await swept(tablesWith("players.regular.share=75%")));
    expect(finding).toMatch(/500 of 1,000 .* The shares add up to 150%, and are scaled to 100%/);
  });

  it("leaves out a kind that did not run, and says so", async () => {
    const finding = told(await swept(tablesWith("players.casual.share=25%", "players.devoted.share=50%")));
    expect(finding).toMatch(/500 of 1,000 .* Devoted players \(50% of all\) did not run/);
    expect(finding).not.toContain("scaled");
  });

  it("has no population for tables with no shares", async () => {
    const study = await swept(OLD);
    expect(told(study)).toBeUndefined();
    expect(sectionsOf(study)).not.toContain("population");
  });
});

describe("a changed assumption", () => {
  it("leads a comparison, before and after", async () => {
    const study = await compared("players.casual.quits_after=20d");
    expect(findings(study, "en")[0]).toContain("1,000 of 1,000 are still playing on day 10, against 250 today");
    expect(findings(study, "en").join()).not.toMatch(NO_CHANGE);
    expect(study.verdict).not.toBe("identical");
    expect(sectionsOf(study).slice(0, 2)).toEqual(["changes", "population"]);
  });

  it("leads a sweep with the variant that moves the population most", async () => {
    const study = await swept(tablesWith(), "players.casual.share,25% | 70%");
    expect(findings(study, "en")[0]).toMatch(/500 of 1,000 .* against 250 today. v1 · Casual share of players 25%/);
    expect(findings(study, "en").join()).not.toMatch(NO_CHANGE);
    expect(study.cells[0].inert).toBe(false);
    expect(sectionsOf(study)[0]).toBe("population");
  });

  it("is told in coins when as many players are left", async () => {
    expect(told(await compared("players.casual.quits_after=8d"))).toContain("make 245K coins, against 185K today");
  });

  it("says what it needs when there is no population to move", async () => {
    const [first] = findings(await swept(OLD, "players.casual.quits_after,1d | 2d"), "en");
    expect(first).toContain("a player who has a share");
  });
});

it("tells what a patch to the game does to the population only when that is clear", async () => {
  expect(told(await compared("settings.ticket_price=0"))).toContain("against 250 today");
  expect(told(await compared("settings.ticket_price=*2"))).toBeUndefined();
});
