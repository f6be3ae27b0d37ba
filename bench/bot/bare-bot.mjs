// The baseline for /zoo view: a discord.js bot with no game and no store, which encodes a ready picture and sends it.
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { Client, Routes } from "discord.js";

const [file, quality] = process.argv.slice(2);
const image = await loadImage(file);
const canvas = createCanvas(image.width, image.height);
const context = canvas.getContext("2d");
context.drawImage(image, 0, 0);
// Asking for a pixel makes the canvas draw now, and not again for each reply.
context.getImageData(0, 0, 1, 1);

const client = new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL } });
client.on("interactionCreate", async (interaction) => {
  const attachment = await canvas.encode("jpeg", Number(quality));
  await interaction.reply({
    embeds: [{ title: "Zoo", image: { url: "attachment://zoo.jpg" } }],
    files: [{ attachment, name: "zoo.jpg" }],
  });
});
client.once("clientReady", ({ application }) =>
  client.rest.put(Routes.applicationCommands(application.id), { body: [{ name: "zoo", description: "A picture" }] }),
);
await client.login(process.env.DISCORD_TOKEN);
