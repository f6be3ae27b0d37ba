import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { startMenagerie } from "./cli.js";
import { scratch } from "./scratch.js";

const TABLES = new URL("../fixtures/tables-v2/", import.meta.url);
export const PATIENCE = { timeout: 200_000, interval: 50 };

/** Starts `menagerie watch --json` on a copy of the frozen tables. `first` are settings saved before it starts. */
export async function startWatch(flags, first = {}) {
  const cwd = scratch();
  const settings = join(cwd, "game/settings.csv");
  cpSync(TABLES, join(cwd, "game"), { recursive: true });
  const original = readFileSync(settings, "utf8");
  const write = (cells) =>
    writeFileSync(
      settings,
      Object.entries(cells).reduce(
        (text, [id, value]) => text.replace(new RegExp(`^${id},[^,]*`, "m"), `${id},${value}`),
        original,
      ),
    );
  write(first);
  const { child, output, done } = startMenagerie(["watch", "--balance", "game", "--json", "--workers", "1", ...flags], {
    cwd,
  });
  const lines = () =>
    output.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  let read = 0;
  /** The lines not read yet, up to the first that fits. */
  async function until(fits = ({ final }) => final) {
    await vi.waitUntil(() => lines().slice(read).some(fits) || child.exitCode !== null, PATIENCE);
    const fresh = lines().slice(read);
    if (!fresh.some(fits)) throw new Error(`It ended first:\n${output.stderr}`);
    const taken = fresh.slice(0, fresh.findIndex(fits) + 1);
    read += taken.length;
    return taken;
  }
  const [{ url }] = await until((line) => line.url);
  const stop = () => {
    child.kill("SIGINT");
    return done;
  };
  return { cwd, url, output, until, stop, save: write, saved: () => readFileSync(settings, "utf8") };
}
