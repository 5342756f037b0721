#pragma once

#include <vector>

#include "solve/problem.h"

namespace shrinklab {

/// A largest independent set of columns, with the other columns and the response expressed in it.
/// Columns far from those already taken go first, which keeps the weights small. Columns of zeros are in
/// neither list.
template <class T>
struct Basis {
  std::vector<int> independent;
  std::vector<int> dependent;
  /// Column d holds the weights of dependent[d] on the independent columns.
  Matrix<T> weights;
  /// Least squares on the independent columns alone.
  std::vector<T> coefficients;
};

/// By elimination on XᵀX. In floating point a column within 1e-6 of the others' span counts as dependent.
template <class T>
Basis<T> basis_from_gram(const Problem<T>& problem);

/// By Gram–Schmidt on the rows (a QR factorisation), which resolves columns down to their grain. O(n·p·rank).
Basis<double> basis_from_rows(const Problem<double>& problem);

}  // namespace shrinklab
