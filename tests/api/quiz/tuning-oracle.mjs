import { isZero } from "./algebra.mjs";
import { fit, methodOf, summaries } from "./stated.mjs";

/** Ridge with noise variance 1, 5 orthonormal columns, 10 rows and a signal of 1, at a shrinkage factor f. */
const MEASURES = {
  "squared bias": (f) => (1 - f) ** 2,
  variance: (f) => f ** 2 / 2,
  "test mean": (f) => 1 + (1 - f) ** 2 + f ** 2 / 2,
  "training mean": (f) => 0.5 + 1.5 * (1 - f) ** 2,
  irreducible: () => 1,
  "training R²": (f) => -MEASURES["training mean"](f),
  "test R²": (f) => -MEASURES["test mean"](f),
  "overall size": (f) => f,
};

function trend(q) {
  const measure = Object.entries(MEASURES).find(([name]) => q.label("trend").includes(name))[1];
  const flexibilityGrows = /s is raised|λ is lowered/.test(q.text);
  const heights = (flexibilityGrows ? [0, 0.1, 0.9, 1] : [1, 0.9, 0.1, 0]).map(measure);
  const shape = `${Math.sign(heights[1] - heights[0])} ${Math.sign(heights[3] - heights[2])}`;
  return {
    "1 1": /only rises/,
    "-1 -1": /only falls/,
    "-1 1": /falls at first/,
    "1 -1": /rises at first/,
    "0 0": /not change/,
  }[shape];
}

function curve(q) {
  const { curves, xLabel, yLabel } = q.plot;
  if (yLabel === "Coefficient") {
    const isPath = ({ x, y }) =>
      x.every((lambda, i) => isZero(fit(q, summaries(q), methodOf(q), lambda)[0] - y[i]));
    return curves
      .filter(isPath)
      .map(({ label }) => label)
      .join();
  }
  const [flexible, rigid] = xLabel === "λ" ? [0, -1] : [-1, 0];
  const top = Math.max(...curves.map(({ y }) => y.at(flexible)));
  const kindOf = ({ y }) => {
    if (y.at(flexible) === y.at(rigid)) return "irreducible";
    if (y.at(flexible) === top) return "test";
    if (y.at(flexible) === 0) return "bias";
    return y.at(flexible) > y.at(rigid) ? "variance" : "training";
  };
  return curves
    .filter((each) => q.label("curve").includes(kindOf(each)))
    .map(({ label }) => label)
    .join();
}

export const tuningEffects = (q) => (q.plot ? { curve: curve(q) } : { trend: trend(q) });
