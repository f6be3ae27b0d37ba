import { type FileHandle, open } from "node:fs/promises";
import { InputError } from "../../../sim/kit/errors.js";
import { decode, encode, Garbled, reasonOf, type Store, type Transaction } from "../../../store/index.js";
import { entriesOf } from "../indexes.js";
import { validateProfile } from "../profile.js";
import { keyOf, PARTS, type RawPlayer, readRaw } from "../records.js";
import { atRest, readServer, writeServer } from "../servers/record.js";
import { readState, tablesNamed } from "../shared-tables.js";
import {
  footerSchema,
  HEADER,
  headerSchema,
  linesIn,
  playerOf,
  problemsOf,
  problemWith,
  type ServerLine,
  serverLineSchema,
} from "./backup-format.js";
import { Rewind } from "./rewind.js";

const PLAYERS_A_TRANSACTION = 50;
const CONFLICTS_SHOWN = 3;

/** What to do with a player who is in the store already, with other data than the file's. */
export type OnConflict = "refuse" | "keep" | "overwrite";

type Fate = "added" | "identical" | "kept" | "overwritten";
/** `sales` counts the animals left out because another player has bought them since. */
export type ImportSummary = Record<Fate | "sales" | "servers", number>;

/**
 * Reads the whole file before it writes anything, so a bad one changes nothing. Players who are not in the file are
 * never touched, and an import that was interrupted can be run again.
 */
export async function importStore(store: Store, file: string, onConflict: OnConflict): Promise<ImportSummary> {
  const handle = await open(file).catch((error) => {
    throw new InputError(`Cannot read ${file}: ${reasonOf(error)}`);
  });
  try {
    if (!(await handle.stat()).isFile()) throw new InputError(`${file} is not a file. Name one from \`store export\`.`);
    const conflicts: string[] = [];
    const rewind = new Rewind(await tablesNamed(store, (await readState(store)).inUse));
    const servers: ServerLine[] = [];
    for await (const player of playersIn(handle, file, servers)) {
      const stored = compare(await readRaw(store, player.user), player);
      if (stored === "different") conflicts.push(player.user);
      if (stored === "absent" || onConflict === "overwrite") await rewind.note(store, player);
    }
    if (onConflict === "refuse" && conflicts.length > 0) throw conflictError(store, file, conflicts);
    rewind.check();
    const summary = await writeAll(store, playersIn(handle, file), onConflict, rewind);
    await store.transact((transaction) => rewind.finish(transaction));
    return { ...summary, servers: await writeServers(store, servers, onConflict) };
  } finally {
    await handle.close();
  }
}

/** Puts the servers that it meets in `servers`. */
async function* playersIn(handle: FileHandle, file: string, servers: ServerLine[] = []): AsyncGenerator<RawPlayer> {
  const users = new Set<string>();
  let [number, started, ended] = [0, false, false];
  const fault = (problem: string) => new InputError(`${file}, line ${number}: ${problem}. Nothing was imported.`);
  for await (const text of linesIn(handle)) {
    number++;
    if (text.trim() === "") continue;
    const json = decode(text.trim());
    if (!started) {
      const format = headerSchema.safeParse(json).data?.format;
      if (format === undefined) throw fault("this is not a file from `menagerie store export`");
      if (format > HEADER.format) throw fault(`format ${format} is newer than this version reads; update Menagerie`);
      started = true;
      continue;
    }
    if (ended) throw fault("there is more after the export's last line");
    if (json instanceof Garbled) throw fault("this is not JSON; the file may have been cut short");
    const count = footerSchema.safeParse(json).data?.players;
    if (count !== undefined) {
      if (count !== users.size) throw fault(`the export had ${count} players, and this file has ${users.size}`);
      ended = true;
      continue;
    }
    if (json instanceof Object && "server" in json) {
      const { data, error } = serverLineSchema.safeParse(json);
      if (!data) throw fault(problemsOf(error));
      servers.push(data);
      continue;
    }
    const player = playerOf(json);
    if (typeof player === "string") throw fault(player);
    if (users.has(player.user)) throw fault(`player ${player.user} is there twice`);
    users.add(player.user);
    yield player;
  }
  if (!started) throw new InputError(`${file} is empty. Nothing was imported.`);
  if (!ended) throw fault("the file stops before its last line, so it was cut short; use another export");
}

function compare(stored: RawPlayer, incoming: RawPlayer): "absent" | "identical" | "different" {
  if (PARTS.every((part) => stored[part] === undefined)) return "absent";
  return PARTS.every((part) => encode(stored[part]) === encode(incoming[part])) ? "identical" : "different";
}

function conflictError(store: Store, file: string, conflicts: string[]): InputError {
  const examples = conflicts.slice(0, CONFLICTS_SHOWN).join(", ") + (conflicts.length > CONFLICTS_SHOWN ? ", ..." : "");
  return new InputError(
    `${store.location} holds other data than ${file} for ${conflicts.length} of its players (${examples}). ` +
      "Nothing was imported. Add --overwrite to take the file's, or --keep to leave the store's.",
  );
}

async function writeAll(
  store: Store,
  players: AsyncIterable<RawPlayer>,
  onConflict: OnConflict,
  rewind: Rewind,
): Promise<Omit<ImportSummary, "servers">> {
  const summary = { added: 0, identical: 0, kept: 0, overwritten: 0, sales: 0 };
  const batch: RawPlayer[] = [];
  const flush = async () => {
    const results = await store.transact((transaction) =>
      Promise.all(
        batch.map(async (exported) => {
          const { player, sales } = await rewind.restored(transaction.keyv, exported);
          return { fate: await write(transaction, player, onConflict), sales };
        }),
      ),
    );
    for (const { fate, sales } of results) {
      summary[fate]++;
      if (fate !== "kept") summary.sales += sales;
    }
    batch.length = 0;
  };
  for await (const player of players) {
    if (batch.push(player) === PLAYERS_A_TRANSACTION) await flush();
  }
  await flush();
  return summary;
}

/** A server that is set up already keeps its settings, unless they are to be overwritten. What is under way goes on. */
async function writeServers(store: Store, lines: ServerLine[], onConflict: OnConflict): Promise<number> {
  let written = 0;
  for (const { server: id, settings } of lines) {
    written += await store.transact(async (transaction) => {
      const stored = await readServer(transaction.keyv, id);
      if (stored && onConflict !== "overwrite") return 0;
      await writeServer(transaction, id, stored ? { ...stored, ...settings } : atRest(settings));
      return 1;
    });
  }
  return written;
}

async function write({ keyv, setEntries }: Transaction, player: RawPlayer, onConflict: OnConflict): Promise<Fate> {
  const { user, profile } = player;
  const stored = compare(await readRaw(keyv, user), player);
  if (stored === "identical") return "identical";
  if (stored === "different" && onConflict !== "overwrite") return "kept";
  for (const part of PARTS) {
    await (player[part] === undefined ? keyv.delete(keyOf(user, part)) : keyv.set(keyOf(user, part), player[part]));
  }
  await setEntries(user, problemWith("profile", profile) ? [] : entriesOf(user, validateProfile(profile)));
  return stored === "absent" ? "added" : "overwritten";
}
