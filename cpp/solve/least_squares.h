#pragma once

#include <vector>

#include "solve/problem.h"

namespace shrinklab {

template <class T>
struct LeastSquares {
  /// The shortest minimiser of the RSS.
  std::vector<T> coefficients;
  int rank = 0;
  /// Where the rank is short although the rows would allow more: some columns that are linearly dependent.
  std::vector<int> dependency;
};

template <class T>
LeastSquares<T> least_squares(const Problem<T>& problem);

/// The predictors whose columns are not all zero.
template <class T>
std::vector<int> live_columns(const Problem<T>& problem) {
  std::vector<int> out;
  for (int j = 0; j < problem.p(); ++j) {
    if (sign(problem.xtx[j]) != 0) out.push_back(j);
  }
  return out;
}

}  // namespace shrinklab
