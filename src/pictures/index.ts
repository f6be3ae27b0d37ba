import { createCanvas } from "@napi-rs/canvas";
import type { Balance } from "../sim/balance.js";
import type { Zoo } from "../sim/zoo.js";
import type { Language } from "../text/language.js";
import { encode, type Picture, type PictureOptions } from "./picture.js";

export type { Picture, PictureOptions } from "./picture.js";

export async function drawZoo(
  zoo: Zoo,
  _balance: Balance,
  _language: Language,
  options?: PictureOptions,
): Promise<Picture> {
  return encode("zoo", { canvas: createCanvas(400, 300), alt: zoo.name }, options);
}

export async function drawNursery(
  zoo: Zoo,
  _balance: Balance,
  _language: Language,
  options?: PictureOptions,
): Promise<Picture> {
  return encode("nursery", { canvas: createCanvas(400, 300), alt: zoo.name }, options);
}

export async function drawAnimal(
  zoo: Zoo,
  _balance: Balance,
  _language: Language,
  _id: number,
  options?: PictureOptions,
): Promise<Picture> {
  return encode("animal", { canvas: createCanvas(400, 300), alt: zoo.name }, options);
}

export async function drawArtist(
  zoo: Zoo,
  _balance: Balance,
  _language: Language,
  _id: number,
  options?: PictureOptions,
): Promise<Picture> {
  return encode("artist", { canvas: createCanvas(400, 300), alt: zoo.name }, options);
}

export async function drawTree(
  zoo: Zoo,
  _balance: Balance,
  _language: Language,
  options?: PictureOptions,
): Promise<Picture> {
  return encode("tree", { canvas: createCanvas(400, 300), alt: zoo.name }, options);
}

export async function drawMascot(
  zoo: Zoo,
  _balance: Balance,
  _language: Language,
  options?: PictureOptions,
): Promise<Picture> {
  return encode("mascot", { canvas: createCanvas(400, 300), alt: zoo.name }, options);
}

export async function drawStats(
  zoo: Zoo,
  _balance: Balance,
  _language: Language,
  _history: readonly object[],
  options?: PictureOptions,
): Promise<Picture> {
  return encode("stats", { canvas: createCanvas(400, 300), alt: zoo.name }, options);
}
