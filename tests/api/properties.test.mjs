import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { assertClose } from "../support/close.mjs";
import { result } from "../support/engine.mjs";
import { asFloat, gaussianDesign } from "../support/random.mjs";

const METHODS = ["ols", "ridge", "lasso", "elasticNet"];
const CONVENTIONS = ["half", "mean", "islr", "esl", "sklearn", "glmnet"];
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 2027, numRuns: 60 });

const designs = fc
  .record({ n: fc.integer({ min: 8, max: 40 }), p: fc.constantFrom(1, 2, 5, 12, 70), seed: fc.nat() })
  .map(gaussianDesign);
const lambdas = fc.constantFrom(0.003, 0.05, 0.4, 2);
const compare = (design, lambda, convention = "glmnet") =>
  result({ op: "compare", design, convention, lambda, l1Ratio: 0.6, steps: false });

test("permuting, negating, rescaling and shifting columns does the same to a standardised fit", () => {
  holds(
    designs,
    lambdas,
    fc.array(fc.constantFrom(1, -1, 1e-9, -3e7, 0.1), { minLength: 70, maxLength: 70 }),
    (design, lambda, factors) => {
      const columns = design.columns.map((column, j) => column.map((x) => (x + j) * factors[j])).reverse();
      const [before, after] = [design, { ...design, columns }].map((data) => compare(data, lambda));
      for (const method of METHODS) {
        const restored = after[method].coefficients.toReversed().map((b, j) => b * factors[j]);
        assertClose(restored, before[method].coefficients, { tolerance: 1e-7, message: method });
        assert.equal(after[method].nonzero, before[method].nonzero);
      }
    },
  );
});

test("a converted λ gives the same fit, and converts back", () => {
  const conventions = fc.constantFrom(...CONVENTIONS, { rss: "1/n", lasso: 2 });
  holds(
    designs,
    lambdas,
    conventions,
    conventions,
    fc.constantFrom(...METHODS.slice(1)),
    (data, lambda, from, to, method) => {
      const design = { ...data, standardize: "n" };
      const tuning = { lambda, ...(method === "elasticNet" && { l1Ratio: 0.6 }) };
      const { exact: _, ...converted } = result({ op: "convert", design, method, ...tuning, from, to });
      const fit = (convention, fields) =>
        result({ op: "compare", design, convention, ...fields })[method].coefficients;
      assertClose(fit(to, converted), fit(from, tuning), { tolerance: 1e-8 });
      assertClose(
        result({ op: "convert", design, method, ...converted, from: to, to: from }).lambda,
        lambda,
        { tolerance: 1e-13 },
      );
    },
  );
});

test("exact and floating-point arithmetic agree on everything they report", () => {
  const decimals = fc.array(
    fc.integer({ min: -999, max: 999 }).map((x) => x / 100),
    { minLength: 9, maxLength: 9 },
  );
  holds(
    fc.array(decimals, { minLength: 1, maxLength: 7 }),
    decimals,
    lambdas,
    fc.boolean(),
    (columns, y, lambda, intercept) => {
      const [exact, float] = [{ columns, y, intercept }, asFloat({ columns, y, intercept })].map((design) =>
        compare(design, lambda, "mean"),
      );
      assert.deepEqual(
        [exact.arithmetic, float.arithmetic, float.lasso.exact],
        ["exact", "float", undefined],
      );
      for (const method of METHODS.filter((name) => exact[name].unique)) {
        for (const key of ["coefficients", "intercept", "df", "rss", "l1Norm"]) {
          assertClose(float[method][key], exact[method][key], {
            tolerance: 1e-8,
            floor: 1,
            message: `${method} ${key}`,
          });
        }
      }
    },
  );
});
