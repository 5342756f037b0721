#pragma once

#include "explain/block.h"
#include "solve/comparison.h"

namespace shrinklab {

/// The whole working: the design, each fit, and the traps that these numbers invite.
Blocks compare_steps(const Regression& regression, const Convention& convention,
                     const Comparison& comparison);

/// How ridge and the lasso differ, filled in with these numbers.
Table differences(const Regression& regression, const Comparison& comparison);

/// Where the formulas come from.
Blocks derivation(const Regression& regression, const Convention& convention);

}  // namespace shrinklab
