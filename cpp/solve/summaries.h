#pragma once

#include "model/design.h"
#include "solve/problem.h"

namespace shrinklab {

/// The problem behind cross-products, estimates or scores. Refuses summaries that no data can have.
template <class T>
Problem<T> problem_from_summaries(const Design& design);

}  // namespace shrinklab
