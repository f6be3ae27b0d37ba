import { type Animal, isBaby, lastingAppeal, newDna, nodeState, type TreeNode, treeReset } from "../../sim/index.js";
import { collectorsGoal } from "./investing.js";
import type { Player } from "./player.js";

/** The share of the usual gain that a player with nothing to buy accepts. */
const BORED = 0.6;

/** The favoured branch comes first, to its end; then the cheapest node. Of a pair, one that has not been tried. */
function nextNode({ zoo, balance, profile, nodesTried }: Player): TreeNode | undefined {
  const open = balance.tree.filter((node) => ["affordable", "open"].includes(nodeState(node, zoo, balance)));
  const rank = (node: TreeNode): number => (node.branch === profile.branch ? 0 : 1);
  const tried = (node: TreeNode): number => (nodesTried.has(node.id) ? 1 : 0);
  return open.sort((a, b) => rank(a) - rank(b) || a.cost - b.cost || tried(a) - tried(b))[0];
}

/** Returns whether the tree is now full. */
function growTree(player: Player): boolean {
  for (const { id } of player.zoo.legacy.nodes) player.nodesTried.add(id);
  for (let node = nextNode(player); node; node = nextNode(player)) {
    if (!player.tries({ type: "buyNode", node: node.id })) return false;
    player.nodesTried.add(node.id);
  }
  return true;
}

function spendDna(player: Player): void {
  const { zoo, balance, profile, nodesTried } = player;
  const curious = growTree(player) && profile.collects && nodesTried.size < balance.tree.length;
  if (curious && treeReset(zoo, balance).price <= zoo.legacy.dna && player.tries({ type: "resetTree" }))
    growTree(player);
  player.pace = player.measurePace();
}

function favourite({ zoo, balance }: Player): Animal | undefined {
  const adults = zoo.animals.filter((animal) => !isBaby(animal));
  return adults.sort((a, b) => lastingAppeal(b, balance) - lastingAppeal(a, balance))[0];
}

export function prestigeWhenReady(player: Player): void {
  const { zoo, balance, profile } = player;
  // With nothing left worth buying, the player settles for less.
  const gain = player.savingFor === Number.POSITIVE_INFINITY ? profile.prestigeGain * BORED : profile.prestigeGain;
  const wanted = Math.max(1, profile.prestigeMin, gain * zoo.legacy.dnaEarned);
  if (newDna(zoo, balance) < wanted) return;
  const hatching = zoo.eggs.some(({ species }) => !zoo.legacy.album[species]);
  if (profile.collects && (hatching || collectorsGoal(player))) return;
  const keep = favourite(player)?.id;
  if (!player.tries(keep === undefined ? { type: "prestige" } : { type: "prestige", keep })) return;
  player.income = 0;
  player.animalsMoved = true;
  spendDna(player);
}
