import type { Find, Goal, Letter, Post } from "../../game/online/index.js";
import { emojiIn, nameIn, nounIn } from "../../game/views/viewer.js";
import { addedRows, type Balance, isRareCoat, type Stray } from "../../sim/index.js";
import { FORMATS, FRIENDS, SERVER } from "../../text/index.js";
import type { Language } from "../../text/language.js";
import { md, relativeTime, type Text } from "../discord/markdown.js";
import type { Screen } from "../screen.js";
import { COLOURS, goTo, link } from "./controls.js";
import { small } from "./layout.js";

/* What the bot says in a server's channel. Anyone may press its buttons, and is answered in private. */

interface Reader {
  balance: Balance;
  language: Language;
}

const rareLines = (reader: Reader, { genes: { coat } }: Stray): Text[] =>
  isRareCoat(coat, reader.balance)
    ? [SERVER[reader.language].stray.rare(nounIn(reader, reader.balance.coats, coat))]
    : [];

function helloPost({ balance, language }: Reader): Screen {
  const { title, text, limit } = SERVER[language].hello;
  return {
    title,
    colour: COLOURS.park,
    lines: [text, small(limit(balance.settings.postsPerDay ?? 0))],
    rows: [[link(language, "start", "go"), link(language, "help")]],
  };
}

function strayPost(reader: Reader, { stray, opensAt, closesAt }: Extract<Post, { kind: "stray" }>): Screen {
  const { balance, language } = reader;
  const words = SERVER[language].stray;
  return {
    title: words.title(nounIn(reader, balance.species, stray.species)),
    colour: COLOURS.nursery,
    picture: ({ drawStray }) => drawStray(stray, balance, language, false),
    lines: [
      ...rareLines(reader, stray),
      words.text,
      md`⏳ ${words.closes} ${relativeTime(closesAt)}.`,
      small(words.fair),
    ],
    rows: [[{ ...goTo("🛟", words.help, "rescue", opensAt), style: "go" }]],
  };
}

function rescuedPost(reader: Reader, { stray, adopter, helpers, names }: Extract<Post, { kind: "rescued" }>): Screen {
  const { balance, language } = reader;
  const words = SERVER[language].rescued;
  const species = nounIn(reader, balance.species, stray.species);
  if (helpers === 0) return { title: words.nobody(species), colour: COLOURS.neutral, lines: [], rows: [] };
  const unnamed = names.length > 0 && helpers > names.length ? [words.others(helpers - names.length)] : [];
  return {
    title: words.title(species),
    colour: COLOURS.friends,
    picture: ({ drawStray }) => drawStray(stray, balance, language, true),
    lines: [
      md`**${words.adopted(adopter ?? FRIENDS[language].somebody)}**`,
      small(words.thanks(helpers, FORMATS[language].list([...names, ...unnamed]))),
    ],
    rows: [[link(language, "zoo")]],
  };
}

/** A server's week, for the channel or, with their `own` stars, for one member. */
export function goalScreen(language: Language, goal: Omit<Goal, "own">, own?: number): Screen {
  const words = SERVER[language].goal;
  const reached = goal.stars >= goal.needed;
  return {
    title: reached ? words.reached : words.title,
    colour: COLOURS.shop,
    headline: [words.progress(goal.stars, goal.needed, goal.members)],
    picture: ({ drawGoal }) => drawGoal(goal, language),
    lines: [
      ...(own === undefined ? [] : [md`**${words.own(own)}**`]),
      reached ? words.paid : words.prize,
      md`⏳ ${words.ends} ${relativeTime(goal.endsAt)}.`,
      ...(reached ? [] : [small(words.how)]),
    ],
    rows: [
      [
        ...(own === undefined && !reached ? [link(language, "goal")] : []),
        link(language, "today"),
        link(language, "zoo", "go"),
      ],
    ],
  };
}

function findLine(reader: Reader, zooName: string, find: Find): Text {
  const { balance, language } = reader;
  const words = SERVER[language].news;
  if ("park" in find) return md`🗺️ **${zooName}** ${words.park(nameIn(reader, addedRows(balance, "parks"), find.park))}`;
  const story = words.coat(nounIn(reader, balance.species, find.species), nounIn(reader, balance.coats, find.coat));
  return md`🌈 **${zooName}** ${story} ${emojiIn(balance.species, find.species)}`;
}

function newsPost(reader: Reader, { items }: Extract<Post, { kind: "news" }>): Screen {
  const words = SERVER[reader.language].news;
  return {
    title: words.title,
    colour: COLOURS.legacy,
    lines: items.map(({ zooName, find }) => findLine(reader, zooName, find)),
    rows: [items.map(({ user, zooName }) => goTo("👏", words.cheer(zooName), "cheer", user))],
  };
}

export function postScreen({ post, language }: Letter, balance: Balance): Screen {
  const reader = { balance, language };
  switch (post.kind) {
    case "hello":
      return helloPost(reader);
    case "stray":
      return strayPost(reader, post);
    case "rescued":
      return rescuedPost(reader, post);
    case "goal":
      return goalScreen(language, post);
    case "news":
      return newsPost(reader, post);
  }
}
