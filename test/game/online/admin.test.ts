import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { exportStore, importStore } from "../../../src/game/online/admin/index.js";
import { from, openGame } from "../../support/online.js";
import { scratch } from "../../support/scratch.js";
import { exported, linesOf, newFile, populated } from "./exports.js";

describe("an import", () => {
  it.each([
    ["is empty", () => [], /is empty/],
    ["is something else", () => ["id,value"], /line 1: this is not a file from/],
    ["is newer", (lines) => lines.with(0, '{"menagerie":"store","format":3}'), /format 3 is newer/],
    ["stops between lines", (lines) => lines.slice(0, -1), /line 5: .*cut short/],
    ["stops within a line", (lines) => [...lines.slice(0, 3), lines[3].slice(0, 99)], /line 4: this is not JSON/],
    ["has lost a line", (lines) => lines.toSpliced(2, 1), /had 4 players, and this file has 3/],
    ["has a player twice", (lines) => lines.with(4, lines[1]), /line 5: player 10 is there twice/],
    [
      "has a broken save",
      (lines) => lines.with(3, lines[3].replace('"purse"', '"purs"')),
      /line 4: the save of player 2/,
    ],
    [
      "has a bad id",
      (lines) => lines.with(3, lines[3].replace('"2"', '"2:save"')),
      /line 4: user: must be a Discord id/,
    ],
    ["is two exports", (lines) => [...lines, ...lines], /line 7: there is more/],
  ])("of a file that %s changes nothing", async (_, spoil, message) => {
    const { file } = await exported();
    writeFileSync(file, spoil(linesOf(file)).join("\n"));
    const { store, dump } = await openGame(scratch());
    const before = await dump();
    await expect(importStore(store, file, "overwrite")).rejects.toThrow(message);
    expect(await dump()).toBe(before);
  });

  it("takes a file that an editor gave a byte order mark and Windows line ends", async () => {
    const { file, store } = await exported();
    writeFileSync(file, `\ufeff${linesOf(file).join("\r\n")}\r\n\r\n`);
    expect(await importStore(store, file, "refuse")).toEqual({
      added: 0,
      identical: 4,
      kept: 0,
      overwritten: 0,
      sales: 0,
      servers: 0,
    });
  });
});

describe("an export", () => {
  it("replaces an earlier export, and no other file", async () => {
    const { store } = await populated();
    const file = newFile();
    await exportStore(store, file);
    await expect(exportStore(store, file)).resolves.toMatchObject({ players: 4 });
    writeFileSync(file, "my notes");
    await expect(exportStore(store, file)).rejects.toThrow(/exists and is not an export/);
    await expect(exportStore(store, join(file, "inside"))).rejects.toThrow(/Cannot write/);
    expect(readFileSync(file, "utf8")).toBe("my notes");
  });

  it("of an empty store replaces none that has players", async () => {
    const [{ file }, { store }, empty] = [await exported(), await openGame(scratch()), newFile()];
    await expect(exportStore(store, file)).rejects.toThrow(/has no player, so the export .* was left alone/);
    expect(linesOf(file)).toHaveLength(6);
    await exportStore(store, empty);
    await expect(exportStore(store, empty)).resolves.toMatchObject({ players: 0 });
  });

  it("of a store with no player goes by the old one's players, however many servers either has", async () => {
    const [one, none, file] = [await openGame(scratch()), await openGame(scratch()), newFile()];
    await one.game.setPreferences("9", { language: "fr" });
    await exportStore(one.store, file);
    for (const server of ["70", "71", "72", "73"]) await none.game.setUpServer(server, from("9"), { channel: "8" });
    await expect(exportStore(none.store, file)).rejects.toThrow(/has no player/);

    const serversOnly = newFile();
    await exportStore(none.store, serversOnly);
    await none.game.forgetServer("70");
    await expect(exportStore(none.store, serversOnly)).resolves.toMatchObject({ players: 0, servers: 3 });
  });

  it("names a server whose record cannot be read", async () => {
    const { store } = await populated();
    await store.transact(({ keyv }) => keyv.set("server:70", { version: 99 }));
    expect(await exportStore(store, newFile())).toMatchObject({ servers: 0, serversLeftOut: ["70"] });
  });

  it("that fails leaves the earlier one whole", async () => {
    const { store } = await populated();
    const folder = scratch();
    await exportStore(store, join(folder, "backup"));
    await store.close();
    await expect(exportStore(store, join(folder, "backup"))).rejects.toThrow(/The store failed/);
    expect([readdirSync(folder), linesOf(join(folder, "backup")).length]).toEqual([["backup"], 6]);
  });
});
