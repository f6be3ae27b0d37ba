import type { Balance } from "../../sim/index.js";
import { readSave, SaveError } from "../save.js";
import { byPlayer, type Context, PLAYERS } from "./records.js";
import type { TablesMisfit } from "./types.js";

const PROBLEMS_SHOWN = 5;

function problemWith(save: unknown, balance: Balance): string | null {
  try {
    readSave(save, balance);
    return null;
  } catch (error) {
    if (error instanceof SaveError) return error.message;
    throw error;
  }
}

/** Tries every save under `next`. One that is unreadable already does not count against the new tables. */
export async function tablesMisfit({ store, balance }: Context, next: Balance): Promise<TablesMisfit | null> {
  const problems = new Set<string>();
  let zoos = 0;
  for await (const { save } of byPlayer(store.scan(PLAYERS))) {
    const problem = save === undefined ? null : problemWith(save, next);
    if (problem === null || problemWith(save, balance) !== null) continue;
    zoos++;
    if (problems.size < PROBLEMS_SHOWN) problems.add(problem);
  }
  return zoos > 0 ? { zoos, problems: [...problems] } : null;
}
