// Decides which rows below the header are observations.
import { TableError } from "./error";
import { addTo, type Cell, type Grid, isFilled } from "./grid";
import { extent, type Header } from "./header";
import { isWord } from "./spelling";
import { findSummaries } from "./summary-rows";
import { count, quote, rowList } from "./wording";

const SUBTOTAL = /^sub[- ]?totals?\b/i;

function refuseRow(row: number, cells: Cell[], { row: headerRow, labels }: Header, spaced: boolean): never {
  const other = headerRow === undefined ? "the other rows have" : `the header (row ${headerRow + 1}) has`;
  const fix = spaced
    ? "Where spaces separate the cells, write NA for an empty one, and put quotation marks around text with spaces."
    : 'Give every column a name, and put quotation marks around any cell that holds the separator, as in "1,5".';
  const counts = `Row ${row + 1} has ${count(extent(cells), "cell")}, but ${other} ${extent(labels) || labels.length}.`;
  throw new TableError(`${counts} ${fix}`, "header");
}

/** The rows that hold observations, and notes on those that do not. */
export function findBody({ rows, format }: Grid, header: Header): { body: number[]; notes: string[] } {
  // Between spaces an empty cell leaves no trace, so a short row may have lost any of its cells.
  const spaced = "separator" in format && format.separator === " ";
  const width = header.labels.length;
  const named = extent(header.labels) || width;
  const names = header.row === undefined ? [] : (rows[header.row] ?? []);
  const isRemark = (cells: Cell[]) =>
    (/^(#|```)/.test(String(cells[0])) && cells.length !== width) ||
    (isWord(cells.find(isFilled)) &&
      cells.filter(isFilled).length === 1 &&
      (named > 2 || cells.length < width || /^(#|source|note)/i.test(String(cells[0]))));

  function reasonToSkip(cells: Cell[]): string | undefined {
    if (typeof cells[0] === "number") return undefined;
    if (SUBTOTAL.test(cells[0] ?? "")) return "a subtotal";
    if (typeof cells.at(-1) === "number") return undefined;
    if (!cells.some(isFilled)) return "empty";
    if (isRemark(cells)) return "only a remark";
    return names.length > 0 && names.every((name, j) => name === cells[j]) ? "the names again" : undefined;
  }

  const body: number[] = [];
  const skipped = new Map<string, number[]>();
  const short: number[] = [];
  const end = rows.findLastIndex((cells) => cells.some(isFilled)) + 1;
  for (let row = header.start; row < end; row++) {
    const cells = rows[row] ?? [];
    const reason = reasonToSkip(cells);
    if (reason) {
      addTo(skipped, reason, row);
      continue;
    }
    const misfit = cells.length > width ? extent(cells) > named : spaced && cells.length < width;
    if (misfit) refuseRow(row, cells, header, spaced);
    if (cells.length < named) short.push(row);
    body.push(row);
  }

  const notes = Array.from(skipped, ([reason, found]) => `Skipped ${rowList(found)}: ${reason}.`);
  if (short.length > 0)
    notes.push(`Took the last cells of ${rowList(short)} as missing: fewer cells than columns.`);
  for (const { row, label } of findSummaries(rows, body)) {
    body.pop();
    notes.push(
      `Skipped row ${row + 1}: ${label ? `a summary (${quote(label)})` : "the totals"}, not an observation.`,
    );
  }
  if (body.length === 0) throw new TableError("The table has no rows of data below its header.", "header");
  return { body, notes };
}
