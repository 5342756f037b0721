#pragma once

#include "explain/block.h"
#include "explain/notation.h"

namespace shrinklab {

/// For correlated columns: the active set, its linear system, and the optimality check of each predictor.
void add_joint_steps(const Notation& notation, const Fit& fit, Blocks& steps);

}  // namespace shrinklab
