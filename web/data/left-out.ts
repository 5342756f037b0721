// Recognises the columns that nobody means as predictors.
import type { Column } from "./column";
import { isDate } from "./spelling";
import { count } from "./wording";

const ROW_NAMES = /^(|unnamed: ?0|\.\.\.1|row\.?names?)$/i;
const IDENTIFIER = /(^|[\s_.-])(id|ID|Id)$|\p{Ll}I[dD]$/u;
/** These may also name a measurement, so they count only over a running number. */
const COUNTER =
  /id$|^(#|no?r?|num(ber)?|index|idx|key|i|obs(ervation)?|row|case|record|serial|s\.? ?no|subject|student|patient|participant|respondent|person|sample)\.?([\s_.]?(#|no|num(ber)?)\.?)?$/i;
const DATE_NAME = /(^|[\s_.-])(date|datetime|timestamp)($|[\s_.-])/i;
/** The serial number of a day in 1954. Stamps such as 20240131, or seconds since 1970, are larger. */
const LEAST_SERIAL_DATE = 20_000;

function countsRows(values: Float64Array): boolean {
  const [first = Number.NaN] = values;
  return values.length > 2 && Number.isInteger(first) && values.every((value, i) => value === first + i);
}

function reasonForNumbers({ values, position }: Column, label: string, columns: number): string | undefined {
  const all = (test: (value: number) => boolean) =>
    values.every((value) => Number.isNaN(value) || test(value));
  if (IDENTIFIER.test(label) && all(Number.isInteger)) return "identifiers";
  // R reads a column of row names back as X, but a short table's X = 1, 2, 3 is a predictor.
  const readBack = label === "X" && position === 0 && columns > 2 && values.length > 20;
  if ((readBack || COUNTER.test(label)) && !/^(n|no)$/.test(label) && countsRows(values))
    return "row numbers";
  if (DATE_NAME.test(label) && all((value) => value >= LEAST_SERIAL_DATE)) return "dates";
  return undefined;
}

function reasonForText({ levels = [] }: Column, present: number): string | undefined {
  const sample = levels.slice(0, 100);
  if (sample.filter(({ label }) => isDate(label)).length > sample.length / 2) return "dates or times";
  if (levels.length === 1) return "the same text in every row";
  if (levels.length === present) return "a different text in every row, as names have";
  const many = levels.length > 1000 || (levels.length > 20 && levels.length > present / 2);
  return many ? `${count(levels.length, "different text")}, as names have` : undefined;
}

/** Why a column is no predictor by default. `labels` is the file's header, if it has one. */
export function reasonToLeaveOut(column: Column, labels?: string[]): string | undefined {
  const { values, position, levels, missing, problem } = column;
  const label = labels?.[position];
  const present = missing.length > 0 ? values.filter((value) => !Number.isNaN(value)).length : values.length;
  if (present === 0) return "no values";
  const isEdge = position === 0 || position === (labels?.length ?? 0) - 1;
  const distinct = () => levels?.length ?? new Set(values).size;
  if (label !== undefined && isEdge && ROW_NAMES.test(label)) {
    const isName = (levels || values.every(Number.isInteger)) && distinct() === values.length;
    if (position === 0 ? isName || label !== "" || !levels : isName && (levels || countsRows(values)))
      return "row names";
  }
  const reason = levels
    ? reasonForText(column, present)
    : reasonForNumbers(column, label ?? "", labels?.length ?? 0);
  if (reason || problem) return reason;
  return present < values.length / 2 ? "missing in most rows" : undefined;
}
