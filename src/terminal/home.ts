import { type Advice, type Choice, type Entry, nextStep, warnings, zooView } from "../game/views/index.js";
import type { Console } from "./console.js";
import { animalTable, face, newsLines, paragraphs, sectionLines } from "./render.js";
import { optionFor, type Page } from "./screen.js";
import { cell, columns } from "./style.js";

/** On a short screen the neediest get gauges. The others get a face and a name, and gauges in the list of animals. */
const GAUGED_MIN = 6;
const FRAME = 28;
const WARNINGS_SHOWN = 3;
const SHORT_NAME = 10;
const URGENCY = { danger: 0, warning: 1, plain: 2, muted: 2, good: 2 };

function animalLines({ style, height }: Console, animals: Entry[]): string[] {
  const neediest = animals
    .toSorted((a, b) => URGENCY[a.tone] - URGENCY[b.tone])
    .slice(0, Math.max(GAUGED_MIN, height - FRAME));
  const others = animals.filter((animal) => !neediest.includes(animal));
  return [
    ...animalTable(
      style,
      animals.filter((animal) => neediest.includes(animal)),
    ),
    ...columns(
      others.map((animal) => `${face(style, animal)} ${cell(animal.title, SHORT_NAME).trimEnd()}`),
      "",
    ),
  ];
}

/** The zoo at a glance. Care and the tour always have the same numbers; what the advice calls for comes after. */
export const homePage: Page = (desk) => {
  const { style } = desk.console;
  const view = zooView(desk.scene);
  const entries = view.sections.flatMap((section) => section.entries);
  const timers = { id: "", title: "", lines: [], entries: entries.filter(({ mood }) => mood === null) };
  const alerts = warnings(desk.scene);
  const advice = [...new Set([...alerts.slice(0, WARNINGS_SHOWN), nextStep(desk.scene, alerts)])];

  const choices = [...view.choices];
  const keyOf = (choice: Choice): number => {
    const known = choices.findIndex(({ action }) => JSON.stringify(action) === JSON.stringify(choice.action));
    return known < 0 ? choices.push(choice) : known + 1;
  };
  const hint = (item: Advice) => ({
    emoji: alerts.includes(item) ? "🚨" : "💡",
    text: item.choice ? `${item.text} [${keyOf(item.choice)}]` : item.text,
    tone: item.tone,
  });
  const hints = advice.map(hint);

  return {
    emoji: view.emoji,
    title: view.title,
    body: [
      ...paragraphs(view.lines),
      "",
      ...animalLines(
        desk.console,
        entries.filter(({ mood }) => mood !== null),
      ),
      ...(timers.entries.length > 0 ? sectionLines(style, [timers], new Map()) : []),
      "",
      ...newsLines(style, hints),
    ],
    listed: [],
    actions: choices.map((choice) => optionFor(desk, choice)),
  };
};
