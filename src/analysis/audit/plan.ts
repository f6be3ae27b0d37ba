import { InputError } from "../../sim/kit/errors.js";
import type { Balance } from "../../sim/model/balance.js";
import { type Tables, withOverrides } from "../../tables/index.js";
import { type Option, pathTo } from "./anatomy.js";
import { prolonged, whereOffered, whereTaken } from "./outsets.js";
import { isUsual, takersOf, type World } from "./survey.js";
import { type Side, Trial } from "./trials.js";

export const AMPLIFIED = 10;

/** Both sides leave out the rows that this one opens, so that it gets no credit for them. */
function sidesOf(option: Option, forced: boolean, world: World): [Trial["taking"], Side] {
  const { address, opens, table } = option;
  const { tables, setAside, survey, options } = world;
  // Forcing a row also hurries the way to it, so the other side hurries too.
  const path = (forced ? pathTo(option, options) : [])
    .filter((step) => step.table === table || !takersOf(step.address, survey).some(isUsual))
    .map((step) => step.address);
  const { balance } = tables;
  return [
    { balance, shuns: [...setAside, ...opens], insists: forced ? [...path, address] : [], takes: address },
    { balance, shuns: [...setAside, address], insists: path },
  ];
}

/** The row taken away from a player who takes it, or else left as the only one of its pair. */
export function takingAway(option: Option, world: World): Trial | undefined {
  const [taking, without] = sidesOf(option, false, world);
  const own = whereTaken(option, world);
  const rival = world.options.find(({ address }) => address === option.excludes);
  if (own || !rival) return own && new Trial(own, taking, without);
  const rivals = whereTaken(rival, world);
  return rivals && new Trial(rivals, { ...taking, shuns: [...taking.shuns, rival.address] }, without);
}

/** The row forced on a player where it is sometimes taken, or else where it could be. */
export function forcing(option: Option, world: World): Trial | undefined {
  const rival = world.options.find(({ address }) => address === option.excludes);
  const outset =
    whereTaken(option, world, () => true) ?? whereOffered(option, world) ?? (rival && whereTaken(rival, world));
  return outset && new Trial(outset, ...sidesOf(option, true, world));
}

export const longer = ({ outset, taking, without }: Trial): Trial => new Trial(prolonged(outset), taking, without);

/** With the player's own prestiges, which shows what a row does by bringing them nearer, and over twice the days. */
export const unpinned = ({ outset, taking, without }: Trial): Trial =>
  new Trial({ ...outset, days: 2 * outset.days, free: true }, taking, without);

/** The rules with a row's effect multiplied, unless the tables allow no such value. */
function scaled({ gains, earns }: Option, factor: number, { tables }: World): Balance | undefined {
  if (gains.length === 0 || !earns) return undefined;
  try {
    return withOverrides(
      tables,
      gains.map(({ address }) => ({ address, value: `*${factor}` })),
    ).balance;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The row at ten times its effect against the row as it is. */
export function amplified(option: Option, { outset, taking }: Trial, world: World): Trial | undefined {
  const balance = scaled(option, AMPLIFIED, world);
  return balance && new Trial(outset, { ...taking, balance }, { ...taking, takes: undefined });
}

/** The row as it is against the row with no effect, bought on both sides. An effect at its ceiling shows only so. */
export function muted(option: Option, { outset }: Trial, world: World): Trial | undefined {
  const [balance, [forced]] = [scaled(option, 0, world), sidesOf(option, true, world)];
  return balance && new Trial(outset, forced, { ...forced, balance });
}

/** A row may lead only because it comes first. Here the other side has the `rival` as soon, unless it already does. */
export function onEqualTerms(
  option: Option,
  rival: Option,
  { outset, taking, without }: Trial,
  tables: Tables,
): Trial | undefined {
  if (!rival.wait || Number(rival.wait.value) <= Number(option.wait?.value ?? 0)) return undefined;
  const { balance } = withOverrides(tables, [{ address: rival.wait.address, value: option.wait?.text ?? "" }]);
  return new Trial(outset, taking, { ...without, balance });
}

/** One row against another that looks like it, each with all its `lookalikes` out of the way. */
export function swapping({ outset, taking }: Trial, other: string, lookalikes: string[], world: World): Trial {
  const only = (address: string): Trial["taking"] => ({
    balance: world.tables.balance,
    shuns: [...world.setAside, ...lookalikes.filter((row) => row !== address)],
    insists: [address],
    takes: address,
  });
  return new Trial(outset, only(taking.takes), only(other));
}
