// For each family, the answers worked out from the displayed question: a number for a typed part, and the
// right choice's text (or a pattern for it) otherwise.
import {
  bisect,
  centre,
  crossProducts,
  diagonal,
  dot,
  indexOfLeast,
  isZero,
  mean,
  minimise,
  sum,
} from "./algebra.mjs";
import { after } from "./reader.mjs";
import { fit, methodOf, summaries, weights } from "./stated.mjs";
import { tuningEffects } from "./tuning-oracle.mjs";

const DIGITS = "₀₁₂₃₄";
const indexIn = (label) => DIGITS.indexOf(label.match(/[₁-₄]/)[0]) - 1;
const numbered = (stem, values) => Object.fromEntries(values.map((value, j) => [stem + (j + 1), value]));

function everyFit(q, design = summaries(q)) {
  const stated = Object.keys(q.objectives).filter((method) => q.objectives[method].length);
  return Object.assign(
    numbered("ols", minimise(design)),
    ...stated.map((method) => numbered(method, fit(q, design, method))),
  );
}

function rawColumns(q) {
  const prepare = q.text.includes("no intercept") ? (values) => values : centre;
  const design = crossProducts([prepare(q.column("x₁")), prepare(q.column("x₂"))], prepare(q.column("y")));
  return { x1x2: design.gram[0][1], x1y: design.xty[0], x2y: design.xty[1], ...everyFit(q, design) };
}

function lassoSelection(q) {
  const design = summaries(q);
  const names = q.table.rows.map(([name]) => name);
  const drops = names.map((_, j) => bisect((lambda) => isZero(fit(q, design, "lasso", lambda)[j])));
  const order = [...names.keys()].sort((j, k) => drops[j] - drops[k]);
  const kept = fit(q, design, "lasso", after(q.label("kept"), "λ = ") ?? 0);
  return {
    kept: names.filter((_, j) => !isZero(kept[j])).join(", "),
    order: order.map((j) => names[j]).join(", "),
    lambda: drops[order[q.label("lambda").includes("one") ? 2 : 1]],
    lambdaMax: Math.max(...drops),
  };
}

function workBackwards(q) {
  const [told, other] = q.column("Ridge estimate") ? ["ridge", "lasso"] : ["lasso", "ridge"];
  const [estimate] = q.column("Ridge estimate") ?? q.column("Lasso estimate");
  const [d] = q.column("xᵀx");
  const solve = (method, z, lambda) => fit(q, { gram: [[d]], xty: [z] }, method, lambda)[0];
  const size = Math.abs(estimate);
  const lambda =
    q.column("λ")?.[0] ?? bisect((value) => Math.abs(solve(told, q.column("xᵀy")[0], value)) < size);
  const z =
    q.column("xᵀy")?.[0] ?? Math.sign(estimate) * bisect((value) => solve(told, value, lambda) > size);
  return { lambda, ols: z / d, [`${other}1`]: solve(other, z, lambda) };
}

const strength = ({ rss, sizes, squares }) => (sizes + squares) / rss;

function convertLambda(q) {
  const convert = ([from, to]) => from && strength(from(q.lambda, q.n)) / strength(to(1, q.n));
  return { ridgeLambda: convert(q.objectives.ridge), lassoLambda: convert(q.objectives.lasso) };
}

function identityDesign(q) {
  const y = q.column("y");
  return everyFit(q, crossProducts(diagonal(y.map(() => 1)), y));
}

function onePredictor(q) {
  const [x, y] = [q.column("x"), q.column("y")];
  const [, meanX, meanY, sxx, sxy] = q.column("Value") ?? [
    0,
    mean(x),
    mean(y),
    dot(centre(x), x),
    dot(centre(x), y),
  ];
  const [slope] = fit(q, { gram: [[sxx]], xty: [sxy] }, methodOf(q));
  const at = (value) => meanY + slope * (value - meanX);
  return { slope, intercept: at(0), prediction: at(after(q.label("prediction"), "x = ")) };
}

function candidateNorms(q, size) {
  const slopes = q.table.head.filter((head) => head.startsWith("β")).map(q.column);
  return slopes[0].map((_, row) => sum(slopes.map((column) => size(column[row]))));
}

function candidatePenalty(q) {
  const { rss, sizes, squares } = weights(q, methodOf(q));
  const penalties = candidateNorms(q, (b) => sizes * Math.abs(b) + squares * b * b);
  const totals = q.column("RSS").map((value, row) => rss * value + penalties[row]);
  return {
    objective: totals[after(q.label("objective"), "Model ") - 1],
    best: `Model ${indexOfLeast(totals) + 1}`,
  };
}

function candidateBudget(q) {
  const norms = candidateNorms(q, q.formulas[0].includes("|") ? Math.abs : (b) => b * b);
  const s = after(q.label("best"), "s = ");
  const allowed = q.column("RSS").map((rss, row) => (norms[row] <= s ? rss : Number.POSITIVE_INFINITY));
  return {
    best: `Model ${indexOfLeast(allowed) + 1}`,
    budget: norms[after(q.label("budget"), "Model ") - 1],
  };
}

function standardising(q) {
  if (q.column("x")) {
    const x = centre(q.column("x"));
    const sd = Math.sqrt(dot(x, x) / x.length);
    const [standardised] = fit(
      q,
      crossProducts([x.map((value) => value / sd)], centre(q.column("y"))),
      methodOf(q),
    );
    return { sd, standardised, slope1: standardised / sd };
  }
  const [means, sds, fitted] = ["Mean", "SD", "Fitted coefficient"].map(q.column);
  const at = (...x) =>
    after(q.text, "its mean is ") + sum(x.map((value, j) => (fitted[j] * (value - means[j])) / sds[j]));
  const wanted = ["x₁ = ", "x₂ = "].map((name) => after(q.label("prediction"), name));
  return {
    slope1: at(1, 0) - at(0, 0),
    slope2: at(0, 1) - at(0, 0),
    intercept: at(0, 0),
    prediction: at(...wanted),
  };
}

function ridgeProperties(q) {
  const lengths = q.column("xᵀx");
  // Ridge is linear in xᵀy, whose mean is xᵀx·β and whose variance is xᵀx·σ².
  const perUnit = fit(q, { gram: diagonal(lengths), xty: lengths.map(() => 1) }, "ridge");
  const j = indexIn(q.label("factor"));
  const truth = q.column("True β")?.[j];
  const bias = perUnit[j] * lengths[j] * truth - truth;
  const variance = perUnit[j] ** 2 * lengths[j] * after(q.text, "σ² = ");
  return {
    factor: perUnit[j] * lengths[j],
    df: dot(perUnit, lengths),
    bias,
    variance,
    mse: bias ** 2 + variance,
  };
}

function correlatedPair(q) {
  const design = summaries(q);
  const { gram, xty } = design;
  if (methodOf(q) === "ridge") {
    return {
      determinant: (gram[0][0] + q.lambda) * (gram[1][1] + q.lambda) - gram[0][1] ** 2,
      ...everyFit(q),
    };
  }
  const candidate = ["β₁ = ", "β₂ = "].map((name) => after(q.text, name));
  // A predictor meets its condition when refitting it alone leaves it where it is.
  const fails = [0, 1].filter((j) => {
    const alone = { gram: [[gram[j][j]]], xty: [xty[j] - gram[0][1] * candidate[1 - j]] };
    return !isZero(fit(q, alone, "lasso")[0] - candidate[j]);
  });
  return {
    ...numbered(
      "residual",
      xty.map((z, j) => z - dot(gram[j], candidate)),
    ),
    verdict: [/^Yes/, new RegExp(`fails for x${DIGITS[fails[0] + 1]} only`), /fails for both/][fails.length],
  };
}

function duplicatePredictors(q) {
  const multiples = q.text.includes("x₃") ? [1, 1, 1] : [1, after(q.text, "x₂ = ") ?? 1];
  const [[d], [z]] = [q.column("x₁ᵀx₁"), q.column("x₁ᵀy")];
  const design = {
    gram: multiples.map((a) => multiples.map((b) => a * b * d)),
    xty: multiples.map((a) => a * z),
  };
  const lasso = fit(q, design, "lasso");
  return {
    ridge: fit(q, design, "ridge")[indexIn(q.label("ridge"))],
    lasso: q.label("lasso").includes("sum") ? sum(lasso) : lasso[1],
    rest: sum(lasso) - after(q.label("rest"), "β₁ = "),
  };
}

function cvTable(q) {
  const [lambdas, errors] = ["λ", "Mean error"].map(q.column);
  const folds = Number(q.text.match(/(\d+)-fold/)[1]);
  const least = indexOfLeast(errors);
  const limit =
    errors[least] + (q.column("Standard error")?.[least] ?? q.column("SD")[least] / Math.sqrt(folds));
  return {
    lambdaMin: lambdas[least],
    limit,
    lambda1se: Math.max(...lambdas.filter((_, k) => errors[k] <= limit + 1e-9)),
  };
}

function priorLambda(q) {
  const noise = after(q.text, "σ² = ") ?? after(q.text, "σ = ") ** 2;
  const normal = q.formulas[0].includes("tau");
  const posterior = (spread) => ({
    rss: 1 / (2 * noise),
    sizes: normal ? 0 : 1 / spread,
    squares: normal ? 1 / (2 * spread) : 0,
  });
  if (q.lambda) return { spread: strength(posterior(1)) / strength(weights(q, methodOf(q))) };
  const stated = posterior(after(q.text, "(?:τ²|b) = ") ?? after(q.text, "τ = ") ** 2);
  return {
    lambda: strength(stated) / strength(weights(q, methodOf(q), 1)),
    mode: q.table && minimise(summaries(q), stated)[0],
  };
}

/** statements.test.mjs checks the one family that is not here. */
export const oracles = {
  "orthogonal-comparison": everyFit,
  "lasso-scores": everyFit,
  "raw-columns": rawColumns,
  "lasso-selection": lassoSelection,
  "work-backwards": workBackwards,
  "convert-lambda": convertLambda,
  "identity-design": identityDesign,
  "one-predictor": onePredictor,
  "candidate-penalty": candidatePenalty,
  "candidate-budget": candidateBudget,
  standardising,
  "ridge-properties": ridgeProperties,
  "correlated-pair": correlatedPair,
  "duplicate-predictors": duplicatePredictors,
  "cv-table": cvTable,
  "prior-lambda": priorLambda,
  "elastic-net": everyFit,
  "tuning-effects": tuningEffects,
};
