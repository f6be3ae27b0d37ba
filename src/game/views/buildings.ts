import {
  type Building,
  type BuildingKind,
  enclosureCapacity,
  FITS,
  headCount,
  isOpen,
  kindOf,
  seasonOf,
  TICKS_PER_HOUR,
  vacantPlots,
  weatherShift,
} from "../../sim/index.js";
import { ANIMALS, FORMATS, nameOf, PARK } from "../../text/index.js";
import { capitalised } from "../../text/phrases.js";
import { animalsSection } from "./animals.js";
import { offeredChoices } from "./choices.js";
import { type Entry, entry, type View } from "./view.js";
import { buildingNoun, buildingOn, facts, rowOf, type Viewer } from "./viewer.js";

/** The plots that can be built on, nearest the gate first. */
export const freePlots = ({ zoo, balance }: Viewer): string[] => vacantPlots(zoo, balance).map(({ id }) => id);

/** What a building does at a level, when that depends on the level. */
function effectAt({ balance, language }: Viewer, building: Building, level: number): string | null {
  const rules = kindOf(building, balance);
  const words = PARK[language];
  if (rules.kind === "enclosure") return words.enclosureLevel(enclosureCapacity(level, balance), rules.effectAt(level));
  return rules.kind === "stall" ? words.stallLevel(rules.effectAt(level) * TICKS_PER_HOUR) : null;
}

function buildingEntry(viewer: Viewer, building: Building): Entry {
  const { zoo, balance, language } = viewer;
  const words = PARK[language];
  const { plot, level } = building;
  const rules = kindOf(building, balance);
  const biome = rowOf(balance.biomes, building.biome);
  const fittings = balance.fittings.filter(({ id }) => FITS[id] === rules.kind);
  const summary = biome
    ? facts(
        words.occupancy(headCount(zoo, plot), enclosureCapacity(level, balance)),
        FORMATS[language].degrees(
          biome.temperature + weatherShift(seasonOf(zoo, balance), !isOpen(zoo, balance), balance.settings),
        ),
      )
    : (effectAt(viewer, building, level) ?? words.roles[rules.kind]);
  const fitted = fittings
    .filter(({ id }) => building[id] > 0)
    .map((fitting) => `${nameOf(fitting, language)} ${building[fitting.id]}/${fitting.maxCount}`);
  return entry({
    key: plot,
    emoji: (biome ?? rules).emoji,
    title: capitalised(buildingNoun(viewer, plot)),
    status: rules.maxLevel > 1 ? words.level(level) : "",
    details: [summary, ...(fitted.length > 0 ? [facts(...fitted)] : [])],
    choices: offeredChoices(viewer, { plot }, ({ type }) => type !== "move"),
  });
}

/** What stands in the park. An entry's key is its plot. */
export function buildingsView(viewer: Viewer): View {
  const words = PARK[viewer.language];
  const entries = viewer.zoo.buildings.map((building) => buildingEntry(viewer, building));
  return {
    emoji: "🔨",
    title: words.buildings,
    lines: [words.freePlots(freePlots(viewer).length)],
    sections: [{ id: "buildings", title: "", lines: [], entries }],
    choices: [],
  };
}

/** One building, what its next level brings, and who lives there. Null when the plot is empty. */
export function buildingView(viewer: Viewer, plot: string): View | null {
  const { zoo, balance, language } = viewer;
  const building = buildingOn(viewer, plot);
  if (!building) return null;
  const words = PARK[language];
  const { emoji, title, status, details, choices } = buildingEntry(viewer, building);
  const { kind, maxLevel } = kindOf(building, balance);
  const [now, next] = [building.level, building.level + 1].map((level) => effectAt(viewer, building, level));
  const residents = zoo.animals.filter((animal) => animal.plot === plot);
  return {
    emoji,
    title,
    lines: [
      ...details.filter((detail) => detail !== now),
      ...(now ? [FORMATS[language].labelled(capitalised(status || words.level(building.level)), now)] : []),
      ...(next && building.level < maxLevel ? [words.nextLevel(next)] : []),
      ...(kind === "enclosure" || kind === "stage" ? [words.fittingsHint[kind]] : []),
    ],
    sections: kind === "enclosure" ? [animalsSection(viewer, residents, words.residents, ANIMALS[language].none)] : [],
    choices,
  };
}

function blueprintEntry(viewer: Viewer, kind: BuildingKind): Entry {
  const { zoo, language } = viewer;
  const words = PARK[language];
  const choices = offeredChoices(viewer, { building: kind.id });
  const owned = zoo.buildings.filter((building) => building.kind === kind.id).length;
  return entry({
    key: kind.id,
    emoji: kind.emoji,
    title: nameOf(kind, language),
    status: owned >= kind.maxCount ? words.allBuilt : (choices[0]?.price ?? ""),
    tone: choices.every(({ refusal }) => refusal) ? "muted" : "plain",
    details: [words.roles[kind.kind], words.owned(owned, kind.maxCount)],
    choices,
  });
}

/** What can be built. An enclosure has a choice for each biome. */
export function constructionView(viewer: Viewer): View {
  const words = PARK[viewer.language];
  const entries = viewer.balance.buildings.map((kind) => blueprintEntry(viewer, kind));
  return {
    emoji: "🔨",
    title: words.construction,
    lines: [words.freePlots(freePlots(viewer).length)],
    sections: [{ id: "blueprints", title: "", lines: [], entries }],
    choices: [],
  };
}
