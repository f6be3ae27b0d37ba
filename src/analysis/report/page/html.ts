/** Markup that is ours, or already escaped. */
export class Html {
  constructor(readonly source: string) {}
}

type Part = Html | string | number | false | null | undefined | Part[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

function write(part: Part): string {
  if (part instanceof Html) return part.source;
  if (Array.isArray(part)) return part.map(write).join("");
  if (part === false || part === null || part === undefined) return "";
  return String(part).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

/** A template in which every value is text, unless it is itself `Html`. */
export const html = (strings: TemplateStringsArray, ...parts: Part[]): Html =>
  new Html(strings.map((string, index) => string + write(parts[index])).join(""));

/** Data for a script element, which no text in it can close. */
export const scriptData = (data: unknown): Html => new Html(JSON.stringify(data).replaceAll("<", "\\u003c"));
