import { clampGauge, GAUGE_MAX } from "../../kit/numbers.js";
import { draw, drawWhole, type RandomState } from "../../kit/random.js";
import type { Balance, Coat } from "../../model/balance.js";
import { curvesOf, isRareCoat, plainCoat, rowsOf } from "../../model/rows.js";
import type { Genes } from "../../model/zoo.js";

/** The chance of each coat, in the order of the table. */
export type CoatOdds = { coat: string; chance: number }[];

/** For a coat that is drawn afresh. `luck` multiplies the weight of every rare one. */
export function coatOdds(balance: Balance, luck: number): CoatOdds {
  const weightOf = ({ id, weight }: Coat): number => (isRareCoat(id, balance) ? weight * luck : weight);
  const total = balance.coats.reduce((sum, coat) => sum + weightOf(coat), 0);
  return balance.coats.map((coat) => ({ coat: coat.id, chance: weightOf(coat) / total }));
}

export function drawCoat(random: RandomState, odds: CoatOdds): string {
  let left = draw(random);
  for (const { coat, chance } of odds) {
    left -= chance;
    if (left < 0) return coat;
  }
  return odds[0]?.coat ?? "";
}

/** A bought adult is plain, unless the tables leave its genes to chance. */
export function shopGenes(balance: Balance): Genes | undefined {
  const charm = balance.settings.boughtCharm ?? undefined;
  return charm === undefined ? undefined : { charm, hardiness: GAUGE_MAX / 2, coat: plainCoat(balance) };
}

export function drawGenes(random: RandomState, balance: Balance, luck = 1): Genes {
  return {
    charm: drawWhole(random, 0, GAUGE_MAX),
    hardiness: drawWhole(random, 0, GAUGE_MAX),
    coat: drawCoat(random, coatOdds(balance, luck)),
  };
}

/** Each gene is one parent's, or now and then a mutation. */
export function inheritGenes(mother: Genes, father: Genes, random: RandomState, balance: Balance): Genes {
  const mutant = drawGenes(random, balance);
  const giver = (): Genes => {
    const parent = draw(random) < 0.5 ? mother : father;
    return draw(random) < balance.settings.mutationChance ? mutant : parent;
  };
  return { charm: giver().charm, hardiness: giver().hardiness, coat: giver().coat };
}

export const withMoreCharm = ({ charm, hardiness, coat }: Genes, more: number): Genes => ({
  charm: clampGauge(charm + more),
  hardiness,
  coat,
});

/** What charm and coat do to both appeal and value. */
export function looksFactor(genes: Genes, balance: Balance): number {
  return curvesOf(balance).charmFactor(genes.charm) * rowsOf(balance).coats.get(genes.coat).appeal;
}
