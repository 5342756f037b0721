#pragma once

#include "model/design.h"
#include "model/fit.h"
#include "solve/problem.h"

namespace shrinklab {

/// One minimiser with everything that is reported about it.
template <class T>
Fit single_fit(const Design& design, const Problem<T>& problem, const Penalty& penalty, Norm shortest_in);

}  // namespace shrinklab
