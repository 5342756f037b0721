#pragma once

#include <string>
#include <string_view>

#include "model/convention.h"
#include "model/fit.h"
#include "solve/regression.h"

namespace shrinklab {

/// Up to this many predictors, steps show the numbers of each.
inline constexpr int kMostWorked = 12;
/// Up to this many, they print matrices.
inline constexpr int kMostInMatrix = 5;

/// A regression in the notation that it came in: cross-products z and squared lengths d, or scores z and
/// curvatures q, which are those over n.
class Notation {
 public:
  explicit Notation(const Regression& regression);

  const Regression& regression() const { return regression_; }
  int p() const { return regression_.predictors(); }
  std::string name(int j) const { return regression_.design().name(j); }
  bool scores() const { return regression_.design().form == Form::kScores; }
  bool standardised() const { return regression_.design().standardize != Standardize::kNone; }

  std::string_view d_symbol() const { return scores() ? "q" : "d"; }
  std::string_view z_name() const { return scores() ? "score" : "cross-product"; }
  /// The estimate of coefficient j on the penalised scale: b when standardising, otherwise β.
  std::string beta_tex(int j) const;

  Number d(int j) const { return regression_.xtx(j) / rows_; }
  Number z(int j) const { return regression_.xty(j) / rows_; }
  /// The penalty in the same units as d and z.
  Penalty local(const Penalty& penalty) const { return {penalty.l1 / rows_, penalty.l2 / rows_}; }

 private:
  const Regression& regression_;
  Number rows_;
};

/// "= 6/13 ≈ 0.4615" in TeX, or "≈ 0.461538" where only a decimal can be shown.
std::string equals_tex(const Number& x);
/// "(1, −2, 0)"
std::string tuple_text(const Numbers& values);
/// A matrix in round brackets, from its cells row by row.
std::string matrix_tex(const Numbers& cells, int columns);
/// "Ridge", "The lasso" or "The elastic net".
std::string method_title(Method method);

}  // namespace shrinklab
