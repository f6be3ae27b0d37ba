import { createHash } from "node:crypto";

/** A short fingerprint of plain data. */
export const digest = (data: unknown): string =>
  createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 32);
