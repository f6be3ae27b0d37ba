import { statSync } from "node:fs";
import type { Command } from "commander";
import { InputError } from "../../sim/kit/errors.js";
import type { CellChange, Plan, Tables } from "../../tables/index.js";
import { TableError } from "../../tables/problems.js";
import { say, type Text } from "../../text/message.js";
import { addRunOptions } from "../run-options.js";
import { printWarnings, spoken, spokenError } from "../speech.js";
import { addTableOptions, describeTables, type TableFlags } from "../table-options.js";

interface CheckFlags extends TableFlags {
  json?: boolean;
}

const CHANGES_SHOWN = 20;

function describeChange({ kind, address, before, after }: CellChange): Text {
  const ofRows = { added: say.rowAdded, removed: say.rowRemoved, order: say.otherOrder };
  return say.at(
    address,
    kind === "cell" ? say.becomes(before || say.emptyValue, after || say.emptyValue) : ofRows[kind],
  );
}

function describePlan(plan: Plan): Text {
  const variants =
    plan.kind === "variants"
      ? plan.variants.length
      : plan.factors.reduce((product, { levels }) => product * levels.length, 1);
  return say.at(plan.source, say.planSize(plan.cells.length, variants));
}

/** Everything is checked before anything is thrown, so that one run shows every problem. */
async function inspect(
  paths: string[],
  flags: CheckFlags,
): Promise<{ tables: Tables; plans: Plan[]; warnings: Text[] }> {
  const folder = paths.find((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
  if (folder) throw new TableError([say.folderAsPlan(folder)]);
  const { Problems, adviceOn, loadPlan, loadTables } = await import("../../tables/index.js");
  const { goalsOf } = await import("../../analysis/targets/goals.js");
  const tables = await loadTables(flags);
  const problems = new Problems();
  const plans: Plan[] = [];
  await problems.attempt(() => goalsOf(tables));
  for (const path of paths) await problems.attempt(async () => plans.push(await loadPlan(path, tables)));
  problems.throwIfAny();
  const { firstUnplayable } = await import("../../analysis/studies/variants.js");
  const ofPlans = plans.flatMap((plan) => [...plan.warnings, ...firstUnplayable(plan, tables)]);
  return { tables, plans, warnings: [...tables.cautions, ...ofPlans, ...adviceOn(tables)] };
}

async function checkForMachines(paths: string[], flags: CheckFlags): Promise<void> {
  const print = (result: object): void => console.log(JSON.stringify(result, null, 2));
  try {
    const { tables, plans, warnings } = await inspect(paths, flags);
    print({ valid: true, tables: tables.source, changes: tables.changes, plans, warnings: warnings.map(spoken) });
  } catch (error) {
    if (error instanceof InputError)
      print({
        valid: false,
        problems: spokenError(error)
          .split("\n")
          .filter((line) => line.includes(": ")),
      });
    throw error;
  }
}

async function check(paths: string[], flags: CheckFlags): Promise<void> {
  const { tables, plans, warnings } = await inspect(paths, flags);
  const { changes } = tables;
  printWarnings(warnings);
  console.log(describeTables(tables));
  for (const change of changes.slice(0, CHANGES_SHOWN)) console.log(`  ${spoken(describeChange(change))}`);
  if (changes.length > CHANGES_SHOWN) console.log(`  ${spoken(say.moreChanges(changes.length - CHANGES_SHOWN))}`);
  for (const plan of plans) console.log(spoken(describePlan(plan)));
  console.log(spoken(say.valid(plans.length, warnings.length)));
}

/** `menagerie check`: are my tables valid? */
export function declareCheck(program: Command): void {
  const command = program
    .command("check")
    .description("Check tables and plans, and list the cells that differ from the shipped ones")
    .argument("[plans...]", "plans to check against the tables");
  addRunOptions(addTableOptions(command), ["json", "lang"]);
  command
    .option("--targets <file>", "a file of further targets to check")
    .addHelpText("after", "\nExample:\n  menagerie check --balance my-zoo my-zoo/plans/growth.csv")
    .action((paths: string[], flags: CheckFlags) => (flags.json ? checkForMachines : check)(paths, flags));
}
