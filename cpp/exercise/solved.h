#pragma once

#include <string>
#include <vector>

#include "exercise/question.h"
#include "model/fit.h"
#include "solve/regression.h"

namespace shrinklab::exercise {

/// One penalised fit, with the fits that a learner might work out in its place.
class Solved {
 public:
  Solved(const Design& design, const Convention& convention, const Tuning& tuning);
  Solved(const Solved&) = delete;
  Solved& operator=(const Solved&) = delete;
  ~Solved();

  /// Adds the design, the objective and λ to the prompt, and links the calculator.
  void state(Question& question) const;
  /// Adds a part for one coefficient, with its slips. A generated question gets rarer slips too.
  Part& ask(Question& question, int j) const;
  /// Adds a part for each coefficient, and makes one of them the focus.
  void ask_all(Question& question, int focus) const;
  /// Adds the steps that come before any fit, unless the question has them.
  void explain_design(Question& question) const;
  /// Adds those, the hints and the working.
  void explain(Question& question) const;

  const Regression& regression() const { return regression_; }
  const Fit& fit() const { return fit_; }

 private:
  struct Rival {
    Mistake mistake;
    Penalty penalty;
    Numbers coefficients;
    std::string how;
  };

  void add_rival(Mistake mistake, const Penalty& penalty, const char* how, Values values = {});
  void add_other_conventions();

  Regression regression_;
  Convention convention_;
  Tuning tuning_;
  Fit fit_;
  std::vector<Rival> rivals_;
};

}  // namespace shrinklab::exercise
