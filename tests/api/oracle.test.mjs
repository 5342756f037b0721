import assert from "node:assert/strict";
import { test } from "node:test";
import { assertClose } from "../support/close.mjs";
import { engine } from "../support/engine.mjs";
import { crossProducts, lassoCorners, ridge } from "../support/oracle.mjs";
import { asFloat, awkwardDesign, seeded } from "../support/random.mjs";
import { dot, Q, sum } from "../support/rational.mjs";

const DESIGNS = Number(process.env.DESIGNS ?? 2500);
const numbers = (values) => values.map((value) => value.toNumber());
const texts = (values) => values.map(String);

function solved(request, message) {
  const response = engine.call(request);
  if (!response.ok) assert.fail(`${response.error.message} ${message}`);
  return response.result;
}

/** Minimisers share their Σ|β| and their fitted values, and so their G·β. */
function assertMinimiser(coefficients, corners, { gram }, message) {
  const options = { floor: 1, message };
  if (corners.length === 1) {
    assertClose(coefficients, numbers(corners[0]), options);
    assert.deepEqual(
      Array.from(coefficients, Math.sign),
      corners[0].map((b) => b.sign),
      message,
    );
  }
  const image = gram.map((row) => row.reduce((total, g, j) => total + g.toNumber() * coefficients[j], 0));
  assertClose(image, numbers(gram.map((row) => dot(row, corners[0]))), options);
  const norm = coefficients.reduce((total, b) => total + Math.abs(b), 0);
  assertClose(norm, sum(corners[0].map((b) => b.abs)).toNumber(), options);
}

test("awkward small designs agree with brute force, exactly and in floating point", () => {
  const seen = { manyMinimisers: 0, onKnot: 0, shortRank: 0 };
  for (let seed = 1; seed <= DESIGNS; seed++) {
    const random = seeded(seed);
    const design = awkwardDesign(random, seed % 10 === 0 ? 5 : 4);
    const products = crossProducts(design);
    const message = `seed ${seed} ${JSON.stringify(design)}`;
    const base = { design, convention: "half" };

    const path = solved({ op: "path", ...base, method: "lasso" }, message);
    const onKnot = path.knots.length > 0 && random.uniform() < 0.5;
    const lambda = onKnot
      ? random.pick(path.exact.knots)
      : `${random.between(1, 12)}/${random.pick([2, 4, 8])}`;
    const request = { op: "compare", ...base, lambda, l1Ratio: 0.5, steps: seed % 5 === 0 };
    const exact = solved(request, message);
    const float = solved({ ...request, design: asFloat(design) }, message);

    const corners = lassoCorners(products, lambda);
    assert.ok(
      corners.some((corner) => `${corner}` === `${exact.lasso.exact.coefficients}`),
      message,
    );
    assertMinimiser(float.lasso.coefficients, corners, products, message);
    const half = Q.of(lambda).div(2);
    const [net] = lassoCorners(products, half, half);
    assert.deepEqual(exact.elasticNet.exact.coefficients, texts(net), message);
    assertMinimiser(float.elasticNet.coefficients, [net], products, message);
    for (const [key, l2] of [
      ["ols", 0],
      ["ridge", lambda],
    ]) {
      const { beta, unique } = ridge(products, l2);
      assert.deepEqual(exact[key].exact.coefficients, texts(beta), message);
      assertClose(float[key].coefficients, numbers(beta), { floor: 1, message });
      assert.deepEqual([exact[key].unique, float[key].unique], [unique, unique], message);
    }
    assert.deepEqual([exact.lasso.unique, float.lasso.unique], Array(2).fill(corners.length === 1), message);
    assert.equal(float.orthogonal, exact.orthogonal, message);
    if (exact.ols.unique) {
      const { knots } = solved({ op: "path", ...base, design: asFloat(design), method: "lasso" }, message);
      assertClose(knots, path.knots, { message });
      assert.deepEqual(float.predictors.status, exact.predictors.status, message);
    }
    seen.manyMinimisers += Number(corners.length > 1);
    seen.onKnot += Number(onKnot);
    seen.shortRank += Number(!exact.ols.unique);
  }
  for (const [kind, count] of Object.entries(seen)) assert.ok(count > DESIGNS / 40, `too few: ${kind}`);
});

test("the lasso path is straight between its knots, and bends at each", () => {
  for (let seed = 1; seed <= 300; seed++) {
    const design = awkwardDesign(seeded(-seed));
    const products = crossProducts(design);
    const { exact } = solved({ op: "path", design, convention: "half", method: "lasso" });
    const lambdas = exact.lambdas.map(Q.of);
    const points = exact.coefficients.map((point) => point.map(Q.of));
    let slopeBefore = `${design.columns.map(() => 0)}`;
    for (let k = 1; k < lambdas.length; k++) {
      const middle = points[k].map((b, j) => b.add(points[k - 1][j]).div(2));
      const corners = lassoCorners(products, lambdas[k].add(lambdas[k - 1]).div(2));
      assertMinimiser(numbers(middle), corners, products, `seed ${-seed}`);
      const slope = `${points[k].map((b, j) => b.sub(points[k - 1][j]).div(lambdas[k - 1].sub(lambdas[k])))}`;
      assert.notEqual(slope, slopeBefore);
      slopeBefore = slope;
    }
  }
});
