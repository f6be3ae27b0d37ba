import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { declarations } from "../../src/bot/commands/index.js";
import { readCustomId, readIntent } from "../../src/bot/discord/custom-id.js";
import { toMessage } from "../../src/bot/discord/message.js";
import { ZOO_PLACES } from "../../src/bot/intent.js";
import { zooScreenAt } from "../../src/bot/screens/index.js";
import { withNews } from "../../src/bot/screens/news.js";
import { createSave } from "../../src/game/save.js";
import { takeTurn } from "../../src/game/turn.js";
import { COIN, TABLE_STATS } from "../../src/sim/index.js";
import { shippedTables } from "../../src/tables/index.js";
import { COMMAND_WORDS, EARNINGS } from "../../src/text/index.js";
import { LANGUAGES } from "../../src/text/language.js";
import { checkCommands, checkMessage } from "../support/discord/index.js";
import { FROZEN } from "../support/zoo.js";
import { buttonsOf, menusOf } from "./support/player.js";
import { enlarge } from "./support/zoos.js";

const OWNER = "9".repeat(20);

/** Tables that a designer has filled far past the shipped ones, with long ids, long names and a bad emoji. */
function swollen(balance) {
  const copies = (rows, count) =>
    Array.from({ length: count }, (_, index) => {
      const name = `${"Very *long* name ".repeat(3)}${index}`;
      return { ...rows[0], id: `${"a_long_id_".repeat(6)}${index}`, nameEn: name, nameFr: name, emoji: "?!" };
    });
  const more = ["species", "items", "artists", "tree", "achievements", "cosmetics", "biomes"];
  const running = { stat: "tips", factor: 1.01, from: 0, until: 86_400, repeat: null };
  return {
    ...balance,
    events: copies([running], 300),
    ...Object.fromEntries(more.map((table) => [table, [...balance[table], ...copies(balance[table], 30)]])),
  };
}

/** Every screen that navigation reaches from the home screen, after an hour away, as it would be sent. */
async function everyScreen(balance, language) {
  const save = createSave(balance, { seed: 1, now: 0, name: "Zoo" });
  const { zoo } = save;
  enlarge(zoo, balance);
  const notes = Array.from({ length: 20 }, (_, index) => ({
    ...(index % 2 ? { kind: "swap" } : { kind: "gift", species: zoo.animals[0].species, baby: zoo.animals[0].name }),
    ...{ from: `${OWNER.slice(2)}${index}`, zooName: zoo.name, at: 0, told: index > 1, cheered: false },
  }));
  const played = { save, notes, ...takeTurn(save, balance, 20 * 60_000) };
  const listings = zoo.animals.map((animal, index) => {
    return {
      id: `${OWNER}-${1e9 + index}`,
      seller: "1",
      zooName: zoo.name,
      animal,
      price: 9e12 * COIN,
      value: 1,
      offer: null,
    };
  });
  const game = {
    browse: async (_, { pageSize }) => ({ listings: listings.slice(0, pageSize), page: 1, hasMore: false }),
    listing: async () => listings[0],
    look: async (_, owner) =>
      owner === OWNER.slice(1) ? { status: "seen", zoo: structuredClone(zoo) } : { status: "private" },
    friendsZoo: async () => structuredClone(zoo),
    awaitedFriends: async () => notes.map(({ from, zooName }) => ({ user: from, zooName })),
  };
  const stage = { zoo, balance, language, played, game, caller: { user: OWNER }, beginPicture() {} };
  const [own, other] = zoo.animals.map(({ id }) => String(id));
  const starts = [["zoo"], ["give", OWNER.slice(1)], ["swap", OWNER.slice(1), own, other]];
  const found = new Map(starts.map((place) => [String(place), { place }]));
  const actions = [];
  for (const entry of found.values()) {
    const [name, ...details] = entry.place;
    const screen = withNews(stage, await zooScreenAt(stage, name, details));
    const picture = screen.picture ? { name: "view.jpg", alt: "alt", data: Buffer.alloc(1) } : null;
    const { files, ...message } = toMessage(screen, picture, { owner: OWNER, actions: zoo.legacy.actions }, balance);
    entry.message = { ...message, attachments: files.map((file) => ({ filename: file.name, size: 1 })) };
    const written = [
      ...buttonsOf(message).map(({ custom_id }) => readCustomId(custom_id).rest),
      ...menusOf(message).flatMap(({ options }) => options.map(({ value }) => value)),
    ];
    for (const { place, action, list } of written.map((text) => readIntent(text, balance))) {
      if (action) actions.push(action);
      else if (!list && place[0] !== "swap" && ZOO_PLACES.includes(place[0]) && !found.has(String(place)))
        found.set(String(place), { place });
    }
  }
  return { screens: [...found.values()], actions, zoo };
}

describe("Discord's limits", () => {
  it("hold for the commands, each of which is declared", () => {
    const commands = declarations([0, 1]);
    expect(checkCommands(commands)).toEqual([]);
    const names = commands.flatMap(({ name, options }) => [
      name,
      ...options.filter(({ type }) => type === 1).map((sub) => `${name} ${sub.name}`),
    ]);
    expect(names).toEqual(Object.keys(COMMAND_WORDS.en));
  });

  it("hold for commands that the manual lists, in English and French", () => {
    const manual = readFileSync(new URL("../../docs/discord.md", import.meta.url), "utf8");
    for (const words of [COMMAND_WORDS.en, COMMAND_WORDS.fr]) {
      const typed = Object.keys(words).map((name) =>
        (name.includes(" ") ? [name.split(" ")[0], name] : [name]).map((part) => words[part][0]).join(" "),
      );
      expect(typed.filter((command) => !manual.includes(`\`/${command}`))).toEqual([]);
    }
  });

  it.each(LANGUAGES)("hold with nothing cut for every screen of the largest shipped zoo, in %s", async (language) => {
    const { screens, zoo } = await everyScreen(shippedTables().balance, language);
    for (const { place, message } of screens) {
      expect(checkMessage(message), String(place)).toEqual([]);
      for (const { description = "" } of message.embeds) expect(description, String(place)).not.toMatch(/\n…$/);
    }
    expect(screens.filter(({ place }) => place[0] === "animal")).toHaveLength(zoo.animals.length);
  });

  it.each(LANGUAGES)(
    "hold with no factor cut from the stats, however many and long their names, in %s",
    async (language) => {
      const shipped = shippedTables().balance;
      // The longest name that a table takes, and twice that once escaped.
      const named = (row, index) => {
        const name = String(index).padStart(40, "*");
        return { ...row, id: `row_${index}`, nameEn: name, nameFr: name, parent: null, excludes: null };
      };
      const running = (stat) => Array(40).fill({ stat, factor: 1.01, from: 0, until: 86_400, repeat: null });
      const balance = {
        ...shipped,
        seasons: shipped.seasons.map((season, index) => named({ ...season, arrivals: 2, tips: 2 }, index)),
        tree: Array(4).fill(shipped.tree).flat().map(named),
        events: TABLE_STATS.flatMap(running).map(named),
      };
      const save = createSave(balance, { seed: 1, now: 0, name: "Zoo" });
      const { zoo } = save;
      enlarge(zoo, balance);
      zoo.legacy.nodes = balance.tree.map(({ id }) => ({ id, paid: 1 }));
      const stage = { zoo, balance, language, played: { save, notes: [], ...takeTurn(save, balance, 20 * 60_000) } };
      const screen = withNews(stage, await zooScreenAt(stage, "stats", []));
      for (const picture of [{ name: "view.jpg", alt: "alt", data: Buffer.alloc(1) }, null]) {
        const { files, ...message } = toMessage(screen, picture, { owner: OWNER, actions: 1 }, balance);
        const attachments = files.map((file) => ({ filename: file.name, size: 1 }));
        expect(checkMessage({ ...message, attachments })).toEqual([]);
        for (const { description } of message.embeds) expect(description).not.toMatch(/…$/);
        const { description } = message.embeds.find(({ title }) => title === EARNINGS[language].title);
        expect(description.split("\n")).toHaveLength(1 + 8 * 2);
        expect(description).toContain("\\*".repeat(38));
      }
    },
  );

  it("hold for tables far larger than the shipped ones, whose every row can still be bought", async () => {
    const balance = swollen(FROZEN.balance);
    const { screens, actions } = await everyScreen(balance, "fr");
    for (const { place, message } of screens) expect(checkMessage(message), String(place)).toEqual([]);
    const offered = new Set(actions.flatMap(({ species, item, node }) => species ?? item ?? node ?? []));
    const rows = [
      ...balance.species.filter(({ rarity }) => rarity !== "legendary"),
      ...balance.items,
      ...balance.tree.slice(1),
    ];
    expect(rows.map(({ id }) => id).filter((id) => !offered.has(id))).toEqual([]);
  });
});
