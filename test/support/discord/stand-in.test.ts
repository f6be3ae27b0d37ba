import { Client, MessageFlags } from "discord.js";
import { afterAll, beforeAll, beforeEach, expect, it, vi } from "vitest";
import { WebSocket } from "ws";
import { Callback, checkCommands, checkMessage, startDiscord } from "./index.js";

// The bot's tests rest on finding no violation, so these show that the stand-in does find them.
const NOW = Date.UTC(2030, 0, 1);
let discord;
let client;
let answer;

beforeAll(async () => {
  discord = await startDiscord({ now: NOW, frozen: true });
  client = new Client({ intents: [], rest: { api: discord.api } });
  client.on("interactionCreate", (interaction) => answer(interaction).catch(() => {}));
  await client.login(discord.token);
  await client.rest.put(`/applications/${discord.applicationId}/commands`, {
    body: [{ name: "ping", description: "Ping" }],
  });
  await discord.ready();
});
beforeEach(() => {
  discord.violations.splice(0);
  discord.settings.ackDeadlineMs = 3000;
});
afterAll(async () => {
  await client.destroy();
  await discord.stop();
});

it("carries a reply, its file byte for byte, and a click that edits it", async () => {
  const bytes = Buffer.from("\r\n\r\n--\xff\x00", "latin1");
  const components = [{ type: 1, components: [{ type: 2, style: 1, label: "Go", custom_id: "go" }] }];
  answer = (interaction) =>
    interaction.reply({ content: "été", components, files: [{ attachment: bytes, name: "a.bin" }] });
  const reply = await discord.slash("1", "ping");
  expect(reply.message).toMatchObject({ content: "été", attachments: [{ filename: "a.bin", data: bytes }] });
  answer = (interaction) => interaction.update({ content: "edited" });
  expect((await discord.click("1", reply.message, "go")).ackType).toBe(Callback.update);
  expect([reply.message.content, discord.violations]).toEqual(["edited", []]);
  expect(discord.warnings).toEqual([expect.stringContaining("first response carries an upload")]);
});

it("stamps interactions with its own clock", async () => {
  answer = (interaction) => interaction.reply(String(interaction.createdTimestamp));
  discord.skip(5000);
  const { message, at } = await discord.slash("1", "ping");
  expect([Number(message.content), at]).toEqual([NOW + 5000, NOW + 5000]);
});

it("lists a message that is too long, a second acknowledgement and privacy asked for too late", async () => {
  answer = async (interaction) => {
    await interaction.reply("x".repeat(2001)).catch(() => interaction.deferReply());
    await interaction.followUp({ content: "secret", flags: MessageFlags.Ephemeral });
  };
  (await discord.slash("1", "ping")).redeliver();
  await vi.waitFor(() => expect(discord.violations).toHaveLength(4), { timeout: 20_000 });
  expect(discord.violations.map(({ code }) => code)).toEqual([50035, "ephemeral-ignored", 40060, 40060]);
});

it("lists an interaction that is never acknowledged", async () => {
  answer = async () => {};
  discord.settings.ackDeadlineMs = 100;
  await discord.slash("1", "ping");
  expect(discord.violations).toMatchObject([{ code: "no-ack" }]);
});

it("voids an interaction that reaches the bot late, or whose first response is still going up", async () => {
  const errors = [];
  const files = [{ attachment: Buffer.alloc(1000), name: "a.bin" }];
  answer = (interaction) => interaction.reply({ files }).catch(({ code }) => errors.push(code));
  const late = await discord.slash("1", "ping", null, {}, "en-US", { lateMs: 3001 });
  discord.settings.uploadBytesPerSecond = 2000;
  discord.settings.ackDeadlineMs = 400;
  const slow = await discord.slash("1", "ping");
  discord.settings.uploadBytesPerSecond = Infinity;
  await vi.waitFor(() => expect(errors).toEqual([10062, 10062]), { timeout: 20_000 });
  expect([late.ackType, slow.ackType]).toEqual([undefined, undefined]);
});

it("turns away a second shard within five seconds, and a command where it is not installed", async () => {
  const strict = await startDiscord({ shards: 2 });
  for (const id of [0, 1]) {
    const socket = new WebSocket(strict.api.replace("http", "ws"));
    socket.on("open", () => socket.send(JSON.stringify({ op: 2, d: { token: strict.token, shard: [id, 2] } })));
  }
  await vi.waitFor(() => expect(strict.violations).toMatchObject([{ code: "max-concurrency" }]), { timeout: 20_000 });
  await strict.stop();
  await expect(discord.slash("1", "ping", null, {}, "en-US", { userInstall: true })).rejects.toThrow("not offered");
});

it("finds the limits that are summed over a message or a command", () => {
  const embeds = [
    { description: "x".repeat(4000) },
    { description: "x".repeat(2001), image: { url: "attachment://a.png" } },
  ];
  expect(checkMessage({ embeds })).toEqual([
    "embeds: 6001 characters in total, over 6000",
    "attachment://a.png: no such attachment",
  ]);
  const option = (name, required) => ({ type: 3, name, description: "d", required });
  expect(checkCommands([{ name: "Zoo", description: "d", options: [option("a", false), option("b", true)] }])).toEqual([
    '/Zoo: bad name "Zoo"',
    "/Zoo: required option after an optional one",
  ]);
});
