import { describe, expect, it } from "vitest";
import { parseTicks } from "../../src/terminal/durations.js";

describe("a typed duration", () => {
  it.each([
    ["20", "m", 40],
    ["2", "h", 240],
    ["45min", "h", 90],
    ["1 h 30", "m", 180],
    ["1,5 heures", "m", 180],
    ["1.1H", "m", 132],
    ["2 days", "h", 5760],
    ["1j", "h", 2880],
    ["10s", "m", 1],
  ])("reads %s (bare numbers in %s) as %i ticks", (typed, unit, ticks) => {
    expect(parseTicks(typed, unit)).toBe(ticks);
  });

  it.each(["0", "-1", "soon", "1,000", "1 2", "1e3", "5 weeks", "1h75"])("makes nothing of %s", (typed) => {
    expect(parseTicks(typed, "m")).toBeNull();
  });
});
