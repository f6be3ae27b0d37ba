import { DAY } from "../cells/cell-type.js";
import { type CellEdit, columnLetters } from "../files/sheet.js";
import { LIMITS } from "../limits.js";
import { openArchive, packArchive } from "./archive.js";
import { type Book, openBook, type SheetCell, scanCells, textOfPart } from "./book.js";
import { cellXml } from "./xml.js";

const CALCULATION_ORDER = "xl/calcChain.xml";

interface Splice {
  start: number;
  end: number;
  xml: string;
}

/** A number where the cell held one, so that its format still applies. */
function valueFor(
  { text, figure, isDuration }: CellEdit,
  old: SheetCell | undefined,
  { styles }: Book,
): string | number {
  const { t: type = "n", s: style = 0 } = old?.element.attributes ?? {};
  if (figure === undefined) return text;
  if (isDuration) return type === "n" && styles[Number(style)] === "time" ? figure / DAY : text;
  return (old && type === "n") || Number(text) === figure ? figure : text;
}

function editSheet(xml: string, edits: CellEdit[], book: Book): string {
  const prefix = /<(\w+:)?sheetData/.exec(xml)?.[1] ?? "";
  const rows = new Map<number, SheetCell[]>();
  scanCells(xml, (cell) => rows.get(cell.row)?.push(cell) ?? rows.set(cell.row, [cell]));
  const splices: Splice[] = [];
  const added = new Map<number, string>();
  const replaced = new Set<SheetCell>();
  for (const edit of edits.toSorted((a, b) => a.row - b.row || a.column - b.column)) {
    const cells = rows.get(edit.row) ?? [];
    const old = cells.find(({ column }) => column === edit.column);
    const cell = cellXml(
      `${columnLetters(edit.column)}${edit.row + 1}`,
      valueFor(edit, old, book),
      old?.element.attributes.s,
      prefix,
    );
    const start = cells.find(({ column }) => column >= edit.column)?.element.start ?? cells.at(-1)?.element.end;
    if (start === undefined) added.set(edit.row, (added.get(edit.row) ?? "") + cell);
    else splices.push({ start, end: old?.element.end ?? start, xml: cell });
    if (old) replaced.add(old);
  }
  // Cells that borrow their formula from a replaced one keep their value alone.
  const lent = new Set([...replaced].flatMap(({ formula }) => (formula?.text && formula.attributes.si) || []));
  for (const cell of [...rows.values()].flat()) {
    const { formula } = cell;
    if (formula && lent.has(formula.attributes.si ?? "") && !replaced.has(cell)) splices.push({ ...formula, xml: "" });
  }
  let [result, at] = ["", 0];
  for (const { start, end, xml: piece } of splices.toSorted((a, b) => a.start - b.start)) {
    result += xml.slice(at, start) + piece;
    at = end;
  }
  result += xml.slice(at);
  for (const [row, cells] of added)
    result = withRow(result, row + 1, `<${prefix}row r="${row + 1}">${cells}</${prefix}row>`);
  return result;
}

/** Puts a row in its place, over any empty one that only carried a height. */
function withRow(xml: string, number: number, row: string): string {
  const tags = [...xml.matchAll(/<(?:\w+:)?row [^>]*?\br="(\d+)"|<(?:\w+:)?row r="(\d+)"|<\/(?:\w+:)?sheetData>/g)];
  const from = (least: number): number | undefined => tags.find((tag) => !(Number(tag[1] ?? tag[2]) < least))?.index;
  return xml.slice(0, from(number)) + row + xml.slice(from(number + 1));
}

/** The workbook with some cells changed, by sheet name. Its formats, other formulas and other sheets stay as they are. */
export function editWorkbook(bytes: Uint8Array, label: string, edits: Map<string, CellEdit[]>): Uint8Array {
  const archive = openArchive(bytes, label, LIMITS.unpackedBytes);
  const book = openBook(archive);
  const parts = new Map<string, string | Uint8Array>([...archive].map(([name, unpack]) => [name, unpack()]));
  for (const { name, part } of book.sheets) {
    const ofSheet = edits.get(name);
    if (ofSheet?.length) parts.set(part, editSheet(textOfPart(archive, part), ofSheet, book));
  }
  // It lists the cells with a formula, and Excel rebuilds it when it is absent but calls a stale one corrupt.
  if (parts.delete(CALCULATION_ORDER)) {
    for (const list of ["[Content_Types].xml", "xl/_rels/workbook.xml.rels"]) {
      parts.set(list, textOfPart(archive, list).replace(/<[^<>]*calcChain[^<>]*\/>/, ""));
    }
  }
  return packArchive(parts);
}
