// The bank's statements as tests, each named by a phrase that only it contains. A general claim is tried on
// every design of its kind, and a claim that something can happen needs one example.
import { engine, result } from "../../support/engine.mjs";
import { centre, diagonal, dot, isZero, mean, sum } from "./algebra.mjs";

const LAMBDAS = [0.5, 1, 2, 3, 5, 8, 13];
const grid = (grams, products) => grams.flatMap((xtx) => products.map((xty) => ({ xtx, xty, yty: 5000 })));
const PRODUCTS = [
  [6, 2],
  [-3, 5],
  [9, 7],
  [1, -12],
];
const orthonormal = grid([diagonal([1, 1])], PRODUCTS);
const orthogonal = [...orthonormal, ...grid([diagonal([4, 9]), diagonal([0.5, 3])], PRODUCTS)];
const unitLength = grid(
  [
    [
      [1, 0.9],
      [0.9, 1],
    ],
  ],
  PRODUCTS,
);
const independent = [
  ...orthogonal,
  ...unitLength,
  ...grid(
    [
      [
        [9, 2.5],
        [2.5, 1],
      ],
    ],
    PRODUCTS,
  ),
];
const twins = grid(
  [
    [
      [2, 2],
      [2, 2],
    ],
  ],
  [
    [9, 9],
    [-20, -20],
  ],
);
const any = [...independent, ...twins];
const raw = {
  columns: [
    [1, 2, 4, 7],
    [3, 1, 4, 4],
  ],
  y: [2, 3, 9, 11],
  intercept: true,
};
const tenfold = { ...raw, columns: [raw.columns[0].map((x) => 10 * x), raw.columns[1]] };

const compare = (design, lambda, more) =>
  engine.call({ op: "compare", design, convention: "half", lambda, l1Ratio: 0.5, steps: false, ...more })
    .result;
const same = (a, b) => a.every((value, j) => isZero(value - b[j]));
const always = (designs, holds) => () =>
  designs.every((design) => LAMBDAS.every((lambda) => holds(compare(design, lambda), design, lambda)));
const sometimes = (designs, holds) => () => !always(designs, (...inputs) => !holds(...inputs))();
const neverRises = (designs, measure) =>
  always(designs, (fits, design, lambda) =>
    measure(compare(design, lambda + 1)).every((value, j) => value <= measure(fits)[j] + 1e-9),
  );
const residuals = (fit, { xtx, xty }) => xty.map((z, j) => z - dot(xtx[j], fit.coefficients));
const alone = ({ xtx, xty }, lambda) =>
  xty.map((z, j) => compare({ xtx: [xtx[j][j]], xty: [z] }, lambda).lasso.coefficients[0]);
const separates = (designs) =>
  always(designs, ({ lasso }, design, lambda) => same(lasso.coefficients, alone(design, lambda)));
const zeroExactlyWhen = (measure) =>
  always(orthogonal, (fits, design, lambda) =>
    fits.lasso.coefficients.every((b, j) => (b === 0) === Math.abs(measure(fits, design)[j]) <= lambda),
  );
const keepsSigns = (designs, methods) =>
  always(designs, (fits) =>
    methods.every((method) => fits[method].coefficients.every((b, j) => b * fits.ols.coefficients[j] >= 0)),
  );
const proportional = (method) =>
  always(orthonormal, (fits) =>
    isZero(
      fits[method].coefficients[0] * fits.ols.coefficients[1] -
        fits[method].coefficients[1] * fits.ols.coefficients[0],
    ),
  );
const matchesIslr = (factor) =>
  always(any, ({ lasso }, design, lambda) =>
    same(lasso.coefficients, compare(design, factor * lambda, { convention: "islr" }).lasso.coefficients),
  );
const ignoresUnits = (method) =>
  always([raw], (fits, _, lambda) => isZero(fits[method].rss - compare(tenfold, lambda)[method].rss));
const equalPair = ({ coefficients: [a, b] }) => isZero(a - b);
const budgetRss = (design, s) =>
  result({ op: "budget", design, convention: "half", method: "lasso", s }).fit.rss;
const budgetMoves = (sign) => () =>
  independent.every((design) => sign * (budgetRss(design, 1) - budgetRss(design, 0.5)) >= 0);
const atThreshold = () => compare({ xtx: [3], xty: [-0.7] }, 0.7).lasso.coefficients[0];
const factor = (lambda) => compare({ xtx: [1], xty: [1] }, lambda).ridge.coefficients[0];
/** With σ² = 1 and a true coefficient of 1, where least squares has an error of 1. */
const ridgeError = (lambda) => (1 - factor(lambda)) ** 2 + factor(lambda) ** 2;
const cv = () =>
  result({ op: "cvTable", lambdas: [1, 2, 3, 4], error: [5.2, 5, 5.5, 7], standardError: [1, 1, 1, 1] });

/** Straight between neighbouring values of λ unless a coefficient changes between zero and nonzero there. */
const piecewiseLinear = (method) =>
  always(independent, (fits, design, lambda) => {
    const [left, right] = [-0.25, 0.25].map((step) => compare(design, lambda + step)[method].coefficients);
    return (
      !same(left.map(Math.sign), right.map(Math.sign)) ||
      same(
        fits[method].coefficients,
        left.map((b, j) => (b + right[j]) / 2),
      )
    );
  });

function scaleRatio() {
  const { ridge } = compare({ ...raw, standardize: "n" }, 2);
  const x = centre(raw.columns[0]);
  return {
    ratio: ridge.standardized.coefficients[0] / ridge.coefficients[0],
    sd: Math.sqrt(dot(x, x) / x.length),
  };
}

export const claims = {
  "orthogonal columns, the lasso splits": separates(orthogonal),
  "every column has length 1": separates([...orthonormal, ...unitLength]),
  "a predictor with a zero coefficient": always(any, ({ lasso }, design, lambda) =>
    residuals(lasso, design).every((c, j) => lasso.coefficients[j] !== 0 || Math.abs(c) <= lambda + 1e-9),
  ),
  "orthogonal to the residuals": always(any, ({ lasso }, design) =>
    residuals(lasso, design).every((c, j) => lasso.coefficients[j] === 0 || isZero(c)),
  ),
  "exactly when |xᵀy| ≤ λ": zeroExactlyWhen((_, design) => design.xty),
  "exactly when its least-squares": zeroExactlyWhen(({ ols }) => ols.coefficients),
  "λ|β| is exactly zero": () => atThreshold() === 0,
  "small but not zero": () => atThreshold() !== 0,
  "multiplying a predictor by 10": () => !ignoresUnits("ridge")(),
  "never depend on the predictors' units": ignoresUnits("lasso"),
  "RSS + 2λΣ|β| and": matchesIslr(2),
  "RSS + λΣ|β| and": matchesIslr(1),
  "Centring always": always([raw], (fits) => fits.orthogonal),
  "soft-thresholding each xᵀy once": separates(any),
  "zero only if its xᵀy": always(orthogonal, ({ ridge }) => !ridge.coefficients.includes(0)),
  "once λ exceeds": () => orthogonal.every((design) => same(compare(design, 20).ridge.coefficients, [0, 0])),
  "can be larger in size": sometimes(
    any,
    ({ lasso, ridge }) => Math.abs(lasso.coefficients[0]) > Math.abs(ridge.coefficients[0]),
  ),
  "same training error": always(any, ({ lasso, ridge }) => isZero(lasso.rss - ridge.rss)),
  "truly affects": sometimes(
    [{ columns: [[1, 2, 3]], y: [2, 4, 6] }],
    ({ lasso }) => lasso.coefficients[0] === 0,
  ),
  "proves that": always([{ columns: [[1, 2, 3]], y: [2, 4, 6] }], ({ lasso }) => lasso.coefficients[0] !== 0),
  "returns it to the original": () => isZero(scaleRatio().ratio - scaleRatio().sd),
  "same on the standardised": () => isZero(scaleRatio().ratio - 1),
  "both equal least squares": () =>
    independent
      .map((design) => compare(design, 0))
      .every(({ ols, ridge, lasso }) =>
        [ridge, lasso].every((fit) => same(fit.coefficients, ols.coefficients)),
      ),
  "At λ = 0 the lasso": () => any.every((design) => compare(design, 0).lasso.l1Norm === 0),
  "Ridge's training RSS": neverRises(any, ({ ridge }) => [-ridge.rss]),
  "lower training RSS": sometimes(any, ({ lasso, ols }) => lasso.rss < ols.rss),
  "never raises the lasso's": budgetMoves(-1),
  "same effect as raising λ": budgetMoves(1),
  "predicts the mean of y": () =>
    compare(raw, 1e3).lasso.l1Norm === 0 && compare(raw, 1e3).lasso.intercept === mean(raw.y),
  "always tend to zero": () => Math.abs(compare(raw, 1e9).ridge.intercept) < 1,
  "ridge has exactly one": always(any, ({ ridge }) => ridge.unique),
  "lasso always has exactly one": always(any, ({ lasso }) => lasso.unique),
  "ridge gives two identical": always(twins, ({ ridge }) => equalPair(ridge)),
  "every lasso solution gives": always(twins, ({ lasso }) => lasso.unique && equalPair(lasso)),
  "neither ridge nor the lasso": keepsSigns(orthogonal, ["ridge", "lasso"]),
  "never has the opposite sign": keepsSigns(independent, ["ridge"]),
  "Σ|β| never rises": neverRises(any, ({ lasso }) => [lasso.l1Norm]),
  "No single lasso": neverRises(independent, ({ lasso }) => lasso.coefficients.map(Math.abs)),
  "each lasso coefficient is a piecewise": piecewiseLinear("lasso"),
  "Each ridge coefficient is always": piecewiseLinear("ridge"),
  "ridge multiplies every": proportional("ridge"),
  "lasso always multiplies": proportional("lasso"),
  "variance of a ridge coefficient": neverRises(orthogonal, ({ ridge, ols }) =>
    ridge.coefficients.map((b, j) => (b / ols.coefficients[j]) ** 2),
  ),
  "unbiased whatever": () => LAMBDAS.every((lambda) => factor(lambda) === 1),
  "A biased ridge estimate": () => [0.5, 100].some((lambda) => ridgeError(lambda) < 1),
  "for every λ > 0, whatever": () =>
    LAMBDAS.every((lambda) => 9 * (1 - factor(lambda)) ** 2 + factor(lambda) ** 2 < 1),
  "are less than p": always(independent, ({ ridge }) => ridge.df < 2),
  "number of nonzero coefficients": always(
    any,
    ({ ridge }) => ridge.df === sum(ridge.coefficients.map((b) => Number(b !== 0))),
  ),
  "never chooses a smaller": () => cv().lambda1se >= cv().lambdaMin,
  "always chooses the λ": () => cv().lambda1se === cv().lambdaMin,
  "elastic net can set": sometimes(any, ({ elasticNet }) => elasticNet.coefficients.includes(0)),
  "elastic net can give": sometimes(twins, ({ elasticNet }) => !equalPair(elasticNet)),
};

/** Statements about geometry, probability or method, which no fit can decide. */
export const NOT_NUMERIC = [
  "column of ones",
  "n − 1 centred",
  "n + 1 columns",
  "one step of an algorithm",
  "distribution of the errors",
  "only if the errors have constant",
  "Laplace priors",
  "normal priors",
  "|β₁| + |β₂|",
  "β₁² + β₂²",
  "depends on the data",
  "chosen by cross-validation",
];
