#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "number/number.h"

namespace shrinklab {

inline constexpr int kLongestNumberText = 400;
inline constexpr int kLargestExponent = 300;

struct Reading {
  /// Exact. Empty when the text is not a number.
  std::optional<Number> value;
  /// Why not, as a clause that can follow the quoted text: "divides by zero".
  std::string problem;
  /// The number of decimals shown, when the text is one decimal number: 2 for "0.46" and for "4.6e-1".
  std::optional<int> places;
};

/// Reads what people type and paste: decimals with a point or a comma, exponents, fractions, mixed numbers,
/// + − × ÷ ^ and brackets, stray spaces, and the Unicode forms of signs and digits.
/// Text with two meanings, such as "1,250" or "1/2(3)", is not read.
Reading read_number(std::string_view text);

}  // namespace shrinklab
