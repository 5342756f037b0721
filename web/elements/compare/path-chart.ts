import type { PathResult } from "../../engine/api";
import type { Series } from "../chart/spec";

/** More labelled lines than this cannot be told apart. */
const MOST_LABELLED = 12;

/**
 * A line for each predictor, in order, against λ. The largest get a label, a colour and a dash pattern, and
 * the rest are faint. With `scales` (a path's own) the coefficients are on the standardised scale.
 */
export function pathSeries(path: PathResult, names: readonly string[], scales?: ArrayLike<number>): Series[] {
  const lines = names.map((_, j) => {
    const y = new Float64Array(path.lambdas.length);
    let size = 0;
    for (let k = 0; k < y.length; k++) {
      const value = (path.coefficients[k]?.[j] ?? 0) * (scales?.[j] ?? 1);
      y[k] = value;
      size = Math.max(size, Math.abs(value));
    }
    return { j, y, size };
  });
  const largest = new Set(lines.toSorted((a, b) => b.size - a.size).slice(0, MOST_LABELLED));
  let labelled = 0;
  return lines.map((line): Series => {
    const { j, y, size } = line;
    if (!largest.has(line)) return { x: size > 0 ? path.lambdas : [], y, tone: "ols", faint: true };
    const tone = labelled++;
    return { x: path.lambdas, y, label: names[j], tone, dash: tone < 6 ? 0 : 1 };
  });
}
