#pragma once

// What the pictures of a data set need.

#include <array>
#include <vector>

#include "solve/regression.h"

namespace shrinklab {

/// Of the columns and then the response.
struct Description {
  std::vector<double> means;
  std::vector<double> standard_deviations;
  Matrix<double> correlations;
};

Description describe(const Design& raw_design);

using PlanePoint = std::array<double, 2>;

/// The closed curve of equal RSS through a point, for two independent predictors on the penalised scale.
std::vector<PlanePoint> rss_contour(const Regression& regression, const PlanePoint& centre,
                                    const PlanePoint& through);

}  // namespace shrinklab
