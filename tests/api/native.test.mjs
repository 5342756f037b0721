import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/shell.mjs";
import { assertClose } from "../support/close.mjs";
import { assertMatchesSchema, engine } from "../support/engine.mjs";
import { sampleRequests } from "../support/requests.mjs";

/** Doubles may differ in the last bits, where the two C libraries' exp and erfc do. Everything else may not. */
function assertSame(a, b, message) {
  if (typeof a === "number") assertClose(a, b, { tolerance: 1e-11, floor: 1, message });
  else if (typeof a !== "object" || a === null) assert.equal(a, b, message);
  else {
    assert.deepEqual(Object.keys(a), Object.keys(b), message);
    for (const key of Object.keys(a)) assertSame(a[key], b[key], message);
  }
}

test("the native build under sanitizers answers every operation as the WebAssembly one does", () => {
  const requests = [1, 2, 3, 4].flatMap(sampleRequests);
  const lines = requests.map((request) => JSON.stringify(request));
  const options = { input: lines.join("\n"), encoding: "utf8", maxBuffer: 1e8 };
  const native = execFileSync(join(root, "build/native/shrinklab_lines"), options).trim().split("\n");
  const answered = new Set();
  lines.forEach((line, i) => {
    const response = JSON.parse(engine.call(line));
    assertMatchesSchema("ApiResponse", response);
    assertSame(JSON.parse(native[i]), response, line.slice(0, 300));
    if (response.ok) answered.add(requests[i].op);
  });
  assert.deepEqual(answered, new Set(requests.map(({ op }) => op)));
});
