// What the page and its worker say to each other. The table's numbers never leave the worker.
import type { Code } from "../../data/code/reproduce";
import type { Problem } from "../../data/error";
import type { Choice } from "../../data/model";
import type { ReadOptions } from "../../data/table";
import type {
  CompareResult,
  ConventionName,
  CvResult,
  PathResult,
  RawDesign,
  Standardize,
} from "../../engine/api";

export const METHODS = ["ridge", "lasso"] as const;
export type Method = (typeof METHODS)[number];
export type ByMethod<T> = Record<Method, T>;

export const byMethod = <T>(make: (method: Method) => T): ByMethod<T> => ({
  ridge: make("ridge"),
  lasso: make("lasso"),
});

export interface Source {
  /** Differs from file to file, so that the worker can tell whether it has read this one. */
  id: number;
  file: File;
  reading: ReadOptions;
}

export interface Settings {
  convention: ConventionName;
  standardize: Standardize;
  intercept: boolean;
  folds: "5" | "10" | "loo";
  seed: number;
}

/** All that determines the results, so that a new worker can take over from a cancelled one. */
export interface Study extends Source, Settings {
  choice: Choice;
}

export interface ColumnSummary {
  name: string;
  /** The number of categories, if it holds categories. */
  levels?: number;
  leftOut?: string;
  problem?: Problem;
}

export interface TableSummary {
  columns: ColumnSummary[];
  sheet?: string;
  sheets: string[];
  notes: string[];
}

export interface Fitted {
  result: CompareResult;
  code: Code;
}

export interface Analysis {
  notes: string[];
  folds: number;
  cv: ByMethod<Omit<CvResult, "folds">>;
  /** At the same values of λ as `cv`. */
  paths: ByMethod<PathResult>;
  /** Each method at its λ of least error. */
  tuned: Fitted;
  /** The predictors, in the order in which the lasso takes them in. */
  ranking: number[];
  /** Of the first in the ranking, and then the response. */
  correlations: { names: string[]; values: ArrayLike<number>[] };
  /** The numbers themselves, if the calculator has room for them. */
  small?: RawDesign;
}
