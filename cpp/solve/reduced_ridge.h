#pragma once

#include <vector>

#include "solve/basis.h"
#include "solve/ldl.h"

namespace shrinklab {

/// Ridge, and its limit the shortest least-squares fit, for columns that are dependent or nearly so.
///
/// With W the dependent columns' weights on a basis B, both have the form β = (t, Wᵀt), and fit X_B·γ where
/// γ = M·t and M = I + WWᵀ. Solving for γ leaves no room for rounding error in the directions that X cannot
/// see.
template <class T>
class ReducedRidge {
 public:
  explicit ReducedRidge(const Problem<T>& problem);

  const Basis<T>& basis() const { return basis_; }
  std::vector<T> shortest() const { return spread(basis_.coefficients); }

  struct Point {
    std::vector<T> beta;
    T df;
  };
  /// In floating point only: exact ridge needs no such care.
  Point solve(const T& l2) const;

 private:
  /// β from γ.
  std::vector<T> spread(std::vector<T> gamma) const;

  const Problem<T>& problem_;
  Basis<T> basis_;
  Ldl<T> mixing_;
};

template <>
ReducedRidge<double>::Point ReducedRidge<double>::solve(const double& l2) const;

}  // namespace shrinklab
