#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explain/block.h"
#include "solve/inverse.h"

namespace shrinklab {

/// "λ = 2 or 3 ≤ λ < 5"; empty for no ranges.
std::string ranges_text(const std::vector<LambdaRange>& ranges);

/// From a budget to its λ, and then the fit at that λ.
Blocks budget_steps(const Regression& regression, const Convention& convention, Method method,
                    const Number& budget, const std::optional<Number>& lambda, const Fit& fit);

}  // namespace shrinklab
