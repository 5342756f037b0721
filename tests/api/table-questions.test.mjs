import assert from "node:assert/strict";
import { test } from "node:test";
import { refusal, result } from "../support/engine.mjs";

const candidates = [
  { coefficients: [3, -2], rss: 10 },
  { coefficients: [2, 0], rss: 16 },
  { coefficients: ["1/2", "-1/2"], rss: 25 },
];
const choose = (method, rule) => result({ op: "candidates", method, candidates, ...rule });

test("candidates under a penalty, with exact ties", () => {
  const tie = choose("lasso", { convention: "islr", lambda: 2 });
  assert.deepEqual(
    [tie.best, tie.objectives],
    [
      [0, 1],
      [20, 20, 27],
    ],
  );
  assert.deepEqual(choose("lasso", { convention: "half", lambda: 2 }).best, [1]);
  assert.deepEqual(choose("ridge", { convention: "mean", lambda: 1, n: 3 }).exact.objectives, [
    "49/6",
    "14/3",
    "53/12",
  ]);
});

test("candidates under a budget, with equality allowed", () => {
  assert.deepEqual(
    [5, 4.9, 1, 0.9].map((s) => choose("lasso", { s }).best),
    [[0], [1], [2], []],
  );
  assert.deepEqual(choose("ridge", { s: 5 }).norms, [13, 4, 0.5]);
});

const cv = {
  op: "cvTable",
  lambdas: [10, 0.1, 1, 5],
  error: [0.9, 0.75, 0.7, 0.8],
  standardError: [0.3, 0.1, 0.1, 0.1],
};

test("a cross-validation table in any order, where 0.7 + 0.1 is 0.8", () => {
  const { lambdaMin, lambda1se, limit } = result(cv);
  assert.deepEqual([lambdaMin, lambda1se, limit], [1, 5, 0.8]);
});

test("a bad table names its cell", () => {
  const base = { op: "candidates", method: "lasso", candidates };
  const requests = {
    "/n": { ...base, convention: "mean", lambda: 1 },
    "/convention": { ...base, convention: "glmnet", lambda: 1, n: 5 },
    "/s": { ...base, s: 1, lambda: 1 },
    "/candidates/3/coefficients": {
      ...base,
      s: 1,
      candidates: [...candidates, { coefficients: [1], rss: 1 }],
    },
    "/error": { ...cv, error: [1, 2] },
    "/standardError/1": { ...cv, standardError: [1, -1, 1, 1] },
    "/lambdas/2": { ...cv, lambdas: [1, 2, 1, 3] },
  };
  for (const [path, request] of Object.entries(requests)) assert.equal(refusal(request).path, path);
});
