#include "exercise/family.h"
#include "exercise/hand_sized.h"
#include "exercise/solved.h"
#include "solve/closed_form.h"

namespace shrinklab::exercise {
namespace {

void write(Draw& draw, Question& question) {
  const int predictors = draw.between(1, 3);
  const Orthogonal x = draw_orthogonal(draw, predictors);
  const Number alpha = Number::fraction(draw.pick({4, 5, 8, 10, 10, 16}), 20);
  const bool scores = draw.one_in(3);
  const Convention& convention = scores ? named_convention("mean") : draw_plain_convention(draw);
  const Number unit = Number::fraction(1, scores ? 10 : 1);
  const Design design = scores ? Design::scores(rescaled(x.z, unit), rescaled(x.d, Number::fraction(1, 4)))
                               : Design::orthogonal(x.d, x.z);
  const Number lambda = lambda_for(convention, Method::kLasso, x.threshold * unit / alpha, 1);
  const Solved solved(design, convention, {Method::kElasticNet, lambda, alpha});

  question.prompt.text(question.spare.pick({"@ fits the elastic net, which has both penalties.",
                                            "@ blends the lasso with ridge, giving the lasso the share α."}),
                       {question.someone});
  solved.state(question);
  solved.ask_all(question, x.focus);
  const auto& [l1, l2] = solved.fit().penalty;
  for (int j = 0; j < predictors; ++j) {
    const Number& d = design.xtx[j];
    const Number& z = design.given[j];
    const Number all_lasso = l1 / alpha;
    const Number all_ridge = l2 / (1 - alpha);
    question.parts[j]
        .slip(kWrongSplit, shrink(d, z, all_lasso - l1, all_ridge - l2), "swapping α and 1 − α")
        .slip(kWrongSplit, shrink(d, z, all_lasso, all_ridge), "using the whole of λ in both penalties")
        .slip(kMissingTerm, soft_threshold(z, l1) / d, "leaving out the penalty on squares")
        .slip(kMissingTerm, z / (d + l2), "leaving out the penalty on sizes");
  }
  solved.explain(question);
}

}  // namespace

extern const Family kElasticNet{"elastic-net", "An elastic-net coefficient", kTuningTopic, write};

}  // namespace shrinklab::exercise
