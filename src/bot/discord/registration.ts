import { isDeepStrictEqual } from "node:util";
import { type APIApplicationCommand, type REST, type RESTPutAPIApplicationCommandsJSONBody, Routes } from "discord.js";

/** What we declare. Discord adds ids, versions and defaults of its own. */
const DECLARED = [
  "type",
  "name",
  "name_localizations",
  "description",
  "description_localizations",
  "contexts",
  "required",
  "autocomplete",
  "min_value",
  "max_value",
  "max_length",
  "value",
];

type Node = { name: string; options?: Node[]; choices?: Node[] };

/** Discord leaves out what is false or empty, or writes null for it. */
function essence(node: Node): unknown {
  const declared = Object.entries(node).filter(([key, value]) => DECLARED.includes(key) && value);
  return [Object.fromEntries(declared), (node.options ?? []).map(essence), (node.choices ?? []).map(essence)];
}

const byName = (commands: Node[]): Map<string, unknown> =>
  new Map(commands.map((command) => [command.name, essence(command)]));

export interface Registration {
  changed: boolean;
  /** Each command's id, by name, for clickable mentions. */
  ids: Map<string, string>;
}

/** Registers the commands, unless Discord has these already: it rations registrations by the day. */
export async function registerCommands(
  rest: REST,
  application: string,
  commands: RESTPutAPIApplicationCommandsJSONBody,
): Promise<Registration> {
  const route = Routes.applicationCommands(application);
  const query = new URLSearchParams({ with_localizations: "true" });
  const before = (await rest.get(route, { query })) as APIApplicationCommand[];
  const changed = !isDeepStrictEqual(byName(before), byName(commands));
  const registered = changed ? ((await rest.put(route, { body: commands })) as APIApplicationCommand[]) : before;
  return { changed, ids: new Map(registered.map(({ name, id }) => [name, id])) };
}
