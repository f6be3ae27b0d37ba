/** Discord refuses a message that passes any of these. Text is counted in UTF-16 units, the cautious measure. */
export const LIMITS = {
  title: 256,
  description: 4096,
  fieldName: 256,
  fieldValue: 1024,
  fields: 25,
  footer: 2048,
  embedText: 6000,
  rows: 5,
  buttonsInRow: 5,
  buttonLabel: 80,
  customId: 100,
  options: 25,
  optionText: 100,
  placeholder: 150,
  formText: 45,
} as const;

const GRAPHEMES = new Intl.Segmenter();

/** The text, or as many whole characters as fit with an ellipsis. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const cut = GRAPHEMES.segment(text).containing(Math.max(0, limit - 1))?.index ?? 0;
  // A backslash left alone would escape the ellipsis.
  return `${text.slice(0, cut).replace(/\\+$/, "")}…`;
}

/** As many whole lines as fit, so that no cut leaves markdown open. Empty lines in a row make one gap. */
export function clipLines(lines: string[], limit: number): string {
  const whole = lines
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  if (whole.length <= limit) return whole;
  const cut = whole.lastIndexOf("\n", limit - 2);
  return cut > 0 ? `${whole.slice(0, cut)}\n…` : clip(whole, limit);
}
