import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import nomnoml from "nomnoml";

export const SOURCE_PATH = fileURLToPath(new URL("../docs/images/classes.nomnoml", import.meta.url));
export const IMAGE_PATH = SOURCE_PATH.replace(/nomnoml$/, "svg");

/** The class diagram of docs/architecture.md, as SVG. */
export const classDiagram = (): string => `${nomnoml.renderSvg(readFileSync(SOURCE_PATH, "utf8"))}\n`;

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(IMAGE_PATH, classDiagram());
