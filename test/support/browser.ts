import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);
if (!executablePath) process.stderr.write("Left out, because no Chromium is on PATH: pages in a real browser\n");

export const launch = () => chromium.launch({ executablePath });
