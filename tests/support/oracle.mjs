// Exact minimisers of RSS/2 + l1·Σ|β| + (l2/2)·Σβ² by brute force.
import { dot, Q, solve, sum } from "./rational.mjs";

export function crossProducts({ columns, y, intercept = true }) {
  const centre = (values) => {
    const exact = Array.from(values, Q.of);
    const mean = intercept ? sum(exact).div(exact.length) : 0;
    return exact.map((value) => value.sub(mean));
  };
  const x = columns.map(centre);
  const response = centre(y);
  return { gram: x.map((a) => x.map((b) => dot(a, b))), xty: x.map((a) => dot(a, response)) };
}

const withRidge = (gram, l2) =>
  gram.map((row, j) => row.map((value, k) => (j === k ? value.add(l2) : value)));

/** With l2 = 0 this is the shortest least-squares fit, which is the one of the form G·w. */
export function ridge({ gram, xty }, l2) {
  if (Q.of(l2).sign > 0) return { beta: solve(withRidge(gram, l2), xty).x, unique: true };
  const squared = gram.map((a) => gram.map((b) => dot(a, b)));
  const { x, rank } = solve(squared, xty);
  return { beta: gram.map((row) => dot(row, x)), unique: rank === gram.length };
}

/** Every minimiser whose nonzero columns are independent. They are the corners of the set of all minimisers. */
export function lassoCorners({ gram, xty }, l1, l2 = 0) {
  const matrix = withRidge(gram, l2);
  const corners = [];
  for (let pattern = 0; pattern < 3 ** gram.length; pattern++) {
    const signs = gram.map((_, j) => (Math.floor(pattern / 3 ** j) % 3) - 1);
    const active = signs.flatMap((sign, j) => (sign ? [j] : []));
    const { x, rank } = solve(
      active.map((j) => active.map((k) => matrix[j][k])),
      active.map((j) => xty[j].sub(Q.of(l1).mul(signs[j]))),
    );
    if (rank < active.length || active.some((j, a) => x[a].sign !== signs[j])) continue;
    const beta = signs.map((sign, j) => (sign ? x[active.indexOf(j)] : Q.of(0)));
    if (matrix.every((row, j) => xty[j].sub(dot(row, beta)).abs.sub(l1).sign <= 0)) corners.push(beta);
  }
  return corners;
}
