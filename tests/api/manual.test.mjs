// Runs the examples of the API pages. A line `expression; // JSON` claims that the two are equal.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../support/engine.mjs";
import { examplesIn } from "../support/manual.mjs";

for (const page of ["api.md", "conventions.md"]) {
  test(`the examples in ${page} give what they say`, () => {
    for (const example of examplesIn(page, "js")) {
      const code = example
        .replace(/^import .*|^const engine = .*/gm, "")
        .replace(/^(.+); \/\/ (.+)$/gm, "assert.deepEqual($1, $2);");
      assert.match(code, /assert/);
      new Function("engine", "assert", code)(engine, assert);
    }
  });
}
