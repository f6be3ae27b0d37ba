import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../../sim/kit/errors.js";
import type { Access, Store } from "../../store/index.js";

type Admin = typeof import("../../game/online/admin/index.js");

const HELP = `
Each works while the bot runs, on the store that MENAGERIE_STORE names (in the environment or .env; default data/).
  menagerie store export backup.jsonl
  menagerie store import backup.jsonl --store redis://localhost:6379`;

const UNREADABLE_SHOWN = 10;

function userId(text: string): string {
  if (/^\d{1,20}$/.test(text)) return text;
  throw new InvalidArgumentError("Write the player's Discord id, in digits: Copy User ID, with Developer Mode on.");
}

async function withStore(
  flags: { store?: string },
  access: Access,
  work: (store: Store, admin: Admin) => Promise<string>,
): Promise<void> {
  const { storeLocation } = await import("../../bot/config.js");
  const { openStore, StoreError } = await import("../../store/index.js");
  const admin = await import("../../game/online/admin/index.js");
  const store = await openStore(flags.store ?? storeLocation(), access);
  try {
    console.log(await work(store, admin));
  } catch (error) {
    if (error instanceof StoreError) throw new InputError(`${error.message}. It is safe to run the command again.`);
    throw error instanceof admin.UnreadableSaveError ? new InputError(error.message) : error;
  } finally {
    await store.close();
  }
}

const players = (count: number): string => `${count} ${count === 1 ? "player" : "players"}`;

const andServers = (count: number): string => (count > 0 ? ` and ${count} ${count === 1 ? "server" : "servers"}` : "");

function exportTo(file: string, flags: { store?: string }): Promise<void> {
  return withStore(flags, "read", async (store, { exportStore }) => {
    const summary = await exportStore(store, file);
    if (summary.unreadable.length > 0) {
      const users = summary.unreadable.slice(0, UNREADABLE_SHOWN).join(", ");
      const count = players(summary.unreadable.length);
      console.error(`Warning: the data of ${count} cannot be read, and was exported as it is stored: ${users}`);
    }
    for (const server of summary.serversLeftOut)
      console.error(`Warning: server ${server} cannot be read, and was left out. Its admin must run /server again.`);
    return `Exported ${players(summary.players)}${andServers(summary.servers)} from ${store.location} to ${file}.`;
  });
}

async function importFrom(file: string, flags: { store?: string; overwrite?: boolean; keep?: boolean }): Promise<void> {
  // Before a store is made for it.
  if (!existsSync(file)) throw new InputError(`There is no file ${file}. Name one from \`menagerie store export\`.`);
  return withStore(flags, "create", async (store, { importStore }) => {
    const onConflict = flags.overwrite ? "overwrite" : flags.keep ? "keep" : "refuse";
    const { added, identical, kept, overwritten, sales, servers } = await importStore(store, file, onConflict);
    const parts = [
      `${players(added)} added`,
      overwritten > 0 && `${overwritten} overwritten`,
      kept > 0 && `${kept} kept as the store had them`,
      identical > 0 && `${identical} there already`,
    ];
    const sold = sales > 0 ? ` Animals sold since the export stay with their buyers, and are paid for: ${sales}.` : "";
    return `Imported ${file} into ${store.location}: ${parts.filter(Boolean).join(", ")}${andServers(servers)}.${sold}`;
  });
}

function erase(user: string, flags: { store?: string }): Promise<void> {
  return withStore(flags, "write", async (store, { erasePlayer }) => {
    if (!(await erasePlayer(store, user))) throw new InputError(`${store.location} has no player ${user}.`);
    return `Erased player ${user} from ${store.location}. Earlier exports still hold their data.`;
  });
}

function rename(user: string, name: string, flags: { store?: string; animals?: boolean }): Promise<void> {
  return withStore(flags, "write", async (store, { renameZoo }) => {
    const names = flags.animals ? (await import("../../tables/index.js")).shippedTables().balance.names : undefined;
    const renamed = await renameZoo(store, user, name, names);
    if (!renamed) throw new InputError(`${store.location} has no zoo of player ${user}.`);
    const animals = names ? " Its animals have new names." : "";
    return `The zoo of player ${user} was "${renamed.before}" and is now "${renamed.after}".${animals}`;
  });
}

/** `menagerie store` and its four subcommands. */
export function declareStore(program: Command): void {
  const store = program.command("store").description("Back up, move and moderate the bot's saves");
  store.addHelpText("after", HELP);
  const subcommand = (name: string, description: string): Command =>
    store
      .command(name)
      .description(description)
      .option("--store <location>", "a folder or redis:// URL, in place of MENAGERIE_STORE");

  subcommand("export", "Write every player to a JSON Lines file, as they were at one instant")
    .argument("<file>")
    .action(exportTo);
  subcommand("import", "Add the players of an export; a file with any fault changes nothing")
    .argument("<file>")
    .addOption(new Option("--overwrite", "where the two differ, take the file's player").conflicts("keep"))
    .option("--keep", "where the two differ, leave the store's player")
    .action(importFrom);
  subcommand("delete", "Erase a player: save, settings, listings and leaderboard places")
    .argument("<user>", "their Discord id", userId)
    .action(erase);
  subcommand("rename", "Replace the name of a player's zoo")
    .argument("<user>", "their Discord id", userId)
    .argument("[name]", "the new name", "Zoo")
    .option("--animals", "give its animals new names too")
    .action(rename);
}
