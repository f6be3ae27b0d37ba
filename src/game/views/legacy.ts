import {
  type Achievement,
  achievementProgress,
  type Balance,
  type Cosmetic,
  explain,
  GAUGE_MAX,
  heritageCost,
  type NodeState,
  nodeState,
  ownedCosmetics,
  paidSeconds,
  parkOf,
  prestigePreview,
  SLOTS,
  speciesOf,
  TICKS_PER_HOUR,
  type TreeNode,
  valueOfAnimal,
} from "../../sim/index.js";
import { FORMATS, LEGACY, nameOf, PARK, WORDS } from "../../text/index.js";
import { capitalised } from "../../text/phrases.js";
import { choiceFor } from "./choices.js";
import { dnaText, prestigeTerms } from "./prestige-terms.js";
import { wholeCoinsUp } from "./refusals.js";
import { type Entry, entry, type Section, type Tone, type View } from "./view.js";
import { facts, nameIn, rowOf, typed, type Viewer } from "./viewer.js";

const NODE_TONES: Record<NodeState, Tone> = {
  held: "good",
  affordable: "warning",
  open: "plain",
  locked: "muted",
  excluded: "muted",
};

/** The offline cap of one who holds a node and those above it. */
function capWith(node: TreeNode | undefined, balance: Balance): number {
  if (!node) return balance.settings.offlineCap;
  const parent = balance.tree.find(({ id }) => id === node.parent);
  return capWith(parent, balance) + (node.effect === "offline_cap" ? node.value : 0);
}

/** A node's value as a player would count it: tours in an hour, or how much more of a long absence is paid. */
function figureOf(node: TreeNode, balance: Balance): number {
  if (node.effect !== "offline_cap") return node.value * (node.effect === "auto_click" ? TICKS_PER_HOUR : 1);
  const paid = (cap: number): number => Math.max(1, paidSeconds(balance.settings.sleepAfter, balance, cap));
  const cap = capWith(node, balance);
  return paid(cap) / paid(cap - node.value) - 1;
}

/** What a node of the tree does. */
export const nodeEffect = ({ language, balance }: Pick<Viewer, "language" | "balance">, node: TreeNode): string =>
  LEGACY[language].effects[node.effect](figureOf(node, balance));

/** What it takes to unlock an achievement. */
const achievementGoal = ({ language }: Pick<Viewer, "language">, { stat, threshold }: Achievement): string =>
  LEGACY[language].goals[stat](threshold);

function nodeEntry(viewer: Viewer, node: TreeNode): Entry {
  const { zoo, balance, language } = viewer;
  const state = nodeState(node, zoo, balance);
  const onSale = state === "open" || state === "affordable";
  const rivals = balance.tree.filter((other) => other.id === node.excludes || other.excludes === node.id);
  return entry({
    key: node.id,
    emoji: node.emoji,
    title: nameOf(node, language),
    status: facts(state !== "held" && dnaText(viewer, node.cost), !onSale && WORDS[language].nodeStates[state]),
    tone: NODE_TONES[state],
    details: [
      nodeEffect(viewer, node),
      ...rivals.map(({ id }) => LEGACY[language].rival(nameIn(viewer, balance.tree, id))),
    ],
    choices: [choiceFor(viewer, { type: "buyNode", node: node.id })],
  });
}

function heritageSection(viewer: Viewer): Section[] {
  const { zoo, balance, language } = viewer;
  if (heritageCost(zoo, balance) === null) return [];
  const words = LEGACY[language];
  const choice = choiceFor(viewer, { type: "buyHeritage" });
  const held = explain(zoo, balance, "production").find(
    ({ source }) => "setting" in source && source.setting === "heritageProduction",
  );
  const heritage = entry({
    key: "heritage",
    emoji: choice.emoji,
    title: words.heritage,
    status: choice.price ?? "",
    tone: NODE_TONES[choice.refusal ? "open" : "affordable"],
    details: [
      PARK[language].perLevel(words.effects.production(balance.settings.heritageProduction ?? 0)),
      ...(held
        ? [
            `${capitalised(PARK[language].level(zoo.legacy.heritage))} (${FORMATS[language].signedPercent(held.factor - 1, 1)})`,
          ]
        : []),
      words.heritageHint,
    ],
    choices: [choice],
  });
  return [{ id: "heritage", title: "", lines: [], entries: [heritage] }];
}

/** A section for each branch, then `heritage` where the tables have it. */
export function treeView(viewer: Viewer): View {
  const { zoo, balance, language } = viewer;
  const words = LEGACY[language];
  return {
    emoji: "🧬",
    title: words.tree,
    lines: [words.dnaHeld(zoo.legacy.dna, zoo.legacy.dnaEarned), words.treeHint],
    sections: [
      ...balance.branches.map((branch) => ({
        id: branch.id,
        title: nameOf(branch, language),
        lines: [],
        entries: balance.tree.filter((node) => node.branch === branch.id).map((node) => nodeEntry(viewer, node)),
      })),
      ...heritageSection(viewer),
    ],
    choices: [choiceFor(viewer, { type: "resetTree" })],
  };
}

function cosmeticEntry(viewer: Viewer, cosmetic: Cosmetic, owned: boolean): Entry {
  const { zoo, balance, language } = viewer;
  const words = LEGACY[language];
  const common = { key: cosmetic.id, emoji: cosmetic.emoji, title: nameOf(cosmetic, language) };
  const achievement = rowOf(balance.achievements, cosmetic.achievement);
  if (!owned && achievement) return entry({ ...common, status: achievementGoal(viewer, achievement), tone: "muted" });
  const worn = zoo.legacy.equipped[cosmetic.slot] === cosmetic.id;
  return entry({
    ...common,
    status: worn ? words.worn : words.owned,
    tone: worn ? "good" : "plain",
    choices: [
      choiceFor(viewer, worn ? { type: "unequip", slot: cosmetic.slot } : { type: "equip", cosmetic: cosmetic.id }),
    ],
  });
}

/** A section for each slot. A cosmetic that is not yet earned has its goal for a status, and no choice. */
export function mascotView(viewer: Viewer): View {
  const { zoo, balance, language } = viewer;
  const owned = ownedCosmetics(zoo, balance);
  const sections = SLOTS.map((slot): Section => {
    const entries = balance.cosmetics
      .filter((cosmetic) => cosmetic.slot === slot)
      .map((cosmetic) => cosmeticEntry(viewer, cosmetic, owned.includes(cosmetic)));
    return { id: slot, title: WORDS[language].slots[slot], lines: [], entries };
  });
  return {
    emoji: "🐸",
    title: LEGACY[language].mascot,
    lines: [LEGACY[language].wardrobe(owned.length, balance.cosmetics.length)],
    sections: sections.filter(({ entries }) => entries.length > 0),
    choices: [],
  };
}

function achievementEntry(viewer: Viewer, achievement: Achievement): Entry {
  const { zoo, balance, language } = viewer;
  const [words, format] = [LEGACY[language], FORMATS[language]];
  const { value, unlocked } = achievementProgress(achievement, zoo, balance);
  const rewards = balance.cosmetics.filter((cosmetic) => cosmetic.achievement === achievement.id);
  const progress = Math.floor((value / Math.max(1, achievement.threshold)) * GAUGE_MAX);
  return entry({
    key: achievement.id,
    emoji: achievement.emoji,
    title: nameOf(achievement, language),
    status: unlocked ? "" : `${format.compact(value)}/${format.compact(achievement.threshold)}`,
    tone: unlocked ? "good" : "plain",
    details: [
      achievementGoal(viewer, achievement),
      ...(rewards.length > 0 ? [words.reward(format.list(rewards.map((reward) => nameOf(reward, language))))] : []),
    ],
    gauges: unlocked ? [] : [{ id: "progress", label: words.progress, value: progress, tone: "good" }],
  });
}

/** `locked`, the nearest first, then `unlocked`. */
export function achievementsView(viewer: Viewer): View {
  const words = LEGACY[viewer.language];
  const all = viewer.balance.achievements.map((achievement) => achievementEntry(viewer, achievement));
  const progress = ({ gauges }: Entry): number => gauges[0]?.value ?? 0;
  const unlocked = all.filter(({ gauges }) => gauges.length === 0);
  const locked = all.filter(({ gauges }) => gauges.length > 0).sort((a, b) => progress(b) - progress(a));
  return {
    emoji: "🏆",
    title: words.achievements,
    lines: [words.unlocked(unlocked.length, all.length)],
    sections: [
      { id: "locked", title: words.toUnlock, lines: [], entries: locked },
      { id: "unlocked", title: words.done, lines: [], entries: unlocked },
    ].filter(({ entries }) => entries.length > 0),
    choices: [],
  };
}

/** The animals that could come along to a new zoo, favourites first and then the most precious. */
export function companionsSection(viewer: Viewer, type: "prestige" | "reopen"): Section {
  const { zoo, balance, language } = viewer;
  const entries = zoo.animals
    .toSorted((a, b) => Number(b.locked) - Number(a.locked) || valueOfAnimal(b, balance) - valueOfAnimal(a, balance))
    .map((animal) => {
      const species = speciesOf(animal, balance);
      return entry({
        key: String(animal.id),
        emoji: species.emoji,
        title: typed(viewer, animal.name),
        status: facts(nameOf(species, language), FORMATS[language].coins(valueOfAnimal(animal, balance))),
        favourite: animal.locked,
        choices: [choiceFor(viewer, { type, keep: animal.id })],
      });
    });
  return { id: "companions", title: LEGACY[language].companion, lines: [], entries };
}

/** `gained`, `lost` and `companions`, once there is DNA to be had. */
export function prestigeView(viewer: Viewer): View {
  const words = LEGACY[viewer.language];
  const prestige = choiceFor(viewer, { type: "prestige" });
  const common = { emoji: "✨", title: words.prestige, choices: [prestige] };
  if (prestige.refusal) return { ...common, lines: [words.prestigeHint, words.keeps], sections: [] };
  const { earningsToNextDna } = prestigePreview(parkOf(viewer.zoo, viewer.balance));
  const terms = prestigeTerms(viewer);
  const companions = companionsSection(viewer, "prestige");
  return {
    ...common,
    lines: [
      words.prestigeHint,
      ...terms.notes,
      ...(earningsToNextDna === null ? [] : [words.nextDna(wholeCoinsUp(earningsToNextDna))]),
    ],
    sections: [
      ...(["gained", "lost"] as const).map((id) => {
        const lines = [capitalised(FORMATS[viewer.language].list(terms[id]))];
        return { id, title: words[id], lines, entries: [] };
      }),
      ...(companions.entries.length > 0 ? [companions] : []),
    ],
  };
}
