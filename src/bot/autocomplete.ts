import type { AutocompleteInteraction } from "discord.js";
import type { OnlineGame } from "../game/online/index.js";
import { fold, singularsOf, wordsOf } from "../game/typed/words.js";
import type { Suggestion } from "./commands/command.js";
import { findSubcommand } from "./commands/index.js";
import { clip, LIMITS } from "./discord/limits.js";
import { plain } from "./discord/markdown.js";
import { startOf, turnWaitLeft } from "./discord/responder.js";
import { callerOf, commandNameOf, typedOf } from "./incoming.js";
import { logFailure } from "./log.js";
import { within } from "./patience.js";

async function suggest(interaction: AutocompleteInteraction, game: OnlineGame): Promise<Suggestion[]> {
  const focused = interaction.options.getFocused(true);
  const option = findSubcommand(commandNameOf(interaction))?.options[focused.name];
  if (!option?.suggest) return [];
  const caller = callerOf(interaction);
  // Typing is not a visit: it looks at a copy, and leaves an absence running.
  const seen = await game.look(caller);
  if (seen.status !== "seen") return [];
  const { zoo, balance } = seen;
  const language = seen.preferences.language ?? caller.language;
  const words = wordsOf(focused.value).map(singularsOf);
  return (await option.suggest({ zoo, balance, language, game, caller, typed: typedOf(interaction) }))
    .filter(({ name, value }) => words.every((forms) => forms.some((word) => fold(`${name} ${value}`).includes(word))))
    .filter(({ value }) => value.length <= LIMITS.optionText)
    .slice(0, LIMITS.options)
    .map(({ name, value }) => ({ name: clip(plain(name), LIMITS.optionText), value }));
}

/** Suggests values for the option being typed. This cannot be deferred, so a slow or failing store gives none. */
export async function autocomplete(interaction: AutocompleteInteraction, game: OnlineGame): Promise<void> {
  const patience = turnWaitLeft(startOf(interaction));
  const suggestions = suggest(interaction, game).catch((error: unknown) => {
    logFailure("Suggestions failed", error);
    return [];
  });
  await interaction.respond((await within(patience, suggestions)) ?? []);
}
