import { type Balance, InputError } from "../../sim/index.js";
import { openStore, type Store, StoreError } from "../../store/index.js";
import { adoptTables, tablesWarnings } from "./adopt-tables.js";
import { cheer } from "./cheers.js";
import { acceptSwap, awaitedFriends, dropSwap, friendsZoo, give, offerSwap, swapOffer } from "./deals.js";
import { ALL_ZOOS } from "./indexes.js";
import { leaderboard } from "./leaderboard.js";
import { browse, buy, listing } from "./market.js";
import { deleteOwnData, exportData, setPreferences } from "./personal.js";
import { type Context, readProfile } from "./records.js";
import { claimReminders, keepChannel, putOffReminder } from "./reminders.js";
import { goalOf } from "./servers/goal.js";
import { noteReceipt } from "./servers/outbox.js";
import { help } from "./servers/rescues.js";
import { forgetServer, serverIds, serverSettings, setUpServer } from "./servers/setup.js";
import { dueServer, tendServer } from "./servers/tend.js";
import { claimSlot } from "./slots.js";
import { forgetSpentCheers } from "./spent-cheers.js";
import { switchTables } from "./switch-tables.js";
import { look, reportShown, start, turn } from "./turns.js";
import type { OnlineGame } from "./types.js";

/** Opens the game on a folder (`data` by default) or a `redis://` URL. Throws InputError if the store or the tables will not do. */
export async function openOnlineGame(options: { location?: string; balance: Balance }): Promise<OnlineGame> {
  const { location, balance } = options;
  const store = await openStore(location);
  try {
    return onlineGame(store, balance, await adoptTables({ store, balance }));
  } catch (error) {
    await store.close();
    throw error instanceof StoreError ? new InputError(`${store.location}: ${error.message}`) : error;
  }
}

/** `atStart` is what the host should know of the first tables. */
export function onlineGame(store: Store, balance: Balance, atStart: string[] = []): OnlineGame {
  let context: Context = { store, balance };
  return {
    get balance() {
      return context.balance;
    },
    location: store.location,
    warnings: async () => [
      ...(await store.warnings()),
      ...(context.balance === balance ? atStart : []),
      // A store that has lost its data cannot be read, which its own warnings say.
      ...(await tablesWarnings(context).catch(() => [])),
    ],
    forgetExpired: (now) => forgetSpentCheers(store, now),
    countZoos: () => store.size(ALL_ZOOS),
    async useTables(next) {
      const misfit = await switchTables(context, next);
      if (!misfit) context = { store, balance: next };
      return misfit;
    },
    close: () => store.close(),

    start: (caller, ...names) => start(context, caller, ...names),
    turn: (caller, request = {}) => turn(context, caller, request),
    reportShown: (user, report) => reportShown(context, user, report),
    look: (caller, owner = caller.user) => look(context, caller, owner),
    cheer: (caller, owner) => cheer(context, caller, owner),

    browse: (caller, query = {}) => browse(context, caller, query),
    listing: (caller, id) => listing(context, caller, id),
    buy: (caller, id, expectedActions) => buy(context, caller, id, expectedActions),
    leaderboard: (caller, query) => leaderboard(store, caller, query),

    friendsZoo: (caller, friend) => friendsZoo(context, caller, friend),
    give: (caller, to, gift, expectedActions) => give(context, caller, to, gift, expectedActions),
    offerSwap: (caller, to, swap) => offerSwap(context, caller, to, swap),
    swapOffer: (now, from, to) => swapOffer(context, now, from, to),
    awaitedFriends: (caller) => awaitedFriends(context, caller),
    acceptSwap: (caller, from, swap) => acceptSwap(context, caller, from, swap),
    dropSwap: (caller, from, to) => dropSwap(context, caller, from, to),

    serverSettings: (server, caller) => serverSettings(context, server, caller),
    setUpServer: (server, caller, changes) => setUpServer(context, server, caller, changes),
    forgetServer: (server) => forgetServer(store, server),
    serverIds: () => serverIds(store),
    dueServer: (now) => dueServer(context, now),
    tendServer: (server, now) => tendServer(context, server, now),
    noteReceipt: (letter, receipt) => noteReceipt(store, letter, receipt),
    help: (caller, rescue, zooNames) => help(context, caller, rescue, zooNames),
    goal: (caller) => goalOf(context, caller),

    preferences: async (user) => (await readProfile(store, user)).preferences,
    setPreferences: (user, changes) => setPreferences(context, user, changes),
    claimReminders: (now, limit) => claimReminders(store, now, limit),
    putOffReminder: (reminder, retryAt) => putOffReminder(store, reminder, retryAt),
    keepChannel: (user, channel) => keepChannel(store, user, channel),
    claimSlot: (name, now, gapMs) => claimSlot(store, name, now, gapMs),

    exportData: (user) => exportData(store, user),
    deleteData: (user, askedAt) => deleteOwnData(store, user, askedAt),
  };
}
