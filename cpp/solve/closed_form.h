#pragma once

// The answers for one predictor of an orthogonal design, with d = xᵀx and z = xᵀy.

namespace shrinklab {

template <class T>
T soft_threshold(const T& z, const T& threshold) {
  if (z > threshold) return z - threshold;
  if (z < -threshold) return z + threshold;
  return T(0);
}

/// The minimiser of d·β²/2 − z·β + l1·|β| + l2·β²/2. Zero for a column of zeros.
template <class T>
T shrink(const T& d, const T& z, const T& l1, const T& l2) {
  return d == T(0) ? T(0) : soft_threshold(z, l1) / (d + l2);
}

}  // namespace shrinklab
