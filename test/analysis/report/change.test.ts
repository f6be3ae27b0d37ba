import { expect, it } from "vitest";
import { signed } from "../../../src/analysis/report/change.js";
import { QUANTITIES } from "../../../src/text/quantities.js";

it.each([
  [0.05, "+5 points"],
  [-0.00004, "−0.004 points"],
  [-1e-8, "0 points"],
  [0, "0 points"],
])("signs a change of %d in a share as %s", (value, text) => {
  expect(signed(value, QUANTITIES.en.points).replace("\u00a0", " ")).toBe(text);
});
