import { describe, expect, it } from "vitest";
import { findings } from "../../../src/analysis/report/findings.js";
import { runComparison } from "../../../src/analysis/studies/compare.js";
import { leaningsOf } from "../../../src/analysis/studies/leaning.js";
import { withOverrides } from "../../../src/tables/index.js";
import { formulaLab, trialOn } from "../../support/analysis.js";
import { tablesWith } from "../../support/tables.js";

const before = tablesWith({ "settings.lab_fee": 50 });
const [CHEAPER, DEARER] = ["settings.lab_fee=25", "settings.lab_fee=100"];

/** `effect` gives what the patch multiplies each metric by, in a run of some days by some player. */
async function compare(set, effect, options) {
  const formula = (run) => {
    const { coins = 1, progress = coins, visits = 1 } = run.settings.labFee === 50 ? {} : effect(run);
    const luck = 1000 + run.luck();
    return { coins_earned: luck * coins, progress: luck * progress, useful_visit_share: 0.9 * visits };
  };
  const request = { before, after: withOverrides(before, [set]), goals: [], ...trialOn(before) };
  const { study } = await runComparison(formulaLab(formula, options), request);
  return { ...study, found: findings(study, "en") };
}

it("leads with the size of a gain, whatever a side metric does, and speaks of nobody who did not play", async () => {
  const { verdict, worseOff, standings, expert, found } = await compare(CHEAPER, () => ({ coins: 1.69, visits: 0.98 }));
  expect([verdict, worseOff, standings[0].playedOn, expert]).toEqual(["better", [], null, null]);
  expect(found[0]).toMatch(/^The patch leaves Regular players better off: it raises earnings by 69%\./);
  expect(found.join()).not.toMatch(/kind of player|Casual|Devoted/);
});

it("tells a gain of tenfold or more as a factor", async () => {
  const { found } = await compare(CHEAPER, () => ({ coins: 250 }));
  expect(found[0]).toMatch(/it multiplies earnings by 250\..* 250 times as much/);
});

it("says first that earnings hold, where only a side metric moves", async () => {
  const { verdict, found } = await compare(CHEAPER, () => ({ visits: 0.8 }));
  expect([verdict, found[1]]).toEqual(["different", expect.stringMatching(/^It leaves earnings/)]);
});

describe("a loss on the last day", () => {
  it("is a gain when it is made up later", async () => {
    const { verdict, found } = await compare(CHEAPER, ({ days }) => ({ coins: days > 10 ? 1.2 : 0.93 }));
    expect(verdict).toBe("better");
    expect(found[0]).toContain("it raises progress by 20% over 38 days.");
    expect(found[1]).toMatch(/^The dip on day 10 turns into a gain .* earnings −7%/);
    expect(found.join()).not.toContain("cuts");
  });

  it("is no loss when it fades, though progress alone would not have shown it", async () => {
    const study = await compare(CHEAPER, ({ days }) => (days > 10 ? {} : { coins: 0.9, progress: 1 }));
    expect([study.verdict, study.worseOff]).toEqual(["different", []]);
    expect(study.found[1]).toContain("The dip on day 10 is no longer clear when play goes on to day 38.");
  });

  it("is a loss when it lasts, and asks no expert where that is no surprise", async () => {
    const { verdict, expert, found } = await compare(DEARER, () => ({ coins: 0.8 }));
    expect([verdict, expert]).toEqual(["worse", null]);
    expect(found.join()).toContain("The loss lasts when play goes on to day 38.");
  });

  it("is confirmed on seeds of its own", async () => {
    expect((await compare(CHEAPER, ({ seed }) => ({ coins: seed <= 16 ? 0.9 : 1 }))).verdict).toBe("different");
  });

  it("stands as it is when --max-runs leaves no room to play on", async () => {
    const { verdict, standings } = await compare(CHEAPER, () => ({ coins: 0.8 }), { maxRuns: 32 });
    expect([verdict, standings[0].playedOn]).toEqual(["worse", null]);
  });
});

it.each([
  [{ fee: 1.2, ticket: 0.5 }, "That comes from the ticket price, in spite of the lab fee."],
  [{ fee: 1, ticket: 1, both: 0.6 }, "No edit clearly gives most of that alone."],
])("looks for the cause of a late loss in the longer runs, where the edits give %j", async (late, cause) => {
  const formula = ({ settings, days, luck }) => {
    const [fee, ticket] = [settings.labFee === 25, settings.ticketPrice === 77];
    const later = (fee ? late.fee : 1) * (ticket ? late.ticket : 1) * (fee && ticket ? (late.both ?? 1) : 1);
    // On the last of the first days, it is the other edit that looks harmful.
    const [coins, progress] = days > 10 ? [later, later] : [fee ? 0.8 : 1, 1];
    const size = 1000 + luck();
    return { coins_earned: size * coins, progress: size * progress };
  };
  const after = withOverrides(before, [CHEAPER, "settings.ticket_price=77"]);
  const { study } = await runComparison(formulaLab(formula), { before, after, goals: [], ...trialOn(before) });
  expect([study.verdict, findings(study, "en")[0]]).toEqual(["worse", expect.stringContaining(cause)]);
});

it("calls a loss a saving that a dearer price brings for a while", async () => {
  expect((await compare(DEARER, ({ days }) => ({ coins: days > 10 ? 0.8 : 1.05 }))).verdict).toBe("worse");
});

it.each([
  [1.1, "A player who looks ahead disagrees with Regular players, and gains."],
  [1, "A player who looks ahead does not confirm the loss."],
  [0.9, "A player who looks ahead loses too."],
])("checks a surprising loss with an expert, whose progress is multiplied by %d", async (factor, claim) => {
  const { verdict, found } = await compare(CHEAPER, ({ player }) => ({ coins: player.looksAhead ? factor : 0.8 }));
  expect(verdict).toBe("worse");
  expect(found[1]).toContain(claim);
});

describe("a node that nobody feels", () => {
  const compareFavouring = async (branch, factor) => {
    const tables = withOverrides(before, [`players.regular.branch=${branch}`]);
    const lab = formulaLab(({ balance, player, luck }) => {
      const patched = balance.tree.some(({ value }) => value === 0.77);
      return { coins_earned: (1000 + luck()) * (!patched ? 1 : player.looksAhead ? factor : 1.001) };
    });
    const after = withOverrides(tables, ["tree.long_breath.value=0.77"]);
    const { study } = await runComparison(lab, { before: tables, after, goals: [], ...trialOn(tables) });
    return { expert: study.expert, found: findings(study, "en").join("\n") };
  };

  it("is tried by an expert, on the same days, when the player favours another branch", async () => {
    const { found } = await compareFavouring("marsh", 1.25);
    expect(found).toMatch(/A player who looks ahead gains by it\. .* of 10 days: .*25%.* favour another branch/);
  });

  it("is left at that when the expert feels nothing either, or when no leaning is in the way", async () => {
    expect((await compareFavouring("marsh", 1)).found).not.toContain("looks ahead");
    expect((await compareFavouring("adaptation", 1.25)).expert).toBeNull();
  });
});

it.each([
  ["species.zebra.price=*2", -1],
  ["settings.ticket_price=*2", 1],
  ["buildings.drinks.upgrade_cost=*0.5", 1],
  ["buildings.drinks.effect=*0.5", -1],
  ["settings.nursery_keeper_relief=*0.5", -1],
  ["biomes.forest.temperature=16", 0],
  ["settings.offline_cap_mode=rate", 0],
])("expects of %s the sign %d", (set, sign) => {
  expect(leaningsOf(before, withOverrides(before, [set]), [set.split("=")[0]])).toEqual([sign]);
});

it("leads with progress when a prestige on the last day hides most of a gain", async () => {
  const { found } = await compare(CHEAPER, () => ({ coins: 1.05, progress: 1.3 }));
  expect(found[0]).toContain("it raises progress by 30%.");
});
