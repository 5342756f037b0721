// Finds where a table starts below any title, and what its columns are called.
import { TableError } from "./error";
import { type Cell, commonest, isFilled } from "./grid";
import { isNumber, isUnit, isWord } from "./spelling";
import { oneLine, quote } from "./wording";

export interface Header {
  /** The row of column names, if there is one. */
  row?: number;
  /** The first row below the names and any units. */
  start: number;
  /** One for each column, "" where the file gives none. */
  labels: string[];
}

const SAMPLE_ROWS = 200;
/** Enough columns to tell names from data in the widest table. */
const SAMPLE_COLUMNS = 300;

interface Line {
  row: number;
  cells: Cell[];
}

const filled = ({ cells }: Line) => cells.filter(isFilled);
const isComment = (line: Line) => /^(#|\/\/|```|sep=)/.test(String(line.cells[0]));

/** The columns that mostly hold numbers, in the rows that hold any. */
function numericColumns(lines: Line[]): number[] {
  const balance: number[] = [];
  for (const { cells } of lines.filter((line) => line.cells.some(isNumber))) {
    cells.forEach((cell, j) => {
      balance[j] = (balance[j] ?? 0) + (isWord(cell) ? -1 : Number(isNumber(cell)));
    });
  }
  return balance.flatMap((votes, j) => (votes > 0 ? [j] : []));
}

/** Numbers that are names: years in a row, or the 0, 1, 2, … of a data frame without names. */
function isNumberedHeader(cells: Cell[]): boolean {
  const numbers = cells.filter((cell) => typeof cell === "number");
  const [first = Number.NaN] = numbers;
  const least = first === 0 ? (cells[0] === "" ? 2 : 5) : first >= 1900 && first <= 2100 ? 2 : Infinity;
  return numbers.length >= least && numbers.every((value, j) => value === first + j);
}

function findRows(lines: Line[]): Pick<Header, "row" | "start"> {
  const numeric = numericColumns(lines);
  if (numeric.length === 0) {
    const [first, second] = lines.map((line) => quote(filled(line).join(" ")));
    throw new TableError(
      second
        ? `No column holds numbers. The table starts with ${first}, then ${second}. ` +
            "Separate the cells with commas, semicolons, tabs or spaces."
        : `The table has no rows of data, only ${first}.`,
    );
  }
  const usual = commonest(lines.map((line) => filled(line).length).reverse()) ?? 0;
  const isBroad = (line: Line) => filled(line).length > usual / 2;
  const hasNumbers = (line: Line) => numeric.some((j) => isNumber(line.cells[j]));
  const hasWords = (line: Line) => numeric.some((j) => isWord(line.cells[j]));
  const isUnits = (line: Line) => filled(line).every((cell) => isUnit(String(cell)));
  const variety = (line: Line) => (isUnits(line) ? 0.5 : new Set(filled(line)).size);

  const first = lines.find(
    (line) => isBroad(line) && hasNumbers(line) && !(isComment(line) && hasWords(line)),
  );
  const above = lines.filter(({ row }) => row < (first?.row ?? 0));
  const candidates = above.filter((line) => isBroad(line) && !hasNumbers(line) && filled(line).length > 0);
  const plain = candidates.filter((line) => !isComment(line) || filled(line).length >= usual);
  // Of equally good rows the last wins, as titles and group names stand above. Beside a single column of
  // numbers, a later row is more likely data with a stray word.
  const ordered = numeric.length > 1 ? plain.reverse() : plain;
  const best = ordered.sort((a, b) => variety(b) - variety(a))[0];

  const namesNumbers = first && (hasWords(first) || isNumberedHeader(first.cells));
  const names = namesNumbers && (!best || variety(best) < variety(first) - 1) ? first : best;
  if (!names) return { start: (lines.find(hasNumbers) && first?.row) ?? 0 };
  const isSubheading = (line: Line) =>
    isUnits(line) || (numeric.length > 1 && hasWords(line) && !line.cells.some(isNumber));
  const data = lines.find((line) => line.row > names.row && !isSubheading(line));
  return { row: names.row, start: data?.row ?? names.row + 1 };
}

/** The number of cells up to the last filled one. */
export const extent = (cells: Cell[]): number => cells.findLastIndex(isFilled) + 1;

/** R's write.table gives its row names no heading, so its header is one cell short. */
function isShortHeader(names: Cell[], body: Cell[][]): boolean {
  const full = body.filter((cells) => cells.length === names.length + 1);
  const rowNames = full.map(([cell]) => cell);
  return (
    full.length > body.length / 2 &&
    full.some((cells) => isFilled(cells.at(-1))) &&
    rowNames.every((cell) => typeof cell === "string" || Number.isInteger(cell)) &&
    new Set(rowNames).size === full.length
  );
}

/** `stated` is the header's row from 1, or 0 for none. By default it is found. */
export function findHeader(rows: Cell[][], stated?: number): Header {
  const lines: Line[] = [];
  for (let row = stated ?? 0; row < rows.length && lines.length < SAMPLE_ROWS; row++) {
    const cells = rows[row] ?? [];
    if (cells.some(isFilled)) lines.push({ row, cells: cells.slice(0, SAMPLE_COLUMNS) });
  }
  if (lines.length === 0) {
    throw stated
      ? new TableError(`There are no data below row ${stated}.`, "header")
      : new TableError("The table is empty.");
  }
  const { row, start } =
    stated === undefined ? findRows(lines) : { row: stated ? stated - 1 : undefined, start: stated };
  const body = lines.filter((line) => line.row >= start).map((line) => rows[line.row] ?? []);
  if (row === undefined) {
    return { start, labels: Array(commonest(body.map((cells) => cells.length)) ?? 0).fill("") };
  }
  const names = rows[row] ?? [];
  const labels = names.map((cell) => oneLine(String(cell)).normalize());
  // NumPy's savetxt puts a comment sign before the names.
  if (labels[0] === "#" && body[0]?.length === labels.length - 1) labels.shift();
  else labels[0] = labels[0]?.replace(/^# (?!of )/, "") ?? "";
  return { row, start, labels: isShortHeader(names, body) ? ["", ...labels] : labels };
}

/** Unique names, made as R makes them: V3 for a third column without one, and x.1 for a second x. */
export function uniqueNames(labels: string[]): string[] {
  const given = new Set(labels);
  const copies = new Map<string, number>();
  return labels.map((label, j) => {
    const base = label || `V${j + 1}`;
    let copy = copies.get(base) ?? (label || !given.has(base) ? 0 : 1);
    while (copy > 0 && given.has(`${base}.${copy}`)) copy++;
    copies.set(base, copy + 1);
    return copy > 0 ? `${base}.${copy}` : base;
  });
}
