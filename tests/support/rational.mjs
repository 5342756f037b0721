// BigInt fractions for the oracles, which share nothing with the engine.
const gcd = (a, b) => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));

export class Q {
  constructor(top, bottom = 1n) {
    const common = gcd(top, bottom) * (bottom < 0n ? -1n : 1n);
    this.top = top / common;
    this.bottom = bottom / common;
  }
  /** From a whole number, a decimal or "a/b". */
  static of(value) {
    if (value instanceof Q) return value;
    const [top, bottom = "1"] = String(value).split("/");
    const [whole, decimals = ""] = top.split(".");
    return new Q(BigInt(whole + decimals), BigInt(bottom) * 10n ** BigInt(decimals.length));
  }
  add(other) {
    const { top, bottom } = Q.of(other);
    return new Q(this.top * bottom + top * this.bottom, this.bottom * bottom);
  }
  sub(other) {
    return this.add(Q.of(other).mul(-1));
  }
  mul(other) {
    const { top, bottom } = Q.of(other);
    return new Q(this.top * top, this.bottom * bottom);
  }
  div(other) {
    const { top, bottom } = Q.of(other);
    return new Q(this.top * bottom, this.bottom * top);
  }
  get sign() {
    return Number(this.top > 0n) - Number(this.top < 0n);
  }
  get abs() {
    return this.mul(this.sign);
  }
  toNumber() {
    return Number((this.top * 10n ** 60n) / this.bottom) / 1e60;
  }
  toString() {
    return this.bottom === 1n ? `${this.top}` : `${this.top}/${this.bottom}`;
  }
}

export const sum = (values) => values.reduce((total, value) => total.add(value), Q.of(0));
export const dot = (a, b) => sum(a.map((value, i) => value.mul(b[i])));

/** Gauss–Jordan. Returns one solution, with free variables at zero, and the rank; or no solution. */
export function solve(matrix, right) {
  const rows = matrix.map((row, i) => [...row, right[i]]);
  const pivots = [];
  for (let j = 0; j < matrix.length; j++) {
    const rank = pivots.length;
    const found = rows.findIndex((row, i) => i >= rank && row[j].sign !== 0);
    if (found < 0) continue;
    const lead = rows[found].map((value) => value.div(rows[found][j]));
    rows[found] = rows[rank];
    rows.forEach((row, i) => {
      rows[i] = i === rank ? lead : row.map((value, k) => value.sub(lead[k].mul(row[j])));
    });
    pivots.push(j);
  }
  if (rows.slice(pivots.length).some((row) => row.at(-1).sign !== 0)) return { rank: pivots.length };
  const x = matrix.map((_, j) => (pivots.includes(j) ? rows[pivots.indexOf(j)].at(-1) : Q.of(0)));
  return { x, rank: pivots.length };
}
