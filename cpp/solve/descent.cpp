#include "solve/descent.h"

#include "solve/closed_form.h"
#include "solve/optimality.h"

namespace shrinklab {
namespace {

/// The gradient of a quadratic is linear, so its change is the step times the mean of the gradients at the
/// ends.
Attempt attempt(const Regression& regression, const Fit& minimiser, Numbers beta) {
  const Numbers with_residual =
      regression.with_problem(all_exact(beta), [&]<class T>(const Problem<T>& problem) {
        return to_numbers(correlations(problem, from_numbers<T>(beta)));
      });
  Number excess =
      penalty_value(minimiser.penalty, beta) - penalty_value(minimiser.penalty, minimiser.penalised);
  for (int j = 0; j < count(beta); ++j) {
    excess -= (beta[j] - minimiser.penalised[j]) * (with_residual[j] + minimiser.correlations[j]) / 2;
  }
  return {std::move(beta), excess < 0 ? to_number(0.0) : excess};
}

}  // namespace

Attempt separate_fit(const Regression& regression, const Fit& minimiser) {
  Numbers beta;
  for (int j = 0; j < regression.predictors(); ++j) {
    beta.push_back(shrink(regression.xtx(j), regression.xty(j), minimiser.penalty.l1, minimiser.penalty.l2));
  }
  return attempt(regression, minimiser, std::move(beta));
}

std::vector<Sweep> coordinate_descent(const Regression& regression, const Fit& minimiser, int most) {
  const int p = regression.predictors();
  Numbers beta(p);
  std::vector<Sweep> sweeps;
  while (count(sweeps) < most && (sweeps.empty() || sweeps.back().after.excess != 0)) {
    Numbers partial(p);
    for (int j = 0; j < p; ++j) {
      partial[j] = regression.xty(j);
      for (int k = 0; k < p; ++k) {
        if (k != j && beta[k] != 0) partial[j] -= regression.xtx(j, k) * beta[k];
      }
      beta[j] = shrink(regression.xtx(j), partial[j], minimiser.penalty.l1, minimiser.penalty.l2);
    }
    sweeps.push_back({attempt(regression, minimiser, beta), std::move(partial)});
  }
  return sweeps;
}

}  // namespace shrinklab
