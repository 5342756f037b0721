// Floating-point answers by general methods, which share nothing with the engine's closed forms.

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const dot = (a, b) => sum(a.map((value, i) => value * b[i]));
export const mean = (values) => sum(values) / values.length;
export const centre = (values) => values.map((value) => value - mean(values));
export const diagonal = (values) => values.map((value, j) => values.map((_, k) => (j === k ? value : 0)));
export const crossProducts = (columns, y) => ({
  gram: columns.map((a) => columns.map((b) => dot(a, b))),
  xty: columns.map((column) => dot(column, y)),
});

/** Minimises rss·RSS + sizes·Σ|β| + squares·Σβ² by coordinate descent, comparing each step's three candidates. */
export function minimise({ gram, xty }, { rss = 1, sizes = 0, squares = 0 } = {}) {
  const beta = xty.map(() => 0);
  for (let sweep = 0, moved = 1; moved > 1e-14 && sweep < 1e5; sweep++) {
    moved = 0;
    for (const [j, row] of gram.entries()) {
      const linear = -2 * rss * (xty[j] - dot(row, beta) + row[j] * beta[j]);
      const quadratic = rss * row[j] + squares;
      const cost = (b) => quadratic * b * b + linear * b + sizes * Math.abs(b);
      const best = [sizes, -sizes]
        .map((slope) => -(linear + slope) / (2 * quadratic))
        .reduce((a, b) => (cost(b) < cost(a) - 1e-18 ? b : a), 0);
      moved = Math.max(moved, Math.abs(best - beta[j]));
      beta[j] = best;
    }
  }
  return beta;
}

/** The point where a test that is false for small positive values turns true. */
export function bisect(isPast) {
  let [low, high] = [0, 1e6];
  for (let step = 0; step < 70; step++) {
    const middle = (low + high) / 2;
    if (isPast(middle)) high = middle;
    else low = middle;
  }
  return high;
}

export const isZero = (value) => Math.abs(value) < 1e-9;
export const indexOfLeast = (values) => values.indexOf(Math.min(...values));
