import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { act, addAnimal, COIN, parkMap } from "../../src/sim/index.js";
import { setPurse } from "../support/zoo.js";
import { buttonsOf, GREEN } from "./support/player.js";
import { DAY, useWorld } from "./support/world.js";

const world = useWorld({ balance: fileURLToPath(new URL("../../balance", import.meta.url)) });

/** Rich, with a keeper, and with Ada and Bob, who could be a pair. */
const settled = (zoo, balance) => {
  setPurse(zoo, 100_000);
  act(zoo, balance, { type: "hire", job: "keeper" });
  const [ada] = zoo.animals;
  Object.assign(ada, { name: "Ada", sex: "female" });
  Object.assign(addAnimal(zoo, balance, { species: ada.species, growth: 100, plot: ada.plot }), {
    name: "Bob",
    sex: "male",
  });
};

it("does the whole list with one press of the green button, and nothing with a second press of it", async () => {
  const player = await world.owner(settled);
  const { screen } = player;
  const { custom_id, label } = player.button(GREEN);
  const shown = [...player.text.matchAll(/^> \S+ (.+)$/gm)].map(([, line]) => line);
  expect([label, shown.length > 1]).toEqual([expect.stringMatching(/^Do it all · /), true]);
  await player.press(GREEN);
  for (const line of shown) expect(player.text.match(/✅ Done.*/)[0]).toContain(line);
  const { purse, legacy } = await world.stored(player);
  expect(purse).toBeLessThan(100_000 * COIN);

  await player.use(custom_id, undefined, { ...screen });
  expect(player.text).toContain("out of date");
  expect(await world.stored(player)).toMatchObject({ purse, legacy: { actions: legacy.actions } });
});

it("upgrades as far as the coins go from the buildings' screen", async () => {
  const player = await world.owner(settled);
  await player.press(/Buildings/);
  expect(player.text).toMatch(/Upgrade as far as your coins go · costs/);
  await player.press(/^Upgrade all/);
  expect((await world.stored(player)).buildings[0].level).toBeGreaterThan(1);
  expect(player.button(/^Upgrade all/)).toBeUndefined();
});

it("keeps a favourite from the dealer until it is unlocked", async () => {
  const player = await world.owner(settled);
  await player.run("animal lock", { animal: "Bob" });
  await player.run("animal list");
  expect(player.text).toMatch(/\*\*Bob\*\* 💖.*\*\*Ada\*\* ·/s);
  await player.run("animal sell", { animal: "Bob" });
  expect(player.text).toContain("A favourite cannot be sold");
  await player.run("animal lock", { animal: "Bob", locked: false });
  await player.run("animal sell", { animal: "Bob" });
  expect(player.text).toContain("Sell Bob (");
});

it("shows a mate's odds, pairs the two and parts them", async () => {
  const player = await world.owner(settled);
  const [ada, bob] = (await world.stored(player)).animals;
  expect(await player.suggestions("animal pair", "mate", "", { animal: `#${ada.id}` })).toMatchObject([
    { value: `#${bob.id}` },
  ]);
  await player.run("animal pair", { animal: "Ada" });
  expect(player.text).toMatch(/Bob.*Rare coats: /s);
  await player.pick(/Pair Ada with Bob/);
  expect((await world.stored(player)).pair).toEqual({ mother: ada.id, father: bob.id });
  await player.press(/Part the pair/);
  expect((await world.stored(player)).pair).toBeNull();
});

it("sends a keeper from Today, dates the return, and unpacks by command", async () => {
  const player = await world.owner(settled);
  const trip = world.balance.expeditions.at(-1);
  await player.press(/Today/);
  await player.press(new RegExp(`^${trip.nameEn}`));
  expect(player.text).toContain(`back <t:${world.discord.now / 1000 + trip.duration}:R>`);
  world.discord.skip(trip.duration * 1000 + DAY);
  await player.run("staff explore");
  expect(player.text).toMatch(/Welcome back!.*is back with/s);
  await player.run("staff explore", { trip: trip.nameFr });
  expect((await world.stored(player)).legacy.expedition.id).toBe(trip.id);
});

it("sells heritage on the tree", async () => {
  const player = await world.owner((zoo) => Object.assign(zoo.legacy, { dna: 5000, dnaEarned: 5000 }));
  await player.run("tree view");
  await player.pick(/^Heritage · \d+ DNA/);
  expect(player.text).toContain("Heritage is now level 1.");
});

it("prestiges into the park that is picked, builds on its plots, and comes home again", async () => {
  const earn = (coins) => (zoo) => Object.assign(zoo.legacy, { earnings: coins * COIN });
  const player = await world.owner(earn(1e11));
  const [park] = world.balance.parks;
  const confirm = () =>
    player.use(buttonsOf(player.screen).find(({ custom_id }) => custom_id.endsWith("|!")).custom_id);
  await player.run("zoo prestige");
  await player.pick(new RegExp(park.nameEn));
  await player.pick(/Nobody comes along/);
  expect(player.text).toContain(`DNA to open ${park.nameEn}`);
  await confirm();
  const zoo = await world.stored(player);
  expect(zoo.park).toBe(park.id);
  const free = parkMap(zoo, world.balance)
    .plots.map(({ id }) => id)
    .filter((id) => id !== zoo.buildings[0].plot);
  expect((await player.suggestions("zoo build", "plot")).map(({ value }) => value).sort()).toEqual(free.sort());

  await world.edit(player, earn(1e12));
  await player.run("zoo prestige", { park: "Home Meadow" });
  await confirm();
  expect((await world.stored(player)).park).toBeNull();
});

it("suggests the best eggs first, and any other once it is typed", async () => {
  const player = await world.owner((zoo, balance) => {
    zoo.legacy.researched = balance.rarities.slice(1).map(({ id }) => id);
  });
  const offered = async (typed) => (await player.suggestions("shop buy", "item", typed)).map(({ value }) => value);
  expect((await offered("")).find((value) => value.startsWith("egg:"))).toBe("egg:mammoth");
  expect(await offered("mountain-goat")).toEqual(["egg:goat", "adult:goat"]);
});

it("keeps each park's natives on one page of the album, and misses no species", async () => {
  const player = await world.owner();
  await player.press(/Album/);
  const pages = [player.text];
  while (player.button(/Next/)) {
    await player.press(/Next/);
    pages.push(player.text);
  }
  for (const { nameEn } of world.balance.parks)
    expect(pages.filter((page) => page.includes(`**${nameEn}**`))).toHaveLength(1);
  for (const { nameEn } of world.balance.species) expect(pages.join()).toContain(nameEn);
});
