// Worked cases whose expectations come from trying every sign pattern in rational arithmetic.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertClose } from "../support/close.mjs";
import { refusal, result } from "../support/engine.mjs";
import { asFloat } from "../support/random.mjs";

const cases = ["orthogonal", "correlated"].flatMap((name) =>
  JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8")),
);

function check(request, expectations, name) {
  const refused = expectations.some(([path]) => path === "ok");
  const response = refused ? { ok: false, error: refusal(request) } : { result: result(request) };
  for (const [path, wanted] of expectations) {
    const got = path.split(".").reduce((value, key) => value?.[key], response);
    const message = `${name}: ${path}`;
    if (typeof [wanted].flat()[0] !== "number") assert.deepEqual(got, wanted, message);
    else assertClose(got, wanted, { tolerance: 1e-11, floor: 1, message });
    if (path.endsWith("lasso.coefficients"))
      assert.deepEqual(got.map(Math.sign), wanted.map(Math.sign), message);
  }
}

test("the worked cases are solved exactly", () => {
  for (const { request, expect, name } of cases) check(request, Object.entries(expect), name);
});

test("their raw data give the same answers in floating point", () => {
  const raw = cases.filter(({ request }) => request.design.columns);
  assert.ok(raw.length > 20);
  for (const { request, expect, name } of raw) {
    const inexact = Object.entries(expect).filter(([path]) => !path.includes("exact"));
    check({ ...request, design: asFloat(request.design) }, inexact, name);
  }
});
