import type { Command } from "commander";
import type { Balance } from "../../sim/index.js";
import { addTableOptions, type TableFlags, tablesFrom } from "../table-options.js";

const HELP = `
Variables, from the environment or from .env:
  DISCORD_TOKEN     the bot's token; run without it to see how to get one
  DISCORD_API_URL   another API base, for a proxy
  MENAGERIE_STORE   a folder (default data/) or redis://...
  MENAGERIE_SHARDS  this process's shards, as 0,1/4 (default all)

SIGHUP reloads the tables, as --watch does on any system. SIGINT and SIGTERM finish the replies under way, then stop.`;

/** `menagerie bot`. */
export function declareBot(program: Command): void {
  const command = program.command("bot").description("Run the Discord bot").addHelpText("after", HELP);
  addTableOptions(command).option("--watch", "reload the tables whenever one is saved");
  command.action(async (flags: TableFlags & { watch?: boolean }) => {
    const { readConfig } = await import("../../bot/config.js");
    const config = readConfig();
    const { runBot } = await import("../../bot/run.js");
    const { forgetShippedTables } = await import("../../tables/load.js");
    const { savesOf } = await import("../watch/saves.js");
    const saves = flags.watch ? savesOf([flags.balance ?? "shipped"], false) : undefined;
    // The first is the tables as they stand, which the bot is about to read.
    await saves?.next();
    const loadBalance = async (): Promise<Balance> => {
      forgetShippedTables();
      return (await tablesFrom(flags)).balance;
    };
    await runBot({ config, loadBalance, saves });
  });
}
