import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startDiscord } from "../../test/support/discord/index.js";

/** Runs `work` while a Node process with these arguments is logged in to a stand-in of its own. */
export async function withProcess(args, env, work, settings = {}) {
  const discord = await startDiscord({ record: false, quietMs: 0, replyWaitMs: 30_000, ...settings });
  const child = spawn(process.execPath, args, {
    cwd: tmpdir(),
    env: {
      ...process.env,
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.api,
      MENAGERIE_SHARDS: "all",
      ...env,
    },
    stdio: ["ignore", "ignore", "inherit"],
  });
  const exited = once(child, "exit");
  try {
    if (await Promise.race([discord.ready(), exited])) throw new Error(`${args.join(" ")} did not start`);
    return await work(discord, child);
  } finally {
    child.kill("SIGTERM");
    await exited;
    await discord.stop();
  }
}

/** The same for the real bot, from the compiled folder `build`. */
export const withBot = (build, store, work, settings) =>
  withProcess([join(build, "cli/main.js"), "bot"], { MENAGERIE_STORE: store.location }, work, settings);

export const hasPicture = ({ message }) => message?.attachments.length > 0;

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
