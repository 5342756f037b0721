import assert from "node:assert/strict";
import { test } from "node:test";
import { refusal, result } from "../support/engine.mjs";

const problem = (method, xtx, xty, lambda, more) => ({
  design: { xtx, xty },
  convention: "half",
  lambda,
  method,
  ...more,
});
const check = (setup, ...answers) => result({ op: "check", ...setup, answers });
const outcome = (part) => [part.verdict, part.mistake].filter(Boolean).join(" ");

function assertOutcomes(setup, expected) {
  for (const [answer, wanted] of expected)
    assert.equal(outcome(check(setup, answer).parts[0]), wanted, String(answer).slice(0, 40));
}

test("precision: extra digits never hurt, and too few ask again", () => {
  assertOutcomes(problem("ridge", [9], [6], 4), [
    [6 / 13, "correct"],
    ["0.4611", "correct"],
    ["0.461", "incorrect"],
    ["0.5", "imprecise"],
    [0.46, "imprecise"],
    ["0.460", "incorrect"],
    ["-0.462", "incorrect"],
    ["0", "incorrect"],
  ]);
  assertOutcomes(problem("ridge", [9], [6], 4, { decimals: 2 }), [["0.46", "correct"]]);
  assertOutcomes(problem("ridge", [9], [6], 4, { decimals: 5 }), [["0.462", "imprecise"]]);
});

test("zero is special", () => {
  assertOutcomes(problem("lasso", [3], ["0.3"], "0.3"), [
    ["-0.000", "correct"],
    ["1e-12", "incorrect not-exactly-zero"],
    ["-0.004", "incorrect not-exactly-zero"],
    ["0.3", "incorrect"],
  ]);
  assertOutcomes(problem("ridge", [4999], [1], 1), [
    ["0.0002", "correct"],
    ["0", "incorrect swapped-method"],
    ["-0.0001", "incorrect"],
  ]);
});

test("absurd answers are unreadable, never refused", () => {
  const absurd = ["9".repeat(100_000), "1e999999", "1e200", "(".repeat(5000), "<b>1</b>", "   "];
  assertOutcomes(
    problem("ridge", [9], [6], 4),
    absurd.map((answer) => [answer, "unreadable"]),
  );
});

test("feedback uses the learner's numbers and does not give the key away", () => {
  const [part] = check(problem("lasso", [5], [-7], 2.5), "-4.5").parts;
  assert.match(part.feedback, /-4\.5.*−7.*2\.5/);
  assert.doesNotMatch(part.feedback, /0\.9/);
  assert.match(check(problem("lasso", [5], [-7], 2.5), "-1.15").parts[0].feedback, /RSS \+ λΣ\|β\|.*islr/);
});

test("a slip is still recognised after rounding to two digits", () => {
  assertOutcomes(problem("lasso", [5], [-7], 2.5), [["-0.93", "incorrect swapped-method"]]);
});

test("two mistakes with one value are both described and neither is claimed", () => {
  const [part] = check(problem("lasso", [2], [3], 2), "1").parts;
  assert.equal(outcome(part), "incorrect");
  assert.match(part.feedback, /islr.*or by thresholding 3 at 2/);
});

test("scores, raw data, correlation and the elastic net are diagnosed in their own terms", () => {
  const scores = {
    design: { scores: [0.9], curvatures: [2], n: 50 },
    convention: "mean",
    lambda: 0.2,
    method: "lasso",
  };
  assertOutcomes(scores, [
    ["0.35", "correct"],
    ["0.7", "incorrect forgot-to-divide"],
    ["0.25", "incorrect thresholded-ols"],
  ]);
  const raw = {
    design: { columns: [[0, 0, 4, 4]], y: [1, 3, 7, 9], standardize: "n" },
    convention: "islr",
    lambda: 1,
    method: "ridge",
  };
  assertOutcomes(raw, [
    ["1.2", "correct"],
    ["2.4", "incorrect wrong-scale"],
    ["1.5", "incorrect not-shrunk"],
  ]);
  assertOutcomes(problem("elasticNet", [4], [10], 2, { l1Ratio: 0.5 }), [
    ["1.8", "correct"],
    ["2", "incorrect swapped-method"],
  ]);
  const marked = check(
    problem(
      "lasso",
      [
        [4, 2],
        [2, 4],
      ],
      [10, 8],
      1,
    ),
    "2.25",
    "5/6",
  );
  assert.deepEqual(marked.parts.map(outcome), ["incorrect ignored-correlation", "correct"]);
  assert.equal(marked.score, 0.5);
});

test("any minimiser is right when there are many", () => {
  const twins = problem(
    "lasso",
    [
      [2, 2],
      [2, 2],
    ],
    [7, 7],
    1,
  );
  for (const answers of [
    [3, 0],
    [0, 3],
    ["1/3", "2.667"],
  ])
    assert.equal(check(twins, ...answers).score, 1);
  for (const answers of [
    [4, -1],
    [1, 1],
    [3, 3],
  ])
    assert.ok(check(twins, ...answers).score < 1);
});

test("a later part that follows from a wrong answer earns its credit", () => {
  for (let seed = 0; seed < 30; seed++) {
    const id = { family: "one-predictor", seed };
    const { parts, calculator } = result({ op: "exercise", ...id });
    const { columns, y } = calculator.design;
    if (!columns) continue;
    const [meanX, meanY] = [columns[0], y].map((values) => values.reduce((a, b) => a + b) / values.length);
    const intercept = meanY - 17 * meanX;
    const prediction = intercept + 17 * Number(parts[2].label.match(/\d+$/)[0]);
    const grade = (answers) =>
      result({ op: "grade", ...id, answers }).parts.map((part) => part.followsThrough ?? part.verdict);
    assert.deepEqual(grade({ slope: 17, intercept, prediction }), ["incorrect", true, true]);
    assert.deepEqual(grade({ slope: 17, intercept: intercept + 1, prediction }), [
      "incorrect",
      "incorrect",
      "incorrect",
    ]);
    assert.deepEqual(grade({ intercept }), ["unreadable", "incorrect", "unreadable"]);
  }
});

test("no earlier answer can break the marking of a later part", () => {
  for (const { id: family } of result({ op: "families" }).families) {
    for (let seed = 0; seed < 8; seed++) {
      const { parts } = result({ op: "exercise", family, seed });
      for (const answer of ["0", "-4", "1e-300", "99999999999999/7", "b"]) {
        const answers = Object.fromEntries(parts.map(({ id }) => [id, answer]));
        assert.equal(result({ op: "grade", family, seed, answers }).parts.length, parts.length);
      }
    }
  }
});

test("bad requests name their field", () => {
  const id = { family: "elastic-net", seed: 1 };
  const requests = {
    "/answers": { op: "check", ...problem("ridge", [1, 2], [1, 2], 1), answers: [1] },
    "/decimals": { op: "check", ...problem("ridge", [1], [1], 1), answers: [1], decimals: -1 },
    "/family": { op: "exercise", family: "elastic", seed: 1 },
    "/seed": { op: "solution", ...id, seed: 1.5 },
    "/format": { op: "exercise", family: "true-statements", seed: 1, format: "typed" },
    "/answers/nope": { op: "grade", ...id, answers: { nope: 1 } },
  };
  for (const [path, request] of Object.entries(requests)) assert.equal(refusal(request).path, path);
});
