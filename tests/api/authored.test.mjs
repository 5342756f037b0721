import assert from "node:assert/strict";
import { test } from "node:test";
import { refusal, result } from "../support/engine.mjs";

const HOSTILE = String.raw`<b>@ # \frac{1}{2}</b>`;
const problem = {
  design: { xtx: [5, "5/6"], xty: [-7, 2], names: [HOSTILE, "Age"] },
  convention: { rss: "1/2" },
  lambda: "5/2",
  method: "lasso",
  wording: HOSTILE,
};
const multipleChoice = {
  wording: HOSTILE,
  choices: [
    { text: "Ridge", feedback: HOSTILE },
    { text: "The lasso", correct: true },
  ],
  explanation: "It thresholds.",
};

test("an authored problem gets its key, steps, diagnosis and link", () => {
  const question = result({ op: "exercise", problem });
  const solution = result({ op: "solution", problem });
  assert.deepEqual(solution.answers, { lasso1: "-0.9", lasso2: "0" });
  assert.deepEqual(result(question.calculator).lasso.exact.coefficients, ["-9/10", "0"]);
  const graded = result({ op: "grade", problem, answers: { lasso1: "0.9", lasso2: "0" } });
  assert.deepEqual([graded.score, graded.parts[0].mistake], [0.5, "lost-sign"]);

  assert.equal(question.prompt[0].text, HOSTILE);
  assert.ok(question.parts[0].label.includes(HOSTILE));
  const formulas = [...question.prompt, ...question.hints, ...solution.steps].flatMap(({ tex }) => tex ?? []);
  assert.ok(formulas.length > 0 && formulas.every((tex) => !tex.includes("<b>")));
});

test("the shown answers earn full marks for every form of design", () => {
  const columns = [
    [1, 2, 4, 7],
    [3, 1, 4, 1],
  ];
  const designs = [
    {
      xtx: [
        [4, 2],
        [2, 4],
      ],
      ols: [1, -2],
      n: 8,
    },
    {
      xtx: [
        [2, 2],
        [2, 2],
      ],
      xty: [70, 70],
      n: 8,
    },
    { xtx: [1e6], xty: [9], n: 8 },
    { scores: [0.9, -3], n: 8 },
    { columns, y: [2, 3, 9, 11] },
    { columns, y: [2, 3, 9, 11], standardize: "n-1" },
  ];
  for (const design of designs) {
    for (const tuning of [{ method: "ridge" }, { method: "lasso" }, { method: "elasticNet", l1Ratio: 0.5 }]) {
      const request = {
        problem: { design, convention: design.y ? "glmnet" : "mean", lambda: 0.3, ...tuning },
      };
      const { answers } = result({ op: "solution", ...request });
      assert.equal(result({ op: "grade", ...request, answers }).score, 1, JSON.stringify(request));
    }
  }
});

test("a key that would round to zero is asked to more places", () => {
  const tiny = { design: { xtx: [4999], xty: [1] }, convention: "half", lambda: 1, method: "ridge" };
  assert.equal(result({ op: "exercise", problem: tiny }).parts[0].decimals, 4);
});

test("an authored choice keeps its order and its words", () => {
  const question = result({ op: "exercise", multipleChoice });
  assert.deepEqual(question.parts[0].choices, [
    { id: "A", text: "Ridge" },
    { id: "B", text: "The lasso" },
  ]);
  const grade = (choice) => result({ op: "grade", multipleChoice, answers: { choice } }).parts[0];
  assert.deepEqual(
    ["A", " b ", "C", ""].map((choice) => grade(choice).verdict),
    ["incorrect", "correct", "unreadable", "unreadable"],
  );
  assert.equal(grade("A").feedback, HOSTILE);
  assert.equal(result({ op: "solution", multipleChoice }).steps.at(-1).text, "It thresholds.");
});

test("an authoring error names its place", () => {
  const choices = (...list) => ({ multipleChoice: { wording: "?", choices: list } });
  const requests = [
    ["/problem/design/n", { problem: { ...problem, convention: "mean" } }],
    ["/problem/lambda", { problem: { ...problem, lambda: -1 } }],
    ["/problem/lamda", { problem: { ...problem, lamda: 1 } }],
    ["/problem", { problem, family: "elastic-net" }],
    ["/format", { problem, format: "choice" }],
    ["/multipleChoice/choices", choices({ text: "a" }, { text: "b" })],
    ["/multipleChoice/choices", choices({ text: "a", correct: true })],
    ["/multipleChoice/choices/1/text", choices({ text: "a", correct: true }, { text: "a" })],
    ["/multipleChoice/choices/1/text", choices({ text: "a", correct: true }, { text: " " })],
  ];
  for (const [path, request] of requests) assert.equal(refusal({ op: "exercise", ...request }).path, path);
});
