#pragma once

#include "solve/regression.h"

namespace shrinklab {

/// Of the coefficient estimates on the original scale, summed over predictors. Their sum is the mean squared
/// error.
struct Risk {
  Number bias_squared;
  Number variance;
};

/// For y = Xβ + ε with β = `truth` and uncorrelated errors of variance `sigma2`. Ridge needs no more than
/// that, and costs O(p³) for correlated columns. The lasso needs orthogonal columns, and takes the errors to
/// be normal.
Risk estimation_risk(const Regression& regression, const Penalty& penalty, const Numbers& truth,
                     const Number& sigma2);

/// Values of λ over which those change. They do not depend on the response that happened to be observed.
std::vector<double> risk_grid(const Regression& regression, const Penalty& unit, const Numbers& truth,
                              const Number& sigma2);

}  // namespace shrinklab
