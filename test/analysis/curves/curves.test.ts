import { describe, expect, it } from "vitest";
import { artistDay } from "../../../src/analysis/curves/artist-day.js";
import { growthCurve } from "../../../src/analysis/curves/growth.js";
import { capBindsAfter, offlineCurve, withCapMode } from "../../../src/analysis/curves/offline.js";
import { tipsCurve } from "../../../src/analysis/curves/tips.js";
import { balanceWith } from "../../support/tables.js";

describe("the offline curve", () => {
  const balance = balanceWith();
  const at = (rows, field, ...minutes) => minutes.map((away) => rows.find((row) => row.away_minutes === away)[field]);

  it("has a row every 5 minutes from 0 to 180", () => {
    expect(offlineCurve(balance).map((row) => row.away_minutes)).toEqual(
      Array.from({ length: 37 }, (_, row) => row * 5),
    );
  });

  it("fades from full efficiency to none", () => {
    expect(at(offlineCurve(balance), "efficiency", 10, 30, 45, 60, 90, 120, 180)).toEqual([
      1, 0.75, 0.5, 0.25, 0.125, 0, 0,
    ]);
  });

  it("pays the area under it when there is no cap", () => {
    const rows = offlineCurve(withCapMode(balance, "none"));
    expect(at(rows, "paid_minutes", 15, 30, 60, 120)).toEqual([15, 28.125, 43.125, 50.625]);
  });

  it.each([
    ["total", 28.125, 30],
    ["rate", 8.25, 23.25],
    ["scale", 7.78125, 13.40625],
  ])("pays in %s mode %d minutes for 30, and %d for two hours or three", (mode, half, whole) => {
    expect(at(offlineCurve(withCapMode(balance, mode)), "paid_minutes", 30, 120, 180)).toEqual([half, whole, whole]);
  });

  it("meets the cap after 32.6 minutes, and never once the cap is 42.2%", () => {
    expect(capBindsAfter(balance)).toBeCloseTo(32.6, 1);
    expect(capBindsAfter(balanceWith({ "settings.offline_cap": "42.2%" }))).toBeNull();
  });

  it("is measured whole under tables that starve an animal in minutes", () => {
    const deadly = { ...balance, settings: { ...balance.settings, hungerPerHour: 6000, starvingDamage: 6000 } };
    expect(at(offlineCurve(deadly), "paid_minutes", 120)).toEqual([30]);
  });
});

describe("the growth curve", () => {
  const rows = growthCurve(balanceWith());
  const of = (rarity, growth, from = rows) => from.filter((row) => row.rarity === rarity && row.growth === growth);

  it("takes a common baby 50, 45.45, 41.67 and 38.46 minutes by nursery level, each up to the next tick", () => {
    expect(of("common", 100).map((row) => [row.nursery_level, row.minutes])).toEqual([
      [1, 50],
      [2, 45.5],
      [3, 42],
      [4, 38.5],
    ]);
  });

  it("takes a legendary baby 100 hours", () => {
    expect(of("legendary", 100)[0].minutes).toBe(6000);
  });

  it("gives the stage and the sale value along the way", () => {
    expect(
      [0, 25, 30, 50, 70, 75, 100]
        .map((growth) => of("common", growth)[0])
        .map((row) => `${row.stage} ${row.value_factor}`),
    ).toEqual([
      ...["newborn 1.5", "newborn 1.5", "young 1.5", "young 1.5"],
      ...["adolescent 1.3", "adolescent 1.25", "adult 1"],
    ]);
  });

  it("is the same when the slow babies are watched only at first, as a report does", () => {
    expect(growthCurve(balanceWith(), 200)).toEqual(rows);
  });

  it("follows a baby too slow to watch to the end", () => {
    const balance = balanceWith();
    const slow = growthCurve({ ...balance, rarities: [{ ...balance.rarities[0], growthStep: 24 * 3600 }] });
    expect(of("common", 100, slow)[0].minutes).toBeCloseTo(144_000, -1);
  });
});

describe("the tips curve", () => {
  const rows = tipsCurve(balanceWith({ "settings.tip_cap": "20" }));
  const at = (audience, charisma) => rows.find((row) => row.audience === audience && row.charisma === charisma);

  it.each([
    [10, 15, 1.5],
    [20, 15, 3],
    [10, 30, 3],
    [20, 30, 6],
  ])("gives an audience of %i at charisma %i about %d coins a tick", (audience, charisma, coins) => {
    expect(at(audience, charisma).tips_per_tick / coins).toBeCloseTo(1, 1);
  });

  it("has the interval of a variance of 0.5275 a head, and it holds the true mean", () => {
    const { ci_low, ci_high } = at(10, 15);
    expect((ci_high - ci_low) / 2).toBeCloseTo(1.96 * Math.sqrt(5.275 / 40_000), 3);
    expect([ci_low < 1.5, ci_high > 1.5]).toEqual([true, true]);
  });

  it("goes past the cap, and never over it", () => {
    expect(rows.findLast((row) => row.charisma === 15).tips_per_tick).toBeGreaterThan(19.8);
    expect(Math.max(...rows.map((row) => row.ci_high))).toBe(20);
  });

  it("is flat at zero when no one tips", () => {
    expect(new Set(tipsCurve(balanceWith({ "settings.tip_chance": "0%" })).map((row) => row.tips_per_tick))).toEqual(
      new Set([0]),
    );
  });
});

describe("an artist's day", () => {
  const cells = {
    "settings.set_minutes": 60,
    "settings.fatigue_performance": "70%",
    "settings.mud_performance_loss": "0%",
  };
  const day = artistDay(balanceWith(cells));

  it("runs from 08:00 to 20:00, tiring through each set and fresh after each break", () => {
    expect([day.length, day[0].from, day.at(-1).to]).toEqual([72, 8, 20]);
    expect(day.slice(0, 8).map(({ performance }) => performance)).toEqual([1, 0.95, 0.9, 0.85, 0.8, 0.75, null, 1]);
  });

  it("earns nothing on a break, and more at the peak than at the opening", () => {
    expect(day[6].tips).toBe(0);
    expect(day[35].tips).toBeGreaterThan(2 * day[0].tips);
  });
});
