// Follows the server's state, and puts each new report in place of the last without moving the reader.

const byId = (id) => document.getElementById(id);
const report = byId("report");
const words = JSON.parse(byId("words").textContent);

/** What a reader can open, scroll sideways or put the focus on, each by a name that its next version will share. */
function parts() {
  const counts = new Map();
  return [...report.querySelectorAll("details, summary, button, a, .scroll, .live, nav div")].map((part) => {
    const kind = `${part.closest("[id]").id} ${part.tagName} ${part.className}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return [`${kind} ${counts.get(kind)}`, part];
  });
}

async function replaceReport(content) {
  const landmarks = [...report.querySelectorAll("section[id], figure[id]")]
    .map((landmark) => ({ id: landmark.id, top: landmark.getBoundingClientRect().top }))
    .filter(({ top }) => top < innerHeight / 2 && scrollY > 0);
  const [position, isFirst] = [scrollY, report.dataset.id === undefined];
  const left = new Map(
    parts().map(([name, part]) => [
      name,
      { open: part.open, scrollLeft: part.scrollLeft, focused: part.matches(":focus") },
    ]),
  );
  report.innerHTML = content;
  // The report's own script now takes up its figures, which gives them their height.
  await null;
  for (const [name, part] of parts().filter(([name]) => left.has(name))) {
    const { open, scrollLeft, focused } = left.get(name);
    if (open) part.open = true;
    part.scrollLeft = scrollLeft;
    if (focused) part.focus({ preventScroll: true });
  }
  const anchor = landmarks.findLast(({ id }) => byId(id));
  scrollTo(0, anchor ? scrollY + byId(anchor.id).getBoundingClientRect().top - anchor.top : position);
  if (isFirst && location.hash) {
    byId(location.hash.slice(1))?.scrollIntoView();
    dispatchEvent(new HashChangeEvent("hashchange"));
  }
}

let wanted;

/** One at a time, so that reports that come faster than they can be set are skipped. */
async function catchUp() {
  if (report.ariaBusy === "true" || wanted === report.dataset.id) return;
  const id = wanted;
  report.ariaBusy = true;
  try {
    await replaceReport(await (await fetch("/report")).text());
    report.dataset.id = id;
  } finally {
    report.ariaBusy = false;
  }
  await catchUp();
}

function show(state) {
  const { phase, tone, headline, status, share, problems } = state;
  document.body.dataset.phase = phase;
  byId("bar").className = tone;
  byId("headline").textContent = headline;
  byId("status").textContent = status;
  byId("share").style.width = `${100 * share}%`;
  byId("problems").hidden = problems.length === 0;
  byId("problems").lastElementChild.replaceChildren(
    ...problems.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
  );
  dispatchEvent(new CustomEvent("state", { detail: state }));
  wanted = state.content ?? report.dataset.id;
  // If the server has gone, the stream says so.
  catchUp().catch(() => {});
}

const states = new EventSource("/states");
states.addEventListener("message", ({ data }) => show(JSON.parse(data)));
states.addEventListener("error", () => {
  document.body.dataset.phase = "stopped";
  byId("status").textContent = words.stopped;
});

new ResizeObserver(() => document.body.style.setProperty("--dock", `${byId("dock").offsetHeight}px`)).observe(
  byId("dock"),
);
