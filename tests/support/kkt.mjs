/**
 * The worst breach of the optimality conditions of glmnet's objective, over the largest lasso λ.
 * It is computed here from the rows, for coefficients[k][j] on the original scale.
 */
export function kktResidual({ columns, y }, l1Ratio, lambdas, coefficients) {
  const n = y.length;
  const dot = (a, b) => {
    let total = 0;
    for (let i = 0; i < n; i++) total += a[i] * b[i];
    return total / n;
  };
  const centre = (values) => {
    const mean = values.reduce((a, b) => a + b) / n;
    return values.map((value) => value - mean);
  };
  const x = columns.map(centre);
  const scales = x.map((column) => Math.sqrt(dot(column, column)));
  const response = centre(y);
  const responseScale = Math.sqrt(dot(response, response));
  const largest = x.reduce(
    (most, column, j) => Math.max(most, Math.abs(dot(column, response)) / scales[j]),
    0,
  );
  let worst = 0;
  lambdas.forEach((lambda, k) => {
    const residual = response.slice();
    coefficients[k].forEach((beta, j) => {
      for (let i = 0; i < n && beta !== 0; i++) residual[i] -= beta * x[j][i];
    });
    coefficients[k].forEach((beta, j) => {
      const pull =
        dot(x[j], residual) / scales[j] - (lambda * (1 - l1Ratio) * beta * scales[j]) / responseScale;
      const l1 = lambda * l1Ratio;
      worst = Math.max(worst, beta === 0 ? Math.abs(pull) - l1 : Math.abs(pull - l1 * Math.sign(beta)));
    });
  });
  return worst / largest;
}
