#include "solve/ridge_system.h"

#include <utility>

namespace shrinklab {

RowGram::RowGram(const Problem<double>& problem, const std::vector<int>& subset)
    : matrix(outer_gram(columns_of(problem.columns, subset), problem.n)) {
  if (!problem.centred) return;
  for (const int j : subset) filler += problem.xtx[j] / problem.n;
  for (double& cell : matrix.cells()) cell += filler / problem.n;
}

template <class T>
RidgeSystem<T>::RidgeSystem(const Problem<T>& problem, std::vector<int> subset, const T& l2)
    : problem_(problem), subset_(std::move(subset)), l2_(l2) {
  const int size = count(subset_);
  if constexpr (!kIsExact<T>) {
    dual_ = problem.wide() && size > problem.n;
    if (dual_) {
      const RowGram rows(problem, subset_);
      filler_ = rows.filler;
      factor_ = Ldl<T>(rows.matrix, indices(problem.n), l2);
      return;
    }
  }
  if (problem.wide()) {
    Matrix<T> gram(size, size);
    add_gram(columns_of(problem.columns, subset_), 0, problem.n, gram.col(0));
    factor_ = Ldl<T>(gram, indices(size), l2);
  } else {
    factor_ = Ldl<T>(problem.gram, subset_, l2);
  }
}

template <class T>
bool RidgeSystem<T>::well_conditioned() const {
  return factor_.least_share() > (problem_.has_rows() && !dual_ ? 1e-9 : 1e-5);
}

template <class T>
bool RidgeSystem<T>::needs_refining() const {
  return factor_.least_share() < 1e-3;
}

/// β = Xᵀα − pull/l2, where (XXᵀ + l2·I)α = y + X·pull/l2.
template <class T>
std::vector<T> RidgeSystem<T>::solve_dual(const std::vector<T>& pull) const {
  const std::vector<const T*> columns = columns_of(problem_.columns, subset_);
  std::vector<T> drift(pull.size());
  for (int c = 0; c < count(pull); ++c) drift[c] = sign(pull[c]) == 0 ? T(0) : pull[c] / l2_;
  std::vector<T> alpha = problem_.y;
  add_combination(columns, drift.data(), problem_.n, alpha.data());
  factor_.solve(alpha.data());
  std::vector<T> beta(subset_.size());
  dots(columns, alpha.data(), problem_.n, beta.data());
  for (int c = 0; c < count(beta); ++c) beta[c] -= drift[c];
  return beta;
}

template <class T>
std::vector<T> RidgeSystem<T>::solve(const std::vector<T>& pull) const {
  if (!kIsExact<T> && dual_) return solve_dual(pull);
  std::vector<T> beta = gather(problem_.xty, subset_);
  for (int c = 0; c < count(beta); ++c) beta[c] -= pull[c];
  factor_.solve(beta.data());

  if constexpr (!kIsExact<T>) {
    if (!needs_refining() || !problem_.has_rows()) return beta;
    for (int pass = 0; pass < (well_conditioned() ? 2 : 5); ++pass) {
      std::vector<double> change = correlations_from_rows(problem_, subset_, beta.data());
      for (int c = 0; c < count(beta); ++c) change[c] -= l2_ * beta[c] + pull[c];
      factor_.solve(change.data());
      for (int c = 0; c < count(beta); ++c) beta[c] += change[c];
    }
  }
  return beta;
}

template <class T>
T RidgeSystem<T>::degrees_of_freedom() const {
  const T df = T(factor_.size()) - l2_ * factor_.trace_of_inverse();
  return sign(filler_) == 0 ? df : df - filler_ / (filler_ + l2_);
}

template class RidgeSystem<double>;
template class RidgeSystem<Number>;

}  // namespace shrinklab
