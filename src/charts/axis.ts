import { lerp } from "../sim/kit/numbers.js";
import type { Spec } from "./chart.js";
import { textWidth, wrapText } from "./fonts.js";
import { TEXT, WIDTH } from "./theme.js";

/** A numeric axis. Its labels are written here, in the reader's language, and reach Vega as data. */
export interface Axis {
  title: string;
  label(value: number): string;
  /** For a table of values, where `label` would round neighbours to one figure. */
  exact?(value: number): string;
  /** The figure that a position stands for, where the two differ. */
  unscaled?(position: number): number;
  /** Each gridline is a multiple of the last, and zero still has a place. */
  log?: boolean;
  /** Where the labels go; round numbers unless told. */
  ticks?: number[];
  /** Steps to choose from, in rising order, where tens are not round: hours, minutes. */
  steps?: number[];
  /** Starts near the least value rather than at zero. */
  floating?: boolean;
  /** Ends at the greatest value rather than at the next label. */
  tight?: boolean;
  /** Leaves room above the greatest value, for words on the plot. */
  headroom?: boolean;
}

const MOST_STEPS = 6;
const tidy = (value: number): number => Number(value.toPrecision(12));

function roundStep(span: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(span / MOST_STEPS));
  return tidy(magnitude * ([1, 2, 5].find((factor) => span / (factor * magnitude) <= MOST_STEPS) ?? 10));
}

function evenTicks(low: number, high: number, steps: number[] = []): number[] {
  const span = high - low || Math.abs(high) || 1;
  const step = steps.find((size) => span / size <= MOST_STEPS) ?? roundStep(span);
  const first = Math.floor(tidy(low / step));
  const last = Math.max(first + 1, Math.ceil(tidy(high / step)));
  return Array.from({ length: last - first + 1 }, (_, index) => tidy((first + index) * step));
}

function logTicks(values: number[]): number[] {
  const positive = values.filter((value) => value > 0);
  if (positive.length === 0) return [0, 1];
  const last = Math.ceil(Math.log10(positive.reduce((a, b) => Math.max(a, b))));
  const first = Math.min(last - 1, Math.floor(Math.log10(positive.reduce((a, b) => Math.min(a, b)))));
  const stride = Math.ceil((last - first) / (MOST_STEPS + 1));
  const ticks = positive.length < values.length ? [0] : [];
  for (let power = first; power < last + stride; power += stride) ticks.push(Number(`1e${power}`));
  return ticks;
}

/** What the labels of a y axis may take from the plot's width. */
const BESIDE_PLOT = 60;

export const titleBelow = (title: string) => ({ title: wrapText(title, WIDTH.phone - BESIDE_PLOT, TEXT.label, 700) });

/** A title that lies flat above the y axis is read without a tilt of the head, and leaves a phone its width. */
export function flatTitle(title: string, labelWidth: number) {
  const lines = wrapText(title, WIDTH.phone, TEXT.label, 700);
  return {
    title: lines,
    titleAngle: 0,
    titleAlign: "left",
    titleBaseline: "bottom",
    titleX: -Math.ceil(labelWidth) - 7,
    titleY: -TEXT.labelLine * lines.length,
  } as const;
}

/** The scale and the axis that show `values`, with the parameters that hold the labels. */
export function layOutAxis(channel: "x" | "y", axis: Axis, values: number[]) {
  const least = values.reduce((a, b) => Math.min(a, b), axis.floating ? (values[0] ?? 0) : 0);
  const most = values.reduce((a, b) => Math.max(a, b), axis.floating ? (values[0] ?? 0) : 0);
  const candidates =
    axis.ticks ?? (axis.log ? logTicks(values) : evenTicks(least, most * (axis.headroom ? 1.1 : 1), axis.steps));
  const fitted = axis.tight && most > least;
  const ticks = fitted ? candidates.filter((tick) => tick >= least && tick <= most) : candidates;
  const ends = axis.log && !axis.ticks ? ticks : [least, most, ...ticks];
  const domain = [Math.min(...ends), Math.max(...ends)] as [number, number];
  const labels = ticks.map((tick) => axis.label(tick));
  // The log is linear near zero, and this leaves about one gridline's room between zero and the first label.
  const constant = (ticks.find((tick) => tick > 0) ?? 1) / 4;
  const params: NonNullable<Spec["params"]> = [
    { name: `${channel}Ticks`, value: ticks },
    { name: `${channel}Labels`, value: labels },
  ];
  const labelRoom = Math.max(0, ...labels.map((label) => textWidth(label, TEXT.label)));
  return {
    domain,
    params,
    /** The value that is drawn a given share of the way from one value to another. */
    between: (from: number, to: number, share: number): number =>
      axis.log
        ? Math.expm1(lerp(Math.log1p(from / constant), Math.log1p(to / constant), share)) * constant
        : lerp(from, to, share),
    scale: {
      domain,
      nice: false,
      zero: false,
      ...(axis.log ? { type: "symlog" as const, constant } : {}),
    },
    axis: {
      values: ticks,
      // Vega thins given values down to this count.
      tickCount: ticks.length + 1,
      labelExpr: `${channel}Labels[indexof(${channel}Ticks, datum.value)]`,
      ...(channel === "x"
        ? { labelFlush: true, labelOverlap: "parity" as const, labelSeparation: 8, ...titleBelow(axis.title) }
        : flatTitle(axis.title, labelRoom)),
    },
  };
}

export type AxisLayout = ReturnType<typeof layOutAxis>;
