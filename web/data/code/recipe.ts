// What a program in another language must do to get from the user's file to the same fit.
import type { Standardize } from "../../engine/api";
import type { Level } from "../column";
import type { DecimalMark, Format } from "../grid";
import type { Model, Term } from "../model";
import type { Table } from "../table";

/** Neighbouring predictors that are read alike. Positions count from 0. */
export interface Run {
  positions: number[];
  decimal?: DecimalMark;
  levels?: Level[];
  /** The levels are numeric codes, to be compared as numbers. */
  coded: boolean;
}

export interface Recipe {
  file: string;
  format: Format;
  width: number;
  /** The observations' rows, from 0: all from `first` to `last` but the skipped. */
  rows: { first: number; last: number; skipped: number[] };
  response: Run;
  runs: Run[];
  /** The marks for a missing number, if any numbers need more than the language's own reader. */
  missing?: string[];
  names: string[];
  /** The number of complete rows. */
  n: number;
}

export interface FitSettings {
  /** Under the convention of the package that the code calls. */
  lambda: { ridge: number; lasso: number };
  standardize: Standardize;
  intercept: boolean;
}

function toRun({ column, levels }: Term): Run {
  return { positions: [column.position], decimal: column.decimal, levels, coded: column.coded ?? false };
}

export function makeRecipe(file: string, table: Table, model: Model): Recipe {
  const runs: Run[] = [];
  for (const run of model.terms.map(toRun)) {
    const last = runs.at(-1);
    if (last && !last.levels && !run.levels && last.decimal === run.decimal)
      last.positions.push(...run.positions);
    else runs.push(run);
  }
  const [first = 0] = table.rows;
  const skipped: number[] = [];
  let next = first;
  for (const row of table.rows) {
    while (next < row) skipped.push(next++);
    next++;
  }
  const dressed = [model.response, ...model.terms.map(({ column }) => column)].filter(
    ({ decimal }) => decimal,
  );
  return {
    file,
    format: table.format,
    width: table.width,
    rows: { first, last: next - 1, skipped },
    response: toRun({ column: model.response }),
    runs,
    missing: dressed.length > 0 ? [...new Set(dressed.flatMap(({ missing }) => missing))] : undefined,
    names: model.names,
    n: model.y.length,
  };
}

/** Whole numbers as [first, last] pairs of consecutive ones. */
export function spans(values: number[]): [number, number][] {
  const found: [number, number][] = [];
  for (const value of values) {
    const last = found.at(-1);
    if (last && last[1] === value - 1) last[1] = value;
    else found.push([value, value]);
  }
  return found;
}

/** Joins items with commas, breaking the line as it fills. */
export function commaList(items: string[]): string {
  let length = 20;
  return items
    .map((item, k) => {
      length += item.length + 2;
      if (k === 0) return item;
      if (length <= 90) return `, ${item}`;
      length = item.length + 4;
      return `,\n    ${item}`;
    })
    .join("");
}

/** A string literal for R or Python. Only printable ASCII stands as itself, so no text can become code. */
export function literal(text: string): string {
  const escaped = text.replace(/["\\]|[^ -~]/gu, (character) => {
    if (character === '"' || character === "\\") return `\\${character}`;
    if (character === "\t") return "\\t";
    const hex = (character.codePointAt(0) ?? 0).toString(16);
    return hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`;
  });
  return `"${escaped}"`;
}
