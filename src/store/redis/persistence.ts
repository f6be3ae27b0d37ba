import type { Send } from "./connection.js";

/** The settings under which this Redis could lose a change that it has acknowledged. */
export async function persistenceWarnings(send: Send): Promise<string[]> {
  const setting = async (name: string) => (await send<string[]>("CONFIG", "GET", name))[1];
  // Hosted servers often forbid CONFIG.
  const settings = await Promise.all(["appendonly", "appendfsync", "maxmemory-policy"].map(setting)).catch(() => null);
  const mend = "Set `appendonly yes` and `appendfsync always` in redis.conf.";
  if (!settings) return [`Redis would not say whether it is set to persist. ${mend}`];

  const [appendOnly, sync, eviction] = settings;
  const warnings: string[] = [];
  if (appendOnly !== "yes") warnings.push(`Redis is not set to persist: zoos will be lost if it stops. ${mend}`);
  else if (sync !== "always") warnings.push(`Redis does not persist at once: a crash may lose recent turns. ${mend}`);
  if (eviction?.startsWith("allkeys")) {
    warnings.push("Redis is set to drop keys when it is full, zoos included. Set `maxmemory-policy noeviction`.");
  }
  return warnings;
}
