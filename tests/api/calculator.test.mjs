import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose } from "../support/close.mjs";
import { refusal, result } from "../support/engine.mjs";
import { gaussianDesign } from "../support/random.mjs";

const orthogonal = { design: { xtx: [4, 2, 5], xty: [6, -2, 1], yty: 20, n: 10 }, convention: "islr" };
const correlated = {
  design: {
    columns: [
      [2, 1, 0, 1],
      [1, 3, 2, 1],
      [0, 3, 3, 0],
    ],
    y: [1, 6, 1, 1],
  },
  convention: "islr",
};
const allText = (blocks) => blocks.flatMap(({ text = "", tex = [] }) => [text, ...tex]).join("\n");

test("compare reports each predictor and each fit", () => {
  const { predictors, ridge, lasso, conversions } = result({ op: "compare", ...orthogonal, lambda: 4 });
  assert.deepEqual(predictors.status, ["kept", "threshold", "dropped"]);
  assert.deepEqual(predictors.exact.ridgeFactor, ["1/2", "1/3", "5/9"]);
  assert.deepEqual(predictors.exact.lassoReduction, ["1/2", "1", "1/5"]);
  assert.deepEqual(predictors.exact.dropLambda, ["12", "4", "2"]);
  // β = (1, 0, 0), so RSS = 20 − 2·6 + 4.
  assert.deepEqual(
    [lasso.exact.rss, lasso.exact.penalty, lasso.exact.objective, lasso.exact.df],
    ["12", "4", "16", "1"],
  );
  assert.equal(ridge.exact.df, "25/18");
  const half = conversions.find(({ convention }) => convention === "half");
  assert.deepEqual(half.exact, { ridge: "4", lasso: "2" });
  assert.deepEqual(conversions.at(-1), { convention: "glmnet" });
});

test("steps keep to the notation given, and name the trap", () => {
  const steps = (design, convention) =>
    allText(result({ op: "compare", design, convention, lambda: 1, derivation: true }).steps);
  const scores = steps({ scores: [1.5], curvatures: [2], n: 10 }, "mean");
  assert.match(scores, /\\frac\{1\.5 - 1\}\{2\} = 0\.25/);
  assert.doesNotMatch(scores, /d_j|cross-product/);
  assert.match(steps({ xtx: [4], xty: [6] }, "islr"), /threshold is 0\.5, not λ = 1/);
});

test("a name never enters TeX", () => {
  const names = ["\\href{x}{y}", "@#", "<b>"];
  const { steps } = result({
    op: "compare",
    ...correlated,
    design: { ...correlated.design, names },
    lambda: 5,
  });
  assert.ok(steps.some(({ text }) => text?.includes("@#")));
  assert.doesNotMatch(steps.flatMap(({ tex = [] }) => tex).join(), /href|@|<b>/);
});

test("custom multipliers state any objective", () => {
  const fit = (convention) => result({ op: "compare", design: orthogonal.design, convention, lambda: 0.3 });
  assert.deepEqual(fit({ rss: "1/(2n)", ridge: "1/2" }).ridge.exact, fit("mean").ridge.exact);
  assert.deepEqual(fit({ rss: "1/n" }).lasso.exact.coefficients, ["9/8", "-1/4", "0"]);
  for (const rss of ["1/2n", "n+1", 0, "half"]) {
    assert.equal(
      refusal({ op: "compare", ...orthogonal, convention: { rss }, lambda: 1 }).path,
      "/convention/rss",
    );
  }
});

test("the elastic net follows each package's mix", () => {
  const net = (convention) =>
    result({ op: "compare", design: { xtx: [4], xty: [6], n: 4 }, convention, lambda: 1, l1Ratio: 0.25 })
      .elasticNet.exact;
  assert.deepEqual(net("sklearn").coefficients, ["5/7"]); // (6 − 1) / (4 + 3)
  assert.deepEqual(net("islr").coefficients, ["47/38"]); // (6 − 1/8) / (4 + 3/4)
});

test("convert needs only what the conversion depends on", () => {
  const convert = { op: "convert", method: "lasso", lambda: 3, from: "half" };
  assert.equal(result({ ...convert, to: "islr" }).exact.lambda, "6");
  assert.equal(result({ ...convert, from: "mean", to: "glmnet" }).exact.lambda, "3");
  assert.equal(result({ ...convert, to: "mean", n: 9 }).exact.lambda, "1/3");
  assert.equal(refusal({ ...convert, to: "mean" }).path, "/n");
  assert.equal(refusal({ ...convert, method: "ridge", to: "glmnet", n: 9 }).path, "/design");
});

test("path gives exact knots, events, and rows in the order asked", () => {
  const path = result({ op: "path", ...orthogonal, method: "lasso", lambdas: [0, 12, 3] });
  assert.deepEqual(path.exact.knots, ["12", "4", "2"]);
  assert.deepEqual(path.exact.coefficients, [
    ["3/2", "-1", "1/5"],
    ["0", "0", "0"],
    ["9/8", "-1/4", "0"],
  ]);
  const { events } = result({ op: "path", ...correlated, method: "lasso" });
  assert.deepEqual(
    events.filter(({ predictor }) => predictor === 2).map(({ enters }) => enters),
    [true, false, true],
  );
  const ridge = result({ op: "path", ...orthogonal, method: "ridge" });
  assert.deepEqual(ridge.lambdas, [50, 20, 10, 5, 2, 1, 0.5, 0.2, 0.1, 0.05, 0]);
});

test("findLambda solves backwards", () => {
  const find = (problem, fields) => result({ op: "findLambda", ...problem, method: "lasso", ...fields });
  assert.match(find(orthogonal, { keep: 1 }).summary, /4 ≤ λ < 12/);
  assert.match(find(orthogonal, { predictor: 1, coefficient: 0 }).summary, /λ ≥ 4/);
  assert.equal(find(orthogonal, { predictor: 0, coefficient: "5/4" }).ranges[0].exact.from, "2");
  assert.equal(
    find(orthogonal, { method: "ridge", predictor: 1, coefficient: -0.25 }).ranges[0].exact.from,
    "6",
  );
  assert.deepEqual(find(orthogonal, { predictor: 0, coefficient: -1 }).ranges, []);
  assert.deepEqual(find({ ...orthogonal, design: { xtx: [1, 1], xty: [2, -2] } }, { keep: 1 }).ranges, []);
  // This coefficient rises and then falls, under both methods.
  for (const method of ["ridge", "lasso"]) {
    const { ranges } = find(correlated, { method, predictor: 2, coefficient: 0.1 });
    assert.equal(ranges.length, 2);
    for (const { from } of ranges) {
      assertClose(result({ op: "compare", ...correlated, lambda: from })[method].coefficients[2], 0.1);
    }
  }
});

test("a budget is spent exactly, or not binding", () => {
  const problem = { design: gaussianDesign({ n: 40, p: 6 }), convention: "mean" };
  for (const [method, norm] of [
    ["ridge", "l2NormSquared"],
    ["lasso", "l1Norm"],
  ]) {
    const { fit, lambda } = result({ op: "budget", ...problem, method, s: 0.7 });
    assertClose(fit[norm], 0.7, { tolerance: 1e-12 });
    assertClose(fit.coefficients, result({ op: "compare", ...problem, lambda })[method].coefficients);
    const loose = result({ op: "budget", ...problem, method, s: 1000 });
    assert.deepEqual([loose.lambda, loose.binding], [0, false]);
    assert.equal(result({ op: "budget", ...problem, method, s: 0 }).fit.nonzero, 0);
  }
  // The shortest least-squares fit, (1/5, 2/5), would be over this budget.
  const design = {
    columns: [
      [1, -1],
      [2, -2],
    ],
    y: [1, -1],
  };
  const { fit } = result({ op: "budget", design, convention: "half", method: "lasso", s: 0.55 });
  assert.deepEqual(fit.exact.coefficients, ["0", "1/2"]);
});

test("separate thresholding and coordinate descent are measured against the minimum", () => {
  const problem = {
    design: {
      xtx: [
        [4, 2],
        [2, 3],
      ],
      xty: [6, 1],
    },
    convention: "half",
    lambda: 0.5,
  };
  const objective = ([a, b]) =>
    2 * a * a + 2 * a * b + 1.5 * b * b - 6 * a - b + 0.5 * (Math.abs(a) + Math.abs(b));
  const { separate, lasso } = result({ op: "compare", ...problem });
  assert.deepEqual(separate.exact.coefficients, ["11/8", "1/6"]);
  const { sweeps } = result({ op: "descent", ...problem, method: "lasso", sweeps: 20 });
  assert.deepEqual(sweeps[0].exact.coefficients, ["11/8", "-5/12"]);
  for (const { coefficients, excess } of [separate, ...sweeps]) {
    assertClose(excess, objective(coefficients) - objective(lasso.coefficients), { floor: 1 });
  }
  assertClose(sweeps.at(-1).coefficients, lasso.coefficients, { tolerance: 1e-8 });
});

test("predict applies the fit to new rows", () => {
  const design = { columns: [[1, 2, 3]], y: [2, 4, 6] };
  const request = { op: "predict", design, convention: "islr", method: "lasso", lambda: 2 };
  assert.deepEqual(result({ ...request, rows: [[0], ["1/3"]] }).exact.predictions, ["1", "3/2"]);
  assert.equal(refusal({ ...request, rows: [[0], [1, 2]] }).path, "/rows/1");
});

test("ridge's bias and variance match an average over every sign of the errors", () => {
  const { columns } = correlated.design;
  const truth = [1, -2, 0.5];
  const fits = Array.from({ length: 16 }, (_, signs) => {
    const y = [0, 1, 2, 3].map((i) =>
      truth.reduce((sum, b, j) => sum + b * columns[j][i], (signs >> i) & 1 ? 2 : -2),
    );
    return result({ op: "compare", design: { columns, y, standardize: "n" }, convention: "islr", lambda: 3 })
      .ridge.coefficients;
  });
  const mean = (value) => fits.reduce((sum, fit) => sum + value(fit), 0) / fits.length;
  const total = (value) => truth.reduce((sum, _, j) => sum + value(j), 0);
  const design = { ...correlated.design, standardize: "n" };
  const risk = result({
    op: "risk",
    design,
    convention: "islr",
    method: "ridge",
    truth,
    sigma2: 4,
    lambdas: [3],
  });
  assertClose(
    risk.biasSquared,
    total((j) => (mean((fit) => fit[j]) - truth[j]) ** 2),
  );
  assertClose(
    risk.mse,
    total((j) => mean((fit) => (fit[j] - truth[j]) ** 2)),
  );
});

test("the lasso's bias and variance match numerical integration", () => {
  let [bias, mse] = [0, 0];
  for (let u = -9, step = 1e-4; u < 9; u += step) {
    const z = 4 * -0.8 + Math.sqrt(4 * 3) * u;
    const error = (Math.sign(z) * Math.max(Math.abs(z) - 2, 0)) / 4 + 0.8;
    const weight = (step * Math.exp((-u * u) / 2)) / Math.sqrt(2 * Math.PI);
    bias += weight * error;
    mse += weight * error * error;
  }
  const request = { op: "risk", convention: "half", method: "lasso", sigma2: 3, lambdas: [2] };
  const risk = result({ ...request, design: { xtx: [4], xty: [1] }, truth: [-0.8] });
  assertClose([risk.biasSquared[0], risk.mse[0]], [bias * bias, mse], { tolerance: 1e-7 });
  assert.equal(refusal({ ...request, design: correlated.design, truth: [1, 1, 1] }).code, "unsupported");
});

test("a contour has one RSS all round, and describe gives correlations", () => {
  const design = {
    columns: [
      [1, 2, 3, 4, 5],
      [2, 1, 4, 3, 5],
    ],
    y: [1, 3, 2, 6, 8],
  };
  const { lasso } = result({ op: "contours", design, convention: "islr", ridge: [1, 1], lasso: [1.2, 0] });
  const rss = (a, b) =>
    design.y.reduce(
      (sum, y, i) => sum + (y - 4 - a * (design.columns[0][i] - 3) - b * (design.columns[1][i] - 3)) ** 2,
      0,
    );
  assertClose(
    lasso.x.map((x, i) => rss(x, lasso.y[i])),
    lasso.x.map(() => rss(1.2, 0)),
  );
  assertClose(result({ op: "describe", design }).correlations[0], [1, 0.8, 17 / Math.sqrt(340)]);
});
