import { describe, expect, it } from "vitest";
import { choiceFor, nextStep, nodeEffect, spotChoices, zooView } from "../../../src/game/views/index.js";
import { act, advance, COIN, TICK_MS, TICKS_PER_HOUR } from "../../../src/sim/index.js";
import { FROZEN, frozenWith, NO_LUCK, newZoo, zooWith } from "../../support/zoo.js";

const viewerOf = ({ zoo, balance }) => ({ zoo, balance, language: "en", escape: (text) => text });

describe("a newcomer reads", () => {
  it("a price as money", () => {
    const viewer = viewerOf(zooWith({ baby: { hunger: 50 }, stock: { ration: 1 } }));
    expect(choiceFor(viewer, { type: "feed" }).text).toBe("Feed all · 1 💰");
  });

  it("a spot on a path by the plot beside it, once", () => {
    const viewer = viewerOf(zooWith({ adult: {}, artist: { spot: "20,1" } }));
    const labels = spotChoices(viewer, viewer.zoo.artists[0].id).map(({ label }) => label.replace(/^\w+ \w+/, ""));
    expect(labels).toEqual([" to the path by plot A", " to the path by plot B", ""]);
  });

  it("what a higher offline cap earns", () => {
    const { balance } = FROZEN;
    const effects = balance.tree.filter(({ effect }) => effect === "offline_cap");
    // 30 minutes are paid, then 39.6, then all 50.625.
    expect(effects.map((node) => nodeEffect({ balance, language: "en" }, node))).toEqual([
      "A long absence earns +32%",
      "A long absence earns +28%",
    ]);
  });

  it("which coat a sale would lose", () => {
    const setUp = zooWith({ adult: { name: "Pip", genes: { coat: "golden" } } });
    const { question } = choiceFor(viewerOf(setUp), { type: "sell", animal: setUp.adult.id });
    expect(question).toContain("Sell Pip (zebra, golden coat)");
  });

  it("why a node that pays later is worth buying now", () => {
    const { balance } = FROZEN;
    const zoo = newZoo(balance);
    Object.assign(zoo.legacy, { dna: 12, dnaEarned: 12, earnings: 90_000 * COIN });
    const tree = balance.tree.filter(({ branch }) => branch === "adaptation");
    expect(nextStep(viewerOf({ zoo, balance: { ...balance, tree } })).text).toMatch(
      /Nest egg.*from your next prestige on\. It opens the way to Long breath\./,
    );
  });
});

describe("the zoo at a glance", () => {
  it("counts automatic tours in its coins an hour", () => {
    const balance = frozenWith({ ...NO_LUCK, "tree.audio_guides.value": 1 });
    const zoo = newZoo(balance);
    zoo.legacy.nodes.push({ id: "audio_guides", paid: 0 });
    advance(zoo, balance, 10 * TICK_MS);
    const { clicks } = advance(zoo, balance, 11 * TICK_MS).books;
    const [, shown] = /([\d,]+)[.\d]*\scoins an hour/.exec(zooView(viewerOf({ zoo, balance })).lines[1]);
    expect(clicks).toBeGreaterThan(zoo.recentIncome);
    expect(Number(shown.replace(",", ""))).toBeCloseTo(((zoo.recentIncome + clicks) * TICKS_PER_HOUR) / COIN, -1);
  });

  it("awaits its visitors when it has just woken from a night", () => {
    const setUp = zooWith({ adult: {}, hour: 20 });
    advance(setUp.zoo, setUp.balance, 3 * TICKS_PER_HOUR * TICK_MS);
    act(setUp.zoo, setUp.balance, { type: "visit" });
    const [clock, trade] = zooView(viewerOf(setUp)).lines;
    expect([clock.endsWith("open"), trade]).toEqual([true, expect.stringMatching(/^visitors on their way/)]);
  });
});
