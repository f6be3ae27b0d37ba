import readExcelFile from "read-excel-file/node";
import type { Sheet } from "./sheet.js";

export async function readWorkbook(
  bytes: Uint8Array,
  label: string,
  rowLimit?: number,
): Promise<(Sheet & { name: string })[]> {
  const sheets = await readExcelFile(Buffer.from(bytes));
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    label: `${label}, sheet ${sheet}`,
    rows: data
      .slice(0, rowLimit)
      .map((cells) => cells.map((cell) => (typeof cell === "number" ? cell : String(cell ?? "")))),
  }));
}
