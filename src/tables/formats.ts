/** How tables and results are written. `csv-fr` has semicolons, decimal commas and a BOM. */
export const FORMATS = ["csv", "csv-fr", "xlsx"] as const;
export type Format = (typeof FORMATS)[number];
