/** French puts a space before : ; ! and ?, and inside its quotation marks, and no line may break there. */
function spaced(message: unknown): unknown {
  if (typeof message === "string") return message.replace(/ (?=[:;!?»])|(?<=«) /g, "\u00a0");
  if (typeof message === "function") return (...values: unknown[]) => spaced(message(...values));
  if (Array.isArray(message)) return message.map(spaced);
  if (typeof message !== "object" || message === null) return message;
  return Object.fromEntries(Object.entries(message).map(([key, value]) => [key, spaced(value)]));
}

/** Sentences are written with ordinary spaces, and come out with no-break ones. */
export const typeset = <Messages>(messages: Messages): Messages => spaced(messages) as Messages;

/** "De" before a name from a table, which may start with a vowel, or with one of the few mute h's of a zoo. */
export const of = (noun: string): string =>
  /^(?:[aeiouéèêâîôœ]|h(?:ipp|iron|erm|uî))/i.test(noun) ? `d'${noun}` : `de ${noun}`;
