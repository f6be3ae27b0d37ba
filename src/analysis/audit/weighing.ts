import { amplified, longer, muted, swapping, unpinned } from "./plan.js";
import type { World } from "./survey.js";
import { type Bench, CONFIRMING, GLANCE, type Trial } from "./trials.js";
import { lookalikesOf, modelFor } from "./twins.js";
import { type Case, feebleBarOf, MATTERS, trialsIn } from "./verdicts.js";

/** Two games part ways over the least change, so it takes this many to tell no effect from a small one. */
const TELLING_APART = [CONFIRMING, 5, 8];

const pays = ({ trial }: Case): boolean => trial !== undefined && trial.lead.low > 0 && trial.lead.value > MATTERS / 2;

/** Measures every row, then spends more seeds on those that may be at fault. */
export async function weigh(bench: Bench, cases: Case[], world: World, runs: number): Promise<void> {
  const swaps = cases.flatMap((one) => pairWithLookalike(one, world) ?? []);
  await bench.play([...trialsIn(cases), ...swaps], runs);

  const hurts = ({ trial }: Case): boolean => trial !== undefined && trial.lead.value < -0.8 * MATTERS;
  const slow = cases.filter((one) => hurts(one) || (one.option.lasts && !pays(one)));
  for (const one of slow) one.trial &&= longer(one.trial);
  await bench.play(trialsIn(slow), runs);

  const doubts = [
    ...trialsIn(slow).filter(({ lead }) => lead.value < -MATTERS / 2 && lead.high > -2 * MATTERS),
    ...swaps.filter(({ lead }) => lead.low < -MATTERS / 2 || lead.high > MATTERS / 2),
  ];
  await bench.play(doubts, CONFIRMING * runs);
  await tryEffects(bench, cases, slow, world, runs);
  await freeLasting(bench, cases, runs);
}

function pairWithLookalike(one: Case, world: World): Trial | undefined {
  const model = modelFor(one.option, world.options);
  if (!one.trial || !model) return undefined;
  const lookalikes = [one.option, ...lookalikesOf(one.option, world.options)].map(({ address }) => address);
  one.swap = { model, trial: swapping(one.trial, model.address, lookalikes, world) };
  return one.swap.trial;
}

/** Tries each row at ten times its effect, and with none. An artist who pays may do so only by making up a troupe. */
async function tryEffects(bench: Bench, cases: Case[], slow: Case[], world: World, runs: number): Promise<void> {
  const where = (holds: (trial: Trial, bar: number) => boolean): Case[] =>
    cases.filter((one) => one.amplified && holds(one.amplified, one.feebleBelow));
  const faint = (): Case[] => where(({ lead }, bar) => lead.value < bar);
  const amplify = (some: Case[], seeds: number): Promise<void> => bench.play(trialsIn(some, "amplified"), seeds);
  for (const one of cases) {
    one.feebleBelow = feebleBarOf(one, cases);
    if (one.trial && !(one.option.lasts && pays(one))) one.amplified = amplified(one.option, one.trial, world);
  }
  await amplify(cases, Math.min(GLANCE, runs));
  // What hatches and grows slowly shows nothing in a few days.
  for (const one of faint()) if (!slow.includes(one)) one.amplified &&= longer(one.amplified);
  await amplify(cases, Math.min(GLANCE, runs));
  const unsure = where(({ leads }, bar) => Math.min(...leads) < bar + MATTERS);
  await amplify(unsure, runs);
  for (const times of TELLING_APART) {
    const open = where(({ lead }, bar) => lead.high > bar && lead.low < bar - MATTERS);
    await amplify(
      open.filter((one) => unsure.includes(one)),
      times * runs,
    );
  }
  for (const one of faint()) one.muted = one.trial && muted(one.option, one.trial, world);
  await bench.play(trialsIn(cases, "muted"), runs);
}

/** A lasting row may do its good by bringing prestiges nearer. Such trials are rough, so only a sure gain clears a feeble one. */
async function freeLasting(bench: Bench, cases: Case[], runs: number): Promise<void> {
  const lasting = cases.filter(({ option }) => option.lasts && !option.givesNothing);
  const hurting = lasting.filter(({ trial }) => trial && !trial.forced && trial.lead.value <= -MATTERS);
  for (const one of hurting) one.trial &&= unpinned(one.trial);
  const feeble = lasting.flatMap((one) =>
    one.amplified && one.amplified.lead.high < MATTERS ? { one, free: unpinned(one.amplified) } : [],
  );
  await bench.play([...trialsIn(hurting), ...feeble.map(({ free }) => free)], runs);
  for (const { one, free } of feeble) if (free.lead.low > 0) one.amplified = free;
}
