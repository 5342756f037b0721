#pragma once

#include <vector>

#include "solve/solutions.h"

namespace shrinklab {

/// The minimisers at descending multiples of one penalty, by whichever method suits the problem.
/// `unit` is that penalty, and says which method is meant even if every multiple is 0.
/// Every answer has passed the optimality check: one that fails is refused.
template <class T>
Solutions<T> solve(const Problem<T>& problem, const Weights<T>& unit, const std::vector<T>& lambdas,
                   Detail detail = Detail::kCoefficients);

/// Checks one solution that was found some other way, and refuses it if it fails.
template <class T>
Solutions<T> checked(const Problem<T>& problem, const Weights<T>& weights, const std::vector<T>& beta);

}  // namespace shrinklab
