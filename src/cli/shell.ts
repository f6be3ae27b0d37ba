/** As a shell takes it, so that the commands we print can be pasted. */
const shellWord = (word: string): string =>
  /^[\p{L}\d_./\\:=%-]+$/u.test(word) ? word : `"${word.replace(/["$`]/g, "\\$&").replace(/\p{Cc}/gu, " ")}"`;

/** A `menagerie` command to suggest to the user. */
export const commandLine = (...words: string[]): string => ["menagerie", ...words.map(shellWord)].join(" ");
