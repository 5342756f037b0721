// Decides which rows below the header are observations.
import { TableError } from "./error";
import { type Cell, isFilled } from "./grid";
import { extent, type Header } from "./header";
import { isWord, spelledNumber } from "./spelling";
import { count, quote, rowList } from "./wording";

const SUMMARY =
  /^(?:(?:grand |sub)?totals?|sum(?:me)?|gesamt|mean|average|avg|median|min|max|count|sd|std\.? ?(?:dev\.?)?|variance):?$/i;

/** "Average" may also be a category, but then it is not alone in its column. */
function isLabelledSummary(rows: Cell[][], body: number[]): boolean {
  const last = body.at(-1) ?? 0;
  const cells = rows[last] ?? [];
  const column = cells.findIndex(isFilled);
  const label = cells[column];
  if (typeof label !== "string" || !SUMMARY.test(label)) return false;
  const others = body.slice(0, -1).map((row) => rows[row]?.[column]);
  const words = others.filter(isWord);
  const amongCategories = new Set(words).size < words.length;
  return !others.includes(label) && (!amongCategories || /total|sum/i.test(label) || cells.includes(""));
}

/** A last row without a label is a total if it sums every column of numbers, and two of them add up to something. */
function isBareTotal(rows: Cell[][], body: number[]): boolean {
  if (body.length < 6) return false;
  const value = (cell: Cell | undefined) =>
    typeof cell === "number" ? cell : (spelledNumber(cell ?? "")?.point ?? Number.NaN);
  const above = body.slice(0, -1);
  let telling = 0;
  for (const [j, cell] of (rows[body.at(-1) ?? 0] ?? []).entries()) {
    const total = value(cell);
    if (Number.isNaN(total)) continue;
    const values = above.map((row) => value(rows[row]?.[j]) || 0);
    if (Math.abs(values.reduce((sum, x) => sum + x, 0) - total) > 1e-9 * Math.abs(total)) return false;
    if (values.every((x) => Math.abs(x) < Math.abs(total))) telling++;
  }
  return telling >= 2;
}

function refuseLongRow(row: number, cells: Cell[], { row: headerRow, labels }: Header): never {
  const other = headerRow === undefined ? "the other rows have" : `the header (row ${headerRow + 1}) has`;
  throw new TableError(
    `Row ${row + 1} has ${count(extent(cells), "cell")}, but ${other} ${extent(labels) || labels.length}. ` +
      "Give every column a name, and put quotation marks around any cell that holds the separator, " +
      'as in "1,5" or "Smith, Ann".',
    "header",
  );
}

/** The rows that hold observations, and notes on those that do not. */
export function findBody(rows: Cell[][], header: Header): { body: number[]; notes: string[] } {
  const width = header.labels.length;
  const named = extent(header.labels) || width;
  const names = header.row === undefined ? [] : (rows[header.row] ?? []);
  const isRemark = (cells: Cell[]) =>
    (/^(#|```)/.test(String(cells[0])) && cells.length !== width) ||
    (isWord(cells.find(isFilled)) &&
      cells.filter(isFilled).length === 1 &&
      (named > 2 || cells.length < width || /^(#|source|note)/i.test(String(cells[0]))));

  const body: number[] = [];
  const skipped = { empty: [] as number[], remarks: [] as number[], headers: [] as number[] };
  const short: number[] = [];
  const end = rows.findLastIndex((cells) => cells.some(isFilled)) + 1;
  for (let row = header.start; row < end; row++) {
    const cells = rows[row] ?? [];
    const suspect = typeof cells[0] !== "number" && typeof cells.at(-1) !== "number";
    if (suspect && !cells.some(isFilled)) skipped.empty.push(row);
    else if (suspect && isRemark(cells)) skipped.remarks.push(row);
    else if (suspect && names.length > 0 && names.every((name, j) => name === cells[j]))
      skipped.headers.push(row);
    else if (cells.length > width && extent(cells) > named) refuseLongRow(row, cells, header);
    else {
      if (cells.length < named) short.push(row);
      body.push(row);
    }
  }

  const notes: string[] = [];
  if (skipped.empty.length > 0) notes.push(`Skipped empty ${rowList(skipped.empty)}.`);
  if (skipped.headers.length > 0) notes.push(`Skipped ${rowList(skipped.headers)}: the header again.`);
  if (skipped.remarks.length > 0) {
    const text = rows[skipped.remarks[0] ?? 0]?.find(isFilled) ?? "";
    notes.push(`Skipped ${rowList(skipped.remarks)}: only a remark, such as ${quote(text)}.`);
  }
  if (short.length > 0)
    notes.push(`Took the last cells of ${rowList(short)} as missing: fewer cells than columns.`);
  for (let k = 0; k < 10 && body.length > 2 && isLabelledSummary(rows, body); k++) {
    const row = body.pop() ?? 0;
    notes.push(
      `Skipped row ${row + 1}: a summary (${quote(rows[row]?.find(isFilled) ?? "")}), not an observation.`,
    );
  }
  if (isBareTotal(rows, body))
    notes.push(`Skipped row ${(body.pop() ?? 0) + 1}: the totals of the rows above.`);
  if (body.length === 0) throw new TableError("The table has no rows of data below its header.", "header");
  return { body, notes };
}
