// Reads a chart's values to a mouse, a finger or the arrow keys. The reading is part of its figure, and scrolls with it.

import { element, least } from "./kit.js";

/** In pixels: points this close cannot be told apart by aim, so they are read together. */
const TOGETHER = 4;
const MOST_TOGETHER = 3;

const spotsByPlot = new WeakMap();
let reading;

/** A box for each tip of a drawn view. The marks of one row or tile share a tip, and so a box. */
export function spotsOf(view) {
  const [left, top] = view.origin();
  const spots = new Map();
  const items = view.scenegraph().root.items[0].items.flatMap((mark) => mark.items);
  for (const { tooltip: tip, datum, bounds } of items.filter(({ tooltip }) => tooltip)) {
    const box = bounds.clone().translate(left + view.padding().left, top + view.padding().top);
    const key = `${datum.line}\n${tip}`;
    spots.set(key, { tip, line: datum.line, box: spots.get(key)?.box.union(box) ?? box });
  }
  return [...spots.values()].map((spot) => ({
    ...spot,
    x: (spot.box.x1 + spot.box.x2) / 2,
    y: (spot.box.y1 + spot.box.y2) / 2,
  }));
}

function stopReading() {
  if (!reading) return;
  reading.live.parentElement.querySelector(".spot").hidden = true;
  reading.live.parentElement.querySelector("[role=status]").replaceChildren();
  reading = undefined;
}

/** Puts a drawing in a plot, to be read from then on. */
export function hang(live, { picture, spots }) {
  if (live.contains(picture)) return;
  if (reading?.live === live) stopReading();
  live.replaceChildren(picture);
  spotsByPlot.set(live, spots);
}

function paragraphOn({ tip }) {
  const [title, ...lines] = tip.split("\n");
  return element("p", {}, element("b", {}, title), ...lines.map((line) => `\n${line}`));
}

function read(live, spot, others = []) {
  if (reading?.spot === spot) return;
  stopReading();
  if (!spot) return;
  reading = { live, spot };
  const plot = live.parentElement;
  const { box } = spot;
  const top = live.firstElementChild.getBoundingClientRect().top - plot.getBoundingClientRect().top + box.y1;
  const ring = plot.querySelector(".spot");
  ring.hidden = false;
  ring.style.cssText = `left:${box.x1}px;top:${top}px;width:${box.width()}px;height:${box.height()}px`;
  const tip = element("div", { className: "tip" }, ...[spot, ...others].map(paragraphOn));
  plot.querySelector("[role=status]").append(tip);
  tip.style.left = `${Math.max(0, Math.min(plot.clientWidth - tip.offsetWidth, spot.x - tip.offsetWidth / 2))}px`;
  // Above the finger, unless the bar of sections or the window's edge would hide it.
  const above = top - tip.offsetHeight - 12;
  const hidden = plot.getBoundingClientRect().top + above < document.querySelector("nav").offsetHeight;
  tip.style.top = `${hidden ? top + box.height() + 12 : above}px`;
}

function point({ target, clientX, clientY }) {
  const live = target.closest?.(".live");
  const spots = spotsByPlot.get(live);
  if (!spots) return stopReading();
  const { left, top } = live.firstElementChild.getBoundingClientRect();
  const [x, y] = [clientX - left, clientY - top];
  const outside = ({ box }) => Math.hypot(Math.max(box.x1 - x, 0, x - box.x2), Math.max(box.y1 - y, 0, y - box.y2));
  const nearest = least(spots, (spot) => 100 * outside(spot) + Math.hypot(spot.x - x, spot.y - y));
  const beside = (spot) => spot.line !== nearest.line && Math.hypot(spot.x - nearest.x, spot.y - nearest.y) < TOGETHER;
  read(live, nearest, spots.filter(beside).slice(0, MOST_TOGETHER - 1));
}

/** Left and right follow a line, and up and down change it. Rows are one line, which every arrow follows. */
function spotAfter(key, spots, from) {
  const own = spots.filter(({ line }) => line === from.line);
  const lines = [...new Set(spots.flatMap(({ line }) => line ?? []))];
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 }[key];
  if (!step) return { Home: own[0], End: own.at(-1) }[key];
  if (lines.length <= 1 || /Left|Right/.test(key)) return own[own.indexOf(from) + step] ?? from;
  const nearestOn = (name) =>
    least(
      spots.filter(({ line }) => line === name),
      ({ x }) => Math.abs(x - from.x),
    );
  const abreast = lines.map((name) => (name === from.line ? from : nearestOn(name))).sort((a, b) => a.y - b.y);
  return abreast.at((abreast.indexOf(from) + step) % abreast.length);
}

addEventListener("pointerdown", point);
addEventListener("pointermove", (event) => (event.target.closest?.(".live") ? point(event) : undefined));
// A finger that is lifted keeps its reading; one that starts to scroll is cancelled.
addEventListener("pointercancel", stopReading);
addEventListener("pointerout", ({ pointerType, relatedTarget }) => {
  if (pointerType === "mouse" && !reading?.live.contains(relatedTarget)) stopReading();
});
addEventListener("focusin", ({ target }) => {
  if (target.matches(".live:focus-visible")) read(target, spotsByPlot.get(target)?.[0]);
});
addEventListener("focusout", ({ target }) => target === reading?.live && stopReading());
addEventListener("keydown", (event) => {
  if (event.key === "Escape") return stopReading();
  const spots = spotsByPlot.get(event.target);
  if (!spots?.length || event.altKey || event.ctrlKey || event.metaKey) return;
  const next = spotAfter(event.key, spots, reading?.live === event.target ? reading.spot : spots[0]);
  if (!next) return;
  event.preventDefault();
  read(event.target, next);
});
