/** "Goodies", but not "walrus", "ibis" or "aurochs". */
const isPlural = (noun: string): boolean => /[^ahiosu]s$/.test(noun);

/** A name from a table, with its article. */
export const a = (noun: string): string =>
  isPlural(noun) ? noun : `${/^(?!uni|eu)[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;

/** Several of a name from a table, which may be a plural already. */
export const plural = (noun: string): string => (isPlural(noun) ? noun : `${noun}s`);
