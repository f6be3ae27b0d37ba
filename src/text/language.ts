export const LANGUAGES = ["en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One set of messages in every language. A key missing from the French is a type error. */
export function catalogue<Messages>(en: Messages, fr: NoInfer<Messages>): Record<Language, Messages> {
  return { en, fr };
}
