import { DiscordAPIError, HTTPError } from "discord.js";
import { StoreError, UnreadableSaveError } from "../game/online/index.js";

/** One line for what is expected to fail now and then, and the stack for a fault of ours. */
function describe(error: unknown): string {
  if (error instanceof DiscordAPIError) return `Discord answered ${error.code}, ${error.message}`;
  if (error instanceof HTTPError) return `Discord answered ${error.status}, ${error.message}`;
  if (error instanceof StoreError || error instanceof UnreadableSaveError) return error.message;
  // Printing the whole object would print the request, whose address holds a token.
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}

/** Tells the host what went wrong, on standard error. */
export function logFailure(what: string, error: unknown): void {
  console.error(`${what}: ${describe(error)}`);
}

/** A count for the host, with no separator in the way of a script that reads the log. */
export const zoos = (count: number): string => `${count} ${count === 1 ? "zoo" : "zoos"}`;
