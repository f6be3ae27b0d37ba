import { shippedTables, withOverrides } from "../../src/tables/index.js";

/** The shipped tables with some cells fixed: `{ "settings.tip_chance": "5%", "species.*.price": 100 }`. */
export function tablesWith(cells = {}) {
  const overrides = Object.entries(cells).map(([address, value]) => ({ address, value: String(value ?? "") }));
  return withOverrides(shippedTables(), overrides);
}

/** The same, for a test that needs only the sim's numbers. */
export const balanceWith = (cells = {}) => tablesWith(cells).balance;
