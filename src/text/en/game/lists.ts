import type { Action } from "../../../sim/index.js";
import { format } from "../language.js";

const animals = (count: number): string => format.count(count, "animal");
const levels = (count: number): string => format.count(count, "level");

/** Several actions that one press does. */
export const LIST_TEXT = {
  headings: {
    advised: "One press does all this",
    swap: "Replace your weakest animal",
    upgrades: "Upgrade as far as your coins go",
  },
  labels: { advised: "Do it all", swap: "Replace the weakest", upgrades: "Upgrade all" },
  costs: (amount: number) => `costs ${format.coins(amount)}`,
  brings: (amount: number) => `brings in ${format.coins(amount)}`,
  forAlbum: (species: string[]) => `new for your album: ${species.join(", ")}`,
  done: "Done",
  buy: "Buy",
  fit: "Add to enclosures",
  pair: "Pair for breeding",
  rehouse: "Move to a new home",
  plain: (species: string) => `plain ${species}`,
  fretful: (animal: string) => `${animal} upset by babies`,
  showBabies: (count: number, losesCharm: boolean) =>
    `Move ${format.count(count, "baby", "babies")} out of the nursery to draw crowds${losesCharm ? " (less charm once grown)" : ""}`,
  /** For the steps whose verb alone would not say what is done to whom. */
  phrases: {
    feed: (count) => `Feed ${animals(count)}`,
    play: (count) => `Play with ${animals(count)}`,
    rest: (count) => `Let ${animals(count)} rest`,
    heal: (count) => `Heal ${animals(count)}`,
    analyse: (count) => `Have the lab read the genes of ${animals(count)}`,
    assign: (count) => `Find a better spot for ${format.count(count, "employee")}`,
    promote: (count) => `Give artists ${format.count(count, "promotion")}`,
    show: () => "Put on a special show",
    collect: () => "Unpack the expedition's finds",
    research: () => "Study rarer species",
    buyHeritage: (count) => `Raise all earnings with ${levels(count)} of heritage`,
  } as Partial<Record<Action["type"], (count: number) => string>>,
};
