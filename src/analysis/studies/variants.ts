import { InputError } from "../../sim/kit/errors.js";
import {
  cellsAt,
  type Factor,
  type Level,
  levelAt,
  linesOf,
  type Override,
  type Plan,
  TableError,
  type Tables,
  withOverrides,
} from "../../tables/index.js";
import { say, type Text } from "../../text/message.js";
import { itemAt } from "../records.js";
import { BASELINE, type CellValue } from "../results.js";
import { combinations, latinHypercube, SOBOL_DIMENSIONS, sobolPoints } from "../statistics/designs.js";

/** How a plan's ranges are explored: every combination of their steps, or `samples` points spread between their ends. */
export type Design = { name: "grid" } | { name: "lhs" | "sobol"; samples: number };

const GRID: Design = { name: "grid" };
/** Checking this many variants takes a few seconds. */
const MOST_TRIED = 2000;

/** A set of changes to the tables. */
export interface Edit {
  id: string;
  overrides: Override[];
}

/** The value a share of the way along a row's range, or along its list when it has no range. */
export function levelAlong(factor: Factor, share: number): Level {
  const { range, levels } = factor;
  return range
    ? levelAt(factor, share)
    : itemAt(levels, Math.min(levels.length - 1, Math.floor(share * levels.length)));
}

/** The baseline apart. It is known before any variant is made, since a careless grid can have billions. */
export function countVariants(plan: Plan | null, design: Design): number {
  if (!plan) return 0;
  if (plan.kind === "variants") {
    if (design.name === "grid") return plan.variants.length;
    throw new InputError(`${plan.source} lists named variants, so there are no ranges to sample. Leave out --design.`);
  }
  if (design.name === "sobol" && plan.factors.length > SOBOL_DIMENSIONS) {
    throw new InputError(`--design sobol takes at most ${SOBOL_DIMENSIONS} cells. Use --design lhs for this plan.`);
  }
  return design.name === "grid" ? plan.factors.reduce((count, { levels }) => count * levels.length, 1) : design.samples;
}

/** The baseline, then every variant of the plan. */
export function listVariants(plan: Plan | null, design: Design, seed: number): Edit[] {
  const baseline: Edit = { id: BASELINE, overrides: [] };
  if (!plan) return [baseline];
  if (plan.kind === "variants")
    return [baseline, ...plan.variants.map(({ name, overrides }) => ({ id: name, overrides }))];
  const { factors } = plan;
  const spread = design.name === "lhs" ? latinHypercube : (count: number, size: number) => sobolPoints(count, size);
  const rows =
    design.name === "grid"
      ? combinations(factors.map(({ levels }) => levels))
      : spread(design.samples, factors.length, seed).map((point) =>
          factors.map((factor, axis) => levelAlong(factor, itemAt(point, axis))),
        );
  const variants = rows.map((levels, index) => ({
    id: `v${index + 1}`,
    overrides: factors.map(({ cell, place }, axis) => ({ address: cell, value: itemAt(levels, axis).text, place })),
  }));
  return [baseline, ...variants];
}

/** The tables with a variant's changes. If they break a rule of the tables, the error says which values did. */
export function applyEdit(tables: Tables, overrides: Override[]): Tables {
  if (overrides.length === 0) return tables;
  try {
    return withOverrides(tables, overrides);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const values = overrides.map(({ address, value }) => `${address}=${value}`).join(", ");
    throw new TableError([say.unplayable(values, linesOf(error))]);
  }
}

/** Why a sweep of the plan's grid would be refused, if it would. `tune` passes over such values, so it is only a warning. */
export function firstUnplayable(plan: Plan, tables: Tables): Text[] {
  if (countVariants(plan, GRID) > MOST_TRIED) return [];
  try {
    for (const { overrides } of listVariants(plan, GRID, 0)) applyEdit(tables, overrides);
    return [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [say.sweepWouldStop(plan.source, linesOf(error))];
  }
}

const factorIn = (text: string): number | null => {
  const [, digits] = /^\*\s*(\d*\.?\d+(?:e[+-]?\d+)?)$/i.exec(text) ?? [];
  return digits === undefined ? null : Number(digits);
};

/** Whether every value that the plan gives this cell is a factor on today's. */
export const isScaled = (edits: Edit[], cell: string): boolean =>
  edits.every(({ overrides }) => overrides.every(({ address, value }) => address !== cell || factorIn(value) !== null));

/** What a swept cell holds in a variant. `edited` are that variant's tables. */
export function cellValue(edit: Edit, edited: Tables, cell: string, scaled: boolean): CellValue {
  const given = edit.overrides.find(({ address }) => address === cell)?.value;
  if (scaled) return { text: given ?? "*1", number: factorIn(given ?? "*1") };
  const [first, ...others] = cellsAt(edited, cell);
  if (!first || others.some(({ text }) => text !== first.text)) return { text: given ?? "", number: null };
  return {
    text: first.text,
    number: typeof first.value === "number" && first.type.kind !== "date" ? first.value : null,
  };
}
