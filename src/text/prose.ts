import { catalogue, type Language } from "./language.js";

/** French puts a space before : ; ! and ?, and inside its quotation marks, and no line may break there. */
function typeset(message: unknown): unknown {
  if (typeof message === "string") return message.replace(/ (?=[:;!?»])|(?<=«) /g, "\u00a0");
  if (typeof message === "function") return (...values: unknown[]) => typeset(message(...values));
  if (Array.isArray(message)) return message.map(typeset);
  if (typeof message !== "object" || message === null) return message;
  return Object.fromEntries(Object.entries(message).map(([key, value]) => [key, typeset(value)]));
}

/** A catalogue of sentences. Its French is written with ordinary spaces, and comes out with no-break ones. */
export const prose = <Messages>(en: Messages, fr: NoInfer<Messages>): Record<Language, Messages> =>
  catalogue(en, typeset(fr) as Messages);

/** French "de" before a name from a table, which may start with a vowel. */
export const of = (noun: string): string => (/^[aeiouéèêâîôœ]/i.test(noun) ? `d'${noun}` : `de ${noun}`);

/** An English name from a table, with its article. */
export const a = (noun: string): string => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
