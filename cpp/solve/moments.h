#pragma once

#include <vector>

#include "model/design.h"
#include "solve/problem.h"

namespace shrinklab {

/// Rows [begin, end).
struct Rows {
  int begin = 0;
  int end = 0;

  int size() const { return end - begin; }
};

/// Raw data: the predictors' columns, then the response.
struct RawData {
  std::vector<const double*> columns;
  int n = 0;

  explicit RawData(const Design& design);
  int p() const { return count(columns) - 1; }
  /// With more predictors than rows, XᵀX is larger than the data and is never formed.
  bool wide() const { return p() > std::max(n, 64); }
};

/// Sums and cross-products of the columns and the response, each about a shift near its mean.
/// Those of two sets of rows add and subtract, if their shifts are the same.
template <class T>
struct Moments {
  int n = 0;
  std::vector<T> shifts;
  std::vector<T> sums;
  /// Filled on and above the diagonal.
  Matrix<T> products;

  /// The sum of products of columns j ≤ k about their means.
  T centred(int j, int k) const { return products(j, k) - sums[j] * sums[k] / T(n); }
};

/// A typical value of each column over some rows. It is one of the column's own values, so a constant
/// column becomes exactly zero and whole numbers stay whole.
std::vector<double> typical_values(const RawData& data, const std::vector<Rows>& rows);

/// One pass over the rows: O(n·p²).
Moments<double> moments_of(const RawData& data, const std::vector<Rows>& rows, std::vector<double> shifts);
Moments<Number> exact_moments(const Design& design);
/// total += factor · part, where the factor is 1 or −1.
void accumulate(Moments<double>& total, const Moments<double>& part, int factor);

}  // namespace shrinklab
