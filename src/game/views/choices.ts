import {
  ACTION_DECLARATIONS,
  type Action,
  type ActionOf,
  addedRows,
  appealOf,
  charmToCome,
  distance,
  habitatOf,
  heritageCost,
  isRareCoat,
  KEEPER,
  NURSERY,
  nextResearch,
  offerFor,
  offers,
  type Pictured,
  parkMap,
  parkOf,
  placeOf,
  treeReset,
  valueOfAnimal,
} from "../../sim/index.js";
import { ACTIONS, ANIMALS, FORMATS, PARK, WORDS } from "../../text/index.js";
import { endingAfter } from "./ending.js";
import { dnaText, prestigeTerms } from "./prestige-terms.js";
import { refusalText } from "./refusals.js";
import type { Choice } from "./view.js";
import {
  animalOf,
  buildingNoun,
  buildingOn,
  employeeOf,
  kindNoun,
  nameIn,
  nounIn,
  parkName,
  plotName,
  rowOf,
  typed,
  type Viewer,
} from "./viewer.js";

function pictureOf({ balance }: Viewer, action: Action): Pictured | undefined {
  if ("item" in action) return rowOf(balance.items, action.item);
  if ("building" in action) return rowOf(balance.buildings, action.building);
  if ("fitting" in action) return rowOf(balance.fittings, action.fitting);
  if ("job" in action) return rowOf(balance.artists, action.job);
  if ("node" in action) return rowOf(balance.tree, action.node);
  if ("trip" in action) return rowOf(addedRows(balance, "expeditions"), action.trip);
  return "cosmetic" in action ? rowOf(balance.cosmetics, action.cosmetic) : undefined;
}

/** Where an employee works: "stage B", "the path by plot J" or "the nursery". */
export function spotNoun(viewer: Viewer, spot: string): string {
  const { zoo, balance, language } = viewer;
  if (buildingOn(viewer, spot)) return buildingNoun(viewer, spot);
  if (spot === NURSERY) return ANIMALS[language].nursery;
  const map = parkMap(zoo, balance);
  const tile = placeOf(spot, map);
  const built = map.plots.filter(({ id }) => buildingOn(viewer, id));
  // Of two that are as near, a building is the better landmark.
  const [nearest] = tile ? [...built, ...map.plots].sort((a, b) => distance(a, tile) - distance(b, tile)) : [];
  return nearest ? PARK[language].pathNear(plotName(nearest.id)) : PARK[language].path;
}

function careLabel(viewer: Viewer, action: ActionOf<"feed" | "play" | "rest" | "heal">): string {
  const words = ACTIONS[viewer.language];
  const name = animalOf(viewer, action.animal)?.name ?? null;
  if (action.type === "play" && action.toy) return words.toy(name);
  if (action.type === "heal" && action.potion) return words.potion(name);
  if (name === null) return words.all[action.type];
  if (action.type === "play") return words.playWith(name);
  return action.type === "rest" ? words.rest(name) : `${words.kinds[action.type]} ${name}`;
}

export function labelOf(viewer: Viewer, action: Action): string {
  const { zoo, balance, language } = viewer;
  const words = ACTIONS[language];
  const verb = words.kinds[action.type];
  const animal = animalOf(viewer, "animal" in action ? action.animal : "keep" in action ? action.keep : undefined);
  const name = (animal ?? ("employee" in action ? employeeOf(viewer, action.employee) : undefined))?.name ?? "";
  switch (action.type) {
    case "feed":
    case "play":
    case "rest":
    case "heal":
      return careLabel(viewer, action);
    case "move":
      return words.moveTo(name, action.plot === null ? ANIMALS[language].nursery : buildingNoun(viewer, action.plot));
    case "sell": {
      const coat = animalOf(viewer, action.animal)?.genes.coat;
      const rare = coat && isRareCoat(coat, balance) ? ` (${nounIn(viewer, balance.coats, coat)})` : "";
      return `${verb} ${name}${rare}`.trimEnd();
    }
    case "renameAnimal":
    case "promote":
    case "dismiss":
      return `${verb} ${name}`.trimEnd();
    case "analyse":
      return words.analyse(name);
    case "buyItem":
      return words.buy(nounIn(viewer, balance.items, action.item), action.quantity);
    case "buyEgg":
      return words.buy(words.egg(nounIn(viewer, balance.species, action.species)), action.quantity);
    case "buyAdult":
      return words.buy(words.adult(nounIn(viewer, balance.species, action.species)), 1);
    case "build":
      return words.build(kindNoun(viewer, action.building, action.biome ?? null));
    case "upgrade":
    case "demolish":
      return words[action.type](buildingNoun(viewer, action.plot));
    case "fit":
      return words.fit(nounIn(viewer, balance.fittings, action.fitting), plotName(action.plot));
    case "research": {
      const rarity = nextResearch(zoo, balance);
      return rarity ? words.research(nounIn(viewer, balance.rarities, rarity.id)) : verb;
    }
    case "hire":
      return words.hire(
        action.job === KEEPER ? WORDS[language].keeper.toLowerCase() : nounIn(viewer, balance.artists, action.job),
      );
    case "assign":
      return action.spot === null ? words.unassign(name) : words.assign(name, spotNoun(viewer, action.spot));
    case "show":
      return action.snacks ? words.showWithSnacks : verb;
    case "pair":
      return words.pair(name, animalOf(viewer, action.mate)?.name ?? "");
    case "explore":
      return words.explore(nounIn(viewer, addedRows(balance, "expeditions"), action.trip));
    case "prestige": {
      const label = animal ? words.prestigeKeeping(name) : verb;
      return action.park === undefined || action.park === zoo.park
        ? label
        : words.bound(label, parkName(viewer, action.park));
    }
    case "reopen":
      return animal ? words.reopenKeeping(name) : verb;
    case "buyNode":
      return FORMATS[language].labelled(verb, nameIn(viewer, balance.tree, action.node));
    case "equip":
      return FORMATS[language].labelled(verb, nounIn(viewer, balance.cosmetics, action.cosmetic));
    case "unequip": {
      const worn = zoo.legacy.equipped[action.slot];
      return worn ? FORMATS[language].labelled(verb, nounIn(viewer, balance.cosmetics, worn)) : verb;
    }
    default:
      return verb;
  }
}

function questionFor(viewer: Viewer, action: Action, label: string): string {
  const { questions } = ACTIONS[viewer.language];
  const animal = "animal" in action ? animalOf(viewer, action.animal) : undefined;
  const employee = "employee" in action ? employeeOf(viewer, action.employee) : undefined;
  if (action.type === "sell" && animal) {
    const { balance } = viewer;
    const [species, coat] = [
      nounIn(viewer, balance.species, animal.species),
      nounIn(viewer, balance.coats, animal.genes.coat),
    ];
    return questions.sell(typed(viewer, animal.name), species, coat, valueOfAnimal(animal, balance));
  }
  if (action.type === "move" && animal) {
    const { zoo, balance } = viewer;
    const appeal = appealOf(habitatOf(animal, parkOf(zoo, balance)), balance.settings);
    return questions.moveBaby(typed(viewer, animal.name), appeal, charmToCome(animal, balance));
  }
  if (action.type === "dismiss" && employee) return questions.dismiss(typed(viewer, employee.name));
  if (action.type === "demolish") return questions.demolish(buildingNoun(viewer, action.plot));
  if (action.type === "resetTree") return questions.resetTree;
  if (action.type !== "prestige") return questions.other(typed(viewer, label));
  const { gained, lost, warnings, notes } = prestigeTerms(viewer, action);
  const { list } = FORMATS[viewer.language];
  return [...warnings, questions.prestige(list(gained), list(lost)), ...notes].join(" ");
}

function dnaPrice({ zoo, balance }: Viewer, action: Action): number {
  if (action.type === "buyNode") return rowOf(balance.tree, action.node)?.cost ?? 0;
  if (action.type === "buyHeritage") return heritageCost(zoo, balance) ?? 0;
  return action.type === "resetTree" ? treeReset(zoo, balance).price : 0;
}

/** The price in full and for a button, or null when the action is free. A sale shows what it brings in. */
function priceTexts(viewer: Viewer, action: Action, price: number): [full: string, short: string] | null {
  const { balance, language } = viewer;
  const format = FORMATS[language];
  const sold = action.type === "sell" ? animalOf(viewer, action.animal) : undefined;
  const [sign, amount] = sold ? ["+", valueOfAnimal(sold, balance)] : ["", price];
  if (amount > 0) return [sign + format.coins(amount), sign + format.priceTag(amount)];
  const dna = dnaPrice(viewer, action);
  return dna > 0 ? [dnaText(viewer, dna), dnaText(viewer, dna)] : null;
}

/** An action as a player is offered it. Its `action` is the one to send once `question`, if any, has had a yes. */
export function choiceFor(viewer: Viewer, wanted: Action): Choice {
  const action = wanted.type === "move" ? { ...wanted, confirmed: true } : wanted;
  const { price, refusal, asksFirst } = offerFor(viewer.zoo, viewer.balance, action);
  const label = labelOf(viewer, action);
  const [full, short] = priceTexts(viewer, action, price) ?? [null, null];
  const fatal = refusal ? null : endingAfter(viewer, action);
  const warning = fatal ? `${ACTIONS[viewer.language].questions[fatal]} ` : "";
  return {
    action,
    emoji: pictureOf(viewer, action)?.emoji ?? ACTION_DECLARATIONS[action.type].emoji,
    label,
    price: full,
    text: short === null ? label : `${label} · ${short}`,
    refusal: refusal && refusalText(viewer, refusal, action),
    question: (asksFirst || fatal) && !refusal ? warning + questionFor(viewer, action, label) : null,
  };
}

export const choicesFor = (viewer: Viewer, actions: Action[]): Choice[] =>
  actions.map((action) => choiceFor(viewer, action));

/** What the rules offer about one thing, such as `{ animal: 3 }`, so that a new action shows with no edit here. */
export function offeredChoices(
  viewer: Viewer,
  about: Record<string, unknown>,
  shown: (action: Action) => boolean = () => true,
): Choice[] {
  return choicesFor(
    viewer,
    offers(viewer.zoo, viewer.balance, about)
      .map(({ action }) => action)
      .filter(shown),
  );
}
