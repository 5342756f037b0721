#include "solve/comparison.h"

#include "solve/path.h"

namespace shrinklab {

Comparison compare(const Regression& regression, const Convention& convention, const Number& ridge_lambda,
                   const Number& lasso_lambda, const std::optional<Tuning>& elastic_net) {
  const Sample& sample = regression.sample();
  const Number unit_l1 = convention.unit_penalty(Method::kLasso, sample).l1;
  const auto tuned = [&](const Tuning& tuning) {
    return TunedFit{tuning, regression.fit(convention.penalty(tuning, sample))};
  };
  Comparison out;
  out.ridge = tuned({Method::kRidge, ridge_lambda});
  out.lasso = tuned({Method::kLasso, lasso_lambda});
  if (elastic_net) out.elastic_net = tuned(*elastic_net);
  out.ols = regression.fit({});
  out.lambda_max = regression.largest_l1() / unit_l1;

  const Fit& ridge = out.ridge.fit;
  const Fit& lasso = out.lasso.fit;
  out.drop_lambdas = drop_points(regression, lasso.penalty.l1);
  for (int j = 0; j < regression.predictors(); ++j) {
    const Number d = regression.xtx(j);
    const Number& estimate = out.ols.coefficients[j];
    std::optional<Number>& factor = out.ridge_factors.emplace_back();
    if (regression.orthogonal()) {
      std::optional<Number>& threshold = out.lasso_thresholds.emplace_back();
      if (d != 0) factor = d / (d + ridge.penalty.l2);
      if (d != 0) threshold = lasso.penalty.l1 / d / regression.scale(j);
    } else if (estimate != 0) {
      factor = ridge.coefficients[j] / estimate;
    }
    out.lasso_reductions.push_back(abs(estimate) - abs(lasso.coefficients[j]));
    if (std::optional<Number>& point = out.drop_lambdas[j]) *point /= unit_l1;
  }
  if (!regression.orthogonal()) {
    out.separate = as_stated(separate_fit(regression, lasso), regression, convention, Method::kLasso);
  }
  return out;
}

Attempt as_stated(Attempt attempt, const Regression& regression, const Convention& convention,
                  Method method) {
  for (int j = 0; j < regression.predictors(); ++j) attempt.coefficients[j] /= regression.scale(j);
  attempt.excess *= convention.objective_scale(method, regression.sample()).value_or(1);
  return attempt;
}

}  // namespace shrinklab
