#include "solve/least_squares.h"

#include <algorithm>

#include "solve/basis.h"
#include "solve/closed_form.h"
#include "solve/ridge_system.h"

namespace shrinklab {
namespace {

/// With W the dependent columns' weights, the shortest β is (t, Wᵀt) where (I + WWᵀ)t is the basic solution.
template <class T>
LeastSquares<T> shortest(const Problem<T>& problem, const Basis<T>& basis) {
  const int rank = count(basis.independent);
  LeastSquares<T> out{std::vector<T>(problem.p()), rank, {}};
  std::vector<T> t = basis.coefficients;
  if (!basis.dependent.empty()) {
    Ldl<T>(outer_gram(columns_of(basis.weights), rank), 1).solve(t.data());
    for (int d = 0; d < count(basis.dependent); ++d) {
      out.coefficients[basis.dependent[d]] = dot(basis.weights.col(d), t.data(), rank);
    }
    for (int j = 0; j < problem.p(); ++j) {
      const int place = static_cast<int>(std::ranges::find(basis.independent, j) - basis.independent.begin());
      if (j == basis.dependent[0] || (place < rank && sign(basis.weights(place, 0)) != 0))
        out.dependency.push_back(j);
    }
  }
  for (int i = 0; i < rank; ++i) out.coefficients[basis.independent[i]] = t[i];
  return out;
}

template <class T>
LeastSquares<T> solve(const Problem<T>& problem) {
  const std::vector<int> live = live_columns(problem);
  LeastSquares<T> out{std::vector<T>(problem.p()), count(live), {}};
  if (problem.orthogonal) {
    for (const int j : live) out.coefficients[j] = shrink<T>(problem.xtx[j], problem.xty[j], 0, 0);
    return out;
  }
  if constexpr (!kIsExact<T>) {
    if (const RidgeSystem<T> system(problem, live, 0); system.well_conditioned()) {
      const std::vector<T> beta = system.solve(std::vector<T>(live.size()));
      for (int c = 0; c < count(live); ++c) out.coefficients[live[c]] = beta[c];
      if (problem.wide()) out.rank = std::min(out.rank, problem.n - static_cast<int>(problem.centred));
      return out;
    }
    if (problem.has_rows()) return shortest(problem, basis_from_rows(problem));
  }
  return shortest(problem, basis_from_gram(problem));
}

}  // namespace

template <class T>
LeastSquares<T> least_squares(const Problem<T>& problem) {
  LeastSquares<T> out = solve(problem);
  for (int j = 0; j < problem.p(); ++j) {
    if (problem.negligible(j, out.coefficients[j], 0)) out.coefficients[j] = 0;
  }
  return out;
}

template LeastSquares<double> least_squares(const Problem<double>&);
template LeastSquares<Number> least_squares(const Problem<Number>&);

}  // namespace shrinklab
