// Recognises the totals and other summaries that end a spreadsheet's table.
import { type Cell, isFilled } from "./grid";
import { isWord, spelledNumber } from "./spelling";

const TOTAL = /^(?:(?:grand |sub)?totals?|sum(?:me)?|gesamt):?$/i;
const STATISTIC =
  /^(?:mean|average|avg|median|min(?:imum)?|max(?:imum)?|count|sd|std\.? ?(?:dev\.?)?|variance):?$/i;
const MOST_SUMMARIES = 10;

const numberIn = (cell: Cell | undefined) =>
  typeof cell === "number" ? cell : (spelledNumber(cell ?? "")?.point ?? Number.NaN);

const labelOf = (cells: Cell[]) => String(cells.find(isFilled));

/** Whether each number in a row passes a test against its column in the rows above. */
function everyNumber(
  cells: Cell[],
  above: Cell[][],
  test: (value: number, column: number[]) => boolean,
): boolean {
  const column = (j: number) => above.map((row) => numberIn(row[j])).filter(Number.isFinite);
  return cells.map(numberIn).every((value, j) => Number.isNaN(value) || test(value, column(j)));
}

/** The label alone does not tell: "Average" may be a category, and "Max" a person. */
function isSummary(cells: Cell[], above: Cell[][]): boolean {
  const label = labelOf(cells);
  const position = cells.findIndex(isFilled);
  const others = above.map((row) => row[position]);
  if (others.includes(label)) return false;
  if (/^m(in|ax)$/i.test(label)) {
    const sign = /^max/i.test(label) ? 1 : -1;
    return everyNumber(
      cells,
      above,
      (value, column) => column.includes(value) && column.every((x) => sign * (value - x) >= 0),
    );
  }
  const words = others.filter(isWord);
  return TOTAL.test(label) || new Set(words).size === words.length || cells.includes("");
}

/** Without a label, a row must sum every column, and in two of them exceed every term. */
function isBareTotal(cells: Cell[], above: Cell[][]): boolean {
  let telling = 0;
  const sums = everyNumber(cells, above, (total, column) => {
    if (column.length >= 5 && column.every((x) => Math.abs(x) < Math.abs(total))) telling++;
    return Math.abs(column.reduce((sum, x) => sum + x, 0) - total) <= 1e-9 * Math.abs(total);
  });
  return sums && telling >= 2;
}

/** The last rows of `body` that are summaries, from the bottom up. */
export function findSummaries(rows: Cell[][], body: number[]): { row: number; label?: string }[] {
  const lines = body.map((row) => rows[row] ?? []);
  const isLabelled = (cells: Cell[]) => TOTAL.test(labelOf(cells)) || STATISTIC.test(labelOf(cells));
  const end = Math.max(
    lines.findLastIndex((cells) => !isLabelled(cells)) + 1,
    lines.length - MOST_SUMMARIES,
    2,
  );
  const above = lines.slice(0, end);
  const found: { row: number; label?: string }[] = [];
  for (let k = lines.length - 1; k >= end && isSummary(lines[k] ?? [], above); k--) {
    found.push({ row: body[k] ?? 0, label: labelOf(lines[k] ?? []) });
  }
  if (found.length === 0 && isBareTotal(lines.pop() ?? [], lines)) found.push({ row: body.at(-1) ?? 0 });
  return found;
}
