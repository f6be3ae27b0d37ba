import { describe, expect, it } from "vitest";
import { mostAnimals } from "../../src/sim/index.js";
import { adviceOn, shippedTables, withOverrides } from "../../src/tables/index.js";
import { CARNIVAL, tablesWithEvents, WEEKEND } from "../support/events.js";
import { tablesWith } from "../support/tables.js";
import { FROZEN_2, frozenWith } from "../support/zoo.js";
import { load, refusal } from "./support.js";

describe("the room in a zoo", () => {
  const roomFor = (room: number | string, enclosures: number) => ({
    "settings.enclosure_room": room,
    "buildings.enclosure.max_count": enclosures,
    "buildings.enclosure.max_level": 25,
    "nursery.*.slots": 4,
  });

  it("may be 2,000 animals, and no more", async () => {
    expect(mostAnimals(tablesWith(roomFor(499, 4)).balance)).toBe(2000);
    expect(await refusal(() => tablesWith(roomFor(500, 4)))).toMatch(
      /settings\.enclosure_room=500: .*room for 2,004 animals, and the limit is 2,000\. Lower enclosure_room/,
    );
  });

  it("counts the roomiest level, and only the enclosures that the largest map has plots for", () => {
    const balance = frozenWith(roomFor("30 - abs(level - 7)", 100), FROZEN_2);
    const lessHome = { ...balance, map: balance.map.filter(({ park, kind }) => park || kind !== "plot") };
    expect([balance, lessHome].map(mostAnimals)).toEqual([15 * 30 + 4, 15 * 30 + 4]);
  });
});

describe("cells that contradict each other", () => {
  it.each([
    [{ "settings.closes_at": 8, "settings.opens_at": 8 }, "opens_at is 8 and must be below closes_at"],
    [{ "settings.tip_max": 2, "settings.tip_min": 3 }, "settings.tip_max=2: tip_min is 3 and must be at most tip_max"],
    [{ "settings.start_plot": "gate" }, '"gate" is not a plot'],
    [{ "settings.tip_cap": "1 / (level - 3) ^ 2" }, "when level is 3"],
    [{ "species.panda.biome": "forrest" }, "Did you mean forest?"],
    [{ "species.panda.min_temperature": 99 }, "min_temperature is 99, above max_temperature"],
    [{ "stages.newborn.from_growth": 5 }, "The first row starts at 0"],
    [{ "stages.adolescent.from_growth": 30 }, "30 is not above 30"],
    [{ "hours.*.from_hour": 9 }, "hours.peak.from_hour: 9 is not above 9"],
    [{ "offline.left.away": "1s" }, "The first row is at 0"],
    [{ "offline.asleep.away": "1h" }, "1h is not above 1h"],
    [{ "nursery.1.slots": 20 }, "is fewer than the level before has"],
    [{ "coats.*.weight": 0 }, "every weight is 0"],
    [{ "items.*.kind": "toy" }, "no row has the kind ration"],
    [{ "fittings.heater.degrees": "" }, "Write the degrees"],
    [{ "buildings.enclosure.kind": "lab" }, "no row has the kind enclosure"],
    [{ "buildings.enclosure.max_count": 0 }, "a new zoo has one"],
    [{ "buildings.drinks.sells": "" }, "Write what this stall sells"],
    [{ "buildings.lab.sells": "drink" }, "only a stall sells"],
    [{ "buildings.drinks.effect": "" }, "Write a formula of level"],
    [{ "buildings.lab.max_level": 2, "buildings.lab.upgrade_cost": "" }, "or set max_level to 1"],
    [{ "buildings.drinks.max_level": 500, "buildings.drinks.upgrade_cost": "10 ^ level" }, "overflows"],
    [{ "tree.keen_guides.parent": "lucky_tours" }, "keen_guides and lucky_tours need each other in a cycle"],
    [{ "tree.keen_guides.parent": "keen_guides" }, "is its own parent"],
    [{ "tree.thrift.excludes": "" }, "rich_genes excludes thrift, but not the reverse"],
    [{ "tree.thrift.excludes": "thrift" }, "is the node itself or its parent"],
    [{ "tree.thrift.value": 35 }, "35 is over 100%"],
    [{ "players.casual.first_hour": 23, "players.casual.last_hour": 9 }, "is after last_hour"],
    [{ "players.casual.visits": 25, "players.casual.visit_length": "1h" }, "do not fit in a day"],
    [{ "targets.*.min": "", "targets.*.max": "" }, "could never be missed"],
    [{ "targets.*.min": 2, "targets.*.max": 1 }, "could never be met"],
  ])("are refused: %j", async (cells, message) => {
    expect(await refusal(() => tablesWith(cells))).toContain(message);
  });

  it("are refused when an adult sells for more than it costs, and not when it sells for as much", async () => {
    const plain = { "species.*.price": 100, "coats.*.appeal": 1, "settings.charm_factor": 1, "settings.truck_fee": 0 };
    const selling = (share) => tablesWith({ ...plain, "settings.adult_premium": 0.5, "settings.resale_share": share });
    expect(await refusal(() => selling("51%"))).toMatch(/money loop: .* bought for 50 and sold for 51/);
    expect(selling("50%").balance.settings.resaleShare).toBe(0.5);
  });
});

describe("rows", () => {
  const map = (...rows) => ({
    "map.csv": ["id,kind,x,y,width,height", "walk,paved,0,0,1,9", "home,plot,1,0,3,3", ...rows].join("\n"),
    "settings.csv": "id,value\nstart_plot,home",
  });
  const GATE = "gate,gate,0,8,1,1";

  it.each([
    [{ "moods.csv": "id,appeal\nhappy,1" }, "moods.csv: it has no row for calm, bored"],
    [{ "surfaces.csv": "id,pull,capacity\npaved,1,9\nmud,1,9" }, "it has no row for bridge"],
    [
      { "nursery.csv": "id,cost,growth_bonus,slots,temperature_relief,care_protocol\n2,0,0,1,0,no" },
      "stands where level 1 should",
    ],
    [
      {
        "artists.csv":
          "id,name_en,name_fr,emoji,hire_cost,wage,charisma,radius,animal_effect\nkeeper,K,K,🎻,1,1,1,1,none",
      },
      "names the other job",
    ],
    [map(), "no row has the kind gate"],
    [map(GATE, "back,gate,0,0,1,1"), "map.csv, row 5, kind: gate is already the gate"],
    [map(GATE, "next,plot,3,2,3,3"), "next overlaps home"],
    [map(GATE, "pond,water,0,8,2,2"), "pond overlaps gate"],
    [map(GATE, "far,paved,60,0,9,1"), "reaches past 64 tiles"],
  ])("that the sim cannot run on are refused (%#)", async (files, message) => {
    expect(await refusal(load(files))).toContain(message);
  });

  it("earn a warning for a plot that no path reaches", async () => {
    const advice = adviceOn(await load(map(GATE, "island,plot,9,9,3,3")));
    expect(advice.map(String)).toEqual([
      "map.csv, row 5: no path leads from the gate to plot island. Lay one beside it.",
    ]);
  });

  it("earn a warning when one absence kills a healthy animal", () => {
    const tables = tablesWith({
      "settings.temperature_damage_3": 100,
      "species.panda.max_temperature": 90,
      "species.panda.min_temperature": 80,
    });
    expect(adviceOn(tables).join("\n")).toMatch(
      /a healthy panda \(adult, in its forest enclosure\) dies of cold after 1h away/,
    );
  });

  it("earn a warning when the average newborn sells for more than its egg", async () => {
    const looks = ["settings.charm_factor=1", "coats.*.appeal=x1", "settings.resale_share=50%"];
    const advice = async (premium, factor, ...others) => {
      const tables = await tablesWithEvents(`sale,Sale,Soldes,egg_price,${factor},2027-04-01,2027-04-03,,`, ...others);
      return adviceOn(withOverrides(tables, [...looks, `settings.baby_premium=${premium}`])).join();
    };
    expect(await advice("x1.5", "x0.75")).toBe("");
    expect(await advice("x1.5", "x0.74")).toMatch(/^events.csv, row 2, factor: .* Keep them at x0.75 or more/);
    const fridays = "fridays,F,F,egg_price,x0.9,2027-01-01,2027-01-01,weekly,";
    expect(await advice("x1.5", "x0.8", fridays)).toMatch(
      /^events.csv, row 3, factor: with egg prices at x0.72 in all/,
    );
    expect(await advice("x3", "x1")).toMatch(/^--set settings.baby_premium=x3: .* sells for 1.5 times/);
  });

  it("earn a warning when two events share a stat and dates", async () => {
    const tables = await tablesWithEvents(WEEKEND, CARNIVAL, "copy,C,C,tickets,x2,2027-01-16,2027-01-17,weekly,");
    expect(adviceOn(tables).map(String)).toEqual([
      "events.csv, row 4: copy has the stat and the dates of rush, so the two multiply. Delete one, unless that is meant.",
    ]);
  });

  it("earn none as they ship", () => {
    expect([...shippedTables().warnings, ...adviceOn(shippedTables())]).toEqual([]);
  });
});
