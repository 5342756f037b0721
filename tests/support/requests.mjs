import { engine } from "./engine.mjs";
import { awkwardDesign, gaussianDesign, seeded } from "./random.mjs";

const rounded = (values) => Array.from(values, (x) => Number(x.toFixed(2)));

/** Plain JSON requests for every operation, design form and question family. */
export function sampleRequests(seed) {
  const random = seeded(seed);
  const wide = gaussianDesign({ n: 4, p: 66, seed });
  const designs = [
    { xtx: [4, "1/2"], xty: [6, random.between(-9, 9)], n: 8, yty: 200, names: ["a", "b"] },
    {
      xtx: [
        [4, 2],
        [2, 3],
      ],
      ols: [random.between(-3, 3), 0.5],
      n: 5,
    },
    { scores: [1.5, -0.2], curvatures: [2, 1], n: 10 },
    awkwardDesign(random),
    {
      columns: [
        [1, 2, 3, 4, 6],
        [2, 1, 4, 3, 5],
      ],
      y: [1, 3, 2, 6, seed % 9],
      standardize: "n",
    },
    { columns: wide.columns.map(rounded), y: rounded(wide.y) },
  ];
  const requests = designs.flatMap((design) => {
    const named = ["half", "mean", "islr", "esl", "sklearn", ...(design.y ? ["glmnet"] : [])];
    const problem = { design, convention: random.pick([...named, { rss: "1/n", ridge: 2 }]) };
    const method = random.pick(["ridge", "lasso"]);
    const each = (design.columns ?? design.xtx ?? design.scores).map(() => 0.5);
    const lambda = random.between(0, 8) / 4;
    return [
      { op: "compare", ...problem, lambda, l1Ratio: 0.5, derivation: true },
      { op: "path", ...problem, method, lambdas: [3, 2, 1, 0.5, 0.2, 0.1, 0], exact: seed % 2 === 0 },
      { op: "path", ...problem, method: "elasticNet", l1Ratio: 0.3, lambdas: [1, 0.1] },
      { op: "cv", ...problem, method, folds: 2, seed, lambdas: [1, 0.1] },
      { op: "budget", ...problem, method, s: 0.4 },
      { op: "findLambda", ...problem, method, predictor: 0, coefficient: 0.1 },
      { op: "findLambda", ...problem, method: "lasso", keep: 1 },
      { op: "predict", ...problem, method, lambda, rows: [each] },
      { op: "descent", ...problem, method, lambda, sweeps: 3 },
      { op: "risk", ...problem, method, truth: each, sigma2: 2, lambdas: [1] },
      { op: "contours", ...problem, ridge: [1, 1], lasso: [1, 0] },
      { op: "check", ...problem, method, lambda, answers: each.map(() => "1 1/2"), decimals: 2 },
      { op: "convert", design, method, lambda, from: problem.convention, to: "islr" },
      { op: "describe", design },
      { op: "solution", problem: { ...problem, method, lambda, wording: "Find it." } },
    ];
  });
  for (const { id: family, formats } of engine.call({ op: "families" }).result.families) {
    const source = { family, seed, format: random.pick(formats) };
    const { answers } = engine.call({ op: "solution", ...source }).result;
    requests.push(
      { op: "exercise", ...source },
      { op: "solution", ...source },
      { op: "grade", ...source, answers },
    );
  }
  return [
    ...requests,
    { op: "conventions" },
    { op: "cvTable", lambdas: [1, 2], error: [3, 3.1], standardError: [0.2, 0.2] },
    {
      op: "candidates",
      method: "lasso",
      s: 2,
      candidates: [
        { coefficients: [1, 1], rss: 3 },
        { coefficients: [0, 1], rss: 4 },
      ],
    },
    {
      op: "exercise",
      multipleChoice: { wording: "Which?", choices: [{ text: "a", correct: true }, { text: "b" }] },
    },
  ];
}
