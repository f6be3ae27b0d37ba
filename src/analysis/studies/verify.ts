import type { Tables } from "../../tables/index.js";
import type { Verdict } from "../results.js";
import type { Lab, Seeds } from "../runs/lab.js";
import { gather, needsByGoal, needsOf } from "../targets/evidence.js";
import { type Goal, isRelative } from "../targets/goals.js";
import { judgeAll } from "../targets/judge.js";
import { isClearlyMet, judgeInSteps } from "../targets/steps.js";

/**
 * Judges the goals on `tables`. The baseline is run only for those with a relative bound. With `quick`, a goal gets no
 * more runs once it is clearly met.
 */
export async function verify(
  lab: Lab,
  goals: Goal[],
  tables: Tables,
  old: Tables,
  seeds: Seeds,
  quick = false,
): Promise<Verdict[]> {
  const baseline = { ...old, metrics: tables.metrics };
  if (quick) {
    const [interims = []] = await judgeInSteps(lab, [tables], {
      goals,
      needs: needsByGoal(goals, tables, seeds.runs),
      baseline,
      seeds,
      open: (all) => all.filter((interim) => !isClearlyMet(interim)),
    });
    return interims.map(({ verdict }) => verdict);
  }
  const needs = needsOf(goals, tables, seeds.runs);
  const relative = goals.filter(isRelative);
  const [evidence = [], base = []] = await gather(
    lab,
    [
      { tables, needs },
      { tables: baseline, needs: needsOf(relative, baseline, seeds.runs) },
    ],
    seeds,
  );
  return judgeAll(goals, evidence, base);
}
