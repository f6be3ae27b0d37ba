/** The store did not answer. Nothing is known about what it holds, so the only safe thing is to try again. */
export class StoreError extends Error {
  override name = "StoreError";
}

/** The message of whatever was thrown. A failure to connect may have only a code. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.message || ("code" in error ? String(error.code) : error.name);
}

/** Runs one call to a backend, and gives any failure as a StoreError. */
export async function guarded<Result>(call: () => Promise<Result>): Promise<Result> {
  try {
    return await call();
  } catch (cause) {
    throw new StoreError(`The store failed: ${reasonOf(cause)}`, { cause });
  }
}
