// Finds cells, and tries values for them. The server holds what is being tried, so every open page shows the same.

const byId = (id) => document.getElementById(id);
const words = JSON.parse(byId("words").textContent);
const [bench, find, found, levers, set] = ["bench", "find", "found", "levers", "set"].map(byId);
/** A slider that rests this long under a finger is played. */
const REST_MS = 150;

let tried = [];
/** While this page has an edit that the server lacks, the server's list is not taken. */
let edits = 0;
let sent = 0;
let sending = Promise.resolve();
let timer;

function tryOut(list, delay = 0) {
  tried = list;
  const edit = ++edits;
  drawLevers();
  clearTimeout(timer);
  timer = setTimeout(() => {
    const body = JSON.stringify(tried.map(({ address, value }) => ({ address, value })));
    sending = sending
      .then(() => fetch("/tried", { method: "PUT", body }))
      .catch(() => {})
      .then(() => {
        sent = edit;
      });
  }, delay);
}

function newCard(address) {
  const card = byId("lever").content.firstElementChild.cloneNode(true);
  const [slider, field] = card.querySelectorAll("input");
  const setValue = (read, delay) =>
    tryOut(
      tried.map((lever) => (lever.address === address ? { ...lever, value: read(lever) } : lever)),
      delay,
    );
  card.dataset.address = address;
  card.querySelector("button").onclick = () => tryOut(tried.filter((lever) => lever.address !== address));
  slider.oninput = () => setValue(({ stops }) => stops[slider.value].value, REST_MS);
  field.onchange = () => setValue(() => field.value.trim());
  return card;
}

function drawLever(card, { address, label, note, saved, stops, value }) {
  const [slider, field] = card.querySelectorAll("input");
  const stop = stops.findIndex((one) => one.value === value);
  card.querySelector("b").textContent = label;
  card.querySelector("code").textContent = address;
  card.querySelector("small").textContent = note;
  card.querySelector("span").textContent = saved && `${words.saved} ${saved}`;
  card.classList.toggle("moved", value !== "");
  Object.assign(slider, { hidden: stops.length < 2, max: stops.length - 1, ariaLabel: label });
  // A value that was typed may be none of the slider's.
  slider.classList.toggle("off", stop < 0);
  slider.value = stop < 0 ? stops.findIndex((one) => one.value === "") : stop;
  slider.ariaValueText = stops[stop]?.text || value || words.asSaved;
  Object.assign(field, { placeholder: saved.length > 0 && saved.length < 10 ? saved : "*1", ariaLabel: label });
  // What is being typed stays.
  if (field.dataset.value !== value) field.value = value;
  field.dataset.value = value;
}

function drawLevers() {
  const cards = new Map([...levers.children].map((card) => [card.dataset.address, card]));
  for (const [address, card] of cards) if (!tried.some((lever) => lever.address === address)) card.remove();
  for (const lever of tried) drawLever(cards.get(lever.address) ?? levers.appendChild(newCard(lever.address)), lever);
}

function foundEntry(lever) {
  const part = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const button = part("button");
  button.append(part("b", lever.label), part("span", lever.saved), part("code", lever.address));
  button.onclick = () => {
    if (!tried.some(({ address }) => address === lever.address)) tryOut([...tried, { ...lever, value: "" }]);
    find.value = "";
    showFound([]);
    [...levers.children]
      .find((card) => card.dataset.address === lever.address)
      .querySelector("input:not([hidden])")
      .focus();
  };
  const entry = part("li");
  entry.append(button);
  return entry;
}

function showFound(list) {
  found.replaceChildren(...list.map(foundEntry));
  byId("nothing").hidden = list.length > 0 || find.value.trim() === "";
}

async function search() {
  const query = find.value;
  const list = await fetch(`/cells?${new URLSearchParams({ q: query })}`).then(
    (reply) => reply.json(),
    () => [],
  );
  if (find.value === query) showFound(list);
}

function setOpen(open) {
  bench.hidden = !open;
  byId("toggle").ariaExpanded = open;
  byId("toggle").textContent = open ? words.close : words.tryValue;
  if (open && tried.length === 0) find.focus();
}

find.oninput = search;
find.onkeydown = ({ key }) => {
  if (key === "Enter") search().then(() => found.querySelector("button")?.click());
};
byId("toggle").onclick = () => setOpen(bench.hidden);
bench.onkeydown = ({ key }) => {
  if (key !== "Escape") return;
  setOpen(false);
  byId("toggle").focus();
};
set.querySelector("button").onclick = async ({ target }) => {
  getSelection().selectAllChildren(set.firstElementChild);
  await navigator.clipboard.writeText(set.firstElementChild.textContent);
  target.textContent = words.copied;
};

addEventListener("state", ({ detail: state }) => {
  if (sent === edits) tried = state.tried;
  drawLevers();
  if (set.firstElementChild.textContent !== state.setLine) {
    set.firstElementChild.textContent = state.setLine;
    set.lastElementChild.textContent = words.copy;
  }
  set.hidden = state.setLine === "";
  byId("toggle").dataset.count = state.tried.filter(({ value }) => value !== "").length || "";
});
