// Redraws the pictures in docs/images from one simulated game: npx tsx scripts/sample-pictures.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { play, schedule } from "../src/analysis/players/index.js";
import { recordSample, type Sample } from "../src/game/history.js";
import * as pictures from "../src/pictures/index.js";
import {
  type Animal,
  addAnimal,
  advance,
  copyZoo,
  createZoo,
  isBaby,
  isOnShow,
  isOpen,
  moodOf,
  seasonOf,
  TICK_MS,
  valueOfAnimal,
  type Zoo,
} from "../src/sim/index.js";
import { shippedTables } from "../src/tables/index.js";

const [PLAYER, DAYS, SEED] = ["regular", 21, 2];
const folder = new URL("../docs/images/", import.meta.url);
const { balance, players } = shippedTables();

/** The zoo as it opened and at the end of every visit, and its history. */
function playGame(): { moments: Zoo[]; history: Sample[] } {
  const profile = players.find(({ id }) => id === PLAYER);
  if (!profile) throw new Error(`players.csv has no row "${PLAYER}".`);
  const zoo = createZoo(balance, { seed: SEED, now: 0, name: "Willow Park" });
  const moments = [copyZoo(zoo)];
  const history: Sample[] = [];
  play(zoo, balance, profile, schedule(profile, DAYS, SEED), DAYS * 86_400_000, {
    outcome: () => undefined,
    visitEnded() {
      moments.push(copyZoo(zoo));
      recordSample(history, zoo);
    },
  });
  return { moments, history };
}

function best<Item>(items: Item[], score: (item: Item) => number): Item {
  return items.reduce((winner, item) => (score(item) > score(winner) ? item : winner));
}

function afterDark(zoo: Zoo): Zoo {
  const later = copyZoo(zoo);
  for (let tick = zoo.time.tick + 1; isOpen(later, balance) && tick < zoo.time.tick + 200; tick++) {
    advance(later, balance, tick * TICK_MS);
  }
  return later;
}

async function save(name: string, width: number, picture: Promise<Pick<pictures.Picture, "data">>): Promise<void> {
  const image = await loadImage((await picture).data);
  const canvas = createCanvas(width, Math.round((image.height * width) / image.width));
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  writeFileSync(new URL(`${name}.jpg`, folder), await canvas.encode("jpeg", 84));
  console.log(`docs/images/${name}.jpg`);
}

/** The zoo's own buildings and herds, moved to another park and joined by that park's natives. */
function movedTo(park: string | null, zoo: Zoo): Zoo {
  const moved = Object.assign(copyZoo(zoo), { park, artists: [] });
  if (park !== zoo.park) moved.animals = [];
  for (const species of balance.species.filter((row) => (row.park ? row.park === park : row.rarity === "rare"))) {
    const homes = moved.buildings.filter(({ biome }) => biome === species.biome);
    for (const { plot } of park === zoo.park ? [] : homes)
      addAnimal(moved, balance, { species: species.id, growth: 100, plot });
  }
  return moved;
}

/** Every park, three to a row. */
async function sideBySide(zoo: Zoo): Promise<Pick<pictures.Picture, "data">> {
  const parks = [null, ...(balance.parks ?? []).map(({ id }) => id)];
  const [width, height] = [560, 420];
  const canvas = createCanvas(3 * width, Math.ceil(parks.length / 3) * height);
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  for (const [index, park] of parks.entries()) {
    const { data } = await pictures.drawZoo(movedTo(park, zoo), balance, "en", { format: "png", wholePark: true });
    pen.drawImage(await loadImage(data), (index % 3) * width, Math.floor(index / 3) * height, width, height);
  }
  return { data: await canvas.encode("png") };
}

/** What a server's channel sees: a stray before and after its rescue, and a goal under way and reached. */
async function serverPosts(): Promise<Pick<pictures.Picture, "data">> {
  const stray = { species: "zebra", genes: { charm: 50, hardiness: 50, coat: "golden" } };
  const posts = [
    ...[false, true].map((adopted) => pictures.drawStray(stray, balance, "en", adopted, { format: "png" })),
    ...[26, 43].map((stars) => pictures.drawGoal({ stars, needed: 40, members: 5 }, "en", { format: "png" })),
  ];
  const [width, height, gap] = [960, 480, 16];
  const canvas = createCanvas(2 * width + gap, 2 * height + gap);
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#FFFFFF";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const [index, { data }] of (await Promise.all(posts)).entries())
    pen.drawImage(await loadImage(data), (index % 2) * (width + gap), Math.floor(index / 2) * (height + gap));
  return { data: await canvas.encode("png") };
}

const { moments, history } = playGame();
const speciesIn = (animals: Animal[]): number => new Set(animals.map(({ species }) => species)).size;
const isWell = (animal: Animal, zoo: Zoo): boolean =>
  isOnShow(animal) && ["happy", "calm"].includes(moodOf(animal, zoo, balance));
const variety = (zoo: Zoo): number =>
  speciesIn(zoo.animals) +
  zoo.buildings.length -
  zoo.buildings.filter(({ biome, plot }) => biome && !zoo.animals.some((animal) => animal.plot === plot)).length * 3 -
  zoo.animals.filter((animal) => animal.plot && !isWell(animal, zoo)).length * 2;
const during = (...seasons: string[]): Zoo[] => moments.filter((zoo) => seasons.includes(seasonOf(zoo, balance).id));
const first = best(moments, (zoo) => -zoo.time.tick);
const last = best(moments, (zoo) => zoo.time.tick);
const grown = best(during("spring", "summer"), variety);
const nursery = best(
  moments,
  ({ animals, eggs }) => speciesIn(animals.filter(({ plot }) => !plot)) + Math.min(1, eggs.length),
);
const star = best(grown.animals, (animal) =>
  isOnShow(animal) && !isBaby(animal) ? valueOfAnimal(animal, balance) : 0,
);
const artist = best(grown.artists, ({ level, breakMinutes }) => level - breakMinutes);
const png = { format: "png" } as const;

mkdirSync(folder, { recursive: true });
await save("zoo", 1120, pictures.drawZoo(grown, balance, "en", png));
await save("zoo-new", 640, pictures.drawZoo(first, balance, "en", png));
await save(
  "zoo-night",
  640,
  pictures.drawZoo(best(during("autumn", "winter").map(afterDark), variety), balance, "en", png),
);
await save("nursery", 560, pictures.drawNursery(nursery, balance, "en", png));
await save("animal", 560, pictures.drawAnimal(grown, balance, "en", star.id, png));
await save("artist", 560, pictures.drawArtist(grown, balance, "en", artist.id, png));
await save("tree", 560, pictures.drawTree(last, balance, "en", png));
await save("mascot", 560, pictures.drawMascot(last, balance, "en", png));
await save("stats", 560, pictures.drawStats(last, balance, "en", history, png));
await save("parks", 1200, sideBySide(best(during("spring"), (zoo) => -Math.abs(zoo.buildings.length - 8))));
const firstPage = balance.species.filter(({ park }) => !park).map(({ id }) => id);
await save("album", 560, pictures.drawAlbum(last, balance, "en", firstPage, png));
await save("server", 1120, serverPosts());
const rarest = best(balance.coats, ({ weight }) => -weight);
const hatching = await pictures.animate({ type: "egg", animal: star, coat: rarest.id }, balance, "en");
writeFileSync(new URL("hatching.gif", folder), hatching.data);
console.log("docs/images/hatching.gif");
