// The operations on many values of λ.
#include <algorithm>

#include "api/operations.h"
#include "api/write_fit.h"
#include "model/limits.h"
#include "solve/cross_validation.h"
#include "solve/cv_choice.h"
#include "solve/folds.h"
#include "solve/path.h"
#include "solve/risk.h"

namespace shrinklab {
namespace {

/// Each row's fold, from 0.
std::vector<int> read_folds(const Field& request, int n) {
  constexpr std::int64_t kLargestSeed = (std::int64_t{1} << 53) - 1;
  const Field folds = request["folds"];
  if (n < 2) refuse(Fault::kInvalidValue, "/design/y", "Cross-validation needs at least two rows.");
  const std::int64_t seed = request["seed"] ? request["seed"].whole(-kLargestSeed, kLargestSeed) : 1;
  if (!folds.is_list()) return random_folds(n, static_cast<int>(folds.whole(2, n)), seed);

  folds.require_length(n, "one for each row");
  const NumberBlock* block = folds.block();
  std::vector<int> out(n);
  std::vector<int> sizes;
  for (int i = 0; i < n; ++i) {
    const double quick = block != nullptr && !block->nested ? block->values(i, 0) : 0;
    const bool valid = quick >= 1 && quick <= n && quick == std::floor(quick);
    out[i] = (valid ? static_cast<int>(quick) : static_cast<int>(folds.at(i).whole(1, n))) - 1;
    sizes.resize(std::max(count(sizes), out[i] + 1));
    ++sizes[out[i]];
  }
  if (const auto empty = std::ranges::find(sizes, 0); empty != sizes.end()) {
    folds.refuse("No row is in fold @. Number the folds from 1 without gaps.", {empty - sizes.begin() + 1});
  }
  if (count(sizes) < 2) folds.refuse("Every row is in fold 1. Cross-validation needs at least two folds.");
  return out;
}

}  // namespace

void path_operation(const Exchange& call) {
  const Field& request = call.request;
  request.allow({"op", "design", "convention", "method", "l1Ratio", "lambdas", "exact"});
  const Method method = read_method(request["method"]);
  const Number l1_ratio = read_l1_ratio(request, method);
  const Numbers lambdas = read_lambdas(request["lambdas"]);
  const StatedProblem problem(request);
  Path path = compute_path(problem.regression, problem.unit_penalty(method, l1_ratio), lambdas);

  const Output& out = call.result;
  const bool exact = !path.exact_coefficients.empty();
  const auto put = [&](const char* key, const Numbers& values) {
    exact ? out.numbers(key, values) : out.decimals(key, from_numbers<double>(values));
  };
  exact ? out.numbers("coefficients", path.exact_coefficients)
        : out.decimals("coefficients", std::move(path.coefficients));
  put("lambdas", path.lambdas);
  put("df", path.df);
  if (!path.intercepts.empty()) put("intercepts", path.intercepts);
  if (!path.rss.empty()) put("rss", path.rss);
  if (problem.regression.design().standardize != Standardize::kNone) {
    Numbers scales(problem.regression.predictors());
    for (int j = 0; j < count(scales); ++j) scales[j] = problem.regression.scale(j);
    put("scales", scales);
  }
  out.decimal("kktResidual", path.kkt_residual);
  write_arithmetic(out, problem, exact);
  if (method != Method::kLasso) return;
  put("knots", path.knots);
  out.boolean("knotsComplete", path.knots_complete);
  out.list("events");
  for (const KnotEvent& event : path.events) {
    const Output item = out.append("events");
    item.whole("knot", event.knot);
    item.whole("predictor", event.predictor);
    item.boolean("enters", event.enters);
  }
}

void cv_operation(const Exchange& call) {
  const Field& request = call.request;
  request.allow({"op", "design", "convention", "method", "l1Ratio", "lambdas", "folds", "seed"});
  const Method method = read_method(request["method"]);
  const Tuning tuning{method, 0, read_l1_ratio(request, method)};
  std::vector<double> lambdas = from_numbers<double>(read_lambdas(request["lambdas"]));
  const Convention convention = read_convention(request["convention"]);
  Design design = read_design(request["design"], convention);
  if (design.form != Form::kRaw)
    refuse(Fault::kUnsupported, "/design", "Cross-validation needs raw data: columns and y.");
  const std::vector<int> folds = read_folds(request, count(design.float_y));
  const CrossValidation cv =
      cross_validate(std::move(design), convention, tuning, std::move(lambdas), folds, call.progress);

  const Output& out = call.result;
  out.decimals("lambdas", cv.lambdas);
  out.decimals("error", cv.error);
  out.decimals("standardError", cv.standard_error);
  const CvChoice choice =
      choose_lambda(to_numbers(cv.lambdas), to_numbers(cv.error), to_numbers(cv.standard_error));
  out.decimal("lambdaMin", cv.lambdas[choice.minimum]);
  out.decimal("lambda1se", cv.lambdas[choice.one_standard_error]);
  out.whole("indexMin", choice.minimum);
  out.whole("index1se", choice.one_standard_error);
  std::vector<double> numbered(folds.size());
  std::ranges::transform(folds, numbered.begin(), [](int fold) { return fold + 1; });
  out.decimals("folds", numbered);
  out.decimal("kktResidual", cv.kkt_residual);
}

void risk_operation(const Exchange& call) {
  const Field& request = call.request;
  request.allow({"op", "design", "convention", "method", "truth", "sigma2", "lambdas", "exact"});
  const Method method = read_pure_method(request["method"]);
  const Number sigma2 = request["sigma2"].non_negative();
  Numbers lambdas = read_lambdas(request["lambdas"]);
  const StatedProblem problem(request);
  const Regression& regression = problem.regression;
  const Numbers truth = request["truth"].numbers(regression.predictors(), "one for each predictor");
  if (regression.sample().per_row)
    refuse(Fault::kMissingField, "/design/n", "Give n: the variance of an estimate depends on it.");
  if (method == Method::kLasso && !regression.orthogonal()) {
    refuse(Fault::kUnsupported, "/method",
           "The lasso's bias and variance have a formula only for orthogonal columns.");
  }
  const Penalty unit = problem.unit_penalty(method);
  if (lambdas.empty()) lambdas = to_numbers(risk_grid(regression, unit, truth, sigma2));
  const double p = regression.predictors();
  if (count(lambdas) * (regression.orthogonal() ? 1e4 * p : 10 * p * p * p) > kMostWork) {
    refuse(Fault::kTooLarge, "/lambdas",
           "Bias and variance at @ values of λ are too much work for @ predictors.",
           {count(lambdas), regression.predictors()});
  }

  Numbers bias_squared;
  Numbers variance;
  Numbers mse;
  for (const Number& lambda : lambdas) {
    const Risk risk = estimation_risk(regression, {unit.l1 * lambda, unit.l2 * lambda}, truth, sigma2);
    bias_squared.push_back(risk.bias_squared);
    variance.push_back(risk.variance);
    mse.push_back(risk.bias_squared + risk.variance);
  }
  call.result.numbers("lambdas", lambdas);
  call.result.numbers("biasSquared", bias_squared);
  call.result.numbers("variance", variance);
  call.result.numbers("mse", mse);
  write_arithmetic(call.result, problem, all_exact(mse));
}

}  // namespace shrinklab
