#pragma once

#include <vector>

#include "solve/problem.h"

namespace shrinklab {

/// What happens to a predictor as l1 falls through a knot.
struct KnotEvent {
  int knot = 0;
  int predictor = 0;
  bool enters = false;
};

/// Minimisers at several penalties, on the penalised scale.
template <class T>
struct Solutions {
  /// The predictors that are nonzero anywhere, and perhaps others.
  std::vector<int> support;
  /// One row for each of those, and one column for each penalty.
  Matrix<T> coefficients;
  std::vector<T> df;

  /// The lasso's knots in l1, descending.
  std::vector<T> knots;
  std::vector<KnotEvent> events;
  bool knots_complete = false;

  /// From the optimality check. `rss` is empty where yᵀy is unknown.
  std::vector<T> rss;
  double kkt_residual = 0;

  /// All p coefficients at penalty k.
  std::vector<T> dense(int k, int p) const {
    std::vector<T> out(p);
    for (int c = 0; c < count(support); ++c) out[support[c]] = coefficients(c, k);
    return out;
  }
};

/// ȳ − Σ x̄ⱼβⱼ at each penalty, for raw data. Zero without an intercept.
template <class T>
std::vector<T> intercepts(const Problem<T>& problem, const Solutions<T>& solutions) {
  std::vector<T> means;
  means.reserve(solutions.support.size());
  for (const int j : solutions.support)
    means.push_back(problem.centring[j].mean() / problem.centring[j].scale);
  std::vector<T> out(solutions.coefficients.cols(), problem.centring.back().mean());
  for (int k = 0; k < count(out); ++k)
    out[k] -= dot(means.data(), solutions.coefficients.col(k), count(means));
  return out;
}

/// Gathers sparse solutions one penalty at a time.
template <class T>
class SolutionsBuilder {
 public:
  explicit SolutionsBuilder(int p) : rows_(p, -1) {}

  void set(int predictor, int k, T value) {
    if (sign(value) == 0) return;
    if (rows_[predictor] < 0) {
      rows_[predictor] = count(support_);
      support_.push_back(predictor);
    }
    cells_.push_back({rows_[predictor], k, std::move(value)});
  }

  /// The degrees of freedom start as the number of nonzero coefficients, which is the lasso's.
  void finish(int penalties, Solutions<T>& out) {
    out.support = support_;
    out.coefficients = Matrix<T>(count(support_), penalties);
    out.df.assign(penalties, T(0));
    for (const Cell& cell : cells_) {
      out.coefficients(cell.row, cell.k) = cell.value;
      out.df[cell.k] += T(1);
    }
  }

 private:
  struct Cell {
    int row;
    int k;
    T value;
  };
  std::vector<int> rows_;
  std::vector<int> support_;
  std::vector<Cell> cells_;
};

}  // namespace shrinklab
