import { expect, it } from "vitest";
import { choose } from "../../src/terminal/menu.js";
import { createStyle } from "../../src/terminal/style.js";
import { TERMINAL } from "../../src/text/index.js";

/** What a menu of these letters answers to a line. */
async function answerTo(typed, language, letters = Object.values(TERMINAL[language].menu)) {
  const [lines, answers] = [[], [typed, ""]];
  const console = {
    style: createStyle({ pictures: false, colour: false }),
    ask: async () => answers.shift(),
    print: (more) => lines.push(...more),
  };
  const options = letters.map(([key, label]) => ({ key, label, run() {} }));
  await choose(console, language, options, () => {});
  return lines.join(" ").trim();
}

it.each([
  ["Why do I earn this?", "en", "Look under Stats [i]."],
  ["why?", "en", "Look under Stats [i]."],
  ["hire a clown", "en", "Look under Staff [t]."],
  ["deplacer Ada", "fr", "Cherchez dans Animaux [a]."],
  ["dance", "en", "Type what stands before an option."],
])("points from %s to the page that has it", async (typed, language, hint) => {
  expect(await answerTo(typed, language)).toContain(hint);
});

it("points to no page from a menu that has none", async () => {
  expect(await answerTo("hire", "en", [["t", "Try again"]])).toContain("Type what stands before an option.");
});
