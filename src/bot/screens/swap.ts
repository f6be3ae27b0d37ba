import type { Swap } from "../../game/online/index.js";
import { fold } from "../../game/typed/words.js";
import { refusalText, type Viewer } from "../../game/views/index.js";
import { type Animal, animalById, dealProblem, speciesOf, type Zoo } from "../../sim/index.js";
import { FRIENDS, REPLIES } from "../../text/index.js";
import { md, relativeTime, type Text } from "../discord/markdown.js";
import type { Place } from "../intent.js";
import type { Context, Page, Screen, ZooScreen } from "../screen.js";
import { back, COLOURS, goTo, link, longMenu } from "./controls.js";
import { animalChoice, animalFacts, friendsZoo, problemLines } from "./deal.js";
import { animalPicture, small } from "./layout.js";

const swapIn = (animal?: string, inReturn?: string): Swap => ({ animal: Number(animal), inReturn: Number(inReturn) });

/** By its id, or by a name that was typed, if only one has it. */
function animalIn(zoo: Zoo, text: string): Animal | undefined {
  const namesakes = zoo.animals.filter(({ name }) => fold(name) === fold(text));
  return (
    (/^#?\d+$/.test(text) && animalById(zoo, Number(text.replace("#", "")))) ||
    (namesakes.length === 1 ? namesakes[0] : undefined)
  );
}

function sideLines(viewer: Viewer, zoo: Zoo, animal: Animal | undefined): Text[] {
  if (!animal) return [];
  const { emoji } = speciesOf(animal, viewer.balance);
  return [
    md`${FRIENDS[viewer.language].swap.gives(zoo.name)} ${emoji} **${animal.name}**`,
    small(animalFacts(viewer, animal)),
  ];
}

/** Picks an animal on each side, and asks once before the offer is made. */
export const swapScreen: ZooScreen = async (stage, friend = "", ownText = "", theirText = "", ownPage, theirPage) => {
  const { zoo, balance, language } = stage;
  const theirs = await friendsZoo(stage, friend);
  if ("rows" in theirs) return theirs;
  const words = FRIENDS[language].swap;
  const [given, wanted] = [animalIn(zoo, ownText), animalIn(theirs, theirText)];
  const at = (own = given, their = wanted): Place => ["swap", friend, own?.id ?? "", their?.id ?? ""];
  const problem = given && wanted ? dealProblem(zoo, theirs, balance, { animal: given.id, inReturn: wanted.id }) : null;
  const ownMenu = {
    placeholder: words.pickOwn,
    options: zoo.animals.map((one) => animalChoice(stage, one, ...at(one))),
  };
  const theirMenu = {
    placeholder: words.pickTheirs,
    options: theirs.animals.map((one) => animalChoice(stage, one, ...at(given, one))),
  };
  const ready = given && wanted && problem?.side !== "giver";
  return {
    title: words.title(theirs.name),
    colour: COLOURS.friends,
    picture: wanted && animalPicture({ zoo: theirs, balance, language }, wanted.id),
    lines: [
      ...sideLines(stage, zoo, given),
      ...sideLines(stage, theirs, wanted),
      ...problemLines(stage, problem, theirs),
      small(words.hint),
    ],
    rows: [
      ready ? [{ ...goTo("🔁", words.propose, "propose", friend, given.id, wanted.id), style: "go" }] : [],
      longMenu(language, ownMenu, ownPage, (page) => [...at(), page]),
      longMenu(language, theirMenu, theirPage, (page) => [...at(), "", page]),
      [back(language, "visit", friend), link(language, "zoo")],
    ],
  };
};

const endedScreen = ({ language }: Context): Screen => ({
  title: FRIENDS[language].swap.ended,
  colour: COLOURS.neutral,
  lines: [],
  rows: [[link(language, "friends"), link(language, "zoo", "go")]],
});

/** An open offer. Its buttons are for the player who is asked, whoever brought it up. */
async function offerScreen(context: Context, from: string, to: string): Promise<Screen> {
  const { game, caller, language } = context;
  const offer = await game.swapOffer(caller.now, from, to);
  if (!offer) return endedScreen(context);
  const { giver, taker, balance } = offer;
  const viewer = { zoo: taker, balance, language };
  const words = FRIENDS[language].swap;
  const given = animalById(giver, offer.animal);
  const problem = dealProblem(giver, taker, balance, offer);
  const stuck = problem && (problem.side === "giver" ? giver : taker).name;
  return {
    title: words.offered(giver.name, taker.name),
    colour: COLOURS.friends,
    picture: given && animalPicture({ ...viewer, zoo: giver }, given.id),
    lines: [
      ...sideLines(viewer, giver, given),
      ...sideLines(viewer, taker, animalById(taker, offer.inReturn)),
      ...(problem && stuck ? [`✋ ${FRIENDS[language].theirSide(stuck, refusalText(viewer, problem.refusal))}`] : []),
      md`⏳ ${words.lapses} ${relativeTime(offer.lapsesAt)}.`,
    ],
    rows: [
      [
        { ...goTo("✅", words.accept, "accept", from, offer.animal, offer.inReturn), style: "main" },
        goTo("✖️", words.decline, "decline", from),
        link(language, "zoo"),
      ],
    ],
    addressee: to,
  };
}

export const offerPage: Page = (context, from = "") => offerScreen(context, from, context.caller.user);

export const proposePage: Page = async (context, friend = "", animal, inReturn) => {
  const { game, caller, language } = context;
  const refusal = await game.offerSwap(caller, friend, swapIn(animal, inReturn));
  if (!refusal) return offerScreen(context, caller.user, friend);
  const own = await game.look(caller);
  const lines = own.status === "seen" ? [refusalText({ ...own, language }, refusal)] : [];
  return {
    title: REPLIES[language].refused,
    colour: COLOURS.caution,
    lines,
    rows: [[link(language, "zoo")]],
    audience: "aside",
  };
};

export const acceptPage: Page = async ({ game, caller, language }, from = "", animal, inReturn) => {
  const result = await game.acceptSwap(caller, from, swapIn(animal, inReturn));
  const arrived =
    result.status === "played" ? result.events.find((event) => event.type === "ANIMAL_BOUGHT") : undefined;
  if (!arrived) return { result, place: ["friends"] };
  const seen = await game.look(caller, from).catch(() => null);
  const words = FRIENDS[language];
  return {
    result,
    place: ["animal", arrived.animal.id],
    note: words.swap.done(seen?.status === "seen" ? seen.zoo.name : words.somebody),
  };
};

export const declinePage: Page = async (context, from = "") => {
  await context.game.dropSwap(context.caller, from, context.caller.user);
  return endedScreen(context);
};

export const withdrawPage: Page = async (context, to = "") => {
  await context.game.dropSwap(context.caller, context.caller.user, to);
  return endedScreen(context);
};
