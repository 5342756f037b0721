#pragma once

#include <vector>

#include "solve/problem.h"

namespace shrinklab {

struct Breach {
  int predictor = 0;
  int k = 0;
  double size = 0;
};

/// Where |xⱼᵀr| exceeds l1, for some predictors of a wide problem and the residual r at each penalty.
///
/// With θ = r / l1, the products are formed at every eighth penalty. In between, θ stays near the chord, so
/// |xⱼᵀθ| is at most its larger value at the ends plus ‖xⱼ‖ times that distance. Only predictors for which
/// this bound passes 1 are looked at there, and nothing is missed.
std::vector<Breach> find_breaches(const Problem<double>& problem, const std::vector<Weights<double>>& weights,
                                  const Matrix<double>& rest, const std::vector<int>& outside);

}  // namespace shrinklab
