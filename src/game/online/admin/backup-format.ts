import type { FileHandle } from "node:fs/promises";
import { z } from "zod";
import { decode, encode, Garbled } from "../../../store/index.js";
import { SaveError, validateSave } from "../../save.js";
import { ID, validateProfile } from "../profile.js";
import { PARTS, type Part, type RawPlayer } from "../records.js";
import { lastingSchema } from "../servers/record.js";

/** An export is this line, a line for each server and each player, then a line that counts the players. */
export const HEADER = { menagerie: "store", format: 2 } as const;
export const headerSchema = z.object({ menagerie: z.literal(HEADER.menagerie), format: z.int().positive() });
export const footerSchema = z.strictObject({ players: z.int() });

/** What is under way in a server is left out, or a restore would post and adopt a second time. */
export const serverLineSchema = z.strictObject({
  server: z.string().regex(ID, "must be a Discord id, in digits"),
  settings: lastingSchema,
});
export type ServerLine = z.infer<typeof serverLineSchema>;

const lineSchema = z.strictObject({
  user: z.string().regex(ID, "must be a Discord id, in digits"),
  profile: z.unknown().optional(),
  save: z.unknown().optional(),
  /** The stored text of a part that could not be opened. It is restored as it was. */
  unreadable: z.partialRecord(z.enum(PARTS), z.string()).optional(),
});
export type PlayerLine = z.infer<typeof lineSchema>;

const VALIDATORS = { profile: validateProfile, save: validateSave };

/** Why stored data is not a sound profile or save, or null if it is. No tables are involved. */
export function problemWith(part: Part, data: unknown): string | null {
  if (data instanceof Garbled) return "it is not JSON";
  try {
    VALIDATORS[part](data);
    return null;
  } catch (error) {
    if (error instanceof SaveError) return error.message;
    throw error;
  }
}

export function lineOf(player: RawPlayer): PlayerLine {
  const line: PlayerLine = { user: player.user };
  for (const part of PARTS) {
    const data = player[part];
    if (data === undefined) continue;
    if (problemWith(part, data) === null) line[part] = data;
    else line.unreadable = { ...line.unreadable, [part]: encode(data) };
  }
  return line;
}

export const problemsOf = ({ issues }: z.ZodError): string =>
  issues.map(({ path, message }) => [...path, message].join(": ")).join("; ");

/** The player on a line of an export, or what is wrong with the line. */
export function playerOf(json: unknown): RawPlayer | string {
  const { data: line, error } = lineSchema.safeParse(json);
  if (!line) return problemsOf(error);
  const player: RawPlayer = { user: line.user };
  for (const part of PARTS) {
    const [sound, unreadable] = [line[part], line.unreadable?.[part]];
    const problem = sound === undefined ? null : problemWith(part, sound);
    if (problem) return `the ${part} of player ${line.user} cannot be read: ${problem}`;
    player[part] = sound ?? (unreadable === undefined ? undefined : decode(unreadable));
  }
  return PARTS.some((part) => player[part] !== undefined) ? player : `player ${line.user} has no profile and no save`;
}

/** Splits on line feeds alone, since JSON leaves other line separators as they are inside a string. */
export async function* linesIn(handle: FileHandle): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of handle.createReadStream({ start: 0, autoClose: false, encoding: "utf8" })) {
    const lines: string[] = chunk.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines;
  }
  if (rest) yield rest;
}
