#pragma once

// What the two families of candidate tables share. The draw is frozen.

#include <vector>

#include "exercise/candidate_table.h"
#include "exercise/question.h"

namespace shrinklab::exercise {

/// Five candidates, in which a larger norm always buys a smaller RSS.
struct Candidates {
  CandidateTable table;
  /// Empty if the table shows none.
  Numbers intercepts;
  Numbers norms;
  /// The rows from the least norm to the greatest.
  std::vector<int> by_norm;
  /// The place in that order of the best row under RSS + weight·norm. Each place is as likely as another.
  int winner = 0;
  int weight = 0;
};

Candidates draw_candidates(Draw& draw);

void state_candidates(Question& question, const Candidates& candidates);

/// A way to get every row's norm wrong.
struct WrongNorms {
  Mistake mistake;
  const char* how;
  Numbers norms;
};

std::vector<WrongNorms> wrong_norms(const Candidates& candidates);

/// "Model 1" for row 0.
std::string model_name(int row);
/// Records that a mistake leads to a model, if `best` holds just one.
void slip_to_model(Part& part, Mistake mistake, const std::vector<int>& best, const char* how);

}  // namespace shrinklab::exercise
