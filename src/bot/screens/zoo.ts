import {
  type Choice,
  choiceFor,
  hasToday,
  nextSteps,
  todayNotes,
  type View,
  type Viewer,
  warnings,
  when,
  zooView,
} from "../../game/views/index.js";
import { offerFor } from "../../sim/index.js";
import { type LinkName, SCREENS } from "../../text/index.js";
import type { Text } from "../discord/markdown.js";
import type { Place } from "../intent.js";
import type { Button, Screen, ZooScreen } from "../screen.js";
import { adviceLines, nextStepButton, sameChoice } from "./advice.js";
import { COLOURS, choiceButton, goTo, link, placeAfter, rowsOf } from "./controls.js";
import { entriesOf, entryLine, firstFew, purseLine, small, top, urgentFirst, zooPicture } from "./layout.js";
import { noteButtons } from "./notes.js";

const WARNINGS_SHOWN = 3;
const LIFE_SHOWN = 4;

/** The top of a zoo's screen, the same for its owner and for a visitor. */
export function zooHead(viewer: Viewer, view: View): Pick<Screen, "title" | "headline" | "picture" | "colour"> {
  return {
    title: `${view.emoji} ${view.title}`,
    colour: COLOURS.park,
    headline: [purseLine(viewer), ...view.lines.map(small)],
    picture: zooPicture(viewer),
  };
}

/** The animals that need something, are favourites or are waiting for something, then the eggs and studies. */
function lifeLines(viewer: Viewer, view: View): Text[] {
  const notable = urgentFirst(entriesOf(view, "animals")).filter(
    ({ tone, details, favourite }) => tone === "danger" || tone === "warning" || favourite || details.length > 1,
  );
  const shown = notable.length > LIFE_SHOWN ? notable.slice(0, LIFE_SHOWN - 1) : notable;
  return [
    ...shown.map((animal) => entryLine(animal, animal.details[1])),
    // With no count, which under three sick animals would read as that many more who are sick.
    ...(shown.length < notable.length ? [small(SCREENS[viewer.language].moreAnimals)] : []),
    ...firstFew(
      viewer,
      entriesOf(view, "timers").map((timer) => entryLine(timer)),
      LIFE_SHOWN - 1,
    ),
  ];
}

/** Why the tour's button has gone grey. */
function nextTourLines(viewer: Viewer): Text[] {
  const { refusal } = offerFor(viewer.zoo, viewer.balance, { type: "tour" });
  if (refusal?.code !== "COOLDOWN_ACTIVE") return [];
  return [small(SCREENS[viewer.language].nextTour(when(viewer, refusal.ticks)))];
}

/** What is pressed here shows here, so that a visit stays on one screen, unless the park cannot show it. */
function placeFrom({ action, list }: Choice): Place {
  const place: Place = list ? ["zoo"] : placeAfter(action);
  return place[0] === "tree" || place[0] === "mascot" ? place : ["zoo"];
}

/** The home screen: the park, what needs attention, and the usual visit's buttons. */
export const zooScreen: ZooScreen = async (stage) => {
  const { language } = stage;
  const view = zooView(stage);
  const head = zooHead(stage, view);
  if (head.picture) await stage.beginPicture(head.picture);
  const alerts = warnings(stage);
  const steps = nextSteps(stage, alerts);
  const [step] = steps;
  const shown = [...new Set([...alerts.slice(0, WARNINGS_SHOWN), ...steps])];
  const buttonFor = (choice: Choice): Button => {
    if (sameChoice(choice, step.choice)) return nextStepButton(choice, placeFrom(choice));
    return choiceButton(choice, ["zoo"], alerts.some((alert) => sameChoice(choice, alert.choice)) ? "danger" : "main");
  };
  // Feeding and touring keep their places from one visit to the next, and only change colour.
  const usual = [choiceFor(stage, { type: "feed" }), choiceFor(stage, { type: "tour" })];
  const advised = [step, ...shown].flatMap(({ choice }) =>
    choice && !usual.some((fixed) => sameChoice(fixed, choice)) ? [choice] : [],
  );
  const refresh = goTo("🔄", SCREENS[language].refresh, "zoo");
  const links: LinkName[] = ["animals", "nursery", "shop", "park", "staff", "more"];
  if (hasToday(stage)) links.splice(-1, 0, "today", "album", "friends");
  return {
    ...head,
    colour: alerts.length === 0 ? COLOURS.park : alerts[0]?.tone === "danger" ? COLOURS.danger : COLOURS.caution,
    lines: [
      ...lifeLines(stage, view),
      ...todayNotes(stage).map(({ emoji, text }) => `${emoji} ${text}`),
      "",
      ...shown.flatMap(adviceLines),
      ...nextTourLines(stage),
    ],
    rows: [
      [...advised.map(buttonFor), ...noteButtons(stage).slice(0, 1)],
      // With nothing to do but wait, as after a tour, the way on is to look again.
      [...usual.map(buttonFor), step.choice ? refresh : { ...refresh, style: "go" }],
      ...rowsOf(links.map((name) => link(language, name))),
    ],
  };
};

/** Every screen that the home screen has no button for. */
export const moreScreen: ZooScreen = (stage) => {
  const { language } = stage;
  const words = SCREENS[language];
  const links = (...names: LinkName[]) => names.map((name) => link(language, name));
  return {
    ...top(stage, "more"),
    colour: COLOURS.park,
    lines: words.directory,
    rows: [
      links("research", "market", "ranks"),
      links("prestige", "tree", "stats"),
      links("mascot", "feats", "album"),
      [goTo("✏️", words.renameZoo, "nameZoo", language), ...links("settings", "help")],
      links("friends", "zoo"),
    ],
  };
};
