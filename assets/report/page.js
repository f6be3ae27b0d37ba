// Draws each figure at the width that it has, and again when its view, its width or the page's content changes.

import { element, least, withView } from "./kit.js";
import { hang, spotsOf } from "./pointing.js";
import { save, tableOf } from "./saving.js";

/** By chart: the view chosen, whether its values are open, and its last drawing. They outlast the page's content. */
const states = new Map();
let source;
let data;
// One at a time, with a pause between, so that the page scrolls while the charts arrive.
let queue = document.fonts.load("700 12px Nunito").then(() => document.fonts.load("12px Nunito"));

function stateOf({ dataset: { chart } }) {
  if (!states.has(chart)) states.set(chart, {});
  return states.get(chart);
}

const viewsOf = (figure) => data.figures[figure.dataset.chart];
const viewOf = (figure) => viewsOf(figure).find(({ id }) => id === stateOf(figure).id) ?? viewsOf(figure)[0];
const linkTo = (figure) => `#${[figure.id, viewOf(figure).id].filter(Boolean).join("/")}`;

function keyEntry({ label, colour, shape }) {
  return element("li", {}, element("i", { className: shape, style: `color:${colour}` }), label);
}

/** All of a figure but its plot. */
function caption(figure) {
  const [view, { open = false }] = [viewOf(figure), stateOf(figure)];
  const part = (selector) => figure.querySelector(selector);
  part("h3").textContent = view.title;
  part("figcaption p").textContent = view.subtitle;
  part(".key").replaceChildren(...view.key.map(keyEntry));
  part(".live").setAttribute("aria-label", view.spec.description);
  part(".tools a").href = linkTo(figure);
  part("[data-values]").setAttribute("aria-expanded", open);
  part(".values").hidden = !open;
  part(".values").replaceChildren(...(open ? [tableOf(view)] : []));
  for (const button of figure.querySelectorAll(".switch button")) {
    button.setAttribute("aria-pressed", button.textContent === view.choices[button.parentElement.dataset.position]);
  }
  figure.classList.toggle("switched", view !== viewsOf(figure)[0]);
}

async function draw(figure) {
  const live = figure.querySelector(".live");
  const width = Math.floor(live.clientWidth);
  if (width === 0 || matchMedia("print").matches) return;
  const [view, state] = [viewOf(figure), stateOf(figure)];
  const spec = { ...view.spec, ...(width < data.wide && view.narrow), width };
  const key = JSON.stringify(spec);
  if (state.drawing?.key !== key) {
    state.drawing = await withView(spec, async (drawn) => {
      const { firstChild: picture } = element("div", { innerHTML: await drawn.toSVG() });
      return { key, picture, spots: spotsOf(drawn) };
    });
    await new Promise((resume) => setTimeout(resume));
  }
  hang(live, state.drawing);
  figure.dataset.drawn = view.choices.join(" · ");
}

const waiting = new Set();

/** Each turn of the queue goes to the waiting figure that is nearest to the reader. */
function redraw(figure) {
  waiting.add(figure);
  queue = queue.then(async () => {
    const next = least([...waiting], (one) => Math.abs(one.getBoundingClientRect().top - innerHeight / 4));
    if (!waiting.delete(next)) return;
    await draw(next).catch((error) => {
      // The printed picture stands in for a chart that this browser cannot draw.
      next.classList.add("failed");
      console.error(error);
    });
  });
}

function choose(figure, id) {
  stateOf(figure).id = id;
  caption(figure);
  redraw(figure);
}

function switchTo(figure, button) {
  const [position, now] = [Number(button.parentElement.dataset.position), viewOf(figure)];
  const fitting = viewsOf(figure).filter(({ choices }) => choices[position] === button.textContent);
  const keepsTheRest = ({ choices }) => choices.every((choice, at) => at === position || choice === now.choices[at]);
  choose(figure, (fitting.find(keepsTheRest) ?? fitting[0]).id);
  history.replaceState(null, "", linkTo(figure));
}

/** The address bar has the link too, for a browser that keeps its clipboard to itself. */
async function copyLink(figure, link) {
  history.replaceState(null, "", linkTo(figure));
  await navigator.clipboard?.writeText(location.href);
  link.classList.add("copied");
  setTimeout(() => link.classList.remove("copied"), 2000);
}

/** Shows the view that the address names, and gives its figure. */
function followLink() {
  const [id, view] = location.hash.slice(1).split("/");
  const figure = document.getElementById(id);
  if (!figure?.dataset.chart) return undefined;
  choose(figure, view);
  return figure;
}

const widths = new ResizeObserver((entries) => {
  for (const { target } of entries) redraw(target.closest("figure"));
});

/** Takes up the figures of the content that is now in the page. Each keeps its last drawing until the next is ready. */
function adopt() {
  const found = document.getElementById("figures");
  if (!found || found === source) return;
  [source, data] = [found, JSON.parse(found.textContent)];
  widths.disconnect();
  waiting.clear();
  for (const figure of document.querySelectorAll("figure[data-chart]")) {
    const [live, { drawing }] = [figure.querySelector(".live"), stateOf(figure)];
    caption(figure);
    if (drawing) hang(live, drawing);
    widths.observe(live);
    redraw(figure);
  }
}

addEventListener("click", (event) => {
  const control = event.target.closest("figure[data-chart] :is(button, a)");
  if (!control) return;
  const figure = control.closest("figure");
  event.preventDefault();
  if (control.matches("a")) copyLink(figure, control).catch(() => figure.scrollIntoView());
  else if (control.dataset.save) save(figure.dataset.chart, control.dataset.save, viewOf(figure), data.inWords);
  else if (control.matches(".switch *")) switchTo(figure, control);
  else {
    stateOf(figure).open = !stateOf(figure).open;
    caption(figure);
  }
});
addEventListener("hashchange", () => followLink()?.scrollIntoView());

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
  const folds = [...document.querySelectorAll("details:not([open])")];
  const setOpen = (open) => {
    for (const fold of folds) fold.open = open;
  };
  setOpen(true);
  addEventListener("afterprint", () => setOpen(false), { once: true });
});

adopt();
new MutationObserver(adopt).observe(document.documentElement, { childList: true, subtree: true });
const linked = followLink();
// A reload keeps its own place.
if (performance.getEntriesByType("navigation")[0]?.type === "navigate") linked?.scrollIntoView();
