import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";
import whole from "temml";
import { bundleOptions } from "../../tools/bundle.mjs";
import { root } from "../../tools/shell.mjs";
import { engine, result } from "../support/engine.mjs";

const { outputFiles } = await build({
  ...bundleOptions,
  stdin: { contents: 'export { default } from "temml"', resolveDir: root },
  format: "esm",
  write: false,
});
const { default: trimmed } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

function assertTypesetAlike(responses) {
  const formulas = new Set();
  JSON.stringify(responses, (key, value) => {
    if (/^tex$|Tex$/.test(key)) for (const tex of [value].flat()) formulas.add(tex);
    return value;
  });
  assert.ok(formulas.size > 100);
  const options = { wrap: "tex", throwOnError: true };
  for (const tex of formulas)
    assert.equal(trimmed.renderToString(tex, options), whole.renderToString(tex, options), tex);
}

test("the trimmed Temml lacks what we never use", () => {
  assert.throws(() => trimmed.renderToString(String.raw`\boxed{\spadesuit}`, { throwOnError: true }));
});

test("it typesets the calculator's working as the whole library does", () => {
  const requests = ["orthogonal", "correlated"]
    .flatMap((name) => JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8")))
    .map(({ request }) => request)
    .filter(({ op }) => op === "compare");
  const variants = ({ design, convention, ...rest }) => [
    { design, convention, ...rest, derivation: true, l1Ratio: 0.5 },
    ...["ridge", "lasso"].flatMap((method) => [
      { op: "descent", design, convention, method, lambda: 1 },
      { op: "budget", design, convention, method, s: 1 },
    ]),
  ];
  assertTypesetAlike(
    [{ op: "conventions" }, ...requests.flatMap(variants)].map((request) => engine.call(request)),
  );
});

test("it typesets every family's questions and solutions as the whole library does", () => {
  const draws = result({ op: "families" }).families.flatMap(({ id }) =>
    Array.from({ length: 20 }, (_, seed) => ({ family: id, seed })),
  );
  assertTypesetAlike(
    draws.flatMap((draw) => ["exercise", "solution"].map((op) => engine.call({ op, ...draw }))),
  );
});
