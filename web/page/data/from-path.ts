import type { CompareResult, Fit, PathResult, PredictorStatus } from "../../engine/api";
import type { Method } from "./study";

/**
 * A result with one method's fit replaced by stop `k` of its path. What a path does not record, such as the
 * norms and the objective, is left out until the worker has fitted that λ in full.
 */
export function withPathStop(
  result: CompareResult,
  method: Method,
  path: PathResult,
  k: number,
): CompareResult {
  const { scales } = path;
  const coefficients = path.coefficients[k] ?? [];
  const fit = {
    objectiveTex: result[method].objectiveTex,
    whyNotUnique: result[method].whyNotUnique,
    coefficients,
    standardized: scales && { coefficients: coefficients.map((value, j) => value * (scales[j] ?? 1)) },
    lambda: path.lambdas[k],
    intercept: path.intercepts?.[k],
    df: path.df[k],
    rss: path.rss?.[k],
  };
  const predictors =
    method === "ridge"
      ? { ridgeFactor: [] }
      : {
          lassoReduction: [],
          status: Array.from(coefficients, (value): PredictorStatus => (value === 0 ? "dropped" : "kept")),
        };
  return { ...result, [method]: fit as Partial<Fit>, predictors: { ...result.predictors, ...predictors } };
}
