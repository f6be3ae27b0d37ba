import type { Balance } from "../../sim/index.js";
import type { Transaction } from "../../store/index.js";
import { readSave } from "../save.js";
import { noteDeeds } from "./deeds.js";
import { noteSave } from "./profile.js";
import { keyOf, type Player, writeProfile } from "./records.js";
import { scheduleReminders } from "./reminders.js";
import { digestOf, holdToSharedTables } from "./shared-tables.js";

/** Stores a changed zoo with all that follows from it: its standing, its listings and its reminders. */
export function writePlayer(transaction: Transaction, player: Player, balance: Balance): Promise<void> {
  noteDeeds(player, balance);
  return writeNoted(transaction, player, balance);
}

/** The same, for a player whose deeds have been noted. */
export async function writeNoted(transaction: Transaction, player: Player, balance: Balance): Promise<void> {
  const { user, profile, save } = player;
  // A fault in the rules must cost one turn, and not leave a save that never opens again.
  readSave(save, balance);
  await holdToSharedTables(transaction.keyv, save, balance);
  noteSave(profile, save);
  if (profile.zoo?.listings.length) profile.pricedUnder = digestOf(balance);
  else delete profile.pricedUnder;
  scheduleReminders(profile, save.zoo, balance);
  await transaction.keyv.set(keyOf(user, "save"), save);
  await writeProfile(transaction, user, profile);
}
