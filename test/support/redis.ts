import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const hasRedis = spawnSync("redis-server", ["--version"]).status === 0;

/** For `describe.skipIf(!hasRedis)`: says what is left out, and gives the title back. */
export function needsRedis(title) {
  if (!hasRedis) process.stderr.write(`Left out, because redis-server is not on PATH: ${title}\n`);
  return title;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A private server on loopback. Unless `settings` say otherwise, it persists every write. */
export async function startRedis(settings = {}) {
  const folder = mkdtempSync(join(tmpdir(), "menagerie-redis-"));
  const port = await freePort();
  const all = {
    bind: "127.0.0.1",
    port,
    dir: folder,
    save: "",
    appendonly: "yes",
    appendfsync: "always",
    databases: 256,
  };
  const flags = Object.entries({ ...all, ...settings }).flatMap(([name, value]) => [`--${name}`, String(value)]);
  let child;
  let databases = 0;
  const killNow = () => child.kill("SIGKILL");

  const redis = {
    url: `redis://127.0.0.1:${port}`,
    /** The URL of a database that nothing has used yet. */
    freshUrl: () => `${redis.url}/${++databases}`,
    /** After `kill`, comes back on the same port with what it had persisted. */
    start() {
      child = spawn("redis-server", flags);
      let log = "";
      return new Promise((resolve, reject) => {
        child.once("exit", () => reject(new Error(`redis-server did not start:\n${log}`)));
        child.stdout.on("data", (text) => {
          log += text;
          if (log.includes("Ready to accept connections")) resolve();
        });
      });
    },
    async kill() {
      if (killNow()) await once(child, "exit");
    },
    /** Answers nothing for a while, as a slow store would. */
    stall(milliseconds) {
      const stalled = child;
      stalled.kill("SIGSTOP");
      setTimeout(() => stalled.kill("SIGCONT"), milliseconds);
    },
    async stop() {
      process.off("exit", killNow);
      await redis.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  process.once("exit", killNow);
  await redis.start();
  return redis;
}
