#pragma once

// What goes wrong with the closed form for one predictor of an orthogonal design.

#include "exercise/part.h"
#include "model/convention.h"

namespace shrinklab::exercise {

/// In the notation of the question. d is not zero.
struct Predictor {
  Number d;
  Number z;
  Penalty penalty;
  /// What the column was divided by, if it was standardised.
  Number scale = 1;
};

/// The slips that any problem is checked for.
void add_common_slips(Part& part, const Predictor& x, const Tuning& tuning);
/// Less common ones, which give a generated question wrong choices on both sides of its key.
void add_rarer_slips(Part& part, const Predictor& x);

}  // namespace shrinklab::exercise
