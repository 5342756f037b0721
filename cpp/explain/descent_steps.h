#pragma once

#include <vector>

#include "explain/block.h"
#include "solve/descent.h"

namespace shrinklab {

/// The update rule, and its numbers in the first sweeps.
Blocks descent_steps(const Regression& regression, const Fit& minimiser, const std::vector<Sweep>& sweeps);

}  // namespace shrinklab
