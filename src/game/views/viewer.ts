import {
  type Animal,
  type Artist,
  addedRows,
  type Balance,
  type Building,
  buildingAt,
  type Keeper,
  type Named,
  type Pictured,
  TICK_MS,
  ticksUntilSleep,
  type Zoo,
} from "../../sim/index.js";
import { ACTIONS, LEGACY, nameOf, PARK } from "../../text/index.js";
import type { Language } from "../../text/language.js";
import { midSentence } from "../../text/phrases.js";

/** A zoo, and how its reader wants things written. */
export interface Viewer {
  zoo: Zoo;
  balance: Balance;
  language: Language;
  /** Applied to every name that a player could have typed. */
  escape?(name: string): string;
  /** Writes a time to come, in ms since 1970, as "in 5 minutes" would read. Only for a time that sleep cannot put off. */
  moment?(at: number): string;
}

/** Enough to name a row, where there is no zoo. */
type Reader = Pick<Viewer, "language" | "escape">;

export const typed = (viewer: Reader, name: string): string => viewer.escape?.(name) ?? name;

/** When something ends that goes on while the zoo sleeps. */
export const whenReally = ({ zoo, language, moment }: Viewer, ticks: number): string =>
  moment?.((zoo.time.tick + ticks) * TICK_MS) ?? PARK[language].in(ticks);

/** When a timer ends. One that outlasts the zoo's waking time has no date, since it depends on the next visit. */
export function when(viewer: Viewer, ticks: number): string {
  const { zoo, balance, language } = viewer;
  return ticks > ticksUntilSleep(zoo, balance) ? PARK[language].afterWaking(ticks) : whenReally(viewer, ticks);
}

export const rowOf = <Row extends { id: string }>(rows: readonly Row[], id: string | null): Row | undefined =>
  rows.find((row) => row.id === id);

/** A row's name. An old event or a stale button may hold an id that the tables have lost, which then stands for it. */
export function nameIn(viewer: Reader, rows: readonly Named[], id: string | null): string {
  const row = rowOf(rows, id);
  return row ? nameOf(row, viewer.language) : typed(viewer, id ?? "?");
}

/** As `nameIn`, for the middle of a sentence. */
export const nounIn = (viewer: Reader, rows: readonly Named[], id: string | null): string =>
  midSentence(nameIn(viewer, rows, id));

export const emojiIn = (rows: readonly Pictured[], id: string | null): string => rowOf(rows, id)?.emoji ?? "🐾";

/** The first park has no row. */
export const parkName = (viewer: Viewer, park: string | null): string =>
  park === null ? LEGACY[viewer.language].firstPark : nameIn(viewer, addedRows(viewer.balance, "parks"), park);

export const plotName = (plot: string): string => plot.toUpperCase();

export const animalOf = ({ zoo }: Viewer, id: number | undefined): Animal | undefined =>
  zoo.animals.find((animal) => animal.id === id);

export const employeeOf = ({ zoo }: Viewer, id: number): Keeper | Artist | undefined =>
  [...zoo.keepers, ...zoo.artists].find((employee) => employee.id === id);

export const buildingOn = ({ zoo }: Viewer, plot: string | null): Building | undefined => buildingAt(zoo, plot);

/** "savanna enclosure", "drinks stall". */
export function kindNoun(viewer: Viewer, kind: string, biome: string | null): string {
  const { balance, language } = viewer;
  const noun = nounIn(viewer, balance.buildings, kind);
  return biome === null ? noun : ACTIONS[language].enclosure(noun, nounIn(viewer, balance.biomes, biome));
}

/** "savanna enclosure J". */
export function buildingNoun(viewer: Viewer, plot: string): string {
  const building = buildingOn(viewer, plot);
  if (!building) return PARK[viewer.language].plot(plotName(plot));
  return `${kindNoun(viewer, building.kind, building.biome)} ${plotName(plot)}`;
}

/** Short facts on one line. */
export const facts = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(" · ");
