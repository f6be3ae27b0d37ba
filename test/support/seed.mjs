import { createHash } from "node:crypto";

/** Each user's zoo has luck of its own, and the same on every run of the tests. */
export const seedOf = (user) => createHash("sha256").update(user).digest().readUInt32BE();
