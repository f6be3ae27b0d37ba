import { TYPED_WORDS } from "../../text/index.js";

/** Without case, accents or odd spaces, so that "oeuf de zebre" finds "Œuf de zèbre". */
export const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replaceAll("’", "'")
    .replace(/\s+/g, " ")
    .trim();

/** The folded words of a text. A number stays whole, with its sign and its marks. */
export const wordsOf = (text: string): string[] =>
  fold(text)
    .split(/[ ']|(?<=\p{L})-(?=\p{L})/u)
    .map((word) => (/\d/.test(word) ? word : word.replace(/^[.,:;!]+|[.,:;!]+$/g, "")))
    .filter(Boolean);

/** One list of words that may be typed, from every language. */
export const knownWords = (list: "most" | "all" | "times" | "joiners" | "timeJoiners"): string[] =>
  Object.values(TYPED_WORDS).flatMap((words) => words[list]);

const PLURAL_ENDINGS = Object.values(TYPED_WORDS).flatMap(({ pluralEndings }) => pluralEndings);
const SHORTEST_STEM = 2;

/** A folded word, and each singular that it could be the plural of. */
export const singularsOf = (word: string): string[] => [
  word,
  ...PLURAL_ENDINGS.filter(([plural]) => word.endsWith(plural) && word.length - plural.length >= SHORTEST_STEM).map(
    ([plural, singular]) => word.slice(0, -plural.length) + singular,
  ),
];

/** Whether two folded words are the same, or one is the plural of the other. */
export const isSameWord = (a: string, b: string): boolean => singularsOf(a).includes(b) || singularsOf(b).includes(a);

/** Whether two names differ only in spelling and number: "oeufs de zebres" and "Œuf de zèbre". */
export function isSameName(a: string, b: string): boolean {
  const [first, second] = [wordsOf(a), wordsOf(b)];
  return first.length === second.length && first.every((word, index) => isSameWord(word, second[index] as string));
}
