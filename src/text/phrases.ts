export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A name or a label for the middle of a sentence. An initial or an acronym keeps its capital: "T. rex". */
export const midSentence = (text: string): string =>
  text.replace(/^\p{Lu}(?![\p{Lu}.])/u, (initial) => initial.toLowerCase());

/** The first end of a range, less the unit that the second gives: "3" for "3 days" to "7 days". A "k" is part of its number. */
export function openingOf(from: string, to: string): string {
  const unit = (text: string): string | undefined => /\u00a0(?!k$)(\p{Ll}[\p{Ll} ]*)$/u.exec(text)?.[1];
  // A singular goes with its plural.
  const shared = unit(from) !== undefined && unit(from)?.replaceAll("s", "") === unit(to)?.replaceAll("s", "");
  return shared ? from.slice(0, from.lastIndexOf("\u00a0")) : from;
}

/** "3.5 → 2.6 days", or the one figure when both read the same. */
export const becomes = (before: string, after: string): string =>
  before === after || before === "" ? after : `${openingOf(before, after)}\u00a0→ ${after}`;
