#include "solve/optimality.h"

#include <algorithm>

namespace shrinklab {
namespace {

constexpr double kTolerance = 1e-10;
constexpr double kProductRounding = 1e-13;

/// y − Xβ at each penalty, for a wide problem.
template <class T>
Matrix<T> wide_residuals(const Problem<T>& problem, const std::vector<int>& support, const Matrix<T>& beta) {
  Matrix<T> out = product(columns_of(problem.columns, support), problem.n, beta);
  for (int k = 0; k < out.cols(); ++k) {
    for (int i = 0; i < problem.n; ++i) out(i, k) = problem.y[i] - out(i, k);
  }
  return out;
}

/// Xᵀ(y − Xβ) at each penalty.
template <class T>
Matrix<T> all_correlations(const Problem<T>& problem, const std::vector<int>& support,
                           const Matrix<T>& beta) {
  if constexpr (!kIsExact<T>) {
    if (problem.wide()) return cross(problem.columns, wide_residuals(problem, support, beta));
  }
  const int p = problem.p();
  Matrix<T> out =
      problem.gram.empty() ? Matrix<T>(p, beta.cols()) : product(columns_of(problem.gram, support), p, beta);
  for (int k = 0; k < beta.cols(); ++k) {
    for (int c = 0; c < count(support) && problem.gram.empty(); ++c) {
      out(support[c], k) = problem.xtx[support[c]] * beta(c, k);
    }
    for (int j = 0; j < p; ++j) out(j, k) = problem.xty[j] - out(j, k);
  }
  return out;
}

/// Judges one condition at a time, and remembers the worst.
template <class T>
class Judge {
 public:
  Judge(const Problem<T>& problem, const std::vector<Weights<T>>& weights, const Solutions<T>& solutions)
      : problem_(problem), weights_(weights), rows_(problem.p(), -1), solutions_(solutions) {
    for (int c = 0; c < count(solutions.support); ++c) rows_[solutions.support[c]] = c;
    for (int k = 0; k < count(weights); ++k) {
      double size = 0;
      for (int c = 0; c < count(solutions.support) && !kIsExact<T>; ++c) {
        size += problem.norms[solutions.support[c]] * std::abs(to_double(solutions.coefficients(c, k)));
      }
      tolerances_.push_back(kTolerance * problem.response_norm + kProductRounding * size);
      passed_ = passed_ && std::isfinite(size);
    }
  }

  bool in_support(int j) const { return rows_[j] >= 0; }
  bool passed() const { return passed_; }
  double worst() const { return worst_; }

  void judge(int j, int k, const T& correlation) {
    const Weights<T>& weights = weights_[k];
    T breach = abs(correlation) - weights.l1;
    if (in_support(j)) {
      const T& beta = solutions_.coefficients(rows_[j], k);
      if (sign(beta) != 0)
        breach = abs(correlation - weights.l2 * beta - (sign(beta) > 0 ? weights.l1 : -weights.l1));
    }
    if (breach <= T(0)) return;
    passed_ = passed_ && breach <= allowance<T>(tolerances_[k] * problem_.norms[j]);
    worst_ = std::max(worst_, to_double(breach));
  }

 private:
  const Problem<T>& problem_;
  const std::vector<Weights<T>>& weights_;
  std::vector<int> rows_;
  const Solutions<T>& solutions_;
  std::vector<double> tolerances_;
  bool passed_ = true;
  double worst_ = 0;
};

/// A predictor that is always zero needs |xⱼᵀθ| ≤ 1, where θ = residual / l1. Having met that with room to
/// spare, it still does until θ has moved by that room over ‖xⱼ‖, so most products need not be formed.
void judge_outside_support(const Problem<double>& problem, const std::vector<Weights<double>>& weights,
                           const Matrix<double>& rest, Judge<double>& judge) {
  const int penalties = count(weights);
  std::vector<double> travelled(penalties + 1, HUGE_VAL);
  travelled[0] = 0;
  for (int k = 1; k < penalties && weights[k].l1 > 0; ++k) {
    double squares = 0;
    for (int i = 0; i < problem.n; ++i) {
      squares += square(rest(i, k) / weights[k].l1 - rest(i, k - 1) / weights[k - 1].l1);
    }
    travelled[k] = travelled[k - 1] + std::sqrt(squares);
  }
  for (int j = 0; j < problem.p(); ++j) {
    for (int k = 0; k < penalties && !judge.in_support(j) && problem.norms[j] > 0;) {
      const double correlation = dot(problem.columns.col(j), rest.col(k), problem.n);
      const double room = weights[k].l1 - std::abs(correlation);
      if (!(room > 0)) judge.judge(j, k, correlation);
      const double safe_until = room > 0 ? travelled[k] + room / (weights[k].l1 * problem.norms[j]) : 0;
      for (++k; travelled[k] < safe_until;) ++k;
    }
  }
}

void judge_wide(const Problem<double>& problem, const std::vector<Weights<double>>& weights,
                Solutions<double>& solutions, Judge<double>& judge) {
  const std::vector<int>& support = solutions.support;
  const Matrix<double> rest = wide_residuals(problem, support, solutions.coefficients);
  const std::vector<const double*> columns = columns_of(problem.columns, support);
  constexpr int kBatch = 300;
  for (int first = 0; first < count(support); first += kBatch) {
    Matrix<double> batch(std::min(kBatch, count(support) - first), rest.cols());
    add_cross(Columns<double>(columns).subspan(first, batch.rows()), columns_of(rest), problem.n,
              batch.col(0));
    for (int k = 0; k < rest.cols(); ++k) {
      for (int c = 0; c < batch.rows(); ++c) judge.judge(support[first + c], k, batch(c, k));
    }
  }
  judge_outside_support(problem, weights, rest, judge);
  for (int k = 0; k < rest.cols(); ++k) solutions.rss.push_back(dot(rest.col(k), rest.col(k), problem.n));
}

template <class T>
void judge_all(const Problem<T>& problem, const std::vector<Weights<T>>& weights, Solutions<T>& solutions,
               Judge<T>& judge) {
  if constexpr (!kIsExact<T>) {
    if (problem.wide()) return judge_wide(problem, weights, solutions, judge);
  }
  const std::vector<int>& support = solutions.support;
  const Matrix<T> all = all_correlations(problem, support, solutions.coefficients);
  std::vector<T> sums(support.size());
  for (int k = 0; k < count(weights); ++k) {
    for (int j = 0; j < problem.p(); ++j) judge.judge(j, k, all(j, k));
    if (!problem.yty) continue;
    // RSS = yᵀy − βᵀ(Xᵀy + Xᵀr)
    for (int c = 0; c < count(support); ++c) sums[c] = problem.xty[support[c]] + all(support[c], k);
    solutions.rss.push_back(
        std::max(T(0), *problem.yty - dot(solutions.coefficients.col(k), sums.data(), count(sums))));
  }
}

}  // namespace

template <class T>
std::vector<T> correlations(const Problem<T>& problem, const std::vector<T>& beta) {
  const std::vector<int> support = nonzero(beta);
  Matrix<T> values(count(support), 1);
  for (int c = 0; c < count(support); ++c) values(c, 0) = beta[support[c]];
  return all_correlations(problem, support, values).copy_col(0);
}

template <class T>
bool check_optimality(const Problem<T>& problem, const std::vector<Weights<T>>& weights,
                      Solutions<T>& solutions) {
  Judge<T> judge(problem, weights, solutions);
  solutions.rss.clear();
  judge_all(problem, weights, solutions, judge);
  const double largest = to_double(problem.largest_l1());
  solutions.kkt_residual = largest > 0 ? judge.worst() / largest : 0;
  return judge.passed();
}

template std::vector<double> correlations(const Problem<double>&, const std::vector<double>&);
template std::vector<Number> correlations(const Problem<Number>&, const std::vector<Number>&);
template bool check_optimality(const Problem<double>&, const std::vector<Weights<double>>&,
                               Solutions<double>&);
template bool check_optimality(const Problem<Number>&, const std::vector<Weights<Number>>&,
                               Solutions<Number>&);

}  // namespace shrinklab
