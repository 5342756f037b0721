#include <optional>

#include "exercise/family.h"
#include "exercise/givens.h"
#include "exercise/hand_sized.h"
#include "exercise/solved.h"

namespace shrinklab::exercise {
namespace {

void write(Draw& draw, Question& question) {
  const int predictors = draw.between(2, 4);
  const Orthogonal x = draw_orthogonal(draw, predictors);
  const bool standardised = draw.one_in(5);
  const Convention& convention = convention_called(draw.one_in(4) ? "mse" : "mean");
  const Number unit = Number::fraction(1, draw.pick({10, 10, 20, 2}));
  const std::optional<int> n = draw.one_in(3) ? std::optional(draw.pick({20, 50, 100})) : std::nullopt;
  const Numbers curvatures = standardised ? Numbers(predictors, 1) : rescaled(x.d, Number::fraction(1, 4));
  const Solved lasso(Design::scores(rescaled(x.z, unit), curvatures, n), convention,
                     {Method::kLasso, lambda_for(convention, Method::kLasso, x.threshold * unit, 1)});

  question.prompt.text(
      question.spare.pick({"@ summarises each predictor by its score and its curvature.",
                           "@ fits the lasso from cross-products that are already divided by n.",
                           "@ has kept two averages for each predictor, and now needs the lasso fit."}),
      {question.someone});
  lasso.state(question);
  lasso.ask_all(question, x.focus);
  lasso.explain(question);
}

}  // namespace

extern const Family kLassoScores{"lasso-scores", "The lasso from scores and curvatures", kOrthogonalTopic,
                                 write};

}  // namespace shrinklab::exercise
