import type { Option } from "./anatomy.js";
import { amplified, forcing, longer, muted, swapping, takingAway, unpinned } from "./plan.js";
import type { World } from "./survey.js";
import type { Bench, Trial } from "./trials.js";
import { copiesOf, lookalikesOf, modelFor } from "./twins.js";
import { barOver, type Case, MATTERS, rivalOf } from "./verdicts.js";

/** Enough to show a lead that is very large. */
const GLANCE = 2;
/** A suspect gets this many times the seeds before it is accused. */
const CONFIRMING = 3;

const trialsIn = (cases: Case[], which: "trial" | "amplified" | "muted" = "trial"): Trial[] =>
  cases.flatMap((one) => one[which] ?? []);

const pays = ({ trial }: Case): boolean => trial !== undefined && trial.lead.low > 0 && trial.lead.value > MATTERS / 2;

/** Opens a case for each row, and glances at those that a player usually takes. */
export async function openCases(bench: Bench, options: Option[], world: World, runs: number): Promise<Case[]> {
  const cases = options.map(
    (option): Case => ({
      option,
      trial: takingAway(option, world),
      copies: copiesOf(option, world.options),
      setAside: world.setAside,
    }),
  );
  await bench.play(trialsIn(cases), Math.min(GLANCE, runs));
  return cases;
}

/** Forces the rows that are not taken, or only on the way to others. One that cannot be forced is left with no trial. */
export async function forceTheRest(bench: Bench, cases: Case[], world: World, runs: number): Promise<void> {
  const untaken = cases.filter(({ trial }) => !trial?.leads.length);
  for (const one of untaken) one.trial = forcing(one.option, world);
  await bench.play(trialsIn(untaken), Math.min(GLANCE, runs));
  for (const one of untaken) if (!one.trial?.leads.length) one.trial = undefined;
}

/** Marks the rows that are far better than their alternatives, and returns them. */
export async function findDominant(bench: Bench, cases: Case[], runs: number): Promise<Case[]> {
  const hasAlternatives = ({ option }: Case): boolean =>
    option.market !== null && cases.some((other) => other.option !== option && other.option.market === option.market);
  const passes = (end: "value" | "low") => (one: Case) =>
    hasAlternatives(one) && (one.trial?.lead[end] ?? 0) >= barOver(rivalOf(one, cases));
  const suspects = cases.filter((one) => !one.outclasses).filter(passes("value"));
  await bench.play(trialsIn([...new Set(suspects.flatMap((one) => [one, rivalOf(one, cases) ?? one]))]), runs);
  const dominant = suspects.filter(passes("low"));
  for (const one of dominant) one.outclasses = { rival: rivalOf(one, cases) };
  return dominant;
}

/** Measures every row, then spends more seeds on those that may be at fault. */
export async function weigh(bench: Bench, cases: Case[], world: World, runs: number): Promise<void> {
  for (const one of cases) {
    const model = modelFor(one.option, world.options);
    if (!one.trial || !model) continue;
    const lookalikes = [one.option, ...lookalikesOf(one.option, world.options)].map(({ address }) => address);
    one.swap = { model, trial: swapping(one.trial, model.address, lookalikes, world) };
  }
  const swaps = cases.flatMap(({ swap }) => swap?.trial ?? []);
  await bench.play([...trialsIn(cases), ...swaps], runs);

  const harmful = cases.filter(({ trial }) => trial && trial.lead.value < -0.8 * MATTERS);
  const slow = cases.filter((one) => harmful.includes(one) || (one.option.lasts && !pays(one)));
  for (const one of slow) one.trial &&= longer(one.trial);
  await bench.play(trialsIn(slow), runs);
  for (const one of cases) if (one.trial && !pays(one)) one.amplified = amplified(one.option, one.trial, world);
  await bench.play(trialsIn(cases, "amplified"), Math.min(GLANCE, runs));
  const faint = (bound: number): Trial[] => trialsIn(cases, "amplified").filter(({ lead }) => lead.value < bound);
  // What hatches and grows slowly shows nothing in a few days.
  for (const one of cases) {
    if (one.amplified && one.amplified.lead.value < MATTERS && !slow.includes(one))
      one.amplified = longer(one.amplified);
  }
  await bench.play(trialsIn(cases, "amplified"), Math.min(GLANCE, runs));
  await bench.play(faint(2 * MATTERS), runs);
  for (const one of cases) {
    if (one.trial && one.amplified && one.amplified.lead.value < MATTERS)
      one.muted = muted(one.option, one.trial, world);
  }
  await bench.play(trialsIn(cases, "muted"), runs);

  const doubts = [
    ...trialsIn(slow).filter(({ lead }) => lead.value < -MATTERS / 2 && lead.high > -2 * MATTERS),
    ...faint(MATTERS).filter(({ lead }) => lead.high > MATTERS / 2),
    ...swaps.filter(({ lead }) => lead.low < -MATTERS / 2 || lead.high > MATTERS / 2),
  ];
  await bench.play(doubts, CONFIRMING * runs);

  await freeLasting(bench, cases, runs);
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
