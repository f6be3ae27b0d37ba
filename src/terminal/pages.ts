import type { ShownList } from "../game/lists.js";
import type { Count, Misread } from "../game/typed/numbers.js";
import {
  achievementsView,
  albumView,
  animalsView,
  animalView,
  buildingsView,
  buildingView,
  type Choice,
  canPair,
  choiceFor,
  constructionView,
  type Entry,
  employeeView,
  freePlots,
  hasParks,
  listAdvice,
  matesView,
  moveChoices,
  nurseryView,
  parkEntries,
  parkKey,
  plotName,
  prestigeView,
  researchView,
  shopView,
  spotChoices,
  staffView,
  statsView,
  todayView,
  treeView,
  type View,
  type Viewer,
} from "../game/views/index.js";
import { type Action, type Animal, animalById, everyPark } from "../sim/index.js";
import { ACTIONS, LEGACY, PARK } from "../text/index.js";
import { capitalised } from "../text/phrases.js";
import { countFor, purchaseOf } from "./counts.js";
import { mapLines } from "./map.js";
import { mascotPage } from "./mascot.js";
import type { Unnumbered } from "./menu.js";
import { askFor } from "./questions.js";
import { adviceText, face, gaugeLines, paragraphs } from "./render.js";
import { cataloguePage, type Desk, entryPage, link, optionFor, type Page, shortcut, viewPage } from "./screen.js";

/** An option that needs some text, which the rules then accept or refuse. */
function typedOption(desk: Desk, label: string, question: string, actionOf: (text: string) => Action): Unnumbered {
  return {
    label,
    takes: "text",
    async run(given) {
      const text = await askFor(desk, question, (answer) => answer, given);
      if (text !== null) desk.session.act(actionOf(text));
    },
  };
}

const movePage =
  (id: number): Page =>
  (desk) => {
    const choices = moveChoices(desk.viewer, id);
    return {
      emoji: "🏡",
      title: ACTIONS[desk.viewer.language].kinds.move,
      body: choices.length === 0 ? paragraphs([desk.words.nowhereToMove]) : [],
      listed: [],
      actions: choices.map((choice) => optionFor(desk, choice, desk.back)),
    };
  };

const matesPage = (id: number): Page =>
  viewPage((viewer) => matesView(viewer, id), {
    select: ({ key }) => entryPage((viewer) => matesView(viewer, id), "mates", key),
  });

const animalPage =
  (id: number): Page =>
  (desk) => {
    const view = animalView(desk.viewer, id);
    const card = view?.sections[0]?.entries[0];
    if (!view || !card) return null;
    const { style } = desk.console;
    const { kinds } = ACTIONS[desk.viewer.language];
    return {
      ...view,
      body: (_room, cramped) => [
        `${face(style, card)} ${style.paint(card.tone, card.status)}`,
        ...paragraphs(view.lines),
        "",
        ...gaugeLines(style, card.gauges, cramped),
      ],
      listed: [],
      actions: [
        ...view.choices.map((choice) => optionFor(desk, choice)),
        link(desk, kinds.move, movePage(id)),
        typedOption(desk, kinds.renameAnimal, desk.words.askName, (name) => ({
          type: "renameAnimal",
          animal: id,
          name,
        })),
        ...(canPair(desk.viewer, animalById(desk.viewer.zoo, id) as Animal)
          ? [link(desk, kinds.pair, matesPage(id))]
          : []),
      ],
    };
  };

/** A view that also offers a list, which it spells out above its entries. */
const withList =
  (build: (viewer: Viewer) => View, kind: ShownList["kind"]) =>
  (viewer: Viewer): View => {
    const [view, list] = [build(viewer), listAdvice(viewer, kind)];
    if (!list?.choice) return view;
    return { ...view, lines: [...view.lines, adviceText(list)], choices: [...view.choices, list.choice] };
  };

const toAnimal = ({ key, mood }: Entry): Page | null => (mood ? animalPage(Number(key)) : null);

function purchaseOption(desk: Desk, choice: Choice, afterwards?: () => void): Unnumbered {
  const { action } = choice;
  if (!("quantity" in action)) return optionFor(desk, choice, afterwards);
  return {
    ...optionFor(desk, choice),
    async run(given) {
      const read = (answer: string): Count | Misread => countFor(desk.viewer, choice, answer);
      const count = (await askFor<Count>(desk, `${choice.label}. ${desk.words.askQuantity}`, read, given)) ?? 1;
      if (desk.session.act(purchaseOf(desk.viewer, action, count))) afterwards?.();
    },
  };
}

function buildOption(desk: Desk, choice: Choice): Unnumbered {
  const { action } = choice;
  if (action.type !== "build") return optionFor(desk, choice);
  return {
    ...optionFor(desk, choice),
    takes: "text",
    async run(given) {
      const plots = freePlots(desk.viewer);
      const read = (answer: string): string | null => plots.find((plot) => plotName(plot) === plotName(answer)) ?? null;
      if (given === "") desk.console.print(["", ...mapLines(desk)]);
      const question = desk.words.askPlot(plots.map(plotName).sort().join(" "));
      const plot = await askFor(desk, question, read, given);
      if (desk.session.act(plot === null ? action : { ...action, plot })) desk.home();
    },
  };
}

const mapPage: Page = (desk) => ({ emoji: "🧭", title: desk.words.map, body: mapLines(desk), listed: [], actions: [] });

const spotsPage =
  (employee: number): Page =>
  (desk) => ({
    emoji: "📍",
    title: ACTIONS[desk.viewer.language].kinds.assign,
    body: mapLines(desk),
    listed: [],
    actions: [
      ...spotChoices(desk.viewer, employee).map((choice) => optionFor(desk, choice, desk.back)),
      typedOption(desk, desk.words.otherTile, desk.words.askTile, (tile) => ({
        type: "assign",
        employee,
        spot: tile.replace(/[ ,;]+/, ","),
      })),
    ],
  });

const employeePage = (id: number): Page =>
  viewPage((viewer) => employeeView(viewer, id), {
    actions: (desk, view) => [
      ...view.choices.map((choice) => optionFor(desk, choice)),
      ...(desk.viewer.zoo.artists.some((artist) => artist.id === id)
        ? [link(desk, ACTIONS[desk.viewer.language].kinds.assign, spotsPage(id))]
        : []),
    ],
  });

function prestigeParts(viewer: Viewer): { terms: View; companions: View } {
  const view = prestigeView(viewer);
  const sections = (wanted: boolean) => view.sections.filter(({ id }) => (id === "companions") === wanted);
  return {
    terms: { ...view, sections: sections(false) },
    companions: { ...view, lines: [], sections: sections(true), choices: [] },
  };
}

const companionsPage = (park?: string | null): Page =>
  viewPage((viewer) => prestigeParts(viewer).companions, {
    select: ({ key }, _section, desk) =>
      optionFor(desk, choiceFor(desk.viewer, { type: "prestige", keep: Number(key), park }), desk.home),
  });

/** The likeliest companion is offered at once, and the others are a step away. */
function departures(desk: Desk, park?: string | null): Unnumbered[] {
  const [likeliest, another] = prestigeParts(desk.viewer).companions.sections[0]?.entries ?? [];
  return [
    ...[...(likeliest ? [Number(likeliest.key)] : []), undefined].map((keep) =>
      optionFor(desk, choiceFor(desk.viewer, { type: "prestige", keep, park }), desk.home),
    ),
    ...(another ? [link(desk, desk.words.otherCompanion, companionsPage(park))] : []),
  ];
}

const parkPage =
  ({ key, emoji, title, status, details }: Entry): Page =>
  (desk) => ({
    emoji,
    title,
    body: paragraphs([capitalised(status), ...details]),
    listed: [],
    actions: departures(
      desk,
      everyPark(desk.viewer.balance).find((park) => parkKey(park) === key),
    ),
  });

const parksPage = (): Page =>
  viewPage(
    (viewer) => ({
      emoji: "🗺️",
      title: LEGACY[viewer.language].parks,
      lines: [],
      sections: [{ id: "parks", title: "", lines: [], entries: parkEntries(viewer) }],
      choices: [],
    }),
    { select: parkPage },
  );

const prestigePage: Page = viewPage((viewer) => prestigeParts(viewer).terms, {
  actions: (desk) => [
    ...departures(desk),
    ...(hasParks(desk.viewer) ? [link(desk, desk.words.otherPark, parksPage())] : []),
  ],
});

export const helpPage: Page = ({ words }) => ({
  emoji: "❓",
  title: words.menu.help[1],
  body: paragraphs(words.help),
  listed: [],
  actions: [],
});

/** Where each letter leads. A page is made afresh each time, so that a long list opens at its start. */
export const PLACES = {
  today: () =>
    viewPage(todayView, {
      select: ({ choices: [choice] }, _section, desk) => (choice ? optionFor(desk, choice) : null),
    }),
  animals: () => viewPage(withList(animalsView, "swap"), { select: toAnimal }),
  nursery: () => viewPage(nurseryView, { select: toAnimal }),
  shop: () =>
    viewPage(shopView, {
      select({ key, choices: [first, second] }, { id }, desk) {
        if (!first) return null;
        const page = entryPage(shopView, id, key, (_desk, choice) => purchaseOption(desk, choice, desk.back));
        return second ? shortcut(desk, page, purchaseOption(desk, first)) : purchaseOption(desk, first);
      },
    }),
  buildings: () =>
    viewPage(withList(buildingsView, "upgrades"), {
      select: ({ key }) => viewPage((viewer) => buildingView(viewer, key)),
      actions: (desk, view) => [
        link(desk, PARK[desk.viewer.language].construction, cataloguePage(constructionView, buildOption)),
        link(desk, desk.words.map, mapPage),
        typedOption(desk, ACTIONS[desk.viewer.language].kinds.renameZoo, desk.words.askName, (name) => ({
          type: "renameZoo",
          name,
        })),
        ...view.choices.map((choice) => optionFor(desk, choice)),
      ],
    }),
  staff: () =>
    viewPage(staffView, {
      select({ key, choices: [hire] }, { id }, desk) {
        if (id === "team") return employeePage(Number(key));
        const page = entryPage(staffView, id, key);
        return hire ? shortcut(desk, page, optionFor(desk, hire)) : page;
      },
    }),
  research: () => viewPage(researchView),
  prestige: () => prestigePage,
  tree: () => cataloguePage(treeView),
  mascot: mascotPage,
  achievements: () => viewPage(achievementsView),
  album: () => viewPage(albumView),
  stats: () => viewPage(statsView),
} satisfies Record<string, () => Page>;
