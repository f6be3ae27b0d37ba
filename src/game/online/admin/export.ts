import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync, openSync, statSync } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "../../../sim/kit/errors.js";
import { decode, reasonOf, type Store } from "../../../store/index.js";
import { byPlayer, PLAYERS } from "../records.js";
import { lastingOf, SERVERS, serverIn } from "../servers/record.js";
import { HEADER, lineOf, linesIn } from "./backup-format.js";

export interface ExportSummary {
  players: number;
  servers: number;
  /** The players whose data cannot be opened. It is in the export all the same. */
  unreadable: string[];
  /** The servers whose record cannot be opened, which the bot treats as never set up. */
  serversLeftOut: string[];
}

/** Writes the store as it was at one instant. An earlier export at `file` stays whole until this one is. */
export async function exportStore(store: Store, file: string): Promise<ExportSummary> {
  const summary: ExportSummary = { players: 0, servers: 0, unreadable: [], serversLeftOut: [] };
  const draft = `${file}.${randomUUID()}.part`;
  try {
    if (!(await mayReplace(file))) {
      throw new InputError(`${file} exists and is not an export, so it was left alone. Choose another file name.`);
    }
    await mkdir(dirname(file), { recursive: true });
    // Opened first: a stream that opens its own file may do so after a failure has been cleaned up.
    const fd = openSync(draft, "w", 0o600);
    await pipeline(linesOf(store, summary), createWriteStream(draft, { fd, flush: true }));
    // A store that has lost its data must not take the backups with it.
    if (summary.players === 0 && existsSync(file) && (await holdsPlayers(file))) {
      throw new InputError(
        `The store has no player, so the export ${file}, which has some, was left alone. If the store has lost its data, import that file. If not, delete it first.`,
      );
    }
    await rename(draft, file);
  } catch (error) {
    if (existsSync(draft)) await rm(draft);
    throw error instanceof Error && "syscall" in error
      ? new InputError(`Cannot write ${file}: ${reasonOf(error)}`)
      : error;
  }
  return summary;
}

async function* linesOf(store: Store, summary: ExportSummary): AsyncGenerator<string> {
  yield `${JSON.stringify(HEADER)}\n`;
  for await (const [key, data] of store.scan(SERVERS)) {
    const [id, server] = [key.slice(SERVERS.length), serverIn(data)];
    if (!server) {
      summary.serversLeftOut.push(id);
      continue;
    }
    summary.servers++;
    yield `${JSON.stringify({ server: id, settings: lastingOf(server) })}\n`;
  }
  for await (const player of byPlayer(store.snapshot(PLAYERS))) {
    const line = lineOf(player);
    summary.players++;
    if (line.unreadable) summary.unreadable.push(line.user);
    yield `${JSON.stringify(line)}\n`;
  }
  yield `${JSON.stringify({ players: summary.players })}\n`;
}

async function mayReplace(file: string): Promise<boolean> {
  if (!existsSync(file)) return true;
  if (!statSync(file).isFile()) return false;
  const mark = JSON.stringify({ menagerie: HEADER.menagerie }).slice(0, -1);
  const handle = await open(file);
  const { buffer, bytesRead } = await handle.read(Buffer.alloc(mark.length)).finally(() => handle.close());
  return bytesRead === 0 || buffer.toString() === mark;
}

/** Goes by the players' own lines, since an export that was cut short has lost its count. */
async function holdsPlayers(file: string): Promise<boolean> {
  const handle = await open(file);
  try {
    for await (const line of linesIn(handle)) if ("user" in Object(decode(line))) return true;
    return false;
  } finally {
    await handle.close();
  }
}
