import { writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { exportStore, importStore, renameZoo } from "../../../src/game/online/admin/index.js";
import { addAnimal, animalById } from "../../../src/sim/index.js";
import { freeSlots } from "../../../src/sim/rules/animals/housing.js";
import { onBothBackends } from "../../support/backends.js";
import { DAY, from, MINUTE, openGame } from "../../support/online.js";
import { TOGETHER } from "../../support/server.js";
import { linesOf, newFile } from "./exports.js";

const [ADA, BOB, CAT] = ["1111111", "2222222", "3333333"];

onBothBackends("named play", (freshLocation) => {
  async function friends() {
    const online = await openGame(freshLocation(), TOGETHER);
    await online.startZoos([ADA, BOB, CAT]);
    for (const [user, name] of Object.entries({ [ADA]: "Pip", [BOB]: "Zed", [CAT]: "Kit" }))
      await online.edit(user, (zoo) => Object.assign(zoo.animals[0], { name }));
    const names = async (user) => (await online.stored(user)).animals.map(({ name }) => name);
    const notes = async (user, after = 0) => (await online.game.turn(from(user, after))).notes;
    return { ...online, names, notes, swap: { animal: 1, inReturn: 1 } };
  }

  it("gives an egg once for a double click, and says who gave it", async () => {
    const { game, stored, notes } = await friends();
    const { actions } = (await stored(ADA)).legacy;
    await game.turn(from(ADA), { action: { type: "buyEgg", species: "zebra", quantity: 1 } });
    await Promise.all([1, 2].map(() => game.give(from(ADA), BOB, { egg: "zebra" }, actions + 1)));
    expect([(await stored(ADA)).eggs.length, (await stored(BOB)).eggs.length]).toEqual([1, 2]);
    expect(await notes(BOB)).toMatchObject([{ kind: "gift", from: ADA, zooName: `Zoo ${ADA}`, told: false }]);
    expect(await notes(BOB)).toMatchObject([{ told: true }]);
    expect(await notes(BOB, 2 * DAY)).toEqual([]);
  });

  it("changes neither zoo for a gift beyond the friend's limit, or to a private zoo", async () => {
    const { game, edit, stored, balance } = await friends();
    await edit(ADA, (zoo) => addAnimal(zoo, balance, { species: "mammoth", growth: 0, plot: null }));
    await game.setPreferences(CAT, { private: true });
    const before = await Promise.all([BOB, CAT].map(stored));
    const refusal = async (to, gift) => (await game.give(from(ADA), to, gift)).refusal.code;
    expect(await refusal(BOB, { animal: 2 })).toBe("FRIEND_CANNOT");
    expect([await refusal(CAT, { egg: "zebra" }), await refusal(ADA, { egg: "zebra" })]).toEqual([
      "FRIEND_GONE",
      "OWN_ZOO",
    ]);
    expect([await Promise.all([BOB, CAT].map(stored)), (await stored(ADA)).animals.length]).toEqual([before, 2]);
  });

  it("swaps only once the friend accepts, and one animal goes to only one of two who accept at once", async () => {
    const { game, names, notes, swap } = await friends();
    for (const friend of [BOB, CAT]) expect(await game.offerSwap(from(ADA), friend, swap)).toBeNull();
    expect([await names(ADA), (await game.awaitedFriends(from(ADA))).length]).toEqual([["Pip"], 2]);
    const results = await Promise.all([BOB, CAT, BOB].map((user) => game.acceptSwap(from(user), ADA, swap)));
    expect(results.filter(({ refusal }) => !refusal)).toHaveLength(1);
    const all = await Promise.all([ADA, BOB, CAT].map(names));
    expect([all.flat().sort(), all[0].includes("Pip")]).toEqual([["Kit", "Pip", "Zed"], false]);
    expect(await notes(ADA)).toMatchObject([{ kind: "swapped" }]);
  });

  it("refuses an offer that was never made, was replaced, withdrawn or turned down, or has lapsed", async () => {
    const { game, edit, names, notes, swap, balance } = await friends();
    const refusal = async (after = 0) => (await game.acceptSwap(from(BOB, after), ADA, swap)).refusal?.code;
    const codes = [await refusal()];
    await edit(ADA, (zoo) => addAnimal(zoo, balance, { species: "zebra", growth: 100, plot: zoo.animals[0].plot }));
    for (const end of [
      () => game.offerSwap(from(ADA), BOB, { animal: 2, inReturn: 1 }),
      () => game.dropSwap(from(ADA), ADA, BOB),
      () => game.dropSwap(from(BOB), ADA, BOB),
    ]) {
      await game.offerSwap(from(ADA), BOB, swap);
      expect(await game.dropSwap(from(CAT), ADA, BOB)).toBe(false);
      await end();
      codes.push(await refusal());
    }
    expect(await notes(ADA)).toMatchObject([{ kind: "declined", from: BOB }]);
    await game.offerSwap(from(ADA), BOB, swap);
    expect([[...codes, await refusal(2 * DAY)], await names(BOB)]).toEqual([Array(5).fill("OFFER_GONE"), ["Zed"]]);
  });

  it("ends an offer whose animal has been sold, whether it is looked at or accepted", async () => {
    const { game, notes, swap } = await friends();
    for (const friend of [BOB, CAT]) await game.offerSwap(from(ADA), friend, swap);
    await game.turn(from(ADA), { action: { type: "sell", animal: swap.animal } });
    expect(await game.swapOffer(from(BOB).now, ADA, BOB)).toBeNull();
    expect((await game.acceptSwap(from(CAT), ADA, swap)).refusal.code).toBe("OFFER_GONE");
    expect([await notes(BOB), await notes(CAT)]).toEqual([[], []]);
  });

  it("names who cheered or bought, unless they are private, and knows when a cheer is spent", async () => {
    const { game, list, notes } = await friends();
    await game.setPreferences(CAT, { private: true });
    for (const user of [BOB, CAT]) await game.cheer(from(user), ADA);
    await game.buy(from(BOB), (await list(ADA)).id);
    expect(await notes(ADA)).toMatchObject([
      { kind: "cheer", from: BOB, cheered: false },
      { kind: "cheer", from: null, zooName: null },
      { kind: "sale", from: BOB, animal: "Pip" },
    ]);
    await game.cheer(from(ADA), BOB);
    const spent = async (after) => (await game.look(from(ADA, after), BOB)).cheered;
    expect([(await notes(ADA, MINUTE))[0].cheered, await spent(0), await spent(DAY)]).toEqual([true, true, false]);
  });

  it.each([
    ["erases their data", ({ game }) => game.deleteData(ADA)],
    ["turns private", ({ game }) => game.setPreferences(ADA, { private: true })],
    ["is renamed by the host", ({ store }) => renameZoo(store, ADA, "Zoo")],
  ])("takes back a player's notes when that player %s", async (_, change) => {
    const online = await friends();
    const { game, swap } = online;
    await game.cheer(from(ADA), BOB);
    await game.offerSwap(from(ADA), CAT, swap);
    expect(JSON.parse(await game.exportData(ADA)).notesLeft).toMatchObject([{ kind: "cheer" }, { kind: "swap" }]);
    await change(online);
    for (const user of [BOB, CAT]) expect(await game.exportData(user)).not.toContain(ADA);
  });

  it("leaves a player's id nowhere in the store once they are erased", async () => {
    const { game, swap, dump } = await friends();
    await game.cheer(from(ADA), BOB);
    await game.give(from(BOB), ADA, { egg: "zebra" });
    await game.offerSwap(from(CAT), ADA, swap);
    await game.deleteData(ADA);
    expect(await dump()).not.toContain(ADA);
  });

  it("duplicates no swapped animal when one side is restored from a backup", async () => {
    const { game, store, names, swap } = await friends();
    const file = newFile();
    await game.deleteData(BOB);
    await exportStore(store, file);
    await game.start(from(BOB), "Late");
    await game.offerSwap(from(ADA), BOB, swap);
    await game.acceptSwap(from(BOB), ADA, swap);
    await importStore(store, file, "overwrite");
    expect([await names(ADA), await names(BOB)]).toEqual([[], ["Pip"]]);
  });

  /** Exports the store now, and gives a way to restore only some of its players. */
  async function backedUp(store) {
    const file = newFile();
    await exportStore(store, file);
    const [header, ...lines] = linesOf(file);
    return (...users) => {
      const kept = lines.filter((line) => users.includes(JSON.parse(line).user));
      writeFileSync(file, [header, ...kept, JSON.stringify({ players: kept.length })].join("\n"));
      return importStore(store, file, "overwrite");
    };
  }

  it("follows a swapped animal through a restore, though a stray moved in as it arrived", async () => {
    const { game, store, edit, stored, names, balance } = await friends();
    await edit(BOB, (zoo) => {
      while (freeSlots(zoo, balance) > 0) addAnimal(zoo, balance, { species: "zebra", growth: 0, plot: null });
      zoo.legacy.strays.push({ species: "zebra", genes: zoo.animals[0].genes });
    });
    const restore = await backedUp(store);
    async function swapped(giver, taker, swap) {
      await game.offerSwap(from(giver), taker, swap);
      expect((await game.acceptSwap(from(taker), giver, swap)).refusal).toBeNull();
    }
    await swapped(ADA, BOB, { animal: 1, inReturn: 2 });
    const { animals, legacy } = await stored(BOB);
    expect(legacy.strays).toEqual([]);
    const pip = animals.find(({ name }) => name === "Pip");
    await edit(BOB, (zoo) => Object.assign(animalById(zoo, pip.id), { arrivesIn: 0 }));
    await swapped(BOB, CAT, { animal: pip.id, inReturn: 1 });
    await restore(ADA, BOB);
    expect([await names(ADA), await names(CAT)]).toEqual([[], ["Pip"]]);
  });

  it.each([
    ["the giver", [ADA], [0, 1, 2]],
    ["the giver and the one who passed it on", [ADA, BOB], [1, 0, 2]],
    ["all three", [ADA, BOB, CAT], [1, 1, 1]],
  ])("duplicates no egg that was given since a backup, on restoring %s", async (_, users, eggs) => {
    const { game, store, stored } = await friends();
    const restore = await backedUp(store);
    const counts = async () => (await Promise.all([ADA, BOB, CAT].map(stored))).map((zoo) => zoo.eggs.length);
    await game.give(from(ADA), BOB, { egg: "zebra" });
    await game.give(from(BOB), CAT, { egg: "zebra" });
    for (const _again of [1, 2]) {
      await restore(...users);
      expect(await counts()).toEqual(eggs);
    }
  });

  it("takes no egg for a gift that the backup already knows of", async () => {
    const { game, store, stored } = await friends();
    await game.turn(from(ADA), { action: { type: "buyEgg", species: "zebra", quantity: 1 } });
    const restoreEarlier = await backedUp(store);
    await game.give(from(ADA), BOB, { egg: "zebra" });
    await (await backedUp(store))(ADA);
    expect((await stored(ADA)).eggs).toHaveLength(1);
    await restoreEarlier(ADA);
    await (await backedUp(store))(ADA);
    expect((await stored(ADA)).eggs).toHaveLength(1);
  });

  it("makes room in a full inbox by dropping lapsed offers before unread news", async () => {
    const { game, startZoos, notes, swap } = await friends();
    const others = Array.from({ length: 19 }, (_, index) => String(100 + index));
    await startZoos(others);
    await game.give(from(BOB), ADA, { egg: "zebra" });
    for (const user of others) await game.offerSwap(from(user), ADA, swap);
    await game.cheer(from(CAT, 2 * DAY), ADA);
    expect((await notes(ADA, 2 * DAY)).map(({ kind }) => kind)).toEqual(["gift", "cheer"]);
  });

  it("offers no cheer that was spent before the player erased their data", async () => {
    const { game, notes } = await friends();
    await game.cheer(from(ADA), BOB);
    await game.deleteData(ADA);
    await game.start(from(ADA), "Again");
    await game.cheer(from(BOB), ADA);
    expect([(await notes(ADA))[0].cheered, (await game.look(from(ADA), BOB)).cheered]).toEqual([true, true]);
  });
});
