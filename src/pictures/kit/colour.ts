export const INK = "#2B2A4C";
export const SOFT_INK = "#66648A";
export const WHITE = "#FFFFFF";
export const GOLD = "#FFC83D";
export const GOOD = "#45B864";
export const CRITICAL = "#D32F2F";
export const BABY_BLUE = "#A7D8FF";
export const BABY_PINK = "#FFB3D9";
export const ARTIST_PURPLE = "#C86DD7";
export const ARTIST_PINK = "#FF77AA";

/** Of `#RGB` or `#RRGGBB`. */
function channels(colour: string): number[] {
  const digits = colour.length === 4 ? colour.slice(1).replace(/./g, "$&$&") : colour.slice(1);
  return [0, 2, 4].map((start) => Number.parseInt(digits.slice(start, start + 2), 16) || 0);
}

/** The colour that lies `share` of the way from one to the other. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => Math.round(value + ((target[index] ?? 0) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** Shadows lean to violet rather than to black, which would muddy them. */
export const darken = (colour: string, share: number): string => mix(colour, "#2A2050", share);
export const lighten = (colour: string, share: number): string => mix(colour, WHITE, share);
export const faded = (colour: string, opacity: number): string => `rgba(${channels(colour).join(",")},${opacity})`;
