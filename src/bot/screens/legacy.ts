import {
  achievementsView,
  albumView,
  type Entry,
  mascotView,
  statsView,
  treeView,
  type View,
} from "../../game/views/index.js";
import { SCREENS } from "../../text/index.js";
import { LIMITS } from "../discord/limits.js";
import { joined, type Text } from "../discord/markdown.js";
import type { Place } from "../intent.js";
import type { ZooScreen } from "../screen.js";
import {
  COLOURS,
  choiceButton,
  choiceOption,
  link,
  longMenu,
  pageButtons,
  paged,
  pageFooter,
  rowsOf,
} from "./controls.js";
import {
  entriesOf,
  entryLine,
  entryLines,
  figureLine,
  firstFew,
  heading,
  progressLines,
  relabelled,
  small,
  top,
} from "./layout.js";

const ACHIEVEMENTS_PER_PAGE = 7;
const SPECIES_PER_PAGE = 20;
const GOALS_SHOWN = 4;
/** More cosmetics than this go in a menu. */
const WARDROBE_BUTTONS = 6;

/** The picture has the whole tree, so the words keep to the nodes that are next on their branches. */
export const treeScreen: ZooScreen = (stage, page) => {
  const { zoo, balance, language } = stage;
  const view = treeView(stage);
  const here: Place = ["tree"];
  const toBuy = entriesOf(view).filter(({ tone }) => tone !== "good");
  const next = toBuy.filter(({ tone }) => tone !== "muted");
  const buying = ({ title, choices }: Entry) => choices.map((choice) => relabelled(choice, title));
  const options = toBuy.flatMap((node) =>
    buying(node).map((choice) => ({ ...choiceOption(choice, here), description: node.details.join(" · ") })),
  );
  const affordable = next.flatMap(buying).filter(({ refusal }) => !refusal);
  const reset = zoo.legacy.nodes.length > 0 ? view.choices : [];
  return {
    ...top(stage, "tree"),
    colour: COLOURS.legacy,
    picture: ({ drawTree }) => drawTree(zoo, balance, language),
    lines: [...next.flatMap((node) => entryLines(node)), "", ...view.lines.map(small)],
    rows: [
      affordable.slice(0, LIMITS.buttonsInRow).map((choice) => choiceButton(choice, here)),
      longMenu(language, { placeholder: SCREENS[language].allNodes, options }, page, (to) => ["tree", to]),
      [link(language, "prestige"), ...reset.map((choice) => choiceButton(choice, here))],
      [link(language, "zoo")],
    ],
  };
};

/** The tadpole, a button for each thing that it owns, and how to earn the rest. */
export const mascotScreen: ZooScreen = (stage, page) => {
  const { zoo, balance, language } = stage;
  const words = SCREENS[language];
  const view = mascotView(stage);
  const here: Place = ["mascot"];
  const choices = entriesOf(view).flatMap((cosmetic) => cosmetic.choices);
  const goals = entriesOf(view).filter((cosmetic) => cosmetic.choices.length === 0);
  const options = choices.map((choice) => choiceOption(choice, here));
  return {
    ...top(stage, "mascot"),
    colour: COLOURS.friends,
    picture: ({ drawMascot }) => drawMascot(zoo, balance, language),
    lines: [
      ...view.lines,
      ...heading(goals.length > 0 ? words.toEarn : ""),
      ...firstFew(
        stage,
        goals.map((goal) => entryLine(goal)),
        GOALS_SHOWN,
      ),
    ],
    rows: [
      ...(choices.length <= WARDROBE_BUTTONS
        ? rowsOf(
            choices.map((choice) => choiceButton(choice, here, choice.action.type === "equip" ? "main" : "plain")),
            2,
          )
        : [longMenu(language, { placeholder: words.wardrobe, options }, page, (to) => ["mascot", to])]),
      [link(language, "zoo"), link(language, "feats")],
    ],
  };
};

/** The nearest achievements first. */
export const achievementsScreen: ZooScreen = (stage, page) => {
  const { language } = stage;
  const view = achievementsView(stage);
  const shown = paged(entriesOf(view), ACHIEVEMENTS_PER_PAGE, page);
  return {
    ...top(stage, "feats"),
    colour: COLOURS.shop,
    headline: view.lines,
    lines: shown.items.flatMap(progressLines),
    footer: pageFooter(language, shown),
    rows: [pageButtons(language, shown, (to) => ["feats", to]), [link(language, "zoo"), link(language, "mascot")]],
  };
};

/** A rarity or a park stays on one page, unless it is longer than a page. */
function albumPages({ sections }: View): Entry[][] {
  const pages: Entry[][] = [];
  for (const { entries } of sections) {
    for (let from = 0; from < entries.length; from += SPECIES_PER_PAGE) {
      const part = entries.slice(from, from + SPECIES_PER_PAGE);
      const last = pages.at(-1);
      if (last && last.length + part.length <= SPECIES_PER_PAGE) last.push(...part);
      else pages.push(part);
    }
  }
  return pages;
}

/** The coats found so far, by species. Those still missing share a line. */
export const albumScreen: ZooScreen = (stage, page) => {
  const { language } = stage;
  const view = albumView(stage);
  const shown = paged(albumPages(view), 1, page);
  const onPage = shown.items.flat();
  const lines = view.sections.flatMap(({ title, entries }) => {
    const here = entries.filter((species) => onPage.includes(species));
    const missing = here.filter(({ tone }) => tone === "muted");
    return [
      ...heading(here.length > 0 ? title : ""),
      ...here.filter((species) => !missing.includes(species)).map((species) => entryLine(species)),
      ...(missing.length > 0
        ? [
            small(
              joined(
                missing.map(({ emoji, title }) => `${emoji}\u00a0${title}`),
                "  ",
              ),
            ),
          ]
        : []),
    ];
  });
  return {
    ...top(stage, "album"),
    colour: COLOURS.animals,
    headline: view.lines.slice(0, 1),
    picture: ({ drawAlbum }) =>
      drawAlbum(
        stage.zoo,
        stage.balance,
        language,
        onPage.map(({ key }) => key),
      ),
    lines: [...lines, "", ...view.lines.slice(1).map(small)],
    footer: pageFooter(language, shown),
    rows: [pageButtons(language, shown, (to) => ["album", to]), [link(language, "zoo"), link(language, "shop")]],
  };
};

const workedLines = (figure: Entry): Text[] => [entryLine(figure), small(joined(figure.workings))];

/** The history as a chart, why the zoo earns what it does, then one group of figures at a time. */
export const statsScreen: ZooScreen = (stage, asked) => {
  const { zoo, balance, language, played } = stage;
  const [earnings, ...groups] = statsView(stage).sections;
  const shown = groups.find(({ id }) => id === asked) ?? groups[0];
  const others = groups.filter((section) => section !== shown);
  return {
    ...top(stage, "stats"),
    colour: COLOURS.legacy,
    picture: ({ drawStats }) => drawStats(zoo, balance, language, played.save.history),
    panel: earnings && {
      title: earnings.title,
      lines: [...earnings.lines.map(small), ...earnings.entries.flatMap(workedLines)],
    },
    lines: [...heading(shown?.title ?? ""), ...(shown?.entries.map(figureLine) ?? [])],
    rows: [
      others.map(({ id, title }) => ({ emoji: "📊", label: title, intent: { place: ["stats", id] } })),
      [link(language, "zoo"), link(language, "ranks")],
    ],
  };
};
