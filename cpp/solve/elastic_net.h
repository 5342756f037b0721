#pragma once

#include <vector>

#include "solve/solutions.h"

namespace shrinklab {

/// The elastic net at descending penalties, each with l1 and l2 positive. Its path bends, so each point is
/// an active-set solve that starts from the point before. The degrees of freedom cost as much again.
Solutions<double> elastic_net_path(const Problem<double>& problem,
                                   const std::vector<Weights<double>>& weights, bool with_df);

}  // namespace shrinklab
