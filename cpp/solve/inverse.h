#pragma once

// Solving backwards, from a property of the fit to the λ that gives it. `unit` is the penalty at λ = 1,
// of ridge or of the lasso.

#include <optional>
#include <vector>

#include "solve/regression.h"

namespace shrinklab {

struct LambdaRange {
  Number from;
  /// Empty for no upper end.
  std::optional<Number> to;
  bool includes_from = true;
  bool includes_to = true;
};

/// Ascending. The coefficient is on the original scale.
std::vector<LambdaRange> lambdas_giving(const Regression& regression, const Penalty& unit, int predictor,
                                        const Number& coefficient);

/// Where the lasso keeps exactly `kept` predictors.
std::vector<LambdaRange> lambdas_keeping(const Regression& regression, const Penalty& unit, int kept);

/// The least λ whose fit has Σ|β| (lasso) or Σβ² (ridge) at most `budget`, on the penalised scale.
/// Empty if no finite λ will do.
std::optional<Number> lambda_for_budget(const Regression& regression, const Penalty& unit,
                                        const Number& budget);

/// The fit at that λ. It keeps to the budget also where least squares has many answers and the shortest does
/// not.
Fit budget_fit(const Regression& regression, const Penalty& unit, const std::optional<Number>& lambda);

}  // namespace shrinklab
