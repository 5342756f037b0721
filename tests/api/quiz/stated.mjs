// The design and the objective that a question states, and the fit that they give.
import { diagonal, minimise } from "./algebra.mjs";

export const weights = (q, method, lambda = q.lambda) => q.objectives[method][0](lambda, q.n, q.alpha);
export const fit = (q, design, method, lambda) => minimise(design, weights(q, method, lambda));
export const methodOf = (q) => Object.keys(q.objectives).find((method) => q.objectives[method].length);

export function summaries(q) {
  const scale = q.column("Score xᵀy/n") ? (q.n ?? 1) : 1;
  const lengths = q.column("xᵀx") ?? q.column("Curvature xᵀx/n");
  const gram = lengths ? diagonal(lengths.map((d) => d * scale)) : [q.column("x₁"), q.column("x₂")];
  return { gram, xty: (q.column("xᵀy") ?? q.column("Score xᵀy/n")).map((z) => z * scale) };
}
