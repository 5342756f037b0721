#include <optional>

#include "exercise/family.h"
#include "exercise/givens.h"
#include "exercise/hand_sized.h"
#include "exercise/solved.h"
#include "explain/fit_steps.h"

namespace shrinklab::exercise {
namespace {

void ask_least_squares(Question& question, const Design& design, int j) {
  const Number& d = design.xtx[j];
  const Number& z = design.given[j];
  const Number ols = z / d;
  question.ask(say("ols@", {j + 1}), ols, "Least-squares coefficient of @", {predictor_name(design, j)})
      .slip(kForgotToDivide, z, "stopping at the cross-product")
      .slip(kInvertedRatio, d / z, "dividing @ by @", {d, z})
      .slip(kWrongPower, ols / d, "squaring @, which is already a sum of squares", {d});
}

void write(Draw& draw, Question& question) {
  const int predictors = draw.between(2, 3);
  const Orthogonal x = draw_orthogonal(draw, predictors);
  const std::optional<int> n = draw.one_in(5) ? std::optional(draw.pick({10, 20})) : std::nullopt;
  const Convention& convention = n ? named_convention("mean") : draw_plain_convention(draw);
  const bool about_ridge = draw.one_in(3);
  const Design design = Design::orthogonal(x.d, x.z, n);
  const Number lambda = lambda_for(convention, Method::kLasso, x.threshold, n);
  const Solved ridge(design, convention, {Method::kRidge, lambda});
  const Solved lasso(design, convention, {Method::kLasso, lambda});

  question.prompt.text(question.spare.pick({"@ is comparing penalised fits with least squares.",
                                            "@ wants to see how a penalty changes a least-squares fit.",
                                            "@ has only these cross-products to work from."}),
                       {question.someone});
  state_design(question.prompt, design);
  const std::optional<Method> only = question.only_method(about_ridge);
  state_objectives(question.prompt, convention, only);
  state_tuning(question.prompt, {Method::kLasso, lambda});
  question.link(design, convention, {Method::kLasso, lambda});

  // Nine boxes would be a chore, so with three predictors only the lasso is asked in full.
  for (int j = 0; j < predictors; ++j) {
    if (predictors == 2 || j == x.focus) {
      ask_least_squares(question, design, j);
      ridge.ask(question, j);
    }
    if (j == x.focus && about_ridge) question.focus_here();
    lasso.ask(question, j);
    if (j == x.focus && !about_ridge) question.focus_here();
  }
  lasso.explain_design(question);
  if (!only) question.steps.append(least_squares_steps(lasso.regression(), lasso.regression().fit({})));
  if (only != Method::kLasso) ridge.explain(question);
  if (only != Method::kRidge) lasso.explain(question);
}

}  // namespace

extern const Family kOrthogonalComparison{"orthogonal-comparison", "Least squares, ridge and lasso",
                                          kOrthogonalTopic, write};

}  // namespace shrinklab::exercise
