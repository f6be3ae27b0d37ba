import { describe, expect, it } from "vitest";
import { METRIC_IDS } from "../../../src/analysis/metrics.js";
import { findings } from "../../../src/analysis/report/findings.js";
import { LANGUAGES } from "../../../src/text/language.js";
import {
  branch,
  comparison,
  grid,
  moved,
  sensitivity,
  sweep,
  TIP_CHANCE,
  target,
  tipSweep,
  tuning,
  value,
  variant,
} from "./studies.js";

const headline = (study, language = "en") => findings(study, language)[0];
const sooner = { hours_to_first_prestige: moved(-5, -7, -3) };

describe("a sweep's findings", () => {
  it("says what a cell does, for whom, and how surely", () => {
    expect(headline(tipSweep("10%", sooner))).toBe(
      "Doubling the tip chance brings the first prestige 5 h sooner. Regular players, on average: between 3 and 7 h sooner. This is variant v1.",
    );
  });

  it("says it in French, with French numbers", () => {
    expect(headline(tipSweep("7.5%", { hours_to_first_prestige: moved(-4.5, -7, -2.5) }), "fr")).toBe(
      "Porter la chance de pourboire à 7,5 % avance le premier prestige de 4,5 h. Profil Régulier, en moyenne : entre 2,5 et 7 h plus tôt. C'est la variante v1.",
    );
  });

  it("gives both ends of an interval that holds zero", () => {
    expect(headline(tipSweep("2.5%", { hours_to_first_prestige: moved(-2.5, -9, 4) }))).toContain(
      "Halving the tip chance has no clear effect. On the first prestige, no clear effect: between 9 h sooner and 4 h later.",
    );
  });

  it("claims nothing from a difference that the correction for chance threw out", () => {
    const found = headline(tipSweep("10%", { hours_to_first_prestige: moved(-5, -9, -1, { clear: false }) }));
    expect(found).toContain("no clear effect: between 1 and 9 h sooner, which may be chance");
    expect(found).not.toContain("brings");
  });

  it("tells amounts as percentages, and shares from what to what", () => {
    const effects = { coins_earned: moved(30_000, 20_000, 40_000), artist_income_share: moved(0.01, 0.005, 0.015) };
    expect(headline(tipSweep("10%", effects))).toContain(
      "raises earnings by 30%. Regular players, on average: between 20% and 40% more. It also takes the artists' share of earnings from 8% to 9%.",
    );
  });

  it("tells a change too small for the rounded figures by its size", () => {
    expect(headline(tipSweep("10%", { offline_share: moved(0.004, 0.003, 0.005) }))).toContain(
      "raises the share earned while away by 0.4 points.",
    );
  });

  it("gives the games that reach a milestone on each side, and the pairs used", () => {
    const partly = moved(-5, -7, -3, { pairs: 11, reachedBefore: 12, reachedAfter: 14 });
    expect(headline(tipSweep("10%", { hours_to_first_prestige: partly }))).toContain(
      "(reached in 12 of 32 games before and 14 after; 11 compared)",
    );
  });

  it("leads with a change in how many games reach a milestone", () => {
    const gained = moved(null, null, null, { pairs: 0, reachedBefore: 0, reachedAfter: 20, reachClear: true });
    expect(headline(tipSweep("10%", { hours_to_first_prestige: gained }))).toContain(
      "lets 20 of 32 games reach the first prestige by day 10, against 0 today.",
    );
  });

  it("doubts a total that rises with a later prestige, and no other", () => {
    const withEarnings = (hours) =>
      headline(tipSweep("1%", { hours_to_first_prestige: hours, coins_earned: moved(38_000, 30_000, 46_000) }));
    expect(withEarnings(moved(17, 16, 18))).toContain("may only show where the last day falls");
    expect(withEarnings(moved(-17, -18, -16))).not.toContain("last day");
  });

  it("gives the counts, and no size, when many games no longer reach a milestone", () => {
    const fewer = moved(2, 1, 3, { clear: false, pairs: 20, reachedBefore: 32, reachedAfter: 20 });
    expect(headline(tipSweep("1%", { hours_to_first_prestige: fewer }))).toContain(
      "On the first prestige, reached in 32 of 32 games before and 20 after; 20 compared.",
    );
  });

  it("says so when a change puts a milestone out of reach", () => {
    const lost = moved(null, null, null, { pairs: 0, reachedAfter: 0, reachClear: true });
    expect(headline(tipSweep("1%", { hours_to_first_prestige: lost }))).toContain(
      "pushes the first prestige past day 10 in every game. Regular players: reached in 32 of 32 games before and 0 after.",
    );
  });

  it("leads with the mechanic that was swept, not with an income that merely follows", () => {
    const effects = { night_coins: moved(0.2, 0.1, 0.3), artist_payback_days: moved(-0.2, -0.3, -0.1) };
    expect(headline(tipSweep("10%", effects))).toContain("brings the first artist's payback 0.2 park days sooner");
  });

  it("says that a cell had no effect, and names the cap that binds", () => {
    const caps = [{ cap: "tips", address: "settings.tip_cap", share: 0.5 }];
    const study = tipSweep("10%", {}, { cells: [{ address: TIP_CHANCE, relative: false, inert: true, caps }] });
    expect(headline(study)).toBe(
      "Changing the tip chance had no effect on the games played. Tried alone, it left every game exactly as it was. The tip cap binds 50% of the time for Casual players, and may be why.",
    );
  });

  it("names the variant that misses a target met today", () => {
    const cells = (text) => ({ [TIP_CHANCE]: value(text) });
    const study = sweep([
      variant("baseline", cells("5%"), {}, [target("met", 96)]),
      variant("v1", cells("20%"), sooner, [target("missed", 60)]),
      variant("v2", cells("6%"), {}, [target("met", 95)]),
    ]);
    expect(findings(study, "en")).toContain(
      "1 of 2 variants misses a target that is met today. v1 · Tip chance 20%. First prestige (Regular): 2.5 days in the median game (goal: 3 to 7 days).",
    );
  });

  it("gives each cell of a grid a finding of its own", () => {
    const claims = findings(grid(10, 11), "en").map((finding) => finding.split(". ")[0]);
    expect(claims).toContain("Doubling the tip chance raises earnings by 20%");
    expect(claims).toContain("Raising the species' price by 50% cuts earnings by 10%");
  });

  it("finds a cell's trend across sampled variants", () => {
    // From 84,000 to 120,000 coins.
    expect(headline(grid(10, 11, { design: "sobol" }))).toContain(
      "Taking the tip chance from 1% to 10% raises earnings by 43%.",
    );
  });

  it("warns that one game tells nothing, and of a precision not reached", () => {
    expect(findings(tipSweep("10%", {}, { runs: 1 }), "en").join()).toContain("cannot tell an effect from luck");
    expect(findings(tipSweep("10%", {}, { precision: { asked: 0.02, reached: 0.05 } }), "en").join()).toContain(
      "short of the precision asked for, 2%. The widest margin is 5%.",
    );
  });
});

describe("the findings on the game as it stands", () => {
  it("open with the targets, counting only those that were run", () => {
    const targets = [target("missed", 200), target("met", 96), target("not_run", null)];
    expect(headline(sweep([variant("baseline", {}, {}, targets)]))).toBe(
      "The game misses 1 of its 2 targets. First prestige (Regular): 8.3 days in the median game (goal: 3 to 7 days).",
    );
  });

  it.each([
    [12, "Regular players reach the first prestige in only 12 of 32 games within 10 days."],
    [0, "Regular players never reach the first prestige within 10 days."],
  ])("give no time for a milestone that %i games of 32 reach", (reachedAfter, sentence) => {
    const found = findings(
      sweep([variant("baseline", {}, { hours_to_first_prestige: { reachedAfter } })]),
      "en",
    ).join();
    expect(found).toContain(sentence);
    expect(found).not.toContain("Regular players first prestige");
    expect(found.includes("the games that got there")).toBe(reachedAfter > 0);
  });

  it("never round a miss into its goal", () => {
    expect(headline(sweep([variant("baseline", {}, {}, [target("missed", 71.9)])]))).toContain(
      "just under 3 days in the median game (goal: 3 to 7 days)",
    );
  });

  it("say how far the best branch leads, and what the offline cap costs", () => {
    const branches = [branch("spawn", 40), branch("marsh", 50), branch("adaptation", 45)];
    const caps = [{ cap: "offline", address: "settings.offline_cap", share: 0.5 }];
    const found = findings(sweep([variant("baseline")], { branches, caps }), "en").join();
    expect(found).toContain("Taking the Marsh branch first earns 25% more DNA than Spawn.");
    expect(found).toContain("costs Casual players 50% of their paid time, on average. It binds after 32.6 min away.");
  });
});

describe("a comparison's findings", () => {
  it("give the verdict, the effect with its cause, the doubt on the pace, and who loses", () => {
    expect(findings(comparison(), "en")).toEqual([
      "The patch leaves players better off. Offline cap: 25% → 35%. Tip chance: 5% → 8%.",
      "It raises the pay for a night away by 40%. Regular players, on average: between 30% and 50% more. Most of that comes from the offline cap.",
      "It has no clear effect on the first prestige. Regular players, on average: between 9 h sooner and 4 h later.",
      "Casual and Regular players are not clearly worse off.",
    ]);
  });

  it("say what a loss is, where a figure falls and nobody is worse off", () => {
    const after = variant("after", {}, { coins_earned: moved(-20_000, -30_000, -10_000) });
    expect(findings(comparison({ verdict: "different", after }), "en").at(-1)).toBe(
      "Casual and Regular players are not clearly worse off. A loss is a fall in progress over the whole game, or more deaths or game overs. No other fall counts as one.",
    );
  });

  it("name the target that breaks and the player who is worse off", () => {
    const after = variant("after", {}, { coins_earned: moved(-20_000, -30_000, -10_000) }, [target("missed", 200)]);
    const worseOff = [{ player: "regular", metric: "coins_earned" }];
    const found = findings(comparison({ verdict: "breaks_targets", after, worseOff }), "en");
    expect(found[0]).toContain("The patch breaks 1 target.");
    expect(found[1]).toBe(
      "First prestige (Regular) now misses its target. 8.3 days in the median game (goal: 3 to 7 days).",
    );
    expect(found.at(-1)).toContain("Regular players are worse off.");
  });

  it("judge a relative target on its whole interval", () => {
    const relative = { minFactor: 0.97, max: null, ratio: { value: 0.98, low: 0.95, high: 1.01 } };
    const after = variant("after", {}, {}, [target("missed", 94, relative)]);
    expect(findings(comparison({ verdict: "breaks_targets", after }), "en")[1]).toContain(
      "Between −5% and +1% in the median game (goal: at most 3% sooner than today)",
    );
  });

  it("find nothing more to say of tables compared with themselves", () => {
    expect(findings(comparison({ verdict: "identical", changes: [] }), "en")).toEqual([
      "The patch changes nothing in play. The two sets of tables hold the same values.",
    ]);
  });

  it("tell a formula by its factor, and a new row as added", () => {
    const changes = [
      {
        address: "settings.dna",
        before: "floor(sqrt(earnings - 10))",
        after: "0.74 * floor(sqrt(earnings - 10))",
        note: "",
      },
      { address: "settings.tip_cap", before: "level + 20", after: "2 * level + 20", note: "" },
      { address: "buildings.stage.cost", before: "20 * 1.6 ^ (owned - 1)", after: "30 * 1.6 ^ (owned - 1)", note: "" },
      { address: "species.okapi", before: null, after: "okapi", note: "" },
    ];
    expect(headline(comparison({ changes }))).toContain(
      "DNA curve: ×0.74. Tip cap: a new formula. Stage cost: ×1.5. Okapi row: added.",
    );
  });

  it("open with the targets that a patch mends, and own up to those that it edits", () => {
    const tips = (status) => target(status, 1, { id: "tips", metric: "tips_earned" });
    const effects = { tips_earned: moved(0.1, 0.05, 0.15), coins_earned: moved(50_000, 40_000, 60_000) };
    const [first, second] = findings(
      comparison({
        verdict: "mixed",
        changes: [...comparison().changes, { address: "targets.tips", before: null, after: "tips", note: "" }],
        before: variant("baseline", {}, {}, [target("met", 96), tips("missed")]),
        after: variant("after", {}, effects, [target("met", 96), tips("met")]),
      }),
      "en",
    );
    expect(first).toBe(
      "The patch meets both targets, 1 more than today. Offline cap: 25% → 35%. Tip chance: 5% → 8%. 1 target added, dropped or edited. The targets look no further than day 10 for Regular players.",
    );
    expect(second).toContain("It raises tips by 20%.");
  });

  it("count the live zoos that gain and lose", () => {
    const live = { zoos: 200, skipped: 0, earnLess: 12, earnMore: 180 };
    expect(findings(comparison({ live }), "en")[1]).toContain("Of 200 live zoos, 180 would earn more and 12 less.");
  });
});

describe("a tuning's findings", () => {
  it("list the values to change", () => {
    expect(headline(tuning("tuned"))).toBe(
      "Changing 2 values meets the target. Offline cap: 25% → 35%. Tip chance: 5% → 8%. Confirmed on games that the search never saw. The target looks no further than day 10 for Regular players.",
    );
  });

  it("claim no more targets than were asked about", () => {
    expect(headline(tuning("already_met"))).toBe(
      "The tables already meet the target. Nothing needs to change. The target looks no further than day 10 for Regular players.",
    );
  });

  it("name the targets that conflict", () => {
    const targets = [target("met", 96), target("missed", 1, { id: "nights", metric: "night_coins" })];
    const study = tuning("impossible", {
      conflict: ["prestige", "nights"],
      comparison: comparison({ after: variant("after", {}, {}, targets) }),
    });
    expect(headline(study)).toContain(
      "cannot be met together: First prestige (Regular) and Coins from a night away (Regular).",
    );
  });
});

describe("a sensitivity's findings", () => {
  it("rank the cells, and say which cannot be told from zero", () => {
    const found = findings(
      sensitivity({ "settings.ticket_price": 0.7, [TIP_CHANCE]: 0.2, "settings.lab_fee": 0.01 }),
      "en",
    );
    expect(found[0]).toContain(
      "The ticket price matters most for the first prestige. It accounts for 70% of the variation.",
    );
    expect(found[1]).toContain(
      "The tip chance accounts for 20% of the variation. Regular players: between 15% and 25%.",
    );
    expect(found[2]).toContain("No clear effect from the lab fee. Its share cannot be told from zero");
  });

  it("pick no winner between two whose intervals overlap", () => {
    expect(headline(sensitivity({ "settings.ticket_price": 0.45, [TIP_CHANCE]: 0.4 }))).toBe(
      "The ticket price and the tip chance matter most for the first prestige.",
    );
  });

  it("survive a milestone that is never reached", () => {
    const found = findings(sensitivity({ [TIP_CHANCE]: 0 }, { deviation: 0, unreached: 320 }), "en");
    expect(found[0]).toContain("No value in the plan clearly moves the first prestige.");
    expect(found[1]).toContain("is not reached in 320 of 320 games");
  });
});

it.each(LANGUAGES)("shows no id, NaN or undefined for any metric, in %s", (language) => {
  for (const metric of METRIC_IDS) {
    const found = findings(tipSweep("10%", { [metric]: moved(0.25, 0.125, 0.375) }), language);
    expect(found[0], metric).toMatch(/^Doubl.*\d/);
    expect(found.join()).not.toMatch(/_|NaN|undefined|null/);
  }
});

it("names each limit that binds, and puts a full purse right under the verdict", () => {
  const study = comparison({ caps: [{ cap: "tips", address: "settings.tip_cap", share: 0.5 }] });
  study.after.players[1].limits = [
    { limit: "buildings.drinks.max_level", runs: 32, hours: 30, share: 0.8 },
    { limit: "purse", runs: 32, hours: 200, share: 0.1 },
  ];
  const found = findings(study, "en");
  expect(found[1]).toContain(
    "Income stops at the purse's limit of 9T coins. Regular players: the purse is full from day 9",
  );
  expect(found.at(-1)).toBe(
    "2 limits bind. Tip cap: 50% of performances for Casual players, on average. Drinks stall top level: from day 2.",
  );
});
