#pragma once

// The solvers are templates on double and on Number, which there is always exact.

#include <cmath>
#include <type_traits>
#include <vector>

#include "number/number.h"

namespace shrinklab {

using std::abs;
using std::sqrt;

template <class T>
inline constexpr bool kIsExact = std::is_same_v<T, Number>;

/// Differences below this share of a quantity's scale are rounding error.
inline constexpr double kRounding = 1e-12;

inline double to_double(double x) { return x; }
inline double to_double(const Number& x) { return x.to_double(); }
inline Number to_number(double x) { return Number::approximate(x); }
inline Number to_number(Number x) { return x; }
inline int sign(double x) { return static_cast<int>(x > 0) - static_cast<int>(x < 0); }
inline int sign(const Number& x) { return x.sign(); }
inline double square(double x) { return x * x; }

template <class T>
T from_number(const Number& x) {
  if constexpr (kIsExact<T>) {
    return x;
  } else {
    return x.to_double();
  }
}

/// An allowance for rounding error, which exact arithmetic does not need.
template <class T>
T allowance(double size) {
  if constexpr (kIsExact<T>) {
    return 0;
  } else {
    return size;
  }
}

template <class T>
Numbers to_numbers(const std::vector<T>& values) {
  Numbers out;
  out.reserve(values.size());
  for (const T& x : values) out.push_back(to_number(x));
  return out;
}

template <class T>
std::vector<T> from_numbers(const Numbers& values) {
  std::vector<T> out;
  out.reserve(values.size());
  for (const Number& x : values) out.push_back(from_number<T>(x));
  return out;
}

inline bool all_exact(const Numbers& values) {
  for (const Number& x : values) {
    if (!x.is_exact()) return false;
  }
  return true;
}

}  // namespace shrinklab
