#pragma once

#include <vector>

#include "solve/solutions.h"

namespace shrinklab {

/// Ridge at any number of penalties from one reduction of XᵀX (or XXᵀ, for a wide problem) to Q·T·Qᵀ with T
/// tridiagonal. That costs a fifth of an eigendecomposition, and T + l2·I is still solved in linear time.
class TridiagonalRidge {
 public:
  explicit TridiagonalRidge(const Problem<double>& problem);

  /// Every l2 must be positive.
  Solutions<double> solve(const std::vector<Weights<double>>& weights) const;

 private:
  /// Applies Q, or Qᵀ, to each column.
  void rotate(Matrix<double>& columns, bool transpose) const;

  const Problem<double>& problem_;
  double filler_ = 0;
  std::vector<double> diagonal_;
  std::vector<double> off_diagonal_;
  /// Column i holds Householder vector i from row i + 1 on.
  Matrix<double> reflectors_;
  std::vector<double> reflector_weights_;
  Matrix<double> rotated_target_;
};

}  // namespace shrinklab
