import { employeeView, hasToday, spotChoices, staffView } from "../../game/views/index.js";
import { offerFor, vacancies } from "../../sim/index.js";
import { ACTIONS, SCREENS } from "../../text/index.js";
import type { Place } from "../intent.js";
import type { Screen, Stage, ZooScreen } from "../screen.js";
import { back, COLOURS, choiceButton, choiceOption, goTo, link, longMenu, rowsOf } from "./controls.js";
import {
  entriesOf,
  entryLines,
  entryOption,
  heading,
  relabelled,
  small,
  top,
  verbButton,
  zooPicture,
} from "./layout.js";

/** More jobs than this go in a menu. */
const JOB_BUTTONS = 6;

/** The team, and who can be hired while there is room. */
export function staffScreen(stage: Stage, page?: string): Screen {
  const { zoo, balance, language } = stage;
  const words = SCREENS[language];
  const view = staffView(stage);
  const here: Place = ["staff"];
  const turnTo = (to: number): Place => ["staff", to];
  const team = entriesOf(view, "team");
  const jobs = vacancies(zoo, balance) > 0 ? entriesOf(view, "jobs") : [];
  const hires = jobs.flatMap(({ title, choices }) => choices.map((choice) => relabelled(choice, title)));
  const options = team.map((employee) => entryOption(employee, "employee", employee.key));
  return {
    ...top(stage, "staff"),
    colour: COLOURS.staff,
    lines: [
      ...view.lines,
      ...team.flatMap((employee) => entryLines(employee, 1)),
      ...heading(jobs.length > 0 ? (view.sections.at(-1)?.title ?? "") : ""),
      ...jobs.flatMap((job) => entryLines(job, 2)),
      ...(jobs.length > 0 ? (view.sections.at(-1)?.lines.map(small) ?? []) : []),
    ],
    rows: [
      longMenu(language, { placeholder: words.openEmployee, options }, page, turnTo),
      ...(hires.length <= JOB_BUTTONS
        ? rowsOf(hires.map((choice) => choiceButton(choice, here)))
        : [
            longMenu(
              language,
              { placeholder: words.hire, options: hires.map((choice) => choiceOption(choice, here)) },
              page,
              turnTo,
            ),
          ]),
      [link(language, "zoo"), ...(hasToday(stage) ? [link(language, "today")] : [])],
    ],
  };
}

/** The team, in place of an employee who has left. */
function goneScreen(stage: Stage): Screen {
  const list = staffScreen(stage);
  const justLeft = stage.played.action?.type === "dismiss";
  return justLeft ? list : { ...list, lines: [SCREENS[stage.language].employeeGone, "", ...list.lines] };
}

/** One keeper, or one artist's card. */
export const employeeScreen: ZooScreen = (stage, id = "") => {
  const { zoo, balance, language } = stage;
  const view = employeeView(stage, Number(id));
  if (!view) return goneScreen(stage);
  const here: Place = ["employee", id];
  const artist = zoo.artists.find((candidate) => candidate.id === Number(id));
  const choices = view.choices.filter(({ action }) => offerFor(zoo, balance, action).refusal?.code !== "MAX_LEVEL");
  const work = choices.filter(({ action }) => action.type === "show" || action.type === "assign");
  const career = choices.filter((choice) => !work.includes(choice)).map((choice) => verbButton(stage, choice, here));
  return {
    ...top(stage, view),
    colour: COLOURS.staff,
    picture: artist && (({ drawArtist }) => drawArtist(zoo, balance, language, artist.id)),
    lines: view.lines,
    rows: [
      work.map((choice) => choiceButton(choice, here)),
      [...(artist ? [goTo("📍", ACTIONS[language].kinds.assign, "post", id)] : []), ...career],
      [link(language, "zoo"), link(language, "staff")],
    ],
  };
};

/** Where an employee could work, over the map. */
export const postScreen: ZooScreen = (stage, id = "", page) => {
  const { language } = stage;
  const view = employeeView(stage, Number(id));
  if (!view) return goneScreen(stage);
  const words = SCREENS[language];
  const options = spotChoices(stage, Number(id)).map((choice) => choiceOption(choice, ["employee", id]));
  return {
    ...top(stage, { emoji: "📍", title: words.whereTo(view.title) }),
    colour: COLOURS.staff,
    picture: zooPicture(stage, true),
    lines: [...view.lines.slice(0, 1), ...(options.length > 1 ? [words.bestFirst] : [])],
    rows: [
      longMenu(language, { placeholder: words.pickSpot, options }, page, (to) => ["post", id, to]),
      [back(language, "employee", id), link(language, "build")],
    ],
  };
};
