// The operations whose answer is a value of λ.
#include "api/operations.h"
#include "api/write_fit.h"
#include "explain/inverse_steps.h"
#include "model/limits.h"
#include "solve/scalar.h"

namespace shrinklab {
namespace {

void write_convention(const Output& out, const Convention& convention) {
  out.text("name", convention.name);
  out.text("title", convention.title);
  out.text("ridgeTex", convention.objective_tex(Method::kRidge));
  out.text("lassoTex", convention.objective_tex(Method::kLasso));
  out.text("elasticNetTex", convention.objective_tex(Method::kElasticNet));
}

/// What `convert` knows of the data. Without n it is any sample, if the answer is the same for all of them.
Sample read_sample(const Field& request, const Convention& from, const Convention& to, const Tuning& tuning) {
  Sample sample;
  if (request["design"]) sample = Regression(read_design(request["design"], from)).sample();
  if (request["n"]) {
    const int n = static_cast<int>(request["n"].whole(1, kMostObservations));
    if (sample.n.value_or(n) != n)
      request["n"].refuse("n is @, but the design has @ rows.", {n, sample.n.value_or(n)});
    sample.n = n;
  }
  if (!sample.response_scale &&
      (tuning.method == Method::kLasso || from.scales_response == to.scales_response)) {
    sample.response_scale = 1;
  }
  if (!sample.response_scale && (from.scales_response || to.scales_response)) {
    refuse(Fault::kMissingField, "/design",
           "glmnet scales ridge's λ by the standard deviation of y, so give the raw data.");
  }
  if (sample.n) return sample;
  const auto converted = [&](int n) {
    sample = {n, false, sample.response_scale};
    return to.tuning(tuning.method, from.penalty(tuning, sample), sample).lambda;
  };
  if (converted(2) != converted(1))
    refuse(Fault::kMissingField, "/n", "Give n: this conversion depends on the number of observations.");
  return sample;
}

}  // namespace

void conventions_operation(const Exchange& call) {
  call.request.allow({"op", "convention"});
  if (const Field one = call.request["convention"]) {
    write_convention(call.result.append("conventions"), read_convention(one));
    return;
  }
  for (const Convention& convention : named_conventions())
    write_convention(call.result.append("conventions"), convention);
}

void convert_operation(const Exchange& call) {
  call.request.allow({"op", "method", "lambda", "l1Ratio", "from", "to", "n", "design"});
  const Tuning tuning = read_tuning(call.request);
  const Convention from = read_convention(call.request["from"]);
  const Convention to = read_convention(call.request["to"]);
  const Sample sample = read_sample(call.request, from, to, tuning);
  // At λ = 1, so that the mix of the elastic net is defined even when λ is 0.
  const Tuning unit =
      to.tuning(tuning.method, from.unit_penalty(tuning.method, sample, tuning.l1_ratio), sample);
  call.result.number("lambda", unit.lambda * tuning.lambda);
  if (tuning.method == Method::kElasticNet) call.result.number("l1Ratio", unit.l1_ratio);
}

void budget_operation(const Exchange& call) {
  call.request.allow({"op", "design", "convention", "method", "s", "exact"});
  const Method method = read_pure_method(call.request["method"]);
  const Number budget = call.request["s"].non_negative();
  const StatedProblem problem(call.request);
  const Penalty unit = problem.unit_penalty(method);
  const std::optional<Number> lambda = lambda_for_budget(problem.regression, unit, budget);
  const Fit fit = budget_fit(problem.regression, unit, lambda);

  const Tuning tuning{method, lambda.value_or(0)};
  write_fit(call.result.object("fit"), problem, fit, lambda ? &tuning : nullptr);
  lambda ? call.result.number("lambda", *lambda) : call.result.null("lambda");
  call.result.boolean("binding", !lambda || *lambda != 0);
  call.result.blocks("steps",
                     budget_steps(problem.regression, problem.convention, method, budget, lambda, fit));
  write_arithmetic(call.result, problem, all_exact(fit.coefficients));
}

void find_lambda_operation(const Exchange& call) {
  const Field& request = call.request;
  const Field keep = request["keep"];
  request.allow({"op", "design", "convention", "method", "predictor", "coefficient", "keep", "exact"});
  const Method method = read_pure_method(request["method"]);
  const StatedProblem problem(request);
  const Regression& regression = problem.regression;
  const Penalty unit = problem.unit_penalty(method);

  std::vector<LambdaRange> ranges;
  std::string aim;
  if (keep) {
    if (request["predictor"] || request["coefficient"])
      keep.refuse("Give either keep, or a predictor and its coefficient.");
    if (method == Method::kRidge)
      keep.refuse("Ridge drops no predictors, so keep applies only to the lasso.");
    const int kept = static_cast<int>(keep.whole(0, regression.predictors()));
    ranges = lambdas_keeping(regression, unit, kept);
    aim = say("keeps exactly @ predictor@", {kept, kept == 1 ? "" : "s"});
  } else {
    const int predictor = static_cast<int>(request["predictor"].whole(0, regression.predictors() - 1));
    const Number coefficient = request["coefficient"].number();
    ranges = lambdas_giving(regression, unit, predictor, coefficient);
    aim = say("gives @ the coefficient @", {regression.design().name(predictor), coefficient});
  }

  bool exact = regression.is_exact();
  call.result.list("ranges");
  for (const LambdaRange& range : ranges) {
    const Output out = call.result.append("ranges");
    out.number("from", range.from);
    range.to ? out.number("to", *range.to) : out.null("to");
    out.boolean("includesFrom", range.includes_from);
    out.boolean("includesTo", range.includes_to);
    exact = exact && range.from.is_exact();
  }
  call.result.text("summary", ranges.empty()
                                  ? say("There is no λ at which @ @.", {method_name(method), aim})
                                  : say("For @, @ @.", {ranges_text(ranges), method_name(method), aim}));
  write_arithmetic(call.result, problem, exact);
}

}  // namespace shrinklab
