import { mix } from "../kit/colour.js";
import type { Several } from "../kit/dice.js";
import type { Box, Pen } from "../kit/shapes.js";
import { multiply, type Stamp, stamps } from "../kit/stamps.js";

export type Daylight = "day" | "dusk" | "night";

/** The colours of a season. */
export interface Palette {
  id: string;
  grass: string;
  /** Of broad-leaved trees. */
  leaves: Several<string>;
  needles: string;
  flowers: Several<string>;
  water: string;
  snow: boolean;
}

export const PALETTES = {
  spring: {
    id: "spring",
    grass: "#9BD967",
    leaves: ["#58BD55", "#FFB0CF", "#74CB52", "#45AE5C", "#FFC9DE", "#58BD55"],
    needles: "#2E9463",
    flowers: ["#FFFFFF", "#FF8FBE", "#FFE14D", "#B79BFF"],
    water: "#55C3F0",
    snow: false,
  },
  summer: {
    id: "summer",
    grass: "#86CF4F",
    leaves: ["#36A549", "#4FB53F", "#2B9552", "#6CC03C"],
    needles: "#217F55",
    flowers: ["#FF5A4E", "#FFD42E", "#FFFFFF", "#FF9A2E"],
    water: "#35C4EC",
    snow: false,
  },
  autumn: {
    id: "autumn",
    grass: "#C2C860",
    leaves: ["#F29330", "#E25B3A", "#F7C03A", "#CF7430"],
    needles: "#3E8558",
    flowers: ["#E25B3A", "#F29330", "#FFD75E"],
    water: "#54AEDA",
    snow: false,
  },
  winter: {
    id: "winter",
    grass: "#EDF4FC",
    leaves: ["#BFD9EE", "#CBDFF2", "#B0D2E2"],
    needles: "#2F7F70",
    flowers: ["#FFFFFF", "#D3E4F7"],
    water: "#9AD6F4",
    snow: true,
  },
} as const satisfies Record<string, Palette>;

/** The colour of the light, by which everything unlit is multiplied. */
export const AMBIENT: Record<Daylight, string> = { day: "#FFFFFF", dusk: "#F7BFAC", night: "#5C68BA" };
export const LAMPLIGHT = "#FFE08A";

/** What every part of one picture of the park shares. */
export interface Look {
  palette: Palette;
  daylight: Daylight;
  zoom: number;
}

/** What a piece of scenery is painted with. */
export interface Brush {
  pen: Pen;
  palette: Palette;
  /** Draws something that gives light: only after dark, and undimmed by it. */
  shine(draw: () => void): void;
}

/** A brush for broad daylight, in which nothing shines. */
export const dayBrush = (pen: Pen, palette: Palette): Brush => ({ pen, palette, shine: () => undefined });

/**
 * A stamp of scenery in the light of the hour. The dark is painted into each stamp, so that night costs no more than
 * day. `floodlit` is the share of the dark that is kept off it, for what must stay easy to read.
 */
export function scenery(look: Look, key: string, bounds: Box, paint: (brush: Brush) => void, floodlit = 0.2): Stamp {
  const { palette, daylight, zoom } = look;
  return stamps.get(`${key} ${palette.id} ${daylight}`, bounds, zoom, (pen) => {
    const lights: { transform: ReturnType<Pen["getTransform"]>; draw: () => void }[] = [];
    paint({ pen, palette, shine: (draw) => lights.push({ transform: pen.getTransform(), draw }) });
    if (daylight === "day") return;
    multiply(pen, mix(AMBIENT[daylight], "#FFF4E4", floodlit));
    for (const { transform, draw } of lights) {
      pen.setTransform(transform);
      draw();
    }
  });
}
