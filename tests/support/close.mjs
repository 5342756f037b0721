import assert from "node:assert/strict";

/** Numbers or lists agree to a share of the largest expected size, or of `floor` if that is larger. */
export function assertClose(actual, expected, { tolerance = 1e-9, floor = 0, message = "" } = {}) {
  const list = (value) => (typeof value === "number" ? [value] : Array.from(value));
  const [got, wanted] = [list(actual), list(expected)];
  const scale = wanted.reduce((largest, value) => Math.max(largest, Math.abs(value)), floor);
  const close =
    got.length === wanted.length && got.every((x, i) => Math.abs(x - wanted[i]) <= tolerance * scale);
  if (!close) assert.fail(`${message} got ${got.slice(0, 12)}, wanted ${wanted.slice(0, 12)}`);
}
