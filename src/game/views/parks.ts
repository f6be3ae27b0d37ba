import { addedRows, everyPark, isOpened, parkCost, parkRowOf, type Species, ticksToFind } from "../../sim/index.js";
import { FORMATS, LEGACY, nameOf, SCHEDULE_TEXT } from "../../text/index.js";
import { capitalised } from "../../text/phrases.js";
import { choiceFor } from "./choices.js";
import { dnaText } from "./prestige-terms.js";
import { type Entry, entry } from "./view.js";
import { facts, parkName, type Viewer } from "./viewer.js";

const FIRST_PARK = { key: "*", emoji: "🌼" };

/** What stands for a park in an entry or a button. */
export const parkKey = (park: string | null): string => park ?? FIRST_PARK.key;

export const parkEmoji = ({ balance }: Pick<Viewer, "balance">, park: string | null): string =>
  (parkRowOf({ park }, balance) ?? FIRST_PARK).emoji;

export const hasParks = ({ balance }: Viewer): boolean => everyPark(balance).length > 1;

function nativeText({ zoo, language }: Viewer, species: Species): string {
  const ticks = ticksToFind(species, zoo);
  return `${nameOf(species, language)} (${ticks > 0 ? FORMATS[language].ticks(ticks) : LEGACY[language].found})`;
}

function parkEntry(viewer: Viewer, park: string | null, keep: number | undefined): Entry {
  const { zoo, balance, language } = viewer;
  const [words, format] = [LEGACY[language], FORMATS[language]];
  const twists = addedRows(balance, "twists")
    .filter((twist) => twist.park === park)
    .map(({ stat, factor }) => `${SCHEDULE_TEXT[language].stats[stat]}\u00a0×${format.number(factor, 2)}`);
  const natives = balance.species.filter((species) => park !== null && species.park === park);
  const choice = choiceFor(viewer, { type: "prestige", keep, park });
  const closed = isOpened(park, zoo) ? null : dnaText(viewer, parkCost(park, zoo, balance));
  return entry({
    key: parkKey(park),
    emoji: parkEmoji(viewer, park),
    title: parkName(viewer, park),
    status: park === zoo.park ? words.youAreHere : (closed ?? words.parkOpen),
    tone: park === zoo.park ? "good" : choice.refusal ? "muted" : "plain",
    details: [
      capitalised(facts(...twists, words.climate(parkRowOf({ park }, balance)?.climate ?? 0))),
      ...(natives.length > 0 ? [words.natives(natives.map((species) => nativeText(viewer, species)).join(", "))] : []),
    ],
    choices: [choice],
  });
}

/** Each park, with the prestige that leads there. None in tables that have only the first. */
export const parkEntries = (viewer: Viewer, keep?: number): Entry[] =>
  hasParks(viewer) ? everyPark(viewer.balance).map((park) => parkEntry(viewer, park, keep)) : [];
