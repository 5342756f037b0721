#pragma once

#include "number/number.h"

namespace shrinklab {

/// Indices into a cross-validation table.
struct CvChoice {
  /// The least error; in a tie, the largest λ.
  int minimum = 0;
  /// The largest λ whose error is at most the least error plus that error's standard error.
  int one_standard_error = 0;
};

CvChoice choose_lambda(const Numbers& lambdas, const Numbers& error, const Numbers& standard_error);

}  // namespace shrinklab
