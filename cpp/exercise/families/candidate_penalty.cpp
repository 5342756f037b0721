#include "exercise/candidate_draw.h"
#include "exercise/choices.h"
#include "exercise/family.h"
#include "exercise/givens.h"

namespace shrinklab::exercise {
namespace {

Numbers objectives(const Numbers& rss, const Number& on_rss, const Numbers& norms, const Number& on_norm) {
  Numbers out;
  for (int row = 0; row < kChoices; ++row) out.push_back(on_rss * rss[row] + on_norm * norms[row]);
  return out;
}

void write(Draw& draw, Question& question) {
  Candidates x = draw_candidates(draw);
  CandidateTable& table = x.table;
  const bool halved = draw.one_in(3);
  table.convention = named_convention(halved ? "half" : "islr");
  const Number on_rss = Number::fraction(1, halved ? 2 : 1);
  const Number on_norm = on_rss * x.weight;
  table.lambda = table.method == Method::kLasso ? on_norm : x.weight;
  const int asked = draw.between(0, kChoices - 1);
  const CandidateChoice choice = choose_candidate(table);

  state_candidates(question, x);
  state_objective(question.prompt, table.convention, table.method);
  state_tuning(question.prompt, {table.method, table.lambda});
  question.hints.text("Put each model's RSS and that sum into the objective. The least total wins.");
  question.steps.append(choice.steps);

  question.ask("objective", choice.objectives[asked], "The value of the objective for Model @", {asked + 1});
  question.ask("best", 0, "Which model does this objective choose?");
  Part& value = question.parts[0];
  Part& best = question.parts[1];
  const auto slip = [&](Mistake mistake, const char* how, const Number& a, const Numbers& norms,
                        const Number& b) {
    const Numbers totals = objectives(table.rss, a, norms, b);
    if (totals[asked] > 0) value.slip(mistake, totals[asked], how);
    slip_to_model(best, mistake, least(totals, norms, {}), how);
  };
  for (const WrongNorms& wrong : wrong_norms(x)) slip(wrong.mistake, wrong.how, on_rss, wrong.norms, on_norm);
  slip(kMissingTerm, "leaving out the penalty", on_rss, x.norms, 0);
  slip(kMissingTerm, "leaving out RSS", 0, x.norms, on_norm);
  slip(kOtherConvention, halved ? "not halving RSS" : "halving RSS", Number::fraction(1, halved ? 1 : 2),
       x.norms, on_norm);
  value.slip(kMissingTerm, on_rss * table.rss[asked] + x.norms[asked], "leaving out λ")
      .slip(kOtherConvention, choice.objectives[asked] + on_norm * x.norms[asked], "doubling the penalty")
      .slip(kWrongPower, on_rss * table.rss[asked] + on_norm * table.lambda * x.norms[asked], "squaring λ")
      .slip(kOtherConvention, on_norm * (table.rss[asked] + x.norms[asked]), "multiplying RSS by @ too",
            {on_norm});
  for (int row = 0; row < kChoices; ++row) {
    best.choice(model_name(row), kNone,
                row == choice.best.front() ? "Correct. Its objective, @, is the least."
                                           : "Its objective is @, and another model's is lower.",
                {choice.objectives[row]});
  }
  offer_in_order(question, choice.best.front());
  question.focus = draw.one_in(4) ? 0 : 1;
}

}  // namespace

extern const Family kCandidatePenalty{"candidate-penalty", "Choose a candidate under a penalty",
                                      kChoosingTopic, write};

}  // namespace shrinklab::exercise
