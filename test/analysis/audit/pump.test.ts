import { describe, expect, it } from "vitest";
import { Feeder } from "../../../src/analysis/audit/feeder.js";
import { tryPump } from "../../../src/analysis/audit/pump.js";
import { DEFAULTS } from "../../../src/analysis/defaults.js";
import { composeReport } from "../../../src/analysis/report/compose.js";
import { findings } from "../../../src/analysis/report/findings.js";
import { pageOf } from "../../../src/analysis/report/page/page.js";
import { COIN, checkZoo, friendsRoom } from "../../../src/sim/index.js";
import { shippedTables, withOverrides } from "../../../src/tables/index.js";
import { FROZEN_2, frozenWith, minutes, newZoo, pass } from "../../support/zoo.js";
import { auditToy } from "./toy.js";

const pumpOn = (tables, ...set) => tryPump(withOverrides(tables, set), { seed: 1, runs: 2, start: DEFAULTS.start });
const [held, open] = [await pumpOn(shippedTables()), await pumpOn(FROZEN_2, "settings.friends_limit=")];

describe("the pump", () => {
  it("is held under 3 times in the shipped tables", () => {
    expect(held).toMatchObject({ ok: true, most: 3, player: "regular", cell: "settings.friends_limit" });
  });

  it("fails when friends_limit is empty, and by the market alone too", async () => {
    for (const pump of [open, await pumpOn(FROZEN_2, "settings.friends_limit=", "settings.offer_time=")]) {
      expect(pump).toMatchObject({ ok: false, cellText: "" });
      expect(pump.factor.value).toBeGreaterThan(1000);
    }
  });

  it("leaves the twins alike when nothing may be gained", async () => {
    expect((await pumpOn(FROZEN_2, "settings.friends_limit=0")).factor).toEqual({ value: 1, low: 1, high: 1 });
  });
});

describe("the old zoo", () => {
  function fedFor(rounds, cells) {
    const balance = frozenWith(cells, FROZEN_2);
    const zoo = newZoo(balance);
    const feeder = new Feeder(zoo, balance);
    for (let round = 0; round < rounds; round++) {
      feeder.feed();
      checkZoo(zoo, balance);
      if (round < rounds - 1) pass(zoo, minutes(10));
    }
    return { zoo, balance };
  }

  it("uses up the limit", () => {
    const { zoo, balance } = fedFor(12);
    expect(zoo.legacy.fromFriends).toBeGreaterThan(300 * COIN);
    expect(friendsRoom(zoo, balance)).toBeLessThan(80 * COIN);
  });

  it("gives the dearest baby there is, when the rules let it", () => {
    expect(fedFor(1, { friends_limit: "" }).zoo.animals.map(({ species }) => species)).toContain("dragon");
  });
});

describe("an audit", async () => {
  const { audit } = await auditToy({}, { leads: false, days: 7, runs: 2, pump: true });
  const page = (study, language) => pageOf(composeReport(study, language), new Map());

  it("tells of a pump that works straight after its headline, with the cell to look at", () => {
    expect(findings(audit, "en")[1]).toMatch(
      /^An old zoo can pump a new one: .*×3 is allowed.* Look at settings\.friends_limit\.$/,
    );
    expect(findings(audit, "fr")[1]).toMatch(/^Un vieux zoo peut en enrichir .*settings\.friends_limit/);
  });

  it.each(["en", "fr"])("gives the figure and the cell of one that is held, in %s", (language) => {
    const study = { ...audit, pump: held };
    expect(findings(study, language)).toContainEqual(expect.stringMatching(/×[\d.,]+ .*×3 .*settings\.friends_limit/));
    expect(page(study, language)).toMatch(/id="pump".*settings\.friends_limit/s);
  });

  it("that was saved without it is drawn all the same", () => {
    const { pump, ...older } = audit;
    expect(page(older, "en")).not.toMatch(/friends_limit/);
  });
});
