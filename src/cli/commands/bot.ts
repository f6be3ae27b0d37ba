import type { Command } from "commander";
import { addTableOptions, type TableFlags, tablesFrom } from "../table-options.js";

const HELP = `
Variables, from the environment or from .env:
  DISCORD_TOKEN     the bot's token; run without it to see how to get one
  DISCORD_API_URL   another API base, for a proxy
  MENAGERIE_STORE   a folder (default data/) or redis://...
  MENAGERIE_SHARDS  this process's shards, as 0,1/4 (default all)

SIGHUP reloads the tables. SIGINT and SIGTERM finish the replies under way, then stop.`;

/** `menagerie bot`. */
export function declareBot(program: Command): void {
  const command = program.command("bot").description("Run the Discord bot").addHelpText("after", HELP);
  addTableOptions(command);
  command.action(async (flags: TableFlags) => {
    const { readConfig } = await import("../../bot/config.js");
    const config = readConfig();
    const { runBot } = await import("../../bot/run.js");
    await runBot({ config, loadBalance: async () => (await tablesFrom(flags)).balance });
  });
}
