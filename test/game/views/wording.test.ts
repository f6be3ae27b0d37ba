import { describe, expect, it } from "vitest";
import { createSave } from "../../../src/game/save.js";
import { takeTurn } from "../../../src/game/turn.js";
import {
  awayView,
  choiceFor,
  headlines,
  nodeEffect,
  refusalText,
  when,
  zooView,
} from "../../../src/game/views/index.js";
import { roundedBooks } from "../../../src/game/views/reports.js";
import { emptyBooks } from "../../../src/sim/index.js";
import { balanceWith } from "../../support/tables.js";

const balance = balanceWith({
  "settings.start_coins": 150,
  "settings.start_hatch": "1min",
  "settings.dna": "floor(earnings / 100)",
  "settings.dna_production": "2%",
  "settings.sickness_per_hour": "0%",
  "items.potion.price": 60,
  "tree.keen_guides.cost": 2,
  "tree.keen_guides.value": 1.5,
  "tree.audio_guides.value": 0.1,
});
const plain = (text) => text.replaceAll("\u00a0", " ");

function start(language = "en") {
  const save = createSave(balance, { seed: 1, now: 0, name: "Test" });
  save.zoo.animals[0].name = "Pip";
  return { save, zoo: save.zoo, viewer: { zoo: save.zoo, balance, language } };
}

describe("a choice", () => {
  it.each([
    ["en", "Buy 3 potions · 180 💰", "You are 30 coins short. Give a tour, or let the tickets add up."],
    ["fr", "Acheter : potion ×3 · 180 💰", "Il manque 30 pièces. Guidez une visite, ou patientez un peu."],
  ])("has its price, and says why not and what to do (%s)", (language, text, refusal) => {
    const choice = choiceFor(start(language).viewer, { type: "buyItem", item: "potion", quantity: 3 });
    expect([choice.text, choice.refusal].map(plain)).toEqual([text, refusal]);
  });

  it("prices a node in DNA", () => {
    expect(plain(choiceFor(start().viewer, { type: "buyNode", node: "keen_guides" }).price)).toBe("2 DNA");
  });

  it("asks before a sale, and not before a tour", () => {
    const { viewer, zoo } = start();
    expect(choiceFor(viewer, { type: "sell", animal: zoo.animals[0].id }).question).toMatch(
      /^Sell Pip \(zebra, natural coat\) to the dealer/,
    );
    expect(choiceFor(viewer, { type: "tour" }).question).toBeNull();
  });

  it("asks before a baby leaves the nursery, and its action is then accepted", () => {
    const { save, viewer, zoo } = start();
    takeTurn(save, balance, 20 * 60_000);
    const choice = choiceFor(viewer, { type: "move", animal: zoo.animals[1].id, plot: zoo.animals[0].plot });
    expect(choice.question).toContain("shelter");
    expect(takeTurn(save, balance, 0, choice.action).refusal).toBeNull();
  });

  it("says what a prestige gains and loses, and when it is early", () => {
    const { viewer, zoo } = start();
    zoo.legacy.earnings = 1_500_000;
    const question = () => plain(choiceFor(viewer, { type: "prestige" }).question);
    expect(question()).toContain("You gain 15 DNA, a production bonus of +30% (now 0%) and a new zoo with 150 coins.");
    expect(question()).toContain("You give up 150 coins, 1 animal, 1 egg, 1 building and your supplies.");
    expect(question()).not.toContain("still small");
    zoo.legacy.earnings = 100_000;
    expect(question()).toContain("still small");
  });
});

describe("wording", () => {
  it("never says that nothing is missing", () => {
    const text = refusalText(start().viewer, { code: "INSUFFICIENT_FUNDS", price: 5000, missing: 1 });
    expect(plain(text)).toMatch(/^You are 1 coin short/);
  });

  it("keeps French punctuation on the line of its word", () => {
    expect(refusalText(start("fr").viewer, { code: "RESEARCH_COMPLETE" })).toMatch(/album\u00a0!$/);
  });

  it("lets a front end date a timer, but only one that ends before the zoo sleeps", () => {
    const viewer = { ...start().viewer, moment: (at) => `<${at}>` };
    expect([240, 241].map((ticks) => plain(when(viewer, ticks)))).toEqual([
      "<7200000>",
      "after 2 h 1 min of waking time",
    ]);
    expect(zooView(viewer).sections[1].entries[0].status).toBe("hatches <60000>");
  });

  it("gives a node's effect in the tables' own numbers", () => {
    const effect = (id) =>
      plain(
        nodeEffect(
          { language: "en" },
          balance.tree.find((node) => node.id === id),
        ),
      );
    expect(["keen_guides", "audio_guides"].map(effect)).toEqual([
      "Guided tours pay +150%",
      "12 automatic tours an hour",
    ]);
  });

  it("keeps a death among the headlines, however much came after it", () => {
    const news = ["died", "a", "b", "b", "c"].map((text) => ({ text, tone: text === "died" ? "danger" : "good" }));
    expect(headlines(news, 3).map(({ text }) => text)).toEqual(["died", "b", "c"]);
  });
});

describe("the away report", () => {
  it("gives the time, the share of full production, the change in the purse and the life of the zoo", () => {
    const { save, viewer, zoo } = start();
    const { lines, sections } = awayView(viewer, takeTurn(save, balance, 3 * 3_600_000).report);
    const figures = sections[0].entries.map(({ status }) => Number(status.replace(",", "")));
    expect(lines.map(plain)).toEqual([
      "You were away for 3 h. The zoo stayed awake for 2 h, then slept.",
      "While awake it ran at 25% of full production.",
    ]);
    expect(figures.at(-1)).toBe(Math.round((zoo.purse - 150_000) / 1000));
    expect(figures.slice(0, -1).reduce((sum, figure) => sum + figure)).toBe(figures.at(-1));
    expect(sections[1].lines.map(plain)).toEqual(["1 new baby · 1 grew up"]);
  });

  it("rounds its lines so that they still add up", () => {
    const books = { ...emptyBooks(), tickets: 1600, stalls: 1700, tips: 1800, wages: 1100 };
    expect(roundedBooks(books)).toEqual([
      { line: "tickets", coins: 1 },
      { line: "stalls", coins: 2 },
      { line: "tips", coins: 2 },
      { line: "wages", coins: -1 },
    ]);
  });
});

it.each([
  ["en", { type: "buyEgg", species: "t_rex", quantity: 1 }, "Buy a T. rex egg"],
  ["en", { type: "buyEgg", species: "unicorn", quantity: 1 }, "Buy a unicorn egg"],
  ["en", { type: "buyEgg", species: "orangutan", quantity: 2 }, "Buy 2 orangutan eggs"],
  ["en", { type: "buyAdult", species: "aurochs" }, "Buy an adult aurochs"],
  ["en", { type: "buyItem", item: "goodies", quantity: 1 }, "Buy goodies"],
  ["en", { type: "buyItem", item: "goodies", quantity: 5 }, "Buy 5 goodies"],
  ["fr", { type: "buyEgg", species: "hippo", quantity: 1 }, "Acheter : œuf d'hippopotame"],
  ["fr", { type: "buyEgg", species: "owl", quantity: 1 }, "Acheter : œuf de hibou"],
])("fits a name to its sentence (%s, %j)", (language, action, label) => {
  expect(plain(choiceFor(start(language).viewer, action).label)).toBe(label);
});
