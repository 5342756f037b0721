// Reads a column as numbers. "1,234" has two readings, so the column and then the whole file are asked first.
import type { Column, RawColumn } from "./column";
import type { Problem } from "./error";
import { commonest, type DecimalMark } from "./grid";
import { isMissingNumber, type SpelledNumber, spelledNumber } from "./spelling";
import { cellName, count, quote } from "./wording";

/** One pass over a column, before the decimal mark is settled. */
export interface Survey {
  raw: RawColumn;
  /** The cells that were numbers already. The others are NaN. */
  values: Float64Array;
  spelled: (SpelledNumber & { index: number })[];
  /** The indices of the cells that are neither numbers nor missing. */
  words: number[];
  missing: Set<string>;
  /** The decimal mark that the column's own cells prove. */
  mark?: DecimalMark;
  numeric: boolean;
}

/** It could also be a date, so it is not read. But among numbers it is no category either. */
const FRACTION = /^[-−]?\d+\/\d+$/;

const provenMark = ({ point, comma }: SpelledNumber): DecimalMark | undefined =>
  Number.isNaN(comma) ? "." : Number.isNaN(point) ? "," : undefined;

export function survey(raw: RawColumn, mark?: DecimalMark): Survey {
  const values = new Float64Array(raw.rows.length);
  const found: Survey = { raw, values, spelled: [], words: [], missing: new Set(), mark, numeric: true };
  let numbers = 0;
  for (let index = 0; index < values.length; index++) {
    const cell = raw.cell(index);
    if (typeof cell === "number") {
      values[index] = cell;
      numbers++;
      continue;
    }
    values[index] = Number.NaN;
    const number = spelledNumber(cell);
    if (number) {
      found.spelled.push(Object.assign(number, { index }));
      found.mark ??= provenMark(number);
      numbers++;
    } else if (isMissingNumber(cell)) found.missing.add(cell);
    else found.words.push(index);
  }
  const { words, spelled } = found;
  if (words.length >= Math.max(numbers, 1)) {
    // Many different numbers beside one repeated word, such as "<5", are still measurements.
    const distinct =
      numbers > 10 ? new Set(values).size + new Set(spelled.map(({ digits }) => digits)).size : 0;
    const measured = distinct > 10 && distinct > 3 * new Set(words.map(raw.cell)).size;
    found.numeric =
      measured || (numbers > 0 && words.every((index) => FRACTION.test(String(raw.cell(index)))));
  }
  return found;
}

function findProblem({ raw, words, spelled, values }: Survey, mark?: DecimalMark): Problem | undefined {
  const holds = (index: number) =>
    `${cellName(raw.rows[index] ?? 0, raw.position, raw.name)} holds ${quote(raw.cell(index))}`;
  if (words[0] !== undefined) {
    const others = words.length > 1 ? ` It is the first of ${count(words.length, "such cell")}.` : "";
    const fault = `${holds(words[0])}, which is not a number, in a column of numbers.${others}`;
    return { message: `${fault} Correct it, or empty it to drop the row.`, remedy: "column" };
  }
  const odd = spelled.find((number) =>
    mark ? (provenMark(number) ?? mark) !== mark : number.point !== number.comma,
  );
  if (odd && mark) {
    const name = mark === "." ? "point" : "comma";
    return {
      message: `${holds(odd.index)}, but the column has a decimal ${name} elsewhere. Use one decimal mark.`,
    };
  }
  if (odd) {
    return {
      message:
        `${holds(odd.index)}, which is ${odd.point} if the decimal mark is a point and ${odd.comma} if it is a comma. ` +
        "The rest of the table does not settle it, so say which it is.",
      remedy: "decimal",
    };
  }
  const unit = commonest(spelled.map((number) => number.unit).filter(Boolean));
  // Beside 12%, a bare 0.5 could be 50% or 0.5%.
  const bare = (value: number) => unit === "%" && Math.abs(value) > 0;
  const other =
    spelled.find((number) => (number.unit ? number.unit !== unit : bare(number.point || number.comma)))
      ?.index ?? (unit === "%" ? values.findIndex(bare) : -1);
  if (other < 0) return undefined;
  return {
    message: `${holds(other)}, but other cells are in ${quote(unit ?? "")}. Use one unit.`,
    remedy: "column",
  };
}

function describe(spelled: SpelledNumber[], mark: DecimalMark | undefined, proven: boolean): string[] {
  const shows = (sign: string) => spelled.some(({ digits }) => digits.includes(sign));
  const groups = [mark === "," ? "." : ",", "'", " "].filter(shows);
  const units = [...new Set(spelled.map(({ unit }) => unit))].filter(Boolean);
  return [
    mark === "," && (proven || shows(",")) && "Read the comma as the decimal mark",
    ...groups.map((group) => `Read ${group === " " ? "spaces" : quote(group)} as separating thousands`),
    ...units.map((unit) =>
      unit === "%"
        ? "Read percentages as written, so that 12% is 12,"
        : `Took ${quote(unit)} off the numbers`,
    ),
    spelled.some(({ accounting }) => accounting) && "Read brackets or a trailing minus as negative",
    spelled.some(({ digits }) => digits === "") && "Read a currency sign with a dash as zero",
  ].filter((change) => change !== false);
}

/** Whether the column's numbers depend on a decimal mark that it does not prove. */
export const isAmbiguous = ({ numeric, mark, spelled }: Survey): boolean =>
  numeric && !mark && spelled.some(({ point, comma }) => point !== comma);

/** Beside 293, a column's 3.449 and 1.624 look like thousands, even where other columns have decimal points. */
export const looksGrouped = ({ values, spelled }: Survey, mark: DecimalMark): boolean =>
  spelled.some(({ digits }) => digits.includes(mark)) && values.some((value) => Math.abs(value) >= 100);

/** `fileMark` is the decimal mark for a column that proves none itself. */
export function toNumbers(found: Survey, fileMark?: DecimalMark): Column {
  const { raw, values, spelled } = found;
  const mark = found.mark ?? fileMark;
  const problem = findProblem(found, mark);
  for (const { index, point, comma } of spelled) values[index] = mark === "," ? comma : point;
  const isDressed = ({ index }: { index: number }) =>
    !/^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(String(raw.cell(index)));
  const unusual = found.mark === "," || (mark === "," && spelled.length > 0) || spelled.some(isDressed);
  return {
    name: raw.name,
    position: raw.position,
    values,
    decimal: unusual ? (mark ?? ".") : undefined,
    missing: [...found.missing],
    changes: describe(spelled, mark, found.mark !== undefined),
    problem,
  };
}
