// One sheet of an xlsx workbook, as a grid.
import { strFromU8, unzipSync, zipSync } from "fflate";
import readExcelFile from "read-excel-file/universal";
import { TableError } from "./error";
import type { Cell, Grid } from "./grid";
import { checkShape, checkUnpackedSize } from "./limits";
import { isNumber } from "./spelling";
import { list, quote } from "./wording";

export const isZip = (bytes: Uint8Array): boolean => [0x50, 0x4b, 3, 4].every((byte, k) => bytes[k] === byte);

/** The library fills a sheet's whole rectangle, so one far-off cell could exhaust memory. */
function checkExtent(xml: string): void {
  let rows = 0;
  let columns = 0;
  for (const [, letters = "", row] of xml.matchAll(/\br="([A-Z]{1,3})(\d+)"[^<>/]*>(?!<\/)/g)) {
    let column = 0;
    for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
    columns = Math.max(columns, column);
    rows = Math.max(rows, Number(row));
  }
  checkShape(rows, columns, "A sheet");
}

/** The workbook's XML parts, checked against the limits and stored again without compression. */
function checkedArchive(bytes: Uint8Array): Blob {
  const isPart = (name: string) => /\.(xml|rels)$/.test(name);
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isPart(name)) size += originalSize;
      return false;
    },
  });
  checkUnpackedSize(size);
  const parts = unzipSync(bytes, { filter: ({ name }) => isPart(name) });
  for (const [name, part] of Object.entries(parts)) {
    if (name.includes("worksheets/")) checkExtent(strFromU8(part));
  }
  return new Blob([zipSync(parts, { level: 0 })]);
}

function toCell(value: unknown): Cell {
  if (typeof value === "number" || typeof value === "string") return value;
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return value instanceof Date ? (value.toJSON()?.replace(/(T00:00:00)?\.\d+Z$/, "") ?? "") : "";
}

/** A cover sheet may hold a number or two, but hardly three rows of them. */
const holdsTable = (rows: Cell[][]): boolean =>
  rows.slice(0, 200).filter((row) => row.length > 1 && row.some(isNumber)).length >= 3;

async function readSheets(bytes: Uint8Array): Promise<{ name: string; rows: Cell[][] }[]> {
  try {
    const sheets = await readExcelFile(checkedArchive(bytes));
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(toCell)) }));
  } catch (error) {
    if (error instanceof TableError) throw error;
    throw new TableError(
      "The file is damaged, or is an archive other than an xlsx workbook (such as ods, numbers or zip). " +
        "Open it in a spreadsheet and save it as xlsx or “CSV UTF-8”.",
    );
  }
}

/** Reads the named sheet, or else the first that holds a table. */
export async function readWorkbook(bytes: Uint8Array, wanted?: string): Promise<Grid> {
  const sheets = await readSheets(bytes);
  const names = sheets.map(({ name }) => name);
  const sheet =
    wanted === undefined
      ? (sheets.find(({ rows }) => holdsTable(rows)) ?? sheets[0])
      : sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  if (!sheet) {
    throw new TableError(
      `There is no sheet ${quote(wanted ?? "")}. The sheets are ${list(names.map(quote))}.`,
      "sheet",
    );
  }
  return { rows: sheet.rows, marks: [], format: { sheet: sheet.name, sheets: names } };
}
