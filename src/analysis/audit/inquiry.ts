import type { Tables } from "../../tables/index.js";
import type { Option } from "./anatomy.js";
import { forcing, longer, onEqualTerms, takingAway } from "./plan.js";
import { isCommon, median, type World } from "./survey.js";
import { type Bench, CONFIRMING, GLANCE } from "./trials.js";
import { copiesOf } from "./twins.js";
import { barOver, type Case, MATTERS, rivalOf, trialsIn } from "./verdicts.js";

/** Opens a case for each row, and glances at those that a player usually takes. */
export async function openCases(bench: Bench, options: Option[], world: World, runs: number): Promise<Case[]> {
  const cases = options.map(
    (option): Case => ({
      option,
      trial: takingAway(option, world),
      copies: copiesOf(option, world.options),
      setAside: world.setAside,
      feebleBelow: MATTERS,
      // DNA is spent at once, so no day finds a node on offer. The untaken one of a pair was, when its rival was taken.
      common: [option.address, option.excludes].some((row) => row !== null && isCommon(row, world)),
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

/** Whether a lead would put a row far ahead of its best alternative. */
type Passes = (one: Case, lead: number | undefined) => boolean;

/** What is slow to hatch and grow shows in the last days' earnings before it does in progress. */
async function playOnLateRisers(bench: Bench, open: Case[], passes: Passes, runs: number): Promise<void> {
  const rising = open.filter(
    (one) =>
      one.option.matures && !passes(one, one.trial?.lead.value) && passes(one, median(one.trial?.earningsLeads ?? [])),
  );
  for (const one of rising) one.trial &&= longer(one.trial);
  await bench.play(trialsIn(rising), runs);
}

/** Those whose whole interval passes, once the ones in doubt have had more runs. */
async function surelyAhead(bench: Bench, suspects: Case[], passes: Passes, runs: number): Promise<Case[]> {
  const unsure = suspects.filter((one) => passes(one, one.trial?.lead.value) && !passes(one, one.trial?.lead.low));
  await bench.play(trialsIn(unsure), CONFIRMING * runs);
  return suspects.filter((one) => passes(one, one.trial?.lead.low));
}

/** Marks the rows that are far better than their alternatives, and returns them. */
export async function findDominant(bench: Bench, cases: Case[], tables: Tables, runs: number): Promise<Case[]> {
  const hasAlternatives = ({ option }: Case): boolean =>
    option.market !== null && cases.some((other) => other.option !== option && other.option.market === option.market);
  const open = cases.filter((one) => !one.outclasses && hasAlternatives(one));
  const passes: Passes = (one, lead = 0) => lead >= barOver(rivalOf(one, cases));
  await playOnLateRisers(bench, open, passes, runs);
  const suspects = open.filter((one) => passes(one, one.trial?.lead.value));
  await bench.play(trialsIn([...new Set(suspects.flatMap((one) => [one, rivalOf(one, cases) ?? one]))]), runs);
  const ahead = await surelyAhead(bench, suspects, passes, runs);
  const rematches = ahead.map((one) => {
    const rival = rivalOf(one, cases);
    return rival && one.trial && onEqualTerms(one.option, rival.option, one.trial, tables);
  });
  await bench.play(
    rematches.flatMap((trial) => trial ?? []),
    runs,
  );
  const dominant = ahead.filter((one, index) => passes(one, (rematches[index] ?? one.trial)?.lead.value));
  for (const one of dominant) one.outclasses = { rival: rivalOf(one, cases) };
  return dominant;
}
