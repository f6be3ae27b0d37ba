import { describe, expect, it } from "vitest";
import { appraise } from "../../src/advisor/appraise.js";
import { housingIdeas } from "../../src/advisor/housing.js";
import { alertsOf, follow, Owner, shoppingList } from "../../src/advisor/index.js";
import { listItems } from "../../src/game/views/lists.js";
import { act } from "../../src/sim/index.js";
import { FROZEN, WINTER, zooWith } from "../support/zoo.js";

const REGULAR = FROZEN.players.find(({ id }) => id === "regular");

describe("a slow baby", () => {
  /** The camels fret beside a baby. Returns the species on each plot once the advisor has housed the giraffe. */
  function housed(animals, { buildings, cells, refuses } = {}) {
    const { zoo, balance } = zooWith({
      cells: { "species.camel.baby_stress": 10, "rarities.rare.growth_step": "1h", ...cells },
      buildings,
      animals,
      baby: { species: "giraffe", growth: 30 },
    });
    const tries = (action) => action.type !== refuses && act(zoo, balance, action).ok;
    follow(housingIdeas(new Owner(zoo, balance, REGULAR)), tries);
    return zoo.animals.map(({ species, plot }) => `${species} ${plot}`).sort();
  }
  const camel = { species: "camel" };

  it("takes the place of a lesser animal that it would upset, and not of the weakest", () => {
    expect(housed([camel, {}, {}])).toEqual(["giraffe a", "zebra a", "zebra a"]);
  });

  it("goes where it upsets nobody, if there is room", () => {
    const buildings = [{ kind: "enclosure", plot: "b", biome: "savanna" }];
    expect(housed([camel], { buildings })).toEqual(["camel a", "giraffe b"]);
  });

  it.each([
    ["draw more than it", [camel, camel], { cells: { "species.camel.appeal": 40 } }],
    ["are favourites", [camel, { ...camel, locked: true }], {}],
    ["are not sold after all", [camel, camel], { refuses: "sell" }],
  ])("waits in the nursery when those whom it would upset %s", (_, animals, options) => {
    expect(housed(animals, options)).toEqual(["camel a", "camel a", "giraffe null"]);
  });
});

it("a list says why a fretful animal is sold, and heats the enclosure of the baby that it shows", () => {
  const { zoo, balance } = zooWith({
    cells: {
      "species.camel.baby_stress": 10,
      "rarities.rare.growth_step": "1h",
      "species.giraffe.min_temperature": 21,
    },
    day: WINTER,
    adult: { species: "camel", name: "Yuzu" },
    baby: { species: "giraffe", growth: 30 },
  });
  const steps = shoppingList("advised", zoo, balance, { ...REGULAR, patience: 0 });
  expect(JSON.stringify(listItems({ zoo, balance, language: "en" }, steps))).toContain(
    "Yuzu (plain camel upset by babies)",
  );
  for (const { action } of steps) act(zoo, balance, action);
  expect(steps.at(-1).motive.why).toBe("warning");
  expect(alertsOf(zoo, balance).filter(({ cause }) => cause === "cold")).toEqual([]);
});

it("passes over a slow egg while a cheaper one adds far more for its time in the nursery", () => {
  const eggsAdvised = (cells) => {
    const { zoo, balance } = zooWith({ cells, coins: 1e7, adult: {}, legacy: { researched: ["uncommon", "rare"] } });
    const offers = appraise(new Owner(zoo, balance, { ...REGULAR, patience: Infinity })).worthwhile;
    return offers.flatMap(({ subject, actions: [{ type, species }] }) =>
      subject === "savanna" && type === "buyEgg" ? species : [],
    );
  };
  expect(eggsAdvised({})).toContain("giraffe");
  expect(eggsAdvised({ "rarities.rare.growth_step": "1h" })).toEqual(["zebra", "camel"]);
});
