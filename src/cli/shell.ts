/** As a shell takes it, so that the commands we print can be pasted. */
const shellWord = (word: string): string =>
  /^[\p{L}\d_./\\:=%-]+$/u.test(word) ? word : `"${word.replace(/["$`]/g, "\\$&").replace(/\p{Cc}/gu, " ")}"`;

export const shellLine = (words: string[]): string => words.map(shellWord).join(" ");

/** A `menagerie` command to suggest to the user. */
export const commandLine = (...words: string[]): string => shellLine(["menagerie", ...words]);
