#pragma once

#include <vector>

#include "solve/solutions.h"

namespace shrinklab {

/// The lasso at descending values of l1. At 0 it is the limit of the path.
template <class T>
Solutions<T> lasso_path(const Problem<T>& problem, const std::vector<Weights<T>>& weights, Detail detail);

/// The knots of an orthogonal design, which are its |xⱼᵀy|.
template <class T>
void add_orthogonal_knots(const Problem<T>& problem, Solutions<T>& out);

}  // namespace shrinklab
