// Gives each column its type.
import { codesToCategories, toCategories } from "./categories";
import type { Column, RawColumn } from "./column";
import type { DecimalMark, Grid } from "./grid";
import type { Header } from "./header";
import { reasonToLeaveOut } from "./left-out";
import { findColumns, uniqueNames } from "./names";
import { isAmbiguous, looksGrouped, type Survey, survey, toNumbers } from "./numbers";

export interface ColumnOptions {
  /** The decimal mark of columns whose numbers, such as 1,234, could have either. */
  decimal?: DecimalMark;
  /** Columns to read as categories even though they hold numbers. */
  categorical?: string[];
}

export function readColumns(grid: Grid, header: Header, rows: number[], options: ColumnOptions): Column[] {
  const lines = rows.map((row) => grid.rows[row] ?? []);
  const raws = uniqueNames(header.labels).map(
    (name, position): RawColumn => ({
      name,
      position,
      rows,
      cell: (index) => lines[index]?.[position] ?? "",
    }),
  );
  const categorical = new Set(findColumns(raws, options.categorical ?? []));
  const surveyOf = (raw: RawColumn) => survey(raw, grid.marks[raw.position]);

  function toColumn(found: Survey, fileMark?: DecimalMark): Column {
    const column = found.numeric ? toNumbers(found, fileMark) : toCategories(found.raw);
    if (!categorical.has(found.raw)) {
      return {
        ...column,
        leftOut: reasonToLeaveOut(column, header.row === undefined ? undefined : header.labels),
      };
    }
    if (column.levels) return column;
    return column.problem ? toCategories(found.raw) : codesToCategories(column);
  }

  // Programs that write decimal commas separate cells with something else.
  const commaSeparated = "separator" in grid.format && grid.format.separator === ",";
  const marks = new Set<DecimalMark>(commaSeparated ? ["."] : []);
  // A column that must wait for the others' marks is surveyed again, because a survey is too large to keep.
  const settled = raws.map((raw) => {
    const found = surveyOf(raw);
    if (found.numeric && found.mark) marks.add(found.mark);
    return isAmbiguous(found) ? undefined : toColumn(found);
  });
  const [shared] = marks.size === 1 ? marks : [];
  return raws.map((raw, j) => {
    const done = settled[j];
    if (done) return done;
    const found = surveyOf(raw);
    const doubtful = shared && !commaSeparated && looksGrouped(found, shared);
    return toColumn(found, options.decimal ?? (doubtful ? undefined : shared));
  });
}
