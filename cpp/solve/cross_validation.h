#pragma once

#include <functional>
#include <vector>

#include "model/convention.h"
#include "model/design.h"

namespace shrinklab {

struct CrossValidation {
  std::vector<double> lambdas;
  /// The mean squared error over all held-out rows.
  std::vector<double> error;
  /// The root of the size-weighted variance of the fold errors over K − 1.
  std::vector<double> standard_error;
  double kkt_residual = 0;
};

/// Centring, scaling, n and s_y come from each fold's training rows alone. `tuning.lambda` is not used.
/// The values of λ may be in any order, or empty for the default grid of the whole data.
CrossValidation cross_validate(Design raw_design, const Convention& convention, const Tuning& tuning,
                               std::vector<double> lambdas, const std::vector<int>& fold_of_row,
                               const std::function<void(double)>& progress);

}  // namespace shrinklab
