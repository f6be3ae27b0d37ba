import type { Firsts } from "../measure/firsts.js";
import { itemAt } from "../records.js";
import { tidy } from "../statistics/math.js";
import { Comparisons } from "../statistics/paired.js";
import { pathTo } from "./anatomy.js";
import { culpritIn } from "./culprit.js";
import { type AuditedRow, type Reason, VERDICT_OF, type Worth } from "./results.js";
import { isUsual, type Survey, takersOf, uptakeOf } from "./survey.js";
import type { Trial } from "./trials.js";
import { differingCells } from "./twins.js";
import { type Case, reasonFor } from "./verdicts.js";

/** Which trials show a lead that stands after allowing for how many were made. */
function clearAmong(trials: Trial[]): Set<Trial> {
  const comparisons = new Comparisons();
  const differences = trials.map(({ leads }) =>
    comparisons.add(
      leads.map(() => 0),
      leads,
    ),
  );
  comparisons.correct();
  return new Set(trials.filter((_, index) => differences[index]?.clear));
}

function worthOf(trial: Trial | undefined, clear: Set<Trial>): Worth | null {
  if (!trial?.leads.length) return null;
  const { lead, outset, leads, forced } = trial;
  const share = (logarithm: number): number | null => tidy(Math.expm1(logarithm));
  return {
    ...{ value: share(lead.value) ?? 0, low: share(lead.low), high: share(lead.high), clear: clear.has(trial) },
    ...{ player: outset.player.id, days: outset.days, pairs: leads.length, forced },
  };
}

/** What a reason points at: the other rows, the second trial and the cell. */
function groundsOf(reason: Reason, one: Case, cases: Case[]) {
  const { option, swap, copies } = one;
  const options = cases.map((other) => other.option);
  const plain = { others: [], against: undefined, differing: [], cell: culpritIn(option, options) };
  switch (reason) {
    case "copy":
      return { ...plain, others: copies, cell: option.gains[0] ?? option.price };
    case "lookalike": {
      const differing = swap ? differingCells(option, swap.model) : [];
      return { others: swap ? [swap.model] : [], against: swap?.trial, differing, cell: differing[0] ?? plain.cell };
    }
    case "outclasses": {
      const rival = one.outclasses?.rival;
      return { ...plain, others: rival ? [rival.option] : [], against: rival?.trial };
    }
    case "hurts": {
      const rival = options.filter(({ address }) => address === option.excludes && one.trial?.instead.has(address));
      return { ...plain, others: rival };
    }
    case "locked": {
      const unreached = cases.filter(({ trial }) => !trial).map(({ option }) => option);
      const blocker = pathTo(option, unreached).at(-1) ?? option;
      return { ...plain, others: [blocker], cell: blocker.price };
    }
    case "tooLate":
    case "seldomReached":
    case "outOfReach":
      return { ...plain, cell: option.hurdle };
    case "feeble":
      return { ...plain, against: one.amplified };
    default:
      return plain;
  }
}

/** The verdict on each row. The first survey is of the whole game, and `scripts` are the runs of `expert` and `macro`. */
export function judgeRows(cases: Case[], surveys: Survey[], scripts: Firsts[]): AuditedRow[] {
  const clear = clearAmong(cases.flatMap(({ trial, swap }) => [trial ?? [], swap?.trial ?? []].flat()));
  const survey = itemAt(surveys, 0);
  const runs = survey.flatMap(({ sample }) => sample.firsts);
  const unforced = cases.flatMap(({ trial }) => (trial?.forced === false ? trial : []));
  const fallbacks = new Set([
    ...scripts.flatMap(Object.keys),
    // What a zoo comes by in any way, since an expedition may bring a species that nobody then needs to buy.
    ...survey.flatMap(({ sample }) =>
      Object.entries(sample.pacing().firsts).flatMap(([row, came]) => (came ? row : [])),
    ),
    ...unforced.flatMap(({ instead, taking }) => [...instead, taking.takes]),
  ]);
  return cases.map((one) => {
    const { address, needs } = one.option;
    // What only a runaway's riches bring within reach is out of reach without it.
    const takers = takersOf(address, one.trial || one.setAside.length === 0 ? surveys.flat() : itemAt(surveys, 1));
    const reason = reasonFor(one, {
      isClear: (trial) => clear.has(trial),
      chosen: takers.length > 0,
      usual: takers.some(isUsual),
      standsIn: fallbacks.has(address),
      locked: cases.some(({ option, trial }) => option.address === needs && !trial),
    });
    const { others, against, differing, cell } = groundsOf(reason, one, cases);
    const { share, firstHours } = uptakeOf(address, runs);
    return {
      ...{ address, verdict: VERDICT_OF[reason], reason, cell: cell.address, cellText: cell.text },
      edited: one.option.edited.length > 0,
      ...{ boughtShare: share, firstHours, takers: takersOf(address, survey) },
      // From so few games, or so soon after its price was paid, the figure may even have the wrong sign.
      worth: VERDICT_OF[reason] === "unreached" ? null : worthOf(one.trial, clear),
      others: others.map(({ address }) => address),
      against: worthOf(against, clear),
      differsIn: differing.map(({ column }) => column),
      setAside: one.setAside,
    };
  });
}
