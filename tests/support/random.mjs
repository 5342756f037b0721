/** A seeded source of test data (a 32-bit linear congruential generator, mixed). */
export function seeded(seed) {
  let state = seed;
  const uniform = () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x45d9f3b);
    return (((mixed ^ (mixed >>> 15)) >>> 0) + 0.5) / 2 ** 32;
  };
  const between = (low, high) => low + Math.floor(uniform() * (high - low + 1));
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  return { uniform, between, normal, pick: (items) => items[between(0, items.length - 1)] };
}

/**
 * Gaussian columns with correlation rho between every pair or, with `chain`, between neighbours.
 * True coefficients alternate in sign and decay, unless `dense`. The signal-to-noise ratio is 3.
 */
export function gaussianDesign({ n, p, rho = 0.5, chain = false, dense = false, seed = 1 }) {
  const { normal } = seeded(seed);
  let shared = Float64Array.from({ length: n }, normal);
  const [carried, fresh] = chain ? [rho, Math.sqrt(1 - rho * rho)] : [Math.sqrt(rho), Math.sqrt(1 - rho)];
  const signal = new Float64Array(n);
  const columns = Array.from({ length: p }, (_, j) => {
    const column = shared.map((value) => carried * value + fresh * normal());
    if (chain) shared = column;
    const beta = dense ? normal() : (-1) ** j * Math.exp(-j / 10);
    for (let i = 0; i < n; i++) signal[i] += beta * column[i];
    return column;
  });
  const noise = Math.hypot(...signal.slice(0, 1000)) / Math.sqrt(Math.min(n, 1000)) / 3;
  return { columns, y: signal.map((value) => value + noise * normal()) };
}

/** Small whole numbers, rich in ties, repeated columns and lost rank. */
export function awkwardDesign(random, mostPredictors = 4) {
  const n = random.between(2, 6);
  const size = random.pick([1, 1, 2, 3]);
  const draw = () => Array.from({ length: n }, () => random.between(-size, size));
  const columns = [draw()];
  for (let p = random.between(2, mostPredictors); columns.length < p; ) {
    const [a, b] = [random.pick(columns), random.pick(columns)];
    const [u, v] = random.pick([
      [1, 0],
      [-1, 0],
      [2, 0],
      [1, 1],
      [1, -1],
      [0.5, 0.5],
      [2, -1],
      [0, 0],
    ]);
    columns.push(random.uniform() < 0.35 ? a.map((value, i) => u * value + v * b[i] + 0) : draw());
  }
  return {
    columns,
    y: draw().map((value) => value * random.between(1, 2)),
    intercept: random.uniform() < 0.6,
  };
}

export const asFloat = ({ columns, y, ...rest }) => ({
  ...rest,
  columns: columns.map((column) => Float64Array.from(column)),
  y: Float64Array.from(y),
});
