import { join } from "node:path";
import type { Command } from "commander";
import { commandLine } from "../shell.js";
import {
  addFormatOption,
  addTableOptions,
  counted,
  type FormatFlags,
  type TableFlags,
  tablesFrom,
} from "../table-options.js";

async function init(folder: string, flags: TableFlags & FormatFlags): Promise<void> {
  const { encodeSamplePlans, encodeTables, shippedTables, tableFiles, writeOutput } = await import(
    "../../tables/index.js"
  );
  const tables = flags.balance || flags.set ? await tablesFrom(flags) : shippedTables();
  const isCopy = flags.format === "csv" && tables.source === "shipped";
  const files = await (isCopy ? tableFiles(tables) : encodeTables(tables, flags.format));
  const plans = await encodeSamplePlans(flags.format);
  writeOutput(folder, [...files, ...plans], { protectEdits: true, kind: "init" });

  const written = flags.format === "xlsx" ? "tables.xlsx" : counted(files.length, "table");
  console.log(`Wrote ${written} and ${counted(plans.length, "sample plan")} to ${folder}.`);
  console.log("Edit them in a spreadsheet, then:");
  console.log(`  ${commandLine("check", "--balance", folder)}`);
  console.log(`  ${commandLine("compare", "shipped", folder)}`);
  for (const { path } of plans.slice(0, 1))
    console.log(`  ${commandLine("sweep", join(folder, path), "--balance", folder)}`);
}

/** `menagerie init DIR`: tables and sample plans to edit. */
export function declareInit(program: Command): void {
  const command = program
    .command("init")
    .description("Copy the tables and sample plans into a folder, for editing")
    .argument("<dir>", "the folder to write; a file that you have edited is never overwritten");
  addTableOptions(addFormatOption(command))
    .addHelpText("after", "\nExamples:\n  menagerie init my-zoo\n  menagerie init my-zoo --format xlsx")
    .action(init);
}
