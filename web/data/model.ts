// From a table and a choice of columns to the numbers that the engine fits.
import type { RawDesign } from "../engine/api";
import { EXACT_CELLS } from "../engine/transport";
import type { Column, Level } from "./column";
import { TableError } from "./error";
import { addTo } from "./grid";
import { checkShape } from "./limits";
import { findColumns, uniqueNames } from "./names";
import type { Table } from "./table";
import { count, list, quote, rowList } from "./wording";

export interface Choice {
  response: string;
  /** Default: every other column that the reader did not leave out. */
  predictors?: string[];
  exclude?: string[];
}

/** A column in the model. Categories have the levels that occur in complete rows, the baseline first. */
export interface Term {
  column: Column;
  levels?: Level[];
}

export interface Model {
  names: string[];
  columns: Float64Array[];
  y: Float64Array;
  response: Column;
  terms: Term[];
  /** The whole account, from the file's layout to the rows that were dropped. */
  notes: string[];
}

const named = (columns: Column[]) => list(columns.map(({ name }) => quote(name)));

function chooseColumns(table: Table, choice: Choice): { response: Column; predictors: Column[] } {
  const [response, second] = findColumns(table.columns, [choice.response]);
  if (!response || second) throw new TableError("Choose one column as the response.");
  if (response.levels) {
    const examples = list(response.levels.slice(0, 3).map(({ label }) => quote(label)));
    throw new TableError(
      `The response must be numbers, but ${quote(response.name)} holds text, such as ${examples}.`,
    );
  }
  const asked = choice.predictors && findColumns(table.columns, choice.predictors);
  if (asked?.includes(response)) {
    throw new TableError(`${quote(response.name)} is the response, so it cannot also be a predictor.`);
  }
  const excluded = new Set([response, ...findColumns(table.columns, choice.exclude ?? [])]);
  const offered = asked ?? table.columns.filter(({ leftOut }) => !leftOut);
  const predictors = [...new Set(offered)].filter((column) => !excluded.has(column));
  for (const { problem, levels, name } of [response, ...predictors]) {
    if (problem) throw new TableError(problem.message, problem.remedy);
    if (levels && levels.length < 2)
      throw new TableError(`${quote(name)} has only one category. Leave it out.`);
  }
  return { response, predictors };
}

function describeColumns(table: Table, used: Column[]): string[] {
  const inUse = new Set(used);
  const reasons = new Map<string, Column[]>();
  const changes = new Map<string, Column[]>();
  for (const column of table.columns) {
    if (inUse.has(column)) for (const change of column.changes) addTo(changes, change, column);
    else if (column.leftOut) addTo(reasons, column.leftOut, column);
  }
  return [
    ...[...reasons].map(([reason, columns]) => `Left out ${named(columns)}: ${reason}.`),
    ...[...changes].map(([change, columns]) => `${change} in ${named(columns)}.`),
  ];
}

/** The indices of the rows that have a value in every used column, and a note on the others. */
function completeRows(table: Table, used: Column[]): { kept: number[]; notes: string[] } {
  const gappy = used.filter(({ missing }) => missing.length > 0);
  const kept: number[] = [];
  const dropped: number[] = [];
  table.rows.forEach((row, i) => {
    if (gappy.some(({ values }) => Number.isNaN(values[i]))) dropped.push(row);
    else kept.push(i);
  });
  if (kept.length < 2) {
    const cause = dropped.length > 0 ? ` Values are missing in ${named(gappy)}: leave such columns out.` : "";
    throw new TableError(`A fit needs at least 2 complete rows, and the table has ${kept.length}.${cause}`);
  }
  if (dropped.length === 0) return { kept, notes: [] };
  const marks = [...new Set(gappy.flatMap(({ missing }) => missing))].map((mark) =>
    mark ? quote(mark) : "empty",
  );
  const note = `Dropped ${count(dropped.length, "row")} with a missing value (${list(marks)}) in ${named(gappy)}`;
  return { kept, notes: [`${note}: ${rowList(dropped)}.`] };
}

/** The codes that occur. If only one does, all are kept, so that the column shows with zero coefficients. */
function codesInUse(values: Float64Array, levels: Level[]): number[] {
  const present = [...new Set(values)].sort((a, b) => a - b);
  return present.length > 1 ? present : [...levels.keys()];
}

/** Drops incomplete rows and turns categories into indicator columns, as R's lm does. Throws TableError. */
export function buildModel(table: Table, choice: Choice): Model {
  const { response, predictors } = chooseColumns(table, choice);
  const used = [response, ...predictors];
  const notes = [...table.notes, ...describeColumns(table, used)];
  if (predictors.length === 0) {
    throw new TableError(`There is no predictor beside ${quote(response.name)}. ${notes.join(" ")}`);
  }
  const { kept, notes: dropped } = completeRows(table, used);
  const pick = ({ values }: Column) =>
    kept.length === values.length
      ? values
      : new Float64Array(kept.length).map((_, i) => values[kept[i] ?? 0] ?? 0);

  const model: Model = {
    names: [],
    columns: [],
    y: pick(response),
    response,
    terms: [],
    notes: [...notes, ...dropped],
  };
  for (const column of predictors) {
    const values = pick(column);
    if (!column.levels) {
      model.terms.push({ column });
      model.names.push(column.name);
      model.columns.push(values);
      continue;
    }
    const codes = codesInUse(values, column.levels);
    checkShape(
      kept.length,
      model.columns.length + codes.length,
      `With indicators for ${quote(column.name)}, the table`,
    );
    const levels = codes.flatMap((code) => column.levels?.[code] ?? []);
    const names = levels.slice(1).map(({ label }) => column.name + label);
    model.terms.push({ column, levels });
    for (const name of names) model.names.push(name);
    for (const code of codes.slice(1)) model.columns.push(values.map((value) => Number(value === code)));
    model.notes.push(
      `Turned ${quote(column.name)} into the ${names.length > 1 ? "indicators" : "indicator"} ${list(names.map(quote))}, ` +
        `with ${quote(levels[0]?.label ?? "")} as the baseline.`,
    );
  }
  model.names = uniqueNames(model.names);
  return model;
}

/** A small table goes as plain numbers, which the engine reads as the decimals in the file and may solve exactly. */
export function toDesign({ names, columns, y }: Model): RawDesign {
  if ((columns.length + 1) * y.length > EXACT_CELLS) return { names, columns, y };
  return { names, columns: columns.map((column) => Array.from(column)), y: Array.from(y) };
}
