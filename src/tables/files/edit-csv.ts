import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { type CsvFile, parseOptions, protect } from "./csv.js";
import { encode } from "./encoding.js";
import type { CellEdit } from "./sheet.js";

/** The file with some cells changed. Every other row keeps its very bytes. */
export function editCsv({ body, ends, delimiter, prelude, encoding }: CsvFile, edits: CellEdit[]): Uint8Array {
  const bytes = Buffer.from(body);
  const lines = ends.map((end, row) => bytes.toString("utf8", ends[row - 1] ?? 0, end));
  const lineEnd = /\r\n?|\n/.exec(body)?.[0] ?? "\n";
  const byRow = new Map<number, CellEdit[]>();
  for (const edit of edits) byRow.set(edit.row, [...(byRow.get(edit.row) ?? []), edit]);
  for (const [row, ofRow] of byRow) {
    const line = lines[row] ?? "";
    const cells: string[] = parse(line, parseOptions(delimiter))[0] ?? [];
    const quoted = line.startsWith('"') && line.includes(`"${delimiter}"`);
    for (const { column, text } of ofRow) cells[column] = protect(text);
    const written = stringify([Array.from(cells, (cell) => cell ?? "")], {
      delimiter,
      eof: false,
      quoted,
      quoted_empty: quoted,
      quoted_match: /[\r\n]/,
    });
    const before = row >= ends.length ? lineEnd : "";
    lines[row] = before + written + (/(?:\r\n?|\n)$/.exec(line)?.[0] ?? "");
  }
  return encode(prelude + lines.join("") + bytes.toString("utf8", ends.at(-1)), encoding);
}
