#pragma once

// Fits that are short of the minimiser, for teaching. Coefficients are on the penalised scale.

#include <vector>

#include "solve/regression.h"

namespace shrinklab {

struct Attempt {
  Numbers coefficients;
  /// How far RSS/2 plus the penalty lies above its minimum.
  Number excess;
};

/// The closed form applied to each predictor alone, as if the columns were orthogonal.
Attempt separate_fit(const Regression& regression, const Fit& minimiser);

struct Sweep {
  Attempt after;
  /// For each predictor, its cross-product with the residual that left it out.
  Numbers partial;
};

/// Cyclic coordinate descent from zero, until it reaches the minimiser or has made `most` sweeps.
std::vector<Sweep> coordinate_descent(const Regression& regression, const Fit& minimiser, int most);

}  // namespace shrinklab
