import { join } from "node:path";
import { expect, it } from "vitest";
import { createSave } from "../../src/game/save.js";
import { Quit } from "../../src/terminal/console.js";
import { PLACES } from "../../src/terminal/pages.js";
import { Session } from "../../src/terminal/session.js";
import { createStyle, widthOf } from "../../src/terminal/style.js";
import { playZoo } from "../../src/terminal/zoo-loop.js";
import { TERMINAL } from "../../src/text/index.js";
import { LANGUAGES } from "../../src/text/language.js";
import { enlarge } from "../bot/support/zoos.js";
import { lateSave, steady } from "../game/late-save.js";
import { generous, richSave } from "../game/rich-save.js";
import { scratch } from "../support/scratch.js";

/** Every screen that typing these shows, in a terminal of 24 rows. */
async function screensOf(save, balance, language, typed) {
  const keys = [...typed];
  const screens = [];
  let isPaused = false;
  const console = {
    style: createStyle({ pictures: true, colour: false }),
    interactive: true,
    height: 24,
    show: (lines) => screens.push(lines),
    print([line]) {
      isPaused = line === TERMINAL[language].pause;
      if (isPaused) screens.at(-1).push(line);
    },
    async ask() {
      if (keys.length === 0) throw new Quit();
      const key = isPaused ? "" : keys.shift();
      isPaused = false;
      return key;
    },
  };
  const session = new Session(save, { path: join(scratch(), "save"), balance, language });
  await expect(playZoo(session, console, TERMINAL[language])).rejects.toThrow(Quit);
  return screens;
}

/** The last row is the prompt's. */
const overflowing = (screens) =>
  screens
    .filter((lines) => lines.length > 23 || lines.some((line) => widthOf(line) > 80))
    .map((lines) => lines.join("\n"));

const textOf = (lines) => lines.join(" ").replace(/\s+/g, " ");

it.each(LANGUAGES)("fits the away report and each page of every list in 80 by 24 (%s)", async (language) => {
  const { menu } = TERMINAL[language];
  const keys = Object.keys(PLACES).flatMap((place) => [menu[place][0], ...Array(4).fill(menu.more[0])]);
  const screens = await screensOf(richSave("Zoo"), generous, language, keys);
  expect(screens.length).toBeGreaterThan(20);
  expect(overflowing(screens)).toEqual([]);
});

function largestSave() {
  const save = createSave(generous, { seed: 1, now: 0, name: "Zoo" });
  enlarge(save.zoo, generous);
  return save;
}

it.each(
  LANGUAGES.flatMap((language) => [
    [language, richSave],
    [language, largestSave],
  ]),
)("fits the home, animal and building screens, with news, in 80 by 24 (%s, %o)", async (language, saveOf) => {
  const { menu } = TERMINAL[language];
  const opened = (place) => ["1", "2", "3", "4", "5", "6"].flatMap((entry) => [menu[place][0], entry, "1"]);
  const keys = [
    "1",
    "5",
    ...opened("animals"),
    ...opened("buildings"),
    menu.zoo[0],
    `${menu.wait[0]} 20`,
    `${menu.leave[0]} 30`,
    "1",
  ];
  const screens = await screensOf(saveOf(), generous, language, keys);
  expect(screens.length).toBeGreaterThan(25);
  expect(overflowing(screens)).toEqual([]);
});

it("spells the list out at home, and does it with one number", async () => {
  const { save, zoo } = lateSave({ dnaToHave: false });
  const [before, after] = (await screensOf(save, steady, "en", ["6"])).map(textOf);
  const [, list] = /One press does all this · costs [\d,]+ coins · new for your album: [^.]+\. (.*?) \[6\]/.exec(
    before,
  );
  expect(list).toContain("Build: ");
  expect(zoo.buildings.length).toBeGreaterThan(1);
  expect(after).not.toContain(`${list} [6]`);
});

it("locks, pairs, sends an expedition and prestiges into another park", async () => {
  const { save, zoo, ada, bob } = lateSave();
  await screensOf(save, steady, "en", ["a", "Bob", "favourite", "pair", "Ada", "1", "d", "1"]);
  expect([bob.locked, zoo.pair, zoo.legacy.expedition.id]).toEqual([
    true,
    { mother: ada.id, father: bob.id },
    steady.expeditions[0].id,
  ]);
  await screensOf(save, steady, "en", ["p", "choose a park", "2", "1", "y"]);
  expect([zoo.park, zoo.animals.includes(bob)]).toEqual([steady.parks[0].id, true]);
});
