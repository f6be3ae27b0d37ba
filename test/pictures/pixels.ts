import { createCanvas, loadImage } from "@napi-rs/canvas";

export const PNG = { format: "png" } as const;

/** A picture, decoded again. */
export async function pixelsOf(picture) {
  const image = await loadImage((await picture).data);
  const pen = createCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height);
}

/** How many pixels are of a colour, give or take `slack` in each channel. */
export function countOf({ data }, colour, slack = 3) {
  const [red, green, blue] = [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (Math.max(Math.abs(data[at] - red), Math.abs(data[at + 1] - green), Math.abs(data[at + 2] - blue)) <= slack)
      count++;
  }
  return count;
}

/** How many pixels differ visibly between two pictures of one size, and the box that holds them. */
export function changeBetween({ data: before, width }, { data: after }) {
  const change = { pixels: 0, left: Infinity, right: -1, top: Infinity, bottom: -1 };
  for (let at = 0; at < before.length; at += 4) {
    const gap =
      Math.abs(before[at] - after[at]) +
      Math.abs(before[at + 1] - after[at + 1]) +
      Math.abs(before[at + 2] - after[at + 2]);
    if (gap < 24) continue;
    const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
    change.pixels++;
    change.left = Math.min(change.left, x);
    change.right = Math.max(change.right, x);
    change.top = Math.min(change.top, y);
    change.bottom = y;
  }
  return change;
}

/** From 0 for black to 255 for white. */
export function brightnessOf({ data }) {
  let sum = 0;
  for (let at = 0; at < data.length; at += 4) sum += data[at] + data[at + 1] + data[at + 2];
  return sum / ((data.length / 4) * 3);
}
