import {
  buildingsView,
  buildingView,
  choiceFor,
  constructionView,
  freePlots,
  plotName,
} from "../../game/views/index.js";
import { offerFor } from "../../sim/index.js";
import { nameOf, PARK, SCREENS } from "../../text/index.js";
import { LIMITS } from "../discord/limits.js";
import type { Place } from "../intent.js";
import type { Screen, Stage, ZooScreen } from "../screen.js";
import { listParts } from "./advice.js";
import {
  COLOURS,
  choiceButton,
  choiceOption,
  goTo,
  link,
  longMenu,
  pageButtons,
  paged,
  pageFooter,
} from "./controls.js";
import {
  entriesOf,
  entryLine,
  entryLines,
  entryOption,
  heading,
  relabelled,
  small,
  top,
  verbButton,
  zooPicture,
} from "./layout.js";

const PAGE_SIZE = 16;

/** What stands in the park, with a menu to upgrade any of it at once. */
export function parkScreen(stage: Stage, page?: string): Screen {
  const { language } = stage;
  const words = SCREENS[language];
  const view = buildingsView(stage);
  const shown = paged(entriesOf(view), PAGE_SIZE, page);
  const upgrades = shown.items.flatMap(({ emoji, title, status, choices }) =>
    choices
      .filter(({ action }) => action.type === "upgrade")
      .map((choice) => ({ ...choiceOption(relabelled(choice, title), ["park", shown.page], status), emoji })),
  );
  const all = listParts(stage, "upgrades", ["park", shown.page]);
  return {
    ...top(stage, "park"),
    colour: COLOURS.park,
    picture: zooPicture(stage, true),
    lines: [...shown.items.map((building) => entryLine(building)), ...view.lines.map(small), ...all.lines],
    footer: pageFooter(language, shown),
    rows: [
      { placeholder: words.upgradeBuilding, options: upgrades },
      { placeholder: words.openBuilding, options: shown.items.map((entry) => entryOption(entry, "plot", entry.key)) },
      [...pageButtons(language, shown, (to) => ["park", to]), ...all.buttons],
      [link(language, "zoo"), link(language, "build", "main")],
    ],
  };
}

/** One building. An empty plot shows what could be built on it. */
export const plotScreen: ZooScreen = (stage, plot = "") => {
  const { balance, language } = stage;
  const view = buildingView(stage, plot);
  if (!view) return buildScreen(stage, plot);
  const here: Place = ["plot", plot];
  const residents = entriesOf(view).slice(0, LIMITS.options);
  const buttons = view.choices.map((choice) => {
    const { action } = choice;
    const fitting = balance.fittings.find(({ id }) => action.type === "fit" && id === action.fitting);
    return fitting
      ? choiceButton(relabelled(choice, nameOf(fitting, language)), here, "plain")
      : verbButton(stage, choice, here);
  });
  const isFitting = ({ intent }: (typeof buttons)[number]): boolean => intent.action?.type === "fit";
  return {
    ...top(stage, view),
    colour: COLOURS.park,
    picture: zooPicture(stage),
    lines: [
      ...view.lines,
      ...view.sections.flatMap(({ title, lines }) => [...heading(title), ...lines]),
      ...residents.map((animal) => entryLine(animal)),
    ],
    rows: [
      buttons.filter((button) => !isFitting(button)),
      buttons.filter(isFitting),
      {
        placeholder: SCREENS[language].openAnimal,
        options: residents.map((entry) => entryOption(entry, "animal", entry.key)),
      },
      [link(language, "zoo"), link(language, "park")],
    ],
  };
};

/** What can still be built, on the plot asked for if it is free. */
export function buildScreen(stage: Stage, asked?: string, page?: string): Screen {
  const { zoo, balance, language } = stage;
  const words = SCREENS[language];
  const view = constructionView(stage);
  const free = freePlots(stage);
  const plot = free.find((id) => id === asked);
  const blueprints = entriesOf(view).filter(({ choices }) =>
    choices.some(({ action }) => offerFor(zoo, balance, action).refusal?.code !== "BUILDING_LIMIT"),
  );
  const options = blueprints.flatMap(({ choices, details }) =>
    choices.map(({ action }) =>
      choiceOption(
        choiceFor(stage, plot && action.type === "build" ? { ...action, plot } : action),
        ["zoo"],
        details[0],
      ),
    ),
  );
  const plots = free
    .filter((id) => id !== plot)
    .map((id) => goTo("📍", PARK[language].plot(plotName(id)), "build", id));
  const turnTo = (to: number): Place => ["build", plot ?? "", to];
  return {
    ...top(stage, "build"),
    colour: COLOURS.park,
    picture: zooPicture(stage, true),
    lines: [
      ...blueprints.flatMap((blueprint) => entryLines(blueprint, 1)),
      "",
      ...(free.length > 0 ? [`📍 ${plot ? words.onPlot(plotName(plot)) : words.nearestPlot}`] : view.lines),
    ],
    rows: [
      longMenu(language, { placeholder: words.pickBuilding, options }, page, turnTo),
      longMenu(language, { placeholder: words.pickPlot, options: plots }, page, turnTo),
      [link(language, "zoo"), link(language, "park")],
    ],
  };
}
