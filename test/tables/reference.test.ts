import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { REFERENCE_PATH, tableReference } from "../../scripts/table-reference.js";
import { shippedTables } from "../../src/tables/index.js";

it("has a current table reference (run `npx tsx scripts/table-reference.ts`)", () => {
  expect(readFileSync(REFERENCE_PATH, "utf8").replaceAll("\r\n", "\n")).toBe(tableReference());
});

it("explains every shipped setting in its note", () => {
  expect(shippedTables().data.settings.rows.filter(({ note }) => note === "")).toEqual([]);
});
