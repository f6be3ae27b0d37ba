// A view's values as a table, and its picture and data as files.

import { element, withView } from "./kit.js";

const textOf = (entry) => (Array.isArray(entry) ? entry[0] : entry);

export function tableOf({ columns, rows }) {
  const row = (tag, entries) => element("tr", {}, ...entries.map((entry) => element(tag, {}, textOf(entry))));
  const body = element("tbody", {}, ...rows.map((entries) => row("td", entries)));
  return element("table", {}, element("thead", {}, row("th", columns)), body);
}

/** Numbers are bare, as a spreadsheet in the page's language reads them. The last column has them with their units. */
function csvOf({ columns, rows }, inWords) {
  const decimal = (0.5).toLocaleString(document.documentElement.lang)[1];
  const field = (entry) =>
    Array.isArray(entry)
      ? String(entry[1]).replace(".", decimal)
      : `"${entry.replace(/^[=+\-@\t\r]/, "'$&").replaceAll('"', '""')}"`;
  const lines = [[...columns, inWords], ...rows.map((row) => [...row, row.map(textOf).filter(Boolean).join(" · ")])];
  return `\ufeff${lines.map((line) => `${line.map(field).join(decimal === "," ? ";" : ",")}\r\n`).join("")}`;
}

export async function save(name, kind, view, inWords) {
  const { spec, frame } = view;
  const href =
    kind === "csv"
      ? `data:text/csv;charset=utf-8,${encodeURIComponent(csvOf(view, inWords))}`
      : await withView({ ...spec, ...frame, layer: [...spec.layer, ...frame.layer] }, (picture) =>
          picture.toImageURL(kind, kind === "png" ? 2 : 1),
        );
  element("a", { href, download: `${[name, view.id].filter(Boolean).join("-")}.${kind}` }).click();
}
