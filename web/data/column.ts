import type { Problem } from "./error";
import type { Cell, DecimalMark } from "./grid";

export interface Level {
  label: string;
  /** Every way in which the file writes it. */
  spellings: Cell[];
}

export interface Column {
  name: string;
  /** Its place in the file, from 0. */
  position: number;
  /** Numbers, or indices into `levels`. NaN is missing. */
  values: Float64Array;
  /** For categories, in R's order. The first is the baseline. */
  levels?: Level[];
  /** The categories were read as numbers first. */
  coded?: boolean;
  /** For numbers that are not written as R and Python would write them. */
  decimal?: DecimalMark;
  /** The marks that were taken for missing values. */
  missing: string[];
  /** What was done to its cells, as sentences that the names of the columns can follow. */
  changes: string[];
  /** Why it is not a predictor unless asked for. */
  leftOut?: string;
  /** Why it cannot be used as it is. */
  problem?: Problem;
}

/** A column's cells, with the rows of the file that they came from. */
export interface RawColumn {
  name: string;
  position: number;
  rows: number[];
  cell(index: number): Cell;
}
